"""What is said aloud with each act. It is English in every language."""

from trainer.core.money import dollars
from trainer.table import acts
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, Remedy
from trainer.table.floor import ruling_speech
from trainer.table.guests import guest_speech, replies_to, waiting_at
from trainer.table.money.words import (
    floor_speech,
    money_speech,
)
from trainer.table.procedure import Procedure
from trainer.table.state import TableState

_SPOKEN_CALLS = {NO_MORE_BETS: "No more bets.", FLOOR: "Floor!"}


_SPOKEN_CHALLENGES = {
    Remedy.REFUSE: "No bet. Betting is closed.",
    Remedy.CORRECT: "Please correct that.",
    Remedy.FLOOR: "Floor!",
}


def _spoken_call(procedure: Procedure, call_id: str) -> str:
    if call_id in _SPOKEN_CALLS:
        return _SPOKEN_CALLS[call_id]
    return next(call.speech for call in procedure.calls if call.id == call_id)


def _spoken_count(procedure: Procedure, announce: acts.Announce) -> str:
    who = "Dealer" if announce.seat == HOUSE else "Player"
    noun = procedure.number_name if announce.number == 1 else f"{procedure.number_name}s"
    return f"{who} has {announce.number} {noun}."


def speech(table: TableState, act: Act) -> str:
    """Gives what is said aloud with an act, if anything is. It is always English."""
    procedure = table.setup.procedure
    if isinstance(act, acts.ClearHands):
        return ""
    if work := table.work:
        return floor_speech(work) if isinstance(act, acts.StaffAct) else money_speech(work, act)
    match act:
        case acts.Call(what):
            return _spoken_call(procedure, what)
        case acts.Announce():
            return _spoken_count(procedure, act)
        case acts.Challenge(_, remedy):
            return _SPOKEN_CHALLENGES[remedy]
        case acts.Push():
            return "Push."
        case acts.Fold():
            return "I fold."
        case acts.Complain() | acts.Ask():
            return guest_speech(table, act)
        case acts.CallAmount(cents):
            return f"{dollars(cents)}."
        case acts.Prove(cuts) if cuts:
            return f"{dollars(sum(map(sum, cuts)))}."
        case acts.Reply(seat, number) if said := waiting_at(table, seat):
            return replies_to(table, said)[number - 1]
        case acts.FloorRules() | acts.Approve():
            return ruling_speech(table)
        case acts.TapOut():
            return "My turn. Take your break."
        case acts.Withdraw():
            return "Oh, sorry."
    return ""
