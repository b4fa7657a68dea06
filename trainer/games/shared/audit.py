"""Audits: a round as another dealer settled it. Pass it, or point to the error."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from msgspec import structs

from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Rules
from trainer.drills.answers import Answer, Pointed, Pointing, Target
from trainer.drills.drill import Case, DealCase, DealRequest, Drill, Report, Skill
from trainer.drills.question import FALSE_ALARM, MISSED_ERROR, Question, Step, Verdict
from trainer.games.shared.payouts import Nets, SettledSeat, ShowSeat, as_settled, show_corrections
from trainer.games.shared.stakes import AMOUNTS
from trainer.scene.scene import Scene, Tag, pay_spot


def _as_left(case: Case, seat: SettledSeat) -> Nets:
    """A case keeps only the bets that the other dealer got wrong."""
    return {bet: case.details.get(f"left.{bet}", net) for bet, net in seat.nets.items()}


def _mistakes(request: DealRequest, seat: SettledSeat) -> list[Nets]:
    """Plausible errors: a game's own misconceptions count three times a miscount."""
    own = {slip.name for slip in seat.slips}
    slips: list[Nets] = [
        slip.nets for slip in seat.real_slips for _ in range(3 if slip.name in own else 1)
    ]
    chip = request.rng.choice((-5, -1, 1, 5, 25)) * DOLLAR
    miscounts: list[Nets] = [{bet: net + chip} for bet, net in seat.nets.items() if net > abs(chip)]
    swaps: list[Nets] = [{bet.bet: 0} for bet in seat.settled if bet.net]
    return slips + miscounts[:1] or swaps


def _step(scene: Scene, seat: SettledSeat, left: Nets) -> Step:
    right = seat.nets
    errors = [bet for bet in right if left[bet] != right[bet]]
    words = (
        Tag(bet, "Taken") if net else Tag(pay_spot(bet), "Pushed")
        for bet, net in left.items()
        if net <= 0
    )
    asked = as_settled(scene, left).with_items(*words)
    targets = tuple(Target(bet, seat.names[bet], (str(n),)) for n, bet in enumerate(right, 1))
    form = Pointing(targets, "Point to a bet that was settled wrongly, or pass the round.", "Pass")
    found = "The round is clean."
    if errors:
        first, slip = errors[0], seat.mistake(left)
        gap = sum(abs(left[bet] - right[bet]) for bet in errors)
        found = f"{seat.names[first]} is wrong, and the round is out by {dollars(gap)}."
        found += f" The dealer {slip[0].lower()}{slip[1:]}." if slip else ""
    key = Verdict(
        Pointed(errors[0] if errors else None),
        " ".join(dict.fromkeys([found, seat.why, *seat.workings])),
        seat.call,
        show_corrections(scene, right, left),
    )

    def judge(answer: Answer | None) -> Verdict:
        if not isinstance(answer, Pointed):
            return replace(key, right=False)
        if answer == key.model or answer.spot in errors:
            return key
        given = seat.names.get(answer.spot or "", "Pass")
        missed = seat.mispaid(replace(key, right=False, given=given), left)
        return replace(missed, mistake=MISSED_ERROR if errors else FALSE_ALARM)

    prompt = "Another dealer settled this round. Is it right?"
    return Step(Question("Audit", prompt, asked, form, seat.hints), judge)


def audit_drill(game: str, deal: DealCase, show_seat: ShowSeat, skills: Sequence[Skill]) -> Drill:
    """Whatever kind of round is dealt, half are then given an error."""

    def with_errors(dealer: DealCase, fits: Callable[[Case, Rules], bool]) -> DealCase:
        def dealt(request: DealRequest) -> Case:
            case = dealer(request)
            if request.rng.random() < 0.5 or not fits(case, request.rules):
                return case
            _, seat = show_seat(case, request.rules)
            nets = request.rng.choice(_mistakes(request, seat))
            wrong = {f"left.{bet}": net for bet, net in nets.items() if net != seat.nets[bet]}
            return structs.replace(case, details=wrong)

        return dealt

    def script(case: Case, rules: Rules) -> list[Step]:
        scene, seat = show_seat(case, rules)
        return [_step(scene, seat, _as_left(case, seat))]

    return Drill(
        id=f"{game}.audit",
        title="Audit",
        group="Chips and table",
        summary="For supervisors: pass a round that another dealer settled, or point to the error.",
        limit=30,
        dealer=with_errors(deal, lambda case, rules: True),
        script=script,
        skills=tuple(replace(s, dealer=with_errors(s.dealer or deal, s.fits)) for s in skills),
        switches=(AMOUNTS,),
        report=Report.AUDIT,
    )
