"""The questions of an Ante game's prompted table."""

from collections.abc import Iterable
from functools import partial

from msgspec import structs

from trainer.core.money import dollars
from trainer.core.rules import Rules, Side
from trainer.drills.answers import InTurn, Ordered, Pointed, Pointing, Target
from trainer.drills.cases import TableCase
from trainer.drills.question import Question, Step, Verdict, at_seat, step_with_key
from trainer.games.ante.payouts import settle_seat
from trainer.games.ante.procedure import AnteProcedure
from trainer.games.ante.rules import ANTE, RAISE
from trainer.games.ante.showdown import both_hands, compare_step, house_row
from trainer.games.shared.payouts import settle_step
from trainer.games.shared.prompts import Prompts
from trainer.games.shared.table import decide, next_seat, over_the_cap, seat_target
from trainer.games.shared.terms import (
    CHECK_RAISES,
    COUNT_CARDS,
    DEAL_HANDS,
    DEALT_FROM_LEFT,
    DEALT_FROM_RIGHT,
    MISDEAL,
    WRONG_RAISE,
)
from trainer.scene.scene import DEALER, PLAYER, Chips, Flag, Item, Mark, Tag, seat_spot
from trainer.table import acts as a
from trainer.table.acts import HOUSE, Act
from trainer.table.scene import hand_shown
from trainer.table.state import TableState, Where
from trainer.table.trouble import troubles

_HOUSE_ASIDE = "house"
"""The spot where the house hand lies while a player's hand takes up both rows."""


class AntePrompts(Prompts):
    def __init__(self, procedure: AnteProcedure, case: TableCase, rules: Rules) -> None:
        super().__init__(procedure, case, rules)
        self.game = procedure.hands

    def cards(self, table: TableState) -> Iterable[Item]:
        for seat in table.setup.players:
            if table.places[seat].where is Where.DOWN:
                yield hand_shown(table, seat, seat_spot(seat, "cards"))
                yield from [Tag(seat_spot(seat, "cards"), "Fold")] * table.folded(seat)
        if table.house.where is Where.DOWN:
            yield hand_shown(table, HOUSE, DEALER)
        elif table.house.where is Where.UP:
            yield house_row(self.game, self.case.dealer)

    def before(self, table: TableState, act: Act) -> list[Step]:
        steps = []
        players = [table.places[seat] for seat in table.setup.players]
        if isinstance(act, a.DealCards):
            return [self._deal(table)] if self.first_time("deal") else []
        if table.begun and self.case.irregular and self.first_time("count"):
            steps += self._count_cards(table)
        if table.setup.misdealt or not all(each.decided for each in players):
            return steps
        if self.case.irregular and self.first_time("raises"):
            steps += self._check_raises(table)
        if act == a.Turn(HOUSE):
            steps += self.game.read_house(
                self.felt(table).without(DEALER), self.case.dealer, self.rules
            )
        elif isinstance(act, a.Turn | a.Take) and self.first_time("seat", act.seat):
            steps += at_seat(act.seat, self._settle(table, act.seat))
        return steps

    def _deal(self, table: TableState) -> Step:
        order = [act.seat for _, act in self.play if isinstance(act, a.DealCards)]
        dealt = next(each for each, _ in self.play if each.house.where is Where.DOWN)
        house = Target(DEALER, "Dealer", ("D", "0"))
        places = {**{seat: seat_target(seat) for seat in table.setup.players}, HOUSE: house}
        hands = tuple(self.cards(dealt))
        form = InTurn(tuple(places.values()), hands, "Click each place in turn, or type its key.")
        rule = self.rules.fill_in("Deal from your far {deal}, and to yourself last.")
        other_end = DEALT_FROM_RIGHT if self.rules.deal_from is Side.LEFT else DEALT_FROM_LEFT
        question = Question(
            DEAL_HANDS, "Deal each hand, in order.", self.felt(table), form, (rule,)
        )
        spots = tuple(places[seat].spot for seat in order)
        turns = (Tag(spot, f"Hand {turn}", Mark.RIGHT) for turn, spot in enumerate(spots, 1))
        key = Verdict(Ordered(spots), rule, "Good luck.", self.felt(dealt).with_items(*turns))
        return step_with_key(question, key, [(Ordered((*spots[-2::-1], DEALER)), other_end)])

    def _count_cards(self, table: TableState) -> list[Step]:
        size = self.game.rules.hand_size
        number = next(iter(table.setup.misdealt), None)
        felt = self.felt(table)
        options = {"play-on": "Play on", "misdeal": "Misdeal: call the floor"}
        count = partial(decide, COUNT_CARDS, felt, "Count the cards. Is the deal good?", options)
        if number is None:
            return [count("play-on", f"Every hand has its {size} cards.", "Raise or fold.")]
        held = len(table.setup.hands[number].cards)
        flag = Flag(seat_spot(number), Mark.FOCUS, f"{held} cards")
        flagged = felt.with_items(flag)
        fates = {
            "return-seat": f"Return seat {number}'s bets only",
            "return-all": "Return all the bets",
            "mend-hand": "Fix the hand and play on",
        }
        why = f"Seat {number} has {held} cards, not {size}."
        rule = "A wrong number of cards in any hand voids the round, and all bets are returned."
        return [
            count("misdeal", why, "Floor! Misdeal.", told=flagged),
            decide(MISDEAL, flagged, "What happens now?", fates, "return-all", rule, "No action."),
        ]

    def _check_raises(self, table: TableState) -> list[Step]:
        raisers = [seat for seat in table.setup.players if not table.folded(seat)]
        if not raisers:
            return []
        name = self.game.rules.bet_names[RAISE]
        number = next((t.seat for t in troubles(table)), None)
        antes, raises = (
            {n: table.places[n].bets[bet].stake for n in raisers} for bet in (ANTE, RAISE)
        )
        # The chips at the seats are small, so each pair stands in the middle of the felt as well.
        make = self.rules.chips.make
        stacks = [s for n in raisers for s in (make(antes[n]), make(raises[n]), ())]
        labels = [label for n in raisers for label in (f"{n}: A", f"{n}: {name[0]}", "")]
        shown = self.felt(table).with_items(Chips(PLAYER, tuple(stacks[:-1]), tuple(labels)))
        told = shown
        why = "Each raise equals its Ante."
        if number:
            ante = antes[number]
            raised = raises[number]
            pair = make(ante), (), (), make(raised)
            sums = f"Ante {dollars(ante)}", "", "", f"{name} {dollars(raised)}"
            told = shown.with_items(Flag(seat_spot(number), Mark.FOCUS), Chips(PLAYER, pair, sums))
            why = f"Seat {number} raised {dollars(raised)} on an Ante of {dollars(ante)}."
        form = Pointing(
            tuple(map(seat_target, raisers)), "Click the seat, or type its number.", "All are right"
        )
        prompt = (
            f"Check each seat's {name} ({name[0]}) against its Ante (A). Is one the wrong size?"
        )
        hint = "A raise must equal its Ante."
        key = Verdict(
            Pointed(seat_spot(number) if number else None),
            why,
            "A raise must match its Ante." if number else "The raises are good.",
            told,
        )
        steps = [step_with_key(Question(CHECK_RAISES, prompt, shown, form, (hint,)), key)]
        if number:
            options = {
                "stand": "Leave it as it is",
                "void": "Void the round",
                "correct-raise": "Ask the player to correct it",
            }
            rule = "A raise that differs from the Ante is corrected before the dealer's cards are turned."
            steps.append(
                decide(
                    WRONG_RAISE, told, "What do you do?", options, "correct-raise", rule, key.call
                )
            )
        return steps

    def _settle(self, table: TableState, number: int) -> list[Step]:
        """Brings the next seat to the middle of the felt, and settles it."""
        game = self.game
        dealer = self.case.dealer
        seat = table.setup.hands[number]
        waiting = [each for each in table.setup.players if table.places[each].where is Where.DOWN]
        collected = (act.seat for _, act in self.play if isinstance(act, a.Collect))
        due = [n for n in collected if n in waiting and table.folded(n) == seat.folded]
        task = "Take the folds" if seat.folded else "Settle the hands"
        steps = next_seat(self.rules, self.felt(table), task, waiting, due)
        stakes = {name: bet.stake for name, bet in table.places[number].bets.items() if bet.stake}
        in_hand = self.in_hand(table, number, stakes)
        if not seat.folded and table.setup.house_plays:
            aside = structs.replace(
                game.show_working(_HOUSE_ASIDE, dealer, DEALER),
                caption=f"Dealer: {game.describe(dealer)}",
            )
            bare = structs.replace(
                aside, groups=tuple(structs.replace(g, label="") for g in aside.groups)
            )
            checking = in_hand.with_items(bare) if self.procedure.sets_hands else in_hand
            steps += game.check_player(checking, seat, f"seat {number}")
            steps.append(compare_step(game, in_hand, seat, dealer, worked=True))
            in_hand = both_hands(game, in_hand, seat, dealer, worked=True)
        else:
            caption = f"Seat {number} folded" if seat.folded else f"Seat {number}"
            in_hand = in_hand.with_items(
                structs.replace(game.show_hand(PLAYER, seat.cards, PLAYER), caption=caption)
            )
        settled = settle_seat(game, self.rules, seat, dealer)
        prompt = f"Settle seat {number}, losing bets first."
        steps += over_the_cap(in_hand, settled.settled)
        return [*steps, settle_step(in_hand, prompt, settled, in_order=True)]
