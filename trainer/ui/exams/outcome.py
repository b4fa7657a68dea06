"""How a result looks, the same on every screen: only a pass that counts is green."""

from PySide6.QtGui import QColor

from trainer.signoff.sitting import SittingResult
from trainer.ui.kit import theme


def marked_by_result(result: SittingResult, words: str) -> tuple[str, QColor]:
    """Gives some words about a sitting the sign and the colour of its result."""
    if not result.counts:
        return words, theme.MUTED
    if result.passed:
        return f"✓ {words}", theme.RIGHT
    return f"✗ {words}", theme.WRONG
