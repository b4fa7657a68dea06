"""How a dealer's standing looks: by its sign and its word, as well as its colour."""

from PySide6.QtGui import QColor

from trainer.house.game import Subject
from trainer.signoff.classroom import ClassMember, Status
from trainer.signoff.dealer_record import in_brief
from trainer.ui.kit import theme

_LOOKS = {
    Status.STUCK: ("✗ ", theme.WRONG),
    Status.READY: ("", theme.ACCENT),
    Status.LEARNING: ("", theme.BUILDING),
    Status.PASSED: ("✓ ", theme.RIGHT),
    Status.SIGNED_OFF: ("★ ", theme.RIGHT),
    Status.TO_CONFIRM: ("? ", theme.ACCENT),
    Status.TEST_AGAIN: ("! ", theme.WRONG),
    Status.NOT_STARTED: ("", theme.MUTED),
}


def standing_cell(subject: Subject, dealer: ClassMember) -> tuple[str, QColor]:
    """Gives a dealer's standing in a subject, in brief, and its colour."""
    sign, colour = _LOOKS[dealer.status(subject)]
    return sign + in_brief(dealer, subject), colour
