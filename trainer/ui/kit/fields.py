"""Text fields in the app's theme."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from trainer.core.errors import InputError
from trainer.core.language import Text, tr
from trainer.core.progress import Cancelled
from trainer.core.words import sentence
from trainer.ui.kit import theme
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import SCROLL_BARS, Box, Label, under_its_name

_STYLE = (
    f"QLineEdit, QPlainTextEdit {{ background: {theme.BACKGROUND.name()}; color: {theme.TEXT.name()};"
    f" border: 1px solid {theme.LINE.name()}; border-radius: 7px; padding: 0 6px; }}"
    f"QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {theme.ACCENT.name()}; }}"
)


class TextField(QLineEdit):
    """One line to type in. Its `hint` shows while it is empty."""

    def __init__(
        self, name: Text, text: str = "", hint: Text = "", width: int = 0, height: int = 38
    ) -> None:
        super().__init__(text)
        self._width = width
        self._height = height
        self.setAccessibleName(str(name))
        self.setPlaceholderText(str(hint))
        self.setStyleSheet(_STYLE)
        self.rescale()

    def rescale(self) -> None:
        """Takes up the theme's scale."""
        self.setFont(theme.font(px(theme.BODY)))
        self.setFixedHeight(px(self._height))
        if self._width:
            self.setFixedWidth(px(self._width))

    def titled(self) -> Box:
        """Lays the field out under its name."""
        return under_its_name(self)


class TextBox(QPlainTextEdit):
    """Several lines to type or paste in. Tab leaves it."""

    def __init__(self, name: Text, hint: Text) -> None:
        super().__init__()
        self.setAccessibleName(str(name))
        self.setPlaceholderText(str(hint))
        self.setTabChangesFocus(True)
        self.setStyleSheet(_STYLE + SCROLL_BARS)
        self.rescale()

    def rescale(self) -> None:
        """Takes up the theme's scale."""
        self.setFont(theme.font(px(theme.BODY)))


class Notice(Label):
    """Says how the last thing that was tried came out."""

    def __init__(self, size: int = theme.SMALL + 1) -> None:
        super().__init__("", size, wrap=True)

    def done(self, text: Text) -> None:
        """Says that it worked."""
        self.say(f"✓ {text}", theme.RIGHT)

    def refuse(self, error: InputError) -> None:
        """Says why it did not work."""
        self.say(f"✗ {sentence(str(error))}", theme.WRONG)

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Shows an InputError that the block raises, or that its job was cancelled."""
        try:
            yield
        except InputError as error:
            self.refuse(error)
        except Cancelled:
            self.say(tr("Cancelled."), theme.MUTED)
