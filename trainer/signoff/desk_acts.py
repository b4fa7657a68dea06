"""What a trainer puts on record about a dealer. An act is never changed, so a merge is a union."""

from collections.abc import Iterable
from datetime import date
from enum import IntEnum
from uuid import UUID

from msgspec import Struct

from trainer.core.duties import Duties, Duty
from trainer.core.errors import InputError
from trainer.core.language import default_name, tr
from trainer.core.text import tidy

_USUAL_POINTS = (
    default_name("Shuffles, deals and protects the cards"),
    default_name("Calls the game clearly and in order"),
    default_name("Reads every hand correctly"),
    default_name("Takes, pushes and pays in the right order"),
    default_name("Cuts and proves chips"),
    default_name("Notices a problem and calls the floor"),
)
_POINTS_FOR_DUTIES = {
    Duty.REPORT: default_name("Reports their own mistakes"),
    Duty.CALLS: default_name("Calls hands and payouts"),
    Duty.PROVE: default_name("Proves large payouts"),
    Duty.APPROVAL: default_name("Waits for approval"),
    Duty.SECURITY: default_name("Keeps the deck, the fills and their hands secure"),
    Duty.GUESTS: default_name("Looks after guests"),
}
MOST_CHECKS = 12
LONGEST_CHECK = 80
LONGEST_NOTE = 600


class _Kind(Struct, frozen=True, tag_field="kind", tag=str.lower):
    """A deed is stored with its class's name, in lower case, as its kind."""


class Audition(_Kind, frozen=True, omit_defaults=True):
    """A test at a real table, as its assessor saw it."""

    game: str
    on: date
    assessor: str
    checks: tuple[tuple[str, bool], ...]
    """Each point of the checklist, and whether it was ticked."""
    notes: str
    passed: bool
    after: tuple[UUID, ...] = ()
    """The dealer's auditions that were on record where this one was put there."""


class SignOff(_Kind, frozen=True):
    """A trainer's word that a dealer may deal a game, given on the evidence of an exam and an audition."""

    game: str
    on: date
    trainer: str
    sitting: UUID
    audition: UUID
    auditions_seen: tuple[UUID, ...]
    """Every audition at the game that was on record. So no clock is needed to tell a later one."""
    house: str
    """The house rules in force, as TOML."""
    noted: tuple[str, ...] = ()
    """The id of each oddity that was pointed out."""
    inherited: bool = False
    """Release 2 gave it by itself, for a passed exam and a passed audition."""


class Void(_Kind, frozen=True):
    """Cancels a sitting, an audition or a sign-off, which stays on record."""

    of: UUID
    trainer: str
    reason: str


class Assignment(_Kind, frozen=True):
    """The games that a dealer is to learn, and by when. With no games, the dealer chooses."""

    games: tuple[str, ...]
    audition: date | None


class Join(_Kind, frozen=True):
    """Says that this record is the same person's as another, whose name is kept."""

    into: str


class Erasure(_Kind, frozen=True):
    """Says that all of a person's record is to go, on every computer that hears of it."""


Deed = Audition | SignOff | Void | Assignment | Join | Erasure


class Decision(IntEnum):
    """What this computer has made of an act or a sitting. It is stored, and never worked out again."""

    REFUSED = -1
    WAITING = 0
    TAKEN = 1


class DeskAct(Struct, frozen=True, omit_defaults=True):
    """One deed about one dealer, with when and on whose authority it was done."""

    id: UUID
    at: str
    profile: str
    pin: str
    """The mark of the PIN that guarded the desk."""
    deed: Deed
    turn: int = 0
    """One more than that of any act about this dealer that its desk knew of."""

    @property
    def place(self) -> tuple[int, str, UUID]:
        """Puts acts in order. A clock can be wrong, so dates only part those that did not know of each other."""
        return self.turn, self.at, self.id


def survivors(acts: Iterable[DeskAct]) -> dict[str, str]:
    """Gives, for each record that was joined, the one that now holds its work.

    It is the same in whatever order the joins came, even if two desks joined a pair opposite ways.
    """
    in_order = sorted(acts, key=lambda act: act.place)
    joins = [(act.profile, act.deed.into) for act in in_order if isinstance(act.deed, Join)]
    same_person: dict[str, set[str]] = {}
    for gone, kept in joins:
        group = same_person.get(gone, {gone}) | same_person.get(kept, {kept})
        same_person |= dict.fromkeys(group, group)
    all_gone = {gone for gone, _ in joins}

    def survivor(group: set[str]) -> str:
        latest_first = [kept for _, kept in reversed(joins) if kept in group]
        never_gone = (kept for kept in latest_first if kept not in all_gone)
        return next(never_gone, latest_first[0])

    return {profile: survivor(group) for profile, group in same_person.items()}


def usual_checklist(duties: Duties) -> tuple[str, ...]:
    """Gives the checklist of a house that has not written its own: six points, and one for each duty."""
    return (*_USUAL_POINTS, *(_POINTS_FOR_DUTIES[duty] for duty in duties))


def read_checklist(text: str) -> tuple[str, ...]:
    """Reads a checklist, with one point on each line. Blank lines and repeats are dropped."""
    lines = [tidy(line, tr("line"), LONGEST_CHECK) for line in text.splitlines()]
    points = tuple(dict.fromkeys(line for line in lines if line))
    if len(points) > MOST_CHECKS:
        raise InputError(
            tr(
                "a checklist has {most} lines at most, not {lines}",
                most=MOST_CHECKS,
                lines=len(points),
            )
        )
    return points
