"""Builds a PDF from headings, text, tables and pictures. All text is escaped on the way in."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPixmap,
    QTextDocument,
)

from trainer.core.language import Text
from trainer.core.rules import Rules
from trainer.scene.scene import Scene
from trainer.ui.felt.art import blank, painting
from trainer.ui.felt.cloth import Ground
from trainer.ui.felt.painter import picture
from trainer.ui.felt.still import PROPORTION
from trainer.ui.kit import theme
from trainer.ui.kit.paint import LEFT, RIGHT, draw_text, left_to_right

WIDTH = 670
"""The width of the text, in pixels at 96 to the inch. It fits both A4 and Letter."""
_DPI = 96
_SHARPNESS = 2.5
_MARGIN_MM = 14
_FOOTER = 22
_SCALE_STEP = 0.02
_LEAST_SCALE = 0.7
_ON_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
"""The countries that use Letter paper, by Unicode's locale data."""
_WHITE = QColor("white")
_STYLE = """
h1 { font-size: 24px; margin: 0; } h2 { font-size: 15px; margin: 14px 0 4px 0; color: #12694a; }
p, li { margin: 0 0 4px 0; } .quiet { color: #555b66; } th { background: #e9ecef; }
td.ruled { border-bottom: 1px solid #d3d7dd; }
"""


class Html(str):
    """Text that is already markup."""


def _safe(text: Text) -> str:
    return text if isinstance(text, Html) else escape(left_to_right(text))


def paragraph(text: Text, *, bold: bool = False, quiet: bool = False) -> Html:
    words = f"<b>{_safe(text)}</b>" if bold else _safe(text)
    return Html(f'<p class="{"quiet" if quiet else ""}">{words}</p>')


def heading(text: Text, *, new_page: bool = False) -> Html:
    return Html(f'<h2 style="{"page-break-before: always" if new_page else ""}">{_safe(text)}</h2>')


def numbered(lines: Iterable[Text]) -> Html:
    return Html(f"<ol>{''.join(f'<li>{_safe(line)}</li>' for line in lines)}</ol>")


def joined(*parts: str) -> Html:
    return Html("".join(map(_safe, parts)))


def table(
    rows: Sequence[Sequence[Text]], *, right_from: int = 1, head: bool = True, size: int = 11
) -> Html:
    """Makes a table. The heading row is repeated on each page."""

    def line(cells: Sequence[Text], tag: str) -> str:
        aligned = (("right" if at >= right_from else "left", c) for at, c in enumerate(cells))
        return f"<tr>{''.join(f'<{tag} class=ruled align={a}>{_safe(c)}</{tag}>' for a, c in aligned)}</tr>"

    top = f"<thead>{line(rows[0], 'th')}</thead>" if head else ""
    body = "".join(line(cells, "td") for cells in rows[head:])
    style = f"font-size: {size}px; border-collapse: collapse"
    return Html(
        f'<table width="100%" cellspacing="0" cellpadding="3" style="{style}">{top}{body}</table>'
    )


def beside(*cells: str, widths: Sequence[int] = (), gap: int = 5) -> Html:
    shares = widths or [100 // len(cells)] * len(cells)
    columns = (
        f'<td width="{share}%" valign="top" style="padding-left: {gap if at else 5}px">{_safe(cell)}</td>'
        for at, (share, cell) in enumerate(zip(shares, cells, strict=True))
    )
    return Html(
        f'<table width="100%" cellspacing="0" cellpadding="5"><tr>{"".join(columns)}</tr></table>'
    )


def signatures() -> list[Html]:
    lines = (
        f"{signer}'s signature {'_' * 40}   Date {'_' * 18}" for signer in ("Trainer", "Dealer")
    )
    return [Html(f'<p style="margin-top: 30px">{escape(line)}</p>') for line in lines]


class Document:
    def __init__(
        self, title: str, subtitle: str, footer: str = "", size: int = 12, *, one_page: bool = False
    ) -> None:
        self._one_page = one_page
        self._scale = 1.0
        """A document that must be one page is shrunk until it fits."""
        self._footer = footer or title
        self._title = title
        self._text = QTextDocument()
        self._text.setDefaultFont(theme.font(size))
        self._text.setDefaultStyleSheet(_STYLE)
        self._text.setDocumentMargin(0)
        self._text.setIndentWidth(22)
        self._parts = [f"<h1>{escape(title)}</h1>", paragraph(subtitle, quiet=True)]
        self._images = 0

    def add(self, *parts: Html) -> None:
        self._parts += parts

    def _image(self, pixmap: QPixmap, width: int, height: int) -> Html:
        self._images += 1
        name = f"picture{self._images}"
        paper = blank(pixmap.width(), pixmap.height(), _WHITE)
        with painting(paper) as painter:
            painter.drawPixmap(0, 0, pixmap)
        self._text.addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), paper.toImage()
        )
        return Html(f'<img src="{name}" width="{width}" height="{height}">')

    def felt(self, scene: Scene, rules: Rules, width: int) -> Html:
        """Adds a picture of a scene. On white, to spare the printer."""
        height = round(width * PROPORTION)
        across, down = (round(each * _SHARPNESS) for each in (width, height))
        return self._image(
            picture(scene, rules, across, down, four_colour=False, ground=Ground.PAPER),
            width,
            height,
        )

    def drawing(self, draw: Callable[[QPainter, QRectF], None], height: int) -> Html:
        """Adds a chart. `draw` works in the window's scale, as it does on screen."""
        pixmap = blank(WIDTH * _SHARPNESS, height * _SHARPNESS)
        scale = theme.px(1000) / 1000
        with painting(pixmap, _SHARPNESS / scale) as painter:
            draw(painter, QRectF(0, 0, WIDTH * scale, height * scale))
        return self._image(pixmap, WIDTH, height)

    def _lay_out(self) -> tuple[QPdfWriter, QBuffer]:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        letter = QLocale.territoryToCode(QLocale().territory()) in _ON_LETTER
        writer.setPageSize(
            QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
        )
        writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
        writer.setResolution(_DPI)
        writer.setTitle(self._title)
        writer.setCreator("Dealer Trainer")
        self._text.documentLayout().setPaintDevice(writer)
        self._text.setHtml(f'<body style="color: #14171c">{"".join(self._parts)}</body>')
        self._page = QSizeF(writer.width(), writer.height() - _FOOTER)
        self._text.setPageSize(self._page / self._scale)
        while self._one_page and self._text.pageCount() > 1 and self._scale > _LEAST_SCALE:
            self._scale -= _SCALE_STEP
            self._text.setPageSize(self._page / self._scale)
        # The layout keeps a bare pointer to the writer, so the two must live as long as it does.
        self._device = writer, buffer
        return self._device

    def _draw_page(self, painter: QPainter, number: int) -> None:
        page = QRectF(QPointF(), self._text.pageSize())
        font = theme.font(10)
        painter.save()
        painter.scale(self._scale, self._scale)
        painter.translate(0, -number * page.height())
        self._text.drawContents(painter, page.translated(0, number * page.height()))
        painter.restore()
        foot = QRectF(0, self._page.height() + 6, self._page.width(), _FOOTER - 6)
        place = f"Page {number + 1} of {self._text.pageCount()}"
        # Its end holds the badge.
        words = QFontMetricsF(font).elidedText(
            self._footer, Qt.TextElideMode.ElideLeft, foot.width() - 90
        )
        draw_text(painter, foot, words, font, theme.PAPER.muted, LEFT)
        draw_text(painter, foot, place, font, theme.PAPER.muted, RIGHT)

    def pdf(self) -> bytes:
        writer, buffer = self._lay_out()
        with QPainter(writer) as painter:
            for number in range(self._text.pageCount()):
                if number:
                    writer.newPage()
                self._draw_page(painter, number)
        return bytes(buffer.data().data())

    def pictures(self, height: int) -> list[QPixmap]:
        """The first page and, if there are more, the last, as they will print."""
        writer, _ = self._lay_out()
        paper = writer.pageLayout().fullRectPixels(_DPI)
        pictures = []
        scale = height / paper.height()
        for number in sorted({0, self._text.pageCount() - 1}):
            pictures.append(pixmap := blank(paper.width() * scale, height, _WHITE))
            with painting(pixmap, scale) as painter:
                painter.translate(writer.pageLayout().paintRectPixels(_DPI).topLeft())
                self._draw_page(painter, number)
        return pictures
