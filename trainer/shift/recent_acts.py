"""The acts of the last few seconds, which still show on the felt: words in the air, and arms over it."""

from msgspec import Struct

from trainer.table.acts import Act, Add, Approve, FloorRules, Pinch, Reply
from trainer.table.state import TableState

_USUAL_SECONDS = 1.7
_LONGER_SECONDS = {Add: 3.5, Pinch: 3.5, Reply: 3, Approve: 2.5, FloorRules: 4.5}


class RecentAct(Struct, frozen=True):
    """An act, when it was made, and the table before it."""

    seconds: float
    before: TableState
    act: Act

    @property
    def shows_until(self) -> float:
        """The second of the shift at which it is gone."""
        return self.seconds + _LONGER_SECONDS.get(type(self.act), _USUAL_SECONDS)
