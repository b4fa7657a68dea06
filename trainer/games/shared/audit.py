"""Audits: a round as another dealer settled it. Pass it, or point to the error."""

from collections.abc import Callable, Sequence

from msgspec import structs

from trainer.core.language import Phrase
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Action
from trainer.drills.answers import Answer, Move, Pointed, Pointing, Target
from trainer.drills.cases import AuditCase, SeatCase
from trainer.drills.drill import DealCase, DealRequest, Drill, Report, Role, Skill
from trainer.drills.question import Question, Step, Verdict
from trainer.drills.terms import MISSED_ERROR
from trainer.games.shared.payouts import Nets, SettledSeat, ShowSeat, as_settled, show_moves
from trainer.games.shared.stakes import AMOUNTS
from trainer.games.shared.terms import AUDIT
from trainer.scene.scene import Scene, Tag, pay_spot
from trainer.table.faults import FALSE_ALARM


def _mistakes(request: DealRequest, seat: SettledSeat) -> list[Nets]:
    """Lists plausible errors: a game's own misconceptions count three times a miscount."""
    own = {slip.mistake for slip in seat.slips}
    slips: list[Nets] = [
        slip.nets for slip in seat.real_slips for _ in range(3 if slip.mistake in own else 1)
    ]
    chip = request.rng.choice((-5, -1, 1, 5, 25)) * DOLLAR
    miscounts: list[Nets] = [
        {bet: net + chip}
        for bet, net in seat.nets.items()
        if net > abs(chip) and seat.chips.can_make(net + chip)
    ]
    swaps: list[Nets] = [{bet.bet: 0} for bet in seat.settled if bet.net]
    return slips + miscounts[:1] or swaps


def _move_to(bet: str, net: int) -> Move:
    return Move(bet, Action.TAKE) if net < 0 else Move(bet, Action.PAY if net else Action.PUSH, net)


def _step(scene: Scene, seat: SettledSeat, left: Nets) -> Step:
    right = seat.nets
    errors = [bet for bet in right if left[bet] != right[bet]]
    pays_nothing = {bet.bet for bet in seat.settled if bet.odds and not bet.payout}
    words = (
        Tag(bet, "Taken")
        if net
        else Tag(pay_spot(bet), "Not paid" if bet in pays_nothing else "Pushed")
        for bet, net in left.items()
        if net <= 0
    )
    asked = as_settled(scene, left).with_items(*words)
    targets = tuple(Target(bet, seat.names[bet], (str(n),)) for n, bet in enumerate(right, 1))
    form = Pointing(targets, "Point to a bet that is wrong, or pass the round.", "Pass")
    found = "The round is clean."
    if errors:
        first = errors[0]
        slip = seat.mistake(left)
        gap = sum(abs(left[bet] - right[bet]) for bet in errors)
        found = f"{seat.names[first]} is wrong, and the error is {dollars(gap)}."
        found += f" The dealer's mistake: {slip.words}." if slip else ""
    key = Verdict(
        Pointed(errors[0] if errors else None),
        " ".join(dict.fromkeys([found, str(seat.why), *seat.workings])),
        seat.call,
        show_moves(scene, seat.moves, [_move_to(bet, left[bet]) for bet in errors]),
    )

    def judge(answer: Answer | None) -> Verdict:
        if not isinstance(answer, Pointed):
            return structs.replace(key, right=False)
        if answer == key.model or answer.spot in errors:
            return key
        given = seat.names.get(answer.spot or "", "Pass")
        missed = seat.mispaid(structs.replace(key, right=False, given=given), left)
        return structs.replace(missed, mistake=MISSED_ERROR if errors else FALSE_ALARM)

    prompt = "Another dealer settled this round. Is it right?"
    return Step(Question(AUDIT, prompt, asked, form, tuple(map(str, seat.hints))), judge)


def audit_drill(
    game: str, deal: DealCase[SeatCase], show_seat: ShowSeat, skills: Sequence[Skill]
) -> Drill[AuditCase]:
    """Makes a game's audit. Whatever kind of round is dealt, half are then given an error."""

    def with_errors(
        dealer: DealCase[SeatCase], fits: Callable[[SeatCase, Rules], bool]
    ) -> DealCase[AuditCase]:
        def dealt(request: DealRequest) -> AuditCase:
            case = dealer(request)
            if request.rng.random() < 0.5 or not fits(case, request.rules):
                return AuditCase(case.dealer, case.seat)
            _, seat = show_seat(case, request.rules)
            nets = request.rng.choice(_mistakes(request, seat) or [seat.nets])
            errors = {bet: net for bet, net in nets.items() if net != seat.nets[bet]}
            return AuditCase(case.dealer, case.seat, errors)

        return dealt

    def script(case: AuditCase, rules: Rules) -> list[Step]:
        scene, seat = show_seat(SeatCase(case.dealer, case.seat), rules)
        left = {bet: case.errors.get(bet, net) for bet, net in seat.nets.items()}
        return [_step(scene, seat, left)]

    return Drill(
        id=f"{game}.audit",
        title=Phrase("Audit"),
        summary=Phrase(
            "For supervisors: pass a round that another dealer settled, or point to the error."
        ),
        limit=30,
        role=Role.SUPERVISOR,
        case_type=AuditCase,
        dealer=with_errors(deal, lambda case, rules: True),
        script=script,
        skills=tuple(
            structs.replace(s, dealer=with_errors(s.dealer or deal, s.fits)) for s in skills
        ),
        switches=(AMOUNTS,),
        report=Report.AUDIT,
    )
