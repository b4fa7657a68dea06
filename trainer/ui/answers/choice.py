"""One choice, given with one key or one click."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.core.language import Phrase
from trainer.drills.answers import Choice, Chosen, Option
from trainer.ui.answers.base import AnswerWidget
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import row


def digit_keys(options: Sequence[Option]) -> dict[str, Option]:
    return {each.digit or str(number): each for number, each in enumerate(options, 1)}


def option_buttons(
    options: Sequence[Option], choose: Callable[[str], object], width: int, size: int
) -> list[Button]:
    return [
        Button(
            option.label,
            partial(choose, option.id),
            f"{number} or {option.letter}" if option.letter else number,
            height=size * 3 + 3,
            width=width,
            size=size,
        )
        for number, option in digit_keys(options).items()
    ]


def option_for(key: str, options: Sequence[Option]) -> Option | None:
    return next((each for n, each in digit_keys(options).items() if key in (n, each.letter)), None)


class ChoiceWidget(AnswerWidget):
    KEYS = (("1, 2, 3", Phrase("Give that answer. Some answers have a letter too")),)

    def __init__(self, form: Choice) -> None:
        super().__init__()
        self._form = form
        self.setLayout(
            row(None, *option_buttons(form.options, self._choose, 230, theme.LARGE), None, gap=12)
        )

    def _choose(self, option: str) -> None:
        self.answered.emit(Chosen(option))

    def press(self, key: str) -> None:
        if option := option_for(key, self._form.options):
            self._choose(option.id)
