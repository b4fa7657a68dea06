"""Shows what a class file will change, before it does."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QColor

from trainer.app.transfer import ClassChanges
from trainer.core.language import tr
from trainer.ui.kit import theme
from trainer.ui.kit.widgets import Box, Label, Scroller, column, row
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Actions, Navigator

# Of a subject's title, its rules here, and its rules in the file.
_SHARES = (1, 3, 3)
_COLOURS = (theme.TEXT, theme.MUTED, theme.ACCENT)
_HEADING_COLOURS = (theme.MUTED, theme.MUTED, theme.MUTED)


def _rules_row(cells: Sequence[str], colours: Sequence[QColor]) -> Box:
    line = row(gap=14, margin=(0, 4))
    for text, colour, share in zip(cells, colours, _SHARES, strict=True):
        at_the_top = column(Label(text, theme.SMALL, colour, wrap=True), None)
        line.add((at_the_top, share))
    return line


def _list_changes(changes: ClassChanges) -> Box:
    lines = column(*(Label(line, wrap=True) for line in changes.lines), gap=6)
    if changes.rules:
        headings = (tr("Rules"), tr("On this computer"), tr("In the file"))
        lines.add(_rules_row(headings, _HEADING_COLOURS))
    for difference in changes.rules:
        lines.add(_rules_row(difference, _COLOURS))
    return lines


def _describe_file(changes: ClassChanges) -> str:
    sentences = [tr("It was saved on {time}.", time=changes.made)]
    if changes.older_than:
        warning = tr(
            "The rules, exams or PIN on this computer were set on {time}. Using it all would undo that.",
            time=changes.older_than,
        )
        sentences.append(warning)
    if not (changes.lines or changes.rules):
        sentences.append(tr("It changes nothing here."))
    return " ".join(sentences)


class ClassFileScreen(FormScreen):
    """Asks before a class file is opened. `merge` is told whether to take rules that are older."""

    guarded = True

    def __init__(
        self, navigator: Navigator, changes: ClassChanges, merge: Callable[[bool], object]
    ) -> None:
        super().__init__(navigator)

        def open_it(*, take_older: bool) -> None:
            navigator.pop()
            merge(take_older)

        actions: Actions = {}
        if changes.older_than:
            title = tr("This class file is older than your rules")
            actions[tr("Keep my rules, take its dealers")] = partial(open_it, take_older=False)
            actions[tr("Use it all")] = partial(open_it, take_older=True)
        else:
            title = tr("Open this class file?")
            actions[tr("Open it")] = partial(open_it, take_older=False)
        actions[tr("Cancel")] = navigator.pop
        scroller = Scroller(column(_list_changes(changes), None))
        self.lay_out(title, _describe_file(changes), [(scroller, 1)], actions, fills=True)
