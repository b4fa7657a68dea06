"""Settling one seat with chips. Payout drills, tables and audits all start from a `SettledSeat`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby

from msgspec import Struct, structs

from trainer.core.chips import ChipSet
from trainer.core.language import Phrase, Text
from trainer.core.mistake import Mistake
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Settled, Settlement
from trainer.core.words import listed, sentence
from trainer.drills.answers import Answer, Move, Moves, Settling, Stake
from trainer.drills.cases import SeatCase
from trainer.drills.drill import DealCase, Drill, Report, Skill
from trainer.drills.question import Question, Step, Verdict, name_mistake
from trainer.games.shared.stakes import AMOUNTS
from trainer.games.shared.terms import CLEAR, PAID_BEFORE_TAKING, PAY
from trainer.scene.scene import Chips, Flag, Mark, Scene, Tag, pay_spot
from trainer.table.faults import INCLUDED_STAKE

Nets = Mapping[str, int]
"""The player's gain on each bet, in cents: less than 0 is taken, and 0 is a push."""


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
        right = self.nets
        staked = [
            Slip(
                INCLUDED_STAKE,
                {b.bet: b.net + b.stake for b in self.settled if b.odds},
            )
        ]
        whole = (
            Slip(s.mistake, {bet: s.nets.get(bet, net) for bet, net in right.items()})
            for s in (*self.slips, *staked)
        )
        return [slip for slip in whole if slip.nets != right]

    def mistake(self, nets: Nets) -> Mistake | None:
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
        in_order = sorted(self.settled, key=lambda bet: list(Action).index(bet.action))
        return describe_fates(self.names, in_order, _said)

    @property
    def workings(self) -> list[str]:
        paid = (bet for bet in self.settled if bet.odds and (bet.odds.ratio != 1 or bet.capped))
        return [
            f"{dollars(bet.stake)} at {bet.odds} pays {dollars(bet.payout)}"
            + (", the cap." if bet.capped else "." if bet.payout else ", since no chip is smaller.")
            for bet in paid
        ]


ShowSeat = Callable[[SeatCase, Rules], tuple[Scene, SettledSeat]]
"""A one-seat case as it lies on the felt, and its settlement."""


def _fate(bet: Settled) -> str:
    return bet.fate


def _said(bet: Settled) -> str:
    if bet.odds and not bet.payout:
        return "wins, but rounds down to nothing"
    return f"pays {dollars(bet.payout)}" if bet.odds else bet.fate


def describe_fates(
    names: Mapping[str, str], bets: Sequence[Settled], fate: Callable[[Settled], str] = _fate
) -> str:
    """Says what happens to some bets, naming together those that lose or push together.

    >>> names = {"a": "Ante", "b": "Bonus"}
    >>> describe_fates(names, [Settled(bet, 500, Action.TAKE) for bet in names])
    'Ante and Bonus lose.'
    """
    said = []
    for action, alike in groupby(bets, lambda bet: bet.action):
        first, *rest = alike
        if rest and action is not Action.PAY:
            verb = "lose" if action is Action.TAKE else "push"
            said.append(f"{listed(names[bet.bet] for bet in (first, *rest))} {verb}")
        else:
            said += (f"{names[bet.bet]} {fate(bet)}" for bet in (first, *rest))
    return " ".join(map(sentence, said))


def move_for(bet: Settled) -> Move:
    """What a dealer does with a settled bet."""
    return Move(bet.bet, bet.action, bet.payout)


def move_in_words(move: Move, *, clearing: bool = False) -> str:
    words = {Action.TAKE: "Take", Action.PUSH: "Leave" if clearing else "Push"}
    return words.get(move.action) or f"Pay {dollars(move.cents)}"


def net_of(move: Move, stake: int) -> int:
    return {Action.TAKE: -stake, Action.PUSH: 0, Action.PAY: move.cents}[move.action]


def as_settled(scene: Scene, nets: Nets) -> Scene:
    """Shows a seat once it is settled: losers gone, and each payout beside its stake."""
    taken = [bet for bet, net in nets.items() if net < 0]
    paid = (Chips.worth(pay_spot(bet), net) for bet, net in nets.items() if net > 0)
    return scene.without(*taken).with_items(*paid)


def show_moves(
    scene: Scene, right: Sequence[Move], wrong: Sequence[Move] = (), *, clearing: bool = False
) -> Scene:
    """Shows the right move for each bet, and rings each bet that had a wrong one."""
    words = partial(move_in_words, clearing=clearing)
    paid = (Chips.worth(pay_spot(move.bet), move.cents) for move in right if move.cents)
    tags = (Tag(pay_spot(move.bet), words(move), Mark.RIGHT) for move in right)
    flags = (Flag(move.bet, Mark.WRONG, words(move)) for move in wrong)
    return scene.with_items(*paid, *tags, *flags)


def _moves_in(answer: Answer | None, bets: Sequence[str], chips: ChipSet) -> tuple[Move, ...]:
    """The moves of an answer that settles each bet once, in amounts that chips make."""
    if not isinstance(answer, Moves) or sorted(move.bet for move in answer.moves) != sorted(bets):
        return ()
    sound = all(
        chips.can_make(move.cents) and sum(move.chips) in (0, move.cents)
        for move in answer.moves
        if move.action is Action.PAY
    )
    return answer.moves if sound else ()


def _does_the_same(move: Move, right: Move) -> bool:
    """Whether a move is as good as the right one.

    A win that rounds down to nothing may be paid as $0, or simply left.
    """
    left = move.action is Action.PUSH and right == Move(right.bet, Action.PAY, 0)
    return left or (move.action is right.action and net_of(move, 1) == net_of(right, 1))


def _pile_advice(moves: Sequence[Move], chips: ChipSet) -> str:
    for move in moves:
        if chips.is_needless_pile(move.chips):
            fewest = len(chips.make(move.cents))
            paid = f"You paid {dollars(move.cents)} with {len(move.chips)} chips, where {fewest} would do."
            return f"{paid} The amount is right, but at a table that is a fault."
    return ""


def settle_step(
    scene: Scene, prompt: Text, seat: SettledSeat, *, in_order: bool = False, clearing: bool = False
) -> Step:
    """Asks what to do with each bet of a seat.

    `in_order` asks for the losers first. `clearing` takes the losers and leaves the winner.
    """
    owed = seat.nets
    stakes = {bet.bet: bet.stake for bet in seat.settled}
    right = {
        move.bet: Move(move.bet, Action.PUSH) if clearing and move.action is Action.PAY else move
        for move in seat.moves
    }
    model = tuple(sorted(right.values(), key=lambda move: move.action is not Action.TAKE))
    key = Verdict(
        Moves(model),
        " ".join(dict.fromkeys([str(seat.why), *([] if clearing else seat.workings)])),
        "Losing bets down." if clearing else seat.call,
        show_moves(scene, model, clearing=clearing),
    )

    def judge(answer: Answer | None) -> Verdict:
        moves = _moves_in(answer, list(right), seat.chips)
        if not moves:
            return structs.replace(key, right=False)
        if wrong := [move for move in moves if not _does_the_same(move, right[move.bet])]:
            shown = show_moves(scene, model, wrong, clearing=clearing)
            nets = {move.bet: net_of(move, stakes[move.bet]) for move in wrong}
            return seat.mispaid(structs.replace(key, right=False, scene=shown), {**owed, **nets})
        order = [move.action for move in moves if move.action is Action.TAKE or move.cents]
        if in_order and order != sorted(order, key=lambda action: action is Action.PAY):
            why = "The amounts are right, but a seat's losing bets are taken before any is paid."
            early = next(move.bet for move in moves if move.cents)
            shown = key.scene.with_items(Flag(early, Mark.WRONG, "Too soon"))
            return structs.replace(
                key, right=False, why=why, mistake=PAID_BEFORE_TAKING, scene=shown
            )
        advice = _pile_advice(moves, seat.chips)
        return structs.replace(key, why=advice, notable=True) if advice else key

    # The bets are listed as they lie on the felt, which gives no clue to the order.
    form = Settling(tuple(Stake(bet, seat.names[bet]) for bet in right), clearing, seat.chips)
    amounts = listed(f"{seat.names[bet]} {dollars(cents)}" for bet, cents in stakes.items())
    hints = (*map(str, seat.hints), f"The bets are {amounts}.")
    if cap := max(bet.cap for bet in seat.settled):
        prompt = f"{prompt} The cap is {dollars(cap)}."
    return Step(Question(CLEAR if clearing else PAY, str(prompt), scene, form, hints), judge)


def payout_drill(
    game: str, deal: DealCase[SeatCase], show_seat: ShowSeat, skills: Sequence[Skill]
) -> Drill[SeatCase]:
    """Makes a game's drill of settling one seat with chips."""

    def script(case: SeatCase, rules: Rules) -> list[Step]:
        scene, seat = show_seat(case, rules)
        return [settle_step(scene, "Take, push or pay each bet.", seat)]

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
