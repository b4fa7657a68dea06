"""How a result looks, the same on every screen: only a pass that counts is green."""

from PySide6.QtGui import QColor

from trainer.signoff.sitting import SittingResult
from trainer.ui.kit import theme


def outcome_cell(result: SittingResult, *, with_score: bool = False) -> tuple[str, QColor]:
    words = f"{result.outcome}, {result.score}" if with_score else str(result.outcome)
    if not result.counts:
        return words, theme.MUTED
    return (f"✓ {words}", theme.RIGHT) if result.passed else (f"✗ {words}", theme.WRONG)
