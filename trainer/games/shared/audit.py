"""Audits: a round as another dealer settled it. Pass it, or point to the error."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import structs

from trainer.core.language import Phrase, tr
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

_CLEAN_SHARE = 0.5
_OWN_SLIP_WEIGHT = 3
"""A game's own misconception is planted so many times as often as a miscount."""
_MISCOUNT_DOLLARS = (-5, -1, 1, 5, 25)


def _plausible_errors(request: DealRequest, seat: SettledSeat) -> list[Nets]:
    """Lists ways to settle a seat wrongly, with the likelier ones several times."""
    own_mistakes = {slip.mistake for slip in seat.slips}
    errors: list[Nets] = []
    for slip in seat.real_slips:
        weight = _OWN_SLIP_WEIGHT if slip.mistake in own_mistakes else 1
        errors += [slip.nets] * weight
    miscount = request.rng.choice(_MISCOUNT_DOLLARS) * DOLLAR
    for bet, net in seat.nets.items():
        if net > abs(miscount) and seat.chips.can_make(net + miscount):
            errors.append({bet: net + miscount})
            break
    if errors:
        return errors
    # With nothing better, a bet that wins or loses is pushed.
    return [{bet.bet: 0} for bet in seat.settled if bet.net]


def _move_to(bet: str, net: int) -> Move:
    """The move that leaves a player with this gain."""
    if net < 0:
        return Move(bet, Action.TAKE)
    return Move(bet, Action.PAY if net else Action.PUSH, net)


def _tag_unpaid(seat: SettledSeat, as_left: Nets) -> Iterator[Tag]:
    """Says what was done with each bet that has no payout beside it."""
    wins_nothing = {bet.bet for bet in seat.settled if bet.odds and not bet.payout}
    for bet, net in as_left.items():
        if net < 0:
            yield Tag(bet, tr("Taken"))
        elif net == 0:
            yield Tag(pay_spot(bet), tr("Not paid") if bet in wins_nothing else tr("Pushed"))


def _question(scene: Scene, seat: SettledSeat, as_left: Nets) -> Question:
    targets = tuple(
        Target(bet, seat.names[bet], (str(digit),)) for digit, bet in enumerate(seat.nets, 1)
    )
    return Question(
        AUDIT,
        tr("Another dealer settled this round. Is it right?"),
        as_settled(scene, as_left).with_items(*_tag_unpaid(seat, as_left)),
        Pointing(targets, tr("Point to a bet that is wrong, or pass the round."), tr("Pass")),
        tuple(map(str, seat.hints)),
    )


def _describe_finding(seat: SettledSeat, as_left: Nets, wrong_bets: Sequence[str]) -> str:
    if not wrong_bets:
        return tr("The round is clean.")
    error = sum(abs(as_left[bet] - seat.nets[bet]) for bet in wrong_bets)
    name = seat.names[wrong_bets[0]]
    sentences = [tr("{bet} is wrong, and the error is {amount}.", bet=name, amount=dollars(error))]
    mistake = seat.mistake(as_left)
    if mistake:
        sentences.append(tr("The dealer's mistake: {mistake}.", mistake=mistake.words))
    return " ".join(sentences)


def _audit_step(scene: Scene, seat: SettledSeat, as_left: Nets) -> Step:
    """Asks whether a seat is right, `as_left` by the other dealer."""
    wrong_bets = [bet for bet, owed in seat.nets.items() if as_left[bet] != owed]
    wrong_moves = [_move_to(bet, as_left[bet]) for bet in wrong_bets]
    key = Verdict(
        Pointed(wrong_bets[0] if wrong_bets else None),
        f"{_describe_finding(seat, as_left, wrong_bets)} {seat.why_with_workings}",
        seat.call,
        show_moves(scene, seat.moves, wrong_moves),
    )

    def judge(answer: Answer | None) -> Verdict:
        if not isinstance(answer, Pointed):
            return structs.replace(key, right=False)
        if answer == key.model or answer.spot in wrong_bets:
            return key
        pointed_at = seat.names.get(answer.spot or "", tr("Pass"))
        missed = seat.mispaid(structs.replace(key, right=False, given=pointed_at), as_left)
        return structs.replace(missed, mistake=MISSED_ERROR if wrong_bets else FALSE_ALARM)

    return Step(_question(scene, seat, as_left), judge)


def _with_errors(
    deal: DealCase[SeatCase], fits: Callable[[SeatCase, Rules], bool], show_seat: ShowSeat
) -> DealCase[AuditCase]:
    """Has a dealer plant an error in half of the rounds that fit."""

    def deal_audit(request: DealRequest) -> AuditCase:
        case = deal(request)
        if request.rng.random() < _CLEAN_SHARE or not fits(case, request.rules):
            return AuditCase(case.dealer, case.seat)
        _, seat = show_seat(case, request.rules)
        nets = request.rng.choice(_plausible_errors(request, seat) or [seat.nets])
        errors = {bet: net for bet, net in nets.items() if net != seat.nets[bet]}
        return AuditCase(case.dealer, case.seat, errors)

    return deal_audit


def audit_drill(
    game: str, deal: DealCase[SeatCase], show_seat: ShowSeat, skills: Sequence[Skill]
) -> Drill[AuditCase]:
    """Makes a game's audit. Whatever kind of round is dealt, half are then given an error."""

    def script(case: AuditCase, rules: Rules) -> list[Step]:
        scene, seat = show_seat(SeatCase(case.dealer, case.seat), rules)
        as_left = {bet: case.errors.get(bet, net) for bet, net in seat.nets.items()}
        return [_audit_step(scene, seat, as_left)]

    def audited(skill: Skill) -> Skill:
        dealer = _with_errors(skill.dealer or deal, skill.fits, show_seat)
        return structs.replace(skill, dealer=dealer)

    return Drill(
        id=f"{game}.audit",
        title=Phrase("Audit"),
        summary=Phrase(
            "For supervisors: pass a round that another dealer settled, or point to the error."
        ),
        limit=30,
        role=Role.SUPERVISOR,
        case_type=AuditCase,
        dealer=_with_errors(deal, lambda case, rules: True, show_seat),
        script=script,
        skills=tuple(map(audited, skills)),
        switches=(AMOUNTS,),
        report=Report.AUDIT,
    )
