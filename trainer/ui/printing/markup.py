"""Headings, text and tables as the HTML that a `Document` is made of. All text is escaped on the way in."""

from collections.abc import Iterable, Sequence
from html import escape

from trainer.core.language import Text, tr
from trainer.ui.kit.paint import left_to_right

STYLE = """
h1 { font-size: 24px; margin: 0; } h2 { font-size: 15px; margin: 14px 0 4px 0; color: #12694a; }
p, li { margin: 0 0 4px 0; } .quiet { color: #555b66; } th { background: #e9ecef; }
td.ruled { border-bottom: 1px solid #d3d7dd; }
"""
ALL_LEFT = 99
"""For a table's `right_from`, where it has no column of figures."""
_CELL_PADDING = 5


class Html(str):
    """Text that is already markup."""


def _safe(text: Text) -> str:
    return text if isinstance(text, Html) else escape(left_to_right(text))


def paragraph(text: Text, *, bold: bool = False, quiet: bool = False, roomy: bool = False) -> Html:
    """Makes a paragraph. One that is `roomy` leaves space under it to write in."""
    words = f"<b>{_safe(text)}</b>" if bold else _safe(text)
    style = ' style="margin-bottom: 14px"' if roomy else ""
    kind = "quiet" if quiet else ""
    return Html(f'<p{style} class="{kind}">{words}</p>')


def stamped(text: Text) -> Html:
    """Makes a warning in a box, which cannot be missed."""
    style = "border-collapse: collapse; border-color: #b3261e; color: #b3261e; margin: 6px 0"
    cell = f"<td><b>{_safe(text)}</b></td>"
    return Html(
        f'<table width="100%" border="2" cellpadding="8" style="{style}"><tr>{cell}</tr></table>'
    )


def heading(text: Text, *, new_page: bool = False) -> Html:
    """Makes the heading of a section."""
    style = "page-break-before: always" if new_page else ""
    return Html(f'<h2 style="{style}">{_safe(text)}</h2>')


def numbered(lines: Iterable[Text]) -> Html:
    """Makes a list that counts from 1."""
    items = "".join(f"<li>{_safe(line)}</li>" for line in lines)
    return Html(f"<ol>{items}</ol>")


def joined(*parts: str) -> Html:
    """Makes one piece of several, as for a cell."""
    return Html("".join(map(_safe, parts)))


def on_lines(lines: Iterable[str]) -> Html:
    """Puts each text on a line of its own, within one paragraph."""
    return Html("<br>".join(map(_safe, lines)))


def _table_row(cells: Sequence[Text], tag: str, right_from: int) -> str:
    written = []
    for at, cell in enumerate(cells):
        side = "right" if at >= right_from else "left"
        written.append(f"<{tag} class=ruled align={side}>{_safe(cell)}</{tag}>")
    return f"<tr>{''.join(written)}</tr>"


def table(
    rows: Sequence[Sequence[Text]], *, right_from: int = 1, head: bool = True, size: int = 11
) -> Html:
    """Makes a table. With a `head`, its first row is the heading, which is repeated on each page."""
    top = f"<thead>{_table_row(rows[0], 'th', right_from)}</thead>" if head else ""
    body_rows = rows[1:] if head else rows
    body = "".join(_table_row(cells, "td", right_from) for cells in body_rows)
    style = f"font-size: {size}px; border-collapse: collapse"
    return Html(
        f'<table width="100%" cellspacing="0" cellpadding="3" style="{style}">{top}{body}</table>'
    )


def beside(*cells: str, widths: Sequence[int] = (), gap: int = _CELL_PADDING) -> Html:
    """Sets pieces side by side. Their `widths` are in per cent, and equal unless given."""
    shares = widths or [100 // len(cells)] * len(cells)
    columns = []
    for at, (share, cell) in enumerate(zip(shares, cells, strict=True)):
        style = f"padding-left: {gap if at else _CELL_PADDING}px"
        columns.append(f'<td width="{share}%" valign="top" style="{style}">{_safe(cell)}</td>')
    row = f"<tr>{''.join(columns)}</tr>"
    return Html(f'<table width="100%" cellspacing="0" cellpadding="{_CELL_PADDING}">{row}</table>')


def blank(label: Text, length: int) -> str:
    """Writes a label, and after it a line to fill in by hand."""
    return f"{label} {'_' * length}"


def signature(label: Text) -> Html:
    """Makes a line on which to sign, and write the date."""
    date = blank(tr("Date"), 18)
    line = f"{blank(label, 40)}   {date}"
    return Html(f'<p style="margin-top: 30px">{escape(line)}</p>')


def signatures() -> list[Html]:
    """Makes the lines on which the trainer and the dealer sign."""
    return [signature(tr("Trainer's signature")), signature(tr("Dealer's signature"))]
