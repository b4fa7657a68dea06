"""A trainer's sign-off of one dealer in one game, and whether it still stands."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from uuid import UUID

from msgspec import Struct

from trainer.core.language import Phrase, PhraseEnum
from trainer.core.rules import Rules
from trainer.signoff.desk_acts import Audition, DeskAct, SignOff


class SignOffDoubt(PhraseEnum):
    """Why a sign-off needs a trainer again."""

    PAYS_CHANGED = Phrase("The pays have changed since they were signed off.")
    FAILED_AUDITION = Phrase("They have failed an audition since they were signed off.")
    PUT_UP = Phrase(
        "A PIN was removed, or damaged records were restored, since they were signed off."
    )
    JOINED = Phrase("They were signed off under another record, which was joined to this one.")

    @property
    def takes_a_test(self) -> bool:
        """Otherwise the evidence is as good as it was, and a trainer need only confirm it."""
        return self in (SignOffDoubt.PAYS_CHANGED, SignOffDoubt.FAILED_AUDITION)


class SignOffResult(Struct, frozen=True):
    """A sign-off on record, with what has happened to it since."""

    act: DeskAct
    sign_off: SignOff
    void: DeskAct | None
    """Of the sign-off itself, or of its exam or its audition."""
    doubt: SignOffDoubt | None

    @property
    def stands(self) -> bool:
        return not (self.void or self.doubt)


def pay_alike(one: Rules, other: Rules) -> bool:
    """Whether every bet is settled the same under two sets of rules."""
    return (one.pays, one.options, one.cap) == (other.pays, other.options, other.cap)


def sign_off_results(
    dealer: str,
    acts: Sequence[DeskAct],
    voids: Mapping[UUID, DeskAct],
    put_up: Collection[UUID],
    has_todays_pays: Callable[[SignOff], bool],
) -> list[SignOffResult]:
    """Judges each sign-off among the acts about a dealer. `put_up` are those that wait to be confirmed."""

    def doubt_of(act: DeskAct, sign_off: SignOff) -> SignOffDoubt | None:
        for other in acts:
            is_news = other.id not in sign_off.auditions_seen and other.id not in voids
            if is_news and _is_a_failure(other, sign_off.game):
                return SignOffDoubt.FAILED_AUDITION
        if not has_todays_pays(sign_off):
            return SignOffDoubt.PAYS_CHANGED
        if act.id in put_up:
            return SignOffDoubt.PUT_UP
        return SignOffDoubt.JOINED if act.profile != dealer else None

    results = []
    for act in acts:
        if isinstance(act.deed, SignOff):
            grounds = (act.id, act.deed.sitting, act.deed.audition)
            void = next((voids[each] for each in grounds if each in voids), None)
            results.append(SignOffResult(act, act.deed, void, doubt_of(act, act.deed)))
    return results


def _is_a_failure(act: DeskAct, game: str) -> bool:
    return isinstance(act.deed, Audition) and act.deed.game == game and not act.deed.passed


def current_sign_off(results: Iterable[SignOffResult], game: str) -> SignOffResult | None:
    """Finds the latest that stands in a game, or else the latest that is not void."""
    not_void = (each for each in results if each.sign_off.game == game and not each.void)
    return max(not_void, key=lambda each: (each.stands, each.act.place), default=None)
