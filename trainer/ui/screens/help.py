"""F1: the keys, and the game's rules."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.house.game import Subject
from trainer.ui.felt.still import Cover
from trainer.ui.kit import keys, theme
from trainer.ui.kit.widgets import Box, Label, Panel, Scroller, column, row
from trainer.ui.screens.screen import Keys, Navigator, Screen

_ALWAYS = (
    ("H", "A hint, in practice"),
    ("P", "Pause"),
    ("Enter", "Go on after feedback"),
    ("Esc", "End the run, or go back"),
    ("F1", "This page"),
    ("F11", "Fill the screen, or stop"),
)
_WORDS = {
    "Settle": "Take, push or pay a bet.",
    "Push": "The bet does not win or lose. It stays with the player.",
    "Fold": "Give up the hand, and lose the Ante.",
    "Qualify": "Have a dealer's hand that is good enough to play.",
    "3:1": "Win 3 for each 1 that was bet, and keep the bet too.",
    "The floor": "The supervisor who watches the tables.",
    "Trouble": "Anything against the rules, such as a late bet.",
    "Void": "The round does not count, and all bets go back.",
    "Rack": "The dealer's tray of chips.",
    "Cut, prove": "Set chips out in small equal piles, so that the camera can count them.",
    "Colour-up": "Change many small chips for a few large ones.",
    "Fill": "New chips for the rack. They come with a paper, the slip.",
    "Toke": "A tip for the dealer.",
}


def _words() -> list[QWidget | Box]:
    rows = (
        row(
            Label(word, colour=theme.ACCENT, weight=theme.SEMIBOLD, width=112),
            (Label(means, wrap=True), 1),
        )
        for word, means in _WORDS.items()
    )
    return [Label("Words at the table", theme.LARGE, weight=theme.BOLD), column(*rows)]


def _numbered(title: str, lines: Sequence[str], size: int) -> list[QWidget | Box]:
    rows = (
        row(
            Label(str(number), size, theme.ACCENT, theme.BOLD, width=24),
            (Label(line, size, wrap=True), 1),
            gap=12,
        )
        for number, line in enumerate(lines, 1)
    )
    return [Label(title, theme.LARGE, weight=theme.BOLD), *rows] if lines else []


class HelpScreen(Screen):
    def __init__(
        self,
        navigator: Navigator,
        game: Subject,
        here: Keys,
        steps: Sequence[str],
        *,
        in_drill: bool,
    ) -> None:
        """`steps` are those of a round at the live table."""
        super().__init__(navigator)
        keys_column = column(gap=10, margin=(28, 24))
        for title, listed in (("Keys here", here), *[("Keys in every drill", _ALWAYS)] * in_drill):
            keys_column.add(Label(title, theme.LARGE, weight=theme.BOLD))
            for key, does in listed:
                cap = Label(key, colour=theme.ACCENT, weight=theme.SEMIBOLD, width=112)
                keys_column.add(row(cap, (Label(does, wrap=True), 1)))
            keys_column.addSpacing(12)
        size, gap = (theme.BODY, 9) if steps else (theme.BODY + 1, 12)
        rules_column = column(
            *_numbered("What to do, in order", steps, size),
            *_numbered(f"{game.title}: the rules", game.rules_in_words, size),
            *_words(),
            None,
            gap=gap,
            margin=(28, 24),
        )
        keys_column.add(None, Cover(game, self.session.preferences, 470))
        left, right = (Panel(column(Scroller(each))) for each in (rules_column, keys_column))
        body = row((left, 3), (right, 2), gap=16)
        self.setLayout(column(self.header("Help"), (body, 1), gap=12, margin=(20, 16)))
        self.shortcuts[keys.HELP] = navigator.pop
