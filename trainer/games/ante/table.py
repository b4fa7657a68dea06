"""A full table of an Ante game, from "no more bets" to the last seat."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.chips import chips_for
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import InTurn, Ordered, Pointed, Pointing, Target
from trainer.drills.cases import SeatAmount, TableCase
from trainer.drills.drill import DealRequest, Drill, Skill
from trainer.drills.question import Question, Step, Verdict, at_seat, step_with_key
from trainer.games.ante.hands import DEALER, PLAYER, AnteHands, stakes
from trainer.games.ante.payouts import folded_bonus, result_skills, seat_player, settle_seat
from trainer.games.ante.rules import ANTE, BONUS, RAISE
from trainer.games.ante.showdown import both_hands, compare_step, house_row
from trainer.games.ante.terms import COMPARE, QUALIFY
from trainer.games.shared import table
from trainer.games.shared.payouts import settle_step
from trainer.games.shared.table import decide, next_seat, seat_spot, seat_target
from trainer.games.shared.terms import (
    CHECK_RAISES,
    COUNT_CARDS,
    DEAL_HANDS,
    DEALT_FROM_RIGHT,
    MISDEAL,
    WRONG_RAISE,
)
from trainer.scene.scene import Chips, Flag, Group, Mark, Row, Scene, Tag, face_down, lay

_READ_AT_A_GLANCE = 4
"""A fan of more backs than this is too tight to count."""


def _deal(game: AnteHands, places: int, request: DealRequest, first: Cards = ()) -> TableCase:
    """Deals a whole table. `first` is a hand that one of the players is to hold."""
    numbers, size = table.choose_seats(request, places), game.rules.hand_size
    request.rng.shuffle(numbers)
    cards = first + game.rules.deck.draw(request.rng, size * (len(numbers) + 1) - len(first), first)
    seats = [Seat()] * places
    for at, number in enumerate(numbers):
        seat = seat_player(
            game, request, cards[at * size :][:size], side_bet=bool(first) and not at
        )
        seats[number - 1] = seat if seat.folded else game.arrange(request, seat)
    return TableCase(cards[-size:], tuple(seats), request.options.irregular)


def _deal_misdeal(game: AnteHands, places: int, request: DealRequest) -> TableCase:
    case = _deal(game, places, request)
    number = request.rng.choice(list(case.players))
    seats, dealt = list(case.seats), case.cards
    hand = seats[number - 1].cards
    hand = request.rng.choice((hand[:-1], hand + game.rules.deck.draw(request.rng, 1, dealt)))
    seats[number - 1] = Seat(hand, seats[number - 1].bets)
    return TableCase(case.dealer, tuple(seats), irregular=True, misdealt_seat=number)


def _deal_wrong_raise(game: AnteHands, places: int, request: DealRequest) -> TableCase:
    case = _deal(game, places, request)
    raisers = [number for number, seat in case.players.items() if not seat.folded]
    if not raisers:
        return case
    number = request.rng.choice(raisers)
    ante = case.seats[number - 1].bets[ANTE]
    cents = request.rng.choice(
        [c for c in (ante + 5 * DOLLAR, ante - 5 * DOLLAR, 2 * ante) if c > 0]
    )
    return structs.replace(case, irregular=True, wrong_raise=SeatAmount(number, cents))


class _Round:
    """Writes a round's steps in order. `felt` is the table as it stands after each."""

    def __init__(self, game: AnteHands, case: TableCase, rules: Rules) -> None:
        self.game, self.case, self.rules = game, case, rules
        self.open_seats = case.players
        bets = (
            Chips.worth(seat_spot(number, bet), cents)
            for number, seat in self.open_seats.items()
            for bet, cents in seat.bets.items()
        )
        self.felt = Scene(f"{game.id}/table", tuple(bets))

    def steps(self) -> list[Step]:
        game, case, hard = self.game, self.case, self.case.irregular
        steps = [table.no_more_bets(self.felt)]
        steps += table.late_bet(self.felt, case, BONUS, game.rules.bet_names[BONUS])
        steps.append(self._deal_step())
        steps += self._count_cards() if hard else []
        if case.misdealt_seat:
            return steps
        self._players_act()
        steps += self._check_raises() if hard else []
        while folds := [number for number, seat in self.open_seats.items() if seat.folded]:
            steps += self._settle(folds, "Take the folds")
        if self.open_seats:
            steps += game.read_house(self.felt.without(DEALER), case.dealer, self.rules)
            self.felt = self.felt.with_items(house_row(game, case.dealer))
        while self.open_seats:
            steps += self._settle(list(self.open_seats), "Settle the hands")
        return steps

    def _backs(self, number: int) -> Row:
        return face_down(
            seat_spot(number, "cards"), self.open_seats[number].cards, seat_spot(number)
        )

    def _deal_step(self) -> Step:
        targets = (*map(seat_target, self.open_seats), Target(DEALER, "Dealer", ("D", "0")))
        hands = (*map(self._backs, self.open_seats), face_down(DEALER, self.case.dealer, DEALER))
        form = InTurn(targets, hands, "Click each place in turn, or type its key.")
        rule = "Deal from your far left, clockwise, and to yourself last."
        question = Question(DEAL_HANDS, "Deal each hand, in order.", self.felt, form, (rule,))
        self.felt = self.felt.with_items(*hands)
        spots = tuple(target.spot for target in targets)
        turns = (Tag(spot, f"Hand {turn}", Mark.RIGHT) for turn, spot in enumerate(spots, 1))
        key = Verdict(Ordered(spots), rule, "Good luck.", self.felt.with_items(*turns))
        slips = [(Ordered((*spots[-2::-1], DEALER)), DEALT_FROM_RIGHT)]
        return step_with_key(question, key, slips)

    def _spread(self) -> Scene:
        """Each player's cards in two rows over the whole seat, where they can be counted."""
        felt = self.felt
        for number, seat in self.open_seats.items():
            backs = lay(seat.cards, seat_spot(number), face_up=False)
            half = -(-len(backs) // 2)
            felt = felt.without(*(seat_spot(number, part) for part in ("cards", *seat.bets)))
            felt = felt.with_items(
                Row(seat_spot(number, "far"), (Group(backs[:half]),), from_left=True),
                Row(seat_spot(number, "near"), (Group(backs[half:]),), from_left=True),
            )
        return felt

    def _count_cards(self) -> list[Step]:
        size, number = self.game.rules.hand_size, self.case.misdealt_seat
        felt = self._spread() if size > _READ_AT_A_GLANCE else self.felt
        options = {"play-on": "Play on", "misdeal": "Misdeal: call the floor"}
        count = partial(decide, COUNT_CARDS, felt, "Count the cards. Is the deal good?", options)
        if number is None:
            return [count("play-on", f"Every hand has its {size} cards.", "Raise or fold.")]
        held = len(self.open_seats[number].cards)
        flag = Flag(seat_spot(number), Mark.FOCUS, f"{held} cards")
        flagged = self.felt.with_items(flag)
        fates = {
            "return-seat": f"Return seat {number}'s bets only",
            "return-all": "Return all the bets",
            "mend-hand": "Mend the hand and play on",
        }
        why = f"Seat {number} has {held} cards, not {size}."
        rule = "A wrong number of cards in any hand voids the round, and all bets are returned."
        return [
            count("misdeal", why, "Floor! Misdeal.", told=felt.with_items(flag)),
            decide(MISDEAL, flagged, "What happens now?", fates, "return-all", rule, "No action."),
        ]

    def _players_act(self) -> None:
        for number, seat in self.open_seats.items():
            raised = Chips.worth(seat_spot(number, RAISE), seat.bets[ANTE])
            self.felt = self.felt.with_items(
                Tag(seat_spot(number, "cards"), "Fold") if seat.folded else raised
            )

    def _check_raises(self) -> list[Step]:
        raisers = [number for number, seat in self.open_seats.items() if not seat.folded]
        if not raisers:
            return []
        wrong, name = self.case.wrong_raise, self.game.rules.bet_names[RAISE]
        number = wrong.seat if wrong else None
        antes = {each: self.open_seats[each].bets[ANTE] for each in raisers}
        raises = {**antes, **({wrong.seat: wrong.cents} if wrong else {})}
        # The chips at the seats are small, so each pair stands in the middle of the felt as well.
        stacks = [s for n in raisers for s in (chips_for(antes[n]), chips_for(raises[n]), ())]
        labels = [label for n in raisers for label in (f"{n}: A", f"{n}: {name[0]}", "")]
        at_seats = (Chips.worth(seat_spot(each, RAISE), cents) for each, cents in raises.items())
        shown = self.felt.with_items(*at_seats, Chips(PLAYER, tuple(stacks[:-1]), tuple(labels)))
        told, why = shown, "Each raise equals its Ante."
        if number:
            ante, raised = antes[number], raises[number]
            pair = chips_for(ante), (), (), chips_for(raised)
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
                "stand": "Let it stand",
                "void": "Void the round",
                "correct-raise": "Have it corrected now",
            }
            rule = "A raise that differs from the Ante is corrected before the dealer's cards are turned."
            steps.append(
                decide(
                    WRONG_RAISE, told, "What do you do?", options, "correct-raise", rule, key.call
                )
            )
        return steps

    def _settle(self, due: list[int], task: str) -> list[Step]:
        """Brings the next seat to the middle of the felt, settles it, and clears its cards."""
        game, dealer, number = self.game, self.case.dealer, max(due)
        steps = next_seat(self.felt, task, list(self.open_seats), due)
        seat = self.open_seats.pop(number)
        small = {bet: seat_spot(number, bet) for bet in (ANTE, RAISE, BONUS)}
        cleared = self.felt.without(seat_spot(number, "cards"))
        in_hand = cleared.without(*small.values()).with_items(
            Flag(seat_spot(number), Mark.FOCUS, "In hand"), *stakes(seat)
        )
        plays = not seat.folded and game.rules.qualifies(dealer)
        if plays:
            steps += game.check_player(in_hand, seat, f"seat {number}")
            steps.append(compare_step(game, in_hand, seat, dealer, worked=True))
            in_hand = both_hands(game, in_hand, seat, dealer, worked=True)
        else:
            caption = f"Seat {number} folded" if seat.folded else f"Seat {number}"
            in_hand = in_hand.with_items(
                replace(game.show_hand(PLAYER, seat.cards, PLAYER), caption=caption)
            )
        settled_seat = settle_seat(game, self.rules, seat, dealer)
        steps += table.over_the_cap(in_hand, settled_seat.settled)
        steps.append(
            settle_step(
                in_hand, f"Settle seat {number}, losing bets first.", settled_seat, in_order=True
            )
        )
        self.felt = table.paid_out(cleared, number, settled_seat.settled)
        return at_seat(number, steps)


def _release_1_steps(game: AnteHands, case: TableCase, rules: Rules) -> list[str]:
    """Lists a round's step keys as release 1 asked them.

    Release 1 stored a step as its place in this list, so this order never changes.
    """
    players = case.players
    folds = [number for number in reversed(players) if players[number].folded]
    raisers = [number for number in reversed(players) if number not in folds]
    keys = ["open", *["late-bet"] * bool(case.late_bet), "deal-hands"]
    keys += ["count-cards"] * case.irregular
    if case.misdealt_seat:
        return [*keys, "misdeal"]
    if case.irregular and raisers:
        keys += ["check-raises", *["wrong-raise"] * bool(case.wrong_raise)]
    for done, number in enumerate([*folds, *raisers], 1):
        seat = players[number]
        if number in raisers[:1]:
            keys += game.release_1_steps(None, case.dealer)
        steps = ["next"] * (done < len(players))
        if not seat.folded and game.rules.qualifies(case.dealer):
            steps += [*game.release_1_steps(seat, case.dealer), "compare"]
        steps += ["cap"] * any(bet.capped for bet in game.rules.settle(rules, seat, case.dealer))
        keys += [f"seat{number}.{step}" for step in (*steps, "pay")]
    return keys


def table_drill(game: AnteHands, places: int, *own: Skill) -> Drill[TableCase]:
    """Makes an Ante game's full table, with the skills that are its `own`."""
    deal = partial(_deal, game, places)
    usual = (s for s in result_skills(game, deal) if s.id not in ("win", "lose"))
    reading = table.always("hands", "Reading the hands", QUALIFY, COMPARE, *game.reading_steps)
    return table.table_drill(
        game.id,
        places,
        deal,
        lambda case, rules: _Round(game, case, rules).steps(),
        partial(_release_1_steps, game),
        [*usual, folded_bonus(game, deal), *own, reading],
        (
            table.late_bets(deal),
            Skill(
                "wrong-raise",
                "Wrong raises",
                lambda case, rules: bool(case.wrong_raise),
                dealer=partial(_deal_wrong_raise, game, places),
                steps=(CHECK_RAISES, WRONG_RAISE),
            ),
            Skill(
                "misdeal",
                "Misdeals",
                lambda case, rules: bool(case.misdealt_seat),
                dealer=partial(_deal_misdeal, game, places),
                steps=(COUNT_CARDS, MISDEAL),
            ),
        ),
    )
