"""Lays markup and pictures out on pages, for a PDF or its preview."""

from collections.abc import Callable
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

from trainer.core.language import tr
from trainer.core.rules import Rules
from trainer.scene.scene import Scene
from trainer.ui.felt.art import blank, painting
from trainer.ui.felt.cloth import Ground
from trainer.ui.felt.painter import picture
from trainer.ui.felt.still import PROPORTION
from trainer.ui.kit import theme
from trainer.ui.kit.paint import LEFT, RIGHT, draw_text
from trainer.ui.printing.markup import STYLE, Html, paragraph

WIDTH = 670
"""The width of the text, in pixels at 96 to the inch. It fits both A4 and Letter."""
_DPI = 96
_SHARPNESS = 2.5
"""A picture is drawn with this many dots to each of those pixels."""
_MARGIN_MM = 14
_FOOTER_HEIGHT = 22
_FOOTER_GAP = 6
_PAGE_NUMBER_WIDTH = 90
_SCALE_STEP = 0.02
_LEAST_SCALE = 0.7
_ON_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
"""The countries that use Letter paper, by Unicode's locale data."""
_WHITE = QColor("white")


def _local_paper() -> QPageSize:
    country = QLocale.territoryToCode(QLocale().territory())
    sizes = QPageSize.PageSizeId
    return QPageSize(sizes.Letter if country in _ON_LETTER else sizes.A4)


class Document:
    """Something to print. One that must be `one_page` is shrunk until it fits."""

    def __init__(
        self, title: str, subtitle: str, footer: str = "", size: int = 12, *, one_page: bool = False
    ) -> None:
        self._title = title
        self._footer = footer or title
        self._one_page = one_page
        self._scale = 1.0
        self._parts = [f"<h1>{escape(title)}</h1>", paragraph(subtitle, quiet=True)]
        self._image_count = 0
        self._text = QTextDocument()
        self._text.setDefaultFont(theme.font(size))
        self._text.setDefaultStyleSheet(STYLE)
        self._text.setDocumentMargin(0)
        self._text.setIndentWidth(22)

    def add(self, *parts: Html) -> None:
        """Puts more at the end."""
        self._parts += parts

    def _image(self, pixmap: QPixmap, width: int, height: int) -> Html:
        self._image_count += 1
        name = f"picture{self._image_count}"
        paper = blank(pixmap.width(), pixmap.height(), _WHITE)
        with painting(paper) as painter:
            painter.drawPixmap(0, 0, pixmap)
        self._text.addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), paper.toImage()
        )
        return Html(f'<img src="{name}" width="{width}" height="{height}">')

    def felt(self, scene: Scene, rules: Rules, width: int) -> Html:
        """Makes a picture of a scene, to be added. It is on white, to spare the printer."""
        height = round(width * PROPORTION)
        across = round(width * _SHARPNESS)
        down = round(height * _SHARPNESS)
        pixmap = picture(scene, rules, across, down, four_colour=False, ground=Ground.PAPER)
        return self._image(pixmap, width, height)

    def drawing(self, draw: Callable[[QPainter, QRectF], None], height: int) -> Html:
        """Makes a chart, to be added. `draw` works in the window's scale, as it does on screen."""
        pixmap = blank(WIDTH * _SHARPNESS, height * _SHARPNESS)
        scale = theme.px(1000) / 1000
        with painting(pixmap, _SHARPNESS / scale) as painter:
            draw(painter, QRectF(0, 0, WIDTH * scale, height * scale))
        return self._image(pixmap, WIDTH, height)

    def _lay_out(self) -> None:
        """Breaks the text into pages, for a new writer."""
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageSize(_local_paper())
        margins = QMarginsF(_MARGIN_MM, _MARGIN_MM, _MARGIN_MM, _MARGIN_MM)
        writer.setPageMargins(margins, QPageLayout.Unit.Millimeter)
        writer.setResolution(_DPI)
        writer.setTitle(self._title)
        writer.setCreator("Dealer Trainer")
        # The layout keeps a bare pointer to the writer, and that to its buffer, so both are kept.
        self._text.documentLayout().setPaintDevice(writer)
        self._writer = writer
        self._buffer = buffer

        self._text.setHtml(f'<body style="color: #14171c">{"".join(self._parts)}</body>')
        self._page = QSizeF(writer.width(), writer.height() - _FOOTER_HEIGHT)
        self._text.setPageSize(self._page / self._scale)
        while self._one_page and self._text.pageCount() > 1 and self._scale > _LEAST_SCALE:
            self._scale -= _SCALE_STEP
            self._text.setPageSize(self._page / self._scale)

    def _draw_page(self, painter: QPainter, index: int) -> None:
        page = QRectF(QPointF(), self._text.pageSize())
        top = index * page.height()
        painter.save()
        painter.scale(self._scale, self._scale)
        painter.translate(0, -top)
        self._text.drawContents(painter, page.translated(0, top))
        painter.restore()
        self._draw_footer(painter, index)

    def _draw_footer(self, painter: QPainter, index: int) -> None:
        font = theme.font(10)
        top = self._page.height() + _FOOTER_GAP
        rect = QRectF(0, top, self._page.width(), _FOOTER_HEIGHT - _FOOTER_GAP)
        # A long footer loses its start, since its end holds the badge.
        words = QFontMetricsF(font).elidedText(
            self._footer, Qt.TextElideMode.ElideLeft, rect.width() - _PAGE_NUMBER_WIDTH
        )
        place = tr("Page {number} of {total}", number=index + 1, total=self._text.pageCount())
        draw_text(painter, rect, words, font, theme.PAPER.muted, LEFT)
        draw_text(painter, rect, place, font, theme.PAPER.muted, RIGHT)

    def pdf(self) -> bytes:
        """Gives the whole file, on the paper of this computer's country."""
        self._lay_out()
        with QPainter(self._writer) as painter:
            for index in range(self._text.pageCount()):
                if index:
                    self._writer.newPage()
                self._draw_page(painter, index)
        return bytes(self._buffer.data().data())

    def pictures(self, height: int) -> list[QPixmap]:
        """Draws the first page and, if there are more, the last, as they will print."""
        self._lay_out()
        first_and_last = sorted({0, self._text.pageCount() - 1})
        return [self._picture_of_page(index, height) for index in first_and_last]

    def _picture_of_page(self, index: int, height: int) -> QPixmap:
        layout = self._writer.pageLayout()
        paper = layout.fullRectPixels(_DPI)
        scale = height / paper.height()
        pixmap = blank(paper.width() * scale, height, _WHITE)
        with painting(pixmap, scale) as painter:
            painter.translate(layout.paintRectPixels(_DPI).topLeft())
            self._draw_page(painter, index)
        return pixmap
