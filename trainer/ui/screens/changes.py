"""Names each dealer for whom something would change, before a merge, a restore or a join changes it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.core.language import Text, tr, tr_count
from trainer.signoff.changes import DealerChange
from trainer.ui.kit import theme
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Label, Part, Strip, column
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Actions, Navigator

_ROWS_ON_A_CARD = 4
"""More than these take the whole page."""
_ROW_HEIGHT = 48


def _cells(change: DealerChange) -> list[Cell]:
    if change.is_weighty:
        return [(f"! {change.dealer}", theme.ACCENT), (change.words, theme.ACCENT)]
    return [change.dealer, change.words]


def changes_table(changes: Sequence[DealerChange]) -> QWidget:
    """Lists the changes. The weighty ones are counted above the list, so none hides below its fold."""
    table = TableView(tr("What will change"), (2, 5), lines=2)
    table.fill((tr("Dealer"), tr("What will change")), [_cells(each) for each in changes])
    weighty = sum(each.is_weighty for each in changes)
    if not weighty:
        return table
    warning = tr_count(
        "{count} change, marked “!”, is about who is signed off or on the roster.",
        "{count} changes, marked “!”, are about who is signed off or on the roster.",
        weighty,
    )
    heading = Label(warning, colour=theme.ACCENT, weight=theme.SEMIBOLD, wrap=True)
    return Strip(column(heading, (table, 1)))


class ChangesScreen(FormScreen):
    """Asks before changes are made, with their list. Its last button cancels."""

    guarded = True

    def __init__(
        self,
        navigator: Navigator,
        title: Text,
        words: Text,
        changes: Sequence[DealerChange],
        actions: Actions,
    ) -> None:
        super().__init__(navigator)
        fills = len(changes) > _ROWS_ON_A_CARD
        parts: list[Part] = []
        if fills:
            parts.append((changes_table(changes), 1))
        elif changes:
            parts.append(Strip(column(changes_table(changes)), _ROW_HEIGHT * len(changes) + 64))
        self.lay_out(title, words, parts, {**actions, tr("Cancel"): navigator.pop}, fills=fills)
