"""Shows what some files will change, before they are merged."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from trainer.app.transfer import ClassChanges, MergedFile, Proposal
from trainer.core.language import tr, tr_count
from trainer.core.words import sentence
from trainer.signoff.changes import DealerChange
from trainer.ui.kit import theme
from trainer.ui.kit.widgets import Box, Label, Part, Scroller, column, row
from trainer.ui.screens.changes import changes_table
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


def _list_class_changes(changes: ClassChanges) -> Box:
    lines = column(*(Label(line, wrap=True) for line in changes.lines), gap=6)
    if changes.rules:
        headings = (tr("Rules"), tr("On this computer"), tr("In the file"))
        lines.add(_rules_row(headings, _HEADING_COLOURS))
    for difference in changes.rules:
        lines.add(_rules_row(difference, _COLOURS))
    return lines


def _describe_class_file(changes: ClassChanges) -> str:
    saved = tr("It was saved on {time}.", time=changes.made)
    if not changes.older_than:
        return saved
    warning = tr(
        "The rules, exams or PIN on this computer were set on {time}. Using it all would undo that.",
        time=changes.older_than,
    )
    return f"{saved} {warning}"


def _describe_left_out(file: MergedFile) -> str:
    return tr("{file} will be left out. {cause}", file=file.file.name, cause=sentence(file.summary))


def _changes_to_dealers(proposal: Proposal) -> list[DealerChange]:
    only_with_all = [
        structs.replace(each, words=tr("Only if you use it all: {change}", change=each.words))
        for each in proposal.if_older_is_taken
    ]
    return sorted((*only_with_all, *proposal.changes), key=lambda each: not each.is_weighty)


def _parts(proposal: Proposal) -> list[Part]:
    """Lays what changes for the computer beside what changes for each dealer."""
    notes: list[Part] = [
        Label(_describe_left_out(each), theme.SMALL + 1, theme.WRONG, wrap=True)
        for each in proposal.files
        if not each.is_merged
    ]
    class_file = proposal.class_file
    if class_file and (class_file.lines or class_file.rules):
        notes.append(_list_class_changes(class_file))
    sides: list[tuple[QWidget, int]] = []
    if changes := _changes_to_dealers(proposal):
        sides.append((changes_table(changes), 1))
    if notes:
        sides.append((Scroller(column(*notes, None)), 1))
    if not sides:
        return [Label(tr("No dealer, result or rule will change."), colour=theme.MUTED)]
    return [(row(*sides, gap=24), 1)]


class ProposalScreen(FormScreen):
    """Asks before files are merged. `merge` is told whether to take a class file's older rules."""

    guarded = True

    def __init__(
        self, navigator: Navigator, proposal: Proposal, merge: Callable[[bool], object]
    ) -> None:
        super().__init__(navigator)

        def agree(*, take_older: bool = False) -> None:
            navigator.pop()
            merge(take_older)

        class_file = proposal.class_file
        actions: Actions
        if not class_file:
            files = sum(each.is_merged for each in proposal.files)
            title = tr_count("Merge {count} file?", "Merge {count} files?", files)
            words = tr(
                "Nothing has changed yet. Work under another PIN will wait for you to accept it."
            )
            actions = {tr("Merge"): agree}
        elif class_file.older_than:
            title = tr("This class file is older than your rules")
            words = _describe_class_file(class_file)
            actions = {
                tr("Keep my rules, take its dealers"): agree,
                tr("Use it all"): partial(agree, take_older=True),
            }
        else:
            title = tr("Open this class file?")
            words = _describe_class_file(class_file)
            actions = {tr("Open it"): agree}
        actions[tr("Cancel")] = navigator.pop
        parts = _parts(proposal)
        self.lay_out(title, words, parts, actions, fills=not isinstance(parts[0], Label))
