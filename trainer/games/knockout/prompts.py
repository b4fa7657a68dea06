"""The questions of Knockout's prompted table."""

from collections.abc import Iterable

from trainer.core.cards import Cards
from trainer.core.language import tr
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.question import Step, at_seat
from trainer.games.knockout import layouts
from trainer.games.knockout.payouts import settle_seat
from trainer.games.knockout.rules import BET_NAMES, DEAL_FROM_SHOE, NO_MATCH, last_box, winner
from trainer.games.knockout.steps import deal_step
from trainer.games.shared.payouts import settle_step
from trainer.games.shared.prompts import Prompts
from trainer.games.shared.table import decide, next_seat, over_the_cap
from trainer.games.shared.terms import CARD_PAST_MATCH, CLOSE, LOSERS_FIRST, NEXT, NEXT_TO_CLEAR
from trainer.scene.scene import Flag, Item, Mark, Scene
from trainer.table import acts as a
from trainer.table.acts import Act
from trainer.table.state import TableState


def _card_past_match_step(felt: Scene, cards: Cards) -> Step:
    match = last_box(cards)
    extra_card = Flag(layouts.spot(match + 1), Mark.FOCUS)
    asked = layouts.laid_out(cards[: match + 1], felt).with_items(extra_card)
    answered = asked.with_items(Flag(layouts.spot(match), Mark.RIGHT, tr("Stands")))
    prompt = tr("You deal one more card after the match, by mistake. What do you do?")
    options = {
        "void": tr("Void the round"),
        "match-stands": tr("Call the floor. The match counts"),
        "deal-on": tr("Deal on to the next match"),
    }
    why = tr("A card dealt past a match is for the floor to decide. The first match still counts.")
    call = "Floor! Card past the match."
    return decide(CARD_PAST_MATCH, asked, prompt, options, "match-stands", why, call, answered)


def _put_away_step(felt: Scene, rules: Rules) -> Step:
    prompt = tr("The game is settled. What do you do with the cards?")
    options = {
        "shuffle": tr("Shuffle them all back in"),
        "discard": tr("Discard them, and deal on from the shoe"),
    }
    if DEAL_FROM_SHOE in rules.options:
        right = "discard"
        why = tr("This table deals game after game from one shoe.")
    else:
        right = "shuffle"
        why = tr("All the cards are shuffled before each game.")
    return decide(CLOSE, felt, prompt, options, right, why, "Place your bets.")


def _losers_first_step(felt: Scene, cards: Cards) -> Step:
    prompt = tr("{bet} wins. What comes first?", bet=BET_NAMES[winner(cards) or NO_MATCH])
    options = {
        "winners": tr("Pay the winners"),
        "by-seat": tr("Settle each seat in full"),
        "losers": tr("Clear all the losers"),
    }
    why = tr("In Knockout, every losing bet on the table is cleared before any is paid.")
    return decide(LOSERS_FIRST, felt, prompt, options, "losers", why, "Losing bets down.")


def _clears(act: a.Settle) -> bool:
    """Whether an act clears a loser. A winner is paid, or pushed if it wins less than any chip."""
    return isinstance(act, a.Take)


class KnockoutPrompts(Prompts):
    """Asks for the deal, then for each seat's losers, and then for each winner."""

    def cards(self, table: TableState) -> Iterable[Item]:
        return layouts.laid_out(self.case.dealer[: table.on_grid]).items

    def before(self, table: TableState, act: Act) -> list[Step]:
        cards = self.case.dealer
        if isinstance(act, a.DealCards) and self.first_time("deal"):
            return [deal_step(self.felt(table), cards, plays_on=True)]
        if act == table.setup.house_call and self.case.card_past_match:
            return [_card_past_match_step(self.felt(table), cards)]
        if isinstance(act, a.Settle) and self.first_time(_clears(act), act.seat):
            return self._before_settling(table, act)
        if isinstance(act, a.Collect):
            return [_put_away_step(self.felt(table), self.rules)]
        return []

    def _seats_in_turn(self, *, clearing: bool) -> list[int]:
        """Lists the seats that the model dealer clears, or else those that it pays, in its order."""
        settling = [act for _, act in self.play if isinstance(act, a.Settle)]
        return list(dict.fromkeys(act.seat for act in settling if _clears(act) == clearing))

    def _before_settling(self, table: TableState, act: a.Settle) -> list[Step]:
        steps = []
        has_both = self._seats_in_turn(clearing=True) and self._seats_in_turn(clearing=False)
        if has_both and self.first_time("losers"):
            steps.append(_losers_first_step(self.felt(table), self.case.dealer))
        clearing = _clears(act)
        steps += at_seat(act.seat, self._which_seat(table, act.seat, clearing=clearing))
        steps += at_seat(act.seat, self._settle(table, act.seat, clearing=clearing))
        return steps

    def _which_seat(self, table: TableState, seat: int, *, clearing: bool) -> list[Step]:
        in_turn = self._seats_in_turn(clearing=clearing)
        due = in_turn[in_turn.index(seat) :]
        felt = self.felt(table)
        players = list(table.setup.players)
        if clearing:
            return next_seat(self.rules, felt, tr("Clear the losers"), players, due, NEXT_TO_CLEAR)
        return next_seat(self.rules, felt, tr("Pay the winners"), players, due, NEXT)

    def _settle(self, table: TableState, seat: int, *, clearing: bool) -> list[Step]:
        stakes = {name: bet.stake for name, bet in table.places[seat].bets.items() if bet.stake}
        in_hand = self.in_hand(table, seat, stakes)
        settled_seat = settle_seat(self.rules, Seat(bets=stakes), self.case.dealer)
        if clearing:
            prompt = tr("Take the losing bets of seat {seat}.", seat=seat)
            return [settle_step(in_hand, prompt, settled_seat, clearing=True)]
        pay = settle_step(in_hand, tr("Pay seat {seat}.", seat=seat), settled_seat)
        return [*over_the_cap(in_hand, settled_seat.settled), pay]
