"""Settling one seat with chips. Payout drills, tables and audits all start from a `SettledSeat`."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct, structs

from trainer.core.chips import ChipSet
from trainer.core.language import Phrase, Text, tr, tr_count
from trainer.core.mistake import Mistake
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Settled, Settlement
from trainer.core.words import listed
from trainer.drills.answers import Answer, Move, Moves, Settling, Stake
from trainer.drills.cases import SeatCase
from trainer.drills.drill import DealCase, Drill, Report, Skill
from trainer.drills.question import Question, Step, Verdict, name_mistake
from trainer.games.shared.stakes import AMOUNTS
from trainer.games.shared.terms import PAY
from trainer.games.shared.words import add_up_chips, call_fates, describe_move, describe_payout
from trainer.scene.scene import Chips, Flag, Mark, Scene, Tag, pay_spot
from trainer.table.faults import INCLUDED_STAKE

Nets = Mapping[str, int]
"""The player's gain on each bet, in cents: less than 0 is taken, and 0 is a push."""

_ORDER_OF_WORK = (Action.TAKE, Action.PUSH, Action.PAY)


class Slip(Struct, frozen=True):
    """A known misconception, and the bets that it settles wrongly."""

    mistake: Mistake
    nets: Nets


class SettledSeat(Struct, frozen=True):
    """One seat's bets, as the game's settlement function left them, and why."""

    settled: Settlement
    names: Mapping[str, str]
    why: Text
    hints: tuple[Text, ...]
    slips: tuple[Slip, ...]
    chips: ChipSet

    @property
    def nets(self) -> dict[str, int]:
        return {bet.bet: bet.net for bet in self.settled}

    @property
    def moves(self) -> list[Move]:
        return [move_for(bet) for bet in self.settled]

    @property
    def real_slips(self) -> list[Slip]:
        """Each slip that changes something here, over all the bets."""
        owed = self.nets
        with_stakes = {bet.bet: bet.net + bet.stake for bet in self.settled if bet.odds}
        slips = []
        for slip in (*self.slips, Slip(INCLUDED_STAKE, with_stakes)):
            nets = {bet: slip.nets.get(bet, net) for bet, net in owed.items()}
            if nets != owed:
                slips.append(Slip(slip.mistake, nets))
        return slips

    def mistake(self, nets: Nets) -> Mistake | None:
        """Finds the one misconception that would settle the seat just so."""
        return name_mistake(nets, ((slip.nets, slip.mistake) for slip in self.real_slips))

    def mispaid(self, verdict: Verdict, nets: Nets) -> Verdict:
        """Adds to a verdict what these settlements cost, and the mistake if it is a known one."""
        errors = [net - self.nets[bet] for bet, net in nets.items()]
        return structs.replace(
            verdict,
            mistake=self.mistake(nets),
            overpaid=sum(error for error in errors if error > 0),
            underpaid=-sum(error for error in errors if error < 0),
        )

    @property
    def call(self) -> str:
        """What the dealer says while settling. In the order of the work: losers first."""
        in_order = sorted(self.settled, key=lambda bet: _ORDER_OF_WORK.index(bet.action))
        return call_fates(self.names, in_order, in_dollars=True)

    @property
    def why_with_workings(self) -> str:
        """The reason, and then the sum behind each payout that is not plain even money."""
        to_work_out = {
            (bet.stake, bet.odds): bet
            for bet in self.settled
            if bet.odds and (bet.odds.ratio != 1 or bet.capped)
        }
        return " ".join([str(self.why), *map(describe_payout, to_work_out.values())])

    def explain_miss(self, wrong: Sequence[Move]) -> str:
        """Works through the bets that were settled wrong, and no others.

        Where only an amount was wrong, the cards were read right, and the stack is counted.
        """
        by_name = {bet.bet: bet for bet in self.settled}
        bets = [by_name[move.bet] for move in wrong]
        misread = any(move.action is not bet.action for move, bet in zip(wrong, bets, strict=True))
        sentences = [str(self.why)] if misread else []
        for move, bet in zip(wrong, bets, strict=True):
            if move.action is bet.action:
                sentences.append(self._count_stack(bet))
            if bet.odds:
                sentences.append(describe_payout(bet))
        return " ".join(sentences)

    def _count_stack(self, bet: Settled) -> str:
        name = self.names[bet.bet]
        chips = self.chips.make(self.chips.round_down(bet.stake))
        if len(chips) <= 1 or sum(chips) != bet.stake:
            return tr("{bet} is {stake}.", bet=name, stake=dollars(bet.stake))
        return tr(
            "{bet} is {chips} = {stake}.",
            bet=name,
            chips=add_up_chips(chips),
            stake=dollars(bet.stake),
        )


ShowSeat = Callable[[SeatCase, Rules], tuple[Scene, SettledSeat]]
"""A one-seat case as it lies on the felt, and its settlement."""


def move_for(bet: Settled) -> Move:
    """Gives what a dealer does with a settled bet."""
    return Move(bet.bet, bet.action, bet.payout)


def net_of(move: Move, stake: int) -> int:
    """Gives the player's gain from a move on a bet of this size."""
    if move.action is Action.TAKE:
        return -stake
    return move.cents if move.action is Action.PAY else 0


def as_settled(scene: Scene, nets: Nets) -> Scene:
    """Shows a seat once it is settled: losers gone, and each payout beside its stake."""
    taken = [bet for bet, net in nets.items() if net < 0]
    paid = (Chips.worth(pay_spot(bet), net) for bet, net in nets.items() if net > 0)
    return scene.without(*taken).with_items(*paid)


def show_moves(scene: Scene, right: Sequence[Move], wrong: Sequence[Move] = ()) -> Scene:
    """Shows the right move for each bet, and rings each bet that had a wrong one."""
    paid = (Chips.worth(pay_spot(move.bet), move.cents) for move in right if move.cents)
    tags = (Tag(pay_spot(move.bet), describe_move(move), Mark.RIGHT) for move in right)
    flags = (Flag(move.bet, Mark.WRONG, describe_move(move)) for move in wrong)
    return scene.with_items(*paid, *tags, *flags)


def _moves_in(answer: Answer | None, bets: Sequence[str], chips: ChipSet) -> tuple[Move, ...]:
    """The moves of an answer that settles each bet once, in amounts that chips make."""
    if not isinstance(answer, Moves):
        return ()
    if sorted(move.bet for move in answer.moves) != sorted(bets):
        return ()
    payouts = [move for move in answer.moves if move.action is Action.PAY]
    for payout in payouts:
        if not chips.can_make(payout.cents) or sum(payout.chips) not in (0, payout.cents):
            return ()
    return answer.moves


def _does_the_same(move: Move, right: Move) -> bool:
    """Whether a move is as good as the right one.

    A win that rounds down to nothing may be paid as $0, or simply left.
    """
    if right.action is not Action.PAY:
        return move.action is right.action
    if move.action is Action.PUSH:
        return right.cents == 0
    return move.action is Action.PAY and move.cents == right.cents


def _describe_needless_pile(move: Move, chips: ChipSet) -> str:
    return tr_count(
        "You paid {amount} with {count} chip, where {fewest} would do. "
        "The amount is right, but at a table that is a fault.",
        "You paid {amount} with {count} chips, where {fewest} would do. "
        "The amount is right, but at a table that is a fault.",
        len(move.chips),
        amount=dollars(move.cents),
        fewest=len(chips.make(move.cents)),
    )


def _settle_question(scene: Scene, prompt: Text, seat: SettledSeat) -> Question:
    # The bets are listed as they lie on the felt, which gives no clue to the order.
    stakes = tuple(Stake(bet.bet, seat.names[bet.bet]) for bet in seat.settled)
    form = Settling(stakes, seat.chips)
    amounts = listed(f"{seat.names[bet.bet]} {dollars(bet.stake)}" for bet in seat.settled)
    hints = (*map(str, seat.hints), tr("The bets are {bets}.", bets=amounts))
    sentences = [str(prompt)]
    cap = max(bet.cap for bet in seat.settled)
    if cap:
        sentences.append(tr("The cap is {cap}.", cap=dollars(cap)))
    return Question(PAY, " ".join(sentences), scene, form, hints)


def settle_step(scene: Scene, prompt: Text, seat: SettledSeat) -> Step:
    """Asks what to do with each bet of a seat."""
    stakes = {bet.bet: bet.stake for bet in seat.settled}
    right = {move.bet: move for move in seat.moves}
    model = tuple(sorted(right.values(), key=lambda move: move.action is not Action.TAKE))
    key = Verdict(Moves(model), seat.why_with_workings, seat.call, show_moves(scene, model))

    def judge(answer: Answer | None) -> Verdict:
        moves = _moves_in(answer, list(right), seat.chips)
        if not moves:
            return structs.replace(key, right=False)
        wrong = [move for move in moves if not _does_the_same(move, right[move.bet])]
        if wrong:
            ringed = show_moves(scene, model, wrong)
            missed = structs.replace(key, right=False, why=seat.explain_miss(wrong), scene=ringed)
            wrong_nets = {move.bet: net_of(move, stakes[move.bet]) for move in wrong}
            return seat.mispaid(missed, seat.nets | wrong_nets)
        for move in moves:
            if seat.chips.is_needless_pile(move.chips):
                advice = _describe_needless_pile(move, seat.chips)
                return structs.replace(key, why=advice, notable=True)
        return key

    return Step(_settle_question(scene, prompt, seat), judge)


def payout_drill(
    game: str, deal: DealCase[SeatCase], show_seat: ShowSeat, skills: Sequence[Skill]
) -> Drill[SeatCase]:
    """Makes a game's drill of settling one seat with chips."""

    def script(case: SeatCase, rules: Rules) -> list[Step]:
        scene, seat = show_seat(case, rules)
        return [settle_step(scene, tr("Take, push or pay each bet."), seat)]

    return Drill(
        id=f"{game}.payout",
        title=Phrase("Payouts"),
        trains="settle",
        summary=Phrase("Read the cards and the chips, then take, push or pay each bet."),
        limit=35,
        case_type=SeatCase,
        dealer=deal,
        script=script,
        skills=tuple(skills),
        switches=(AMOUNTS,),
        report=Report.MONEY,
    )
