"""The questions of Knockout's prompted table."""

from collections.abc import Iterable

from trainer.core.cards import Cards
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.question import Step, at_seat
from trainer.games.knockout import layouts
from trainer.games.knockout.drills import deal_step
from trainer.games.knockout.payouts import settle_seat
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    DEAL_FROM_SHOE,
    NO_MATCH,
    first_match,
    winner,
)
from trainer.games.shared.payouts import settle_step
from trainer.games.shared.prompts import Prompts
from trainer.games.shared.table import decide, next_seat, over_the_cap
from trainer.games.shared.terms import (
    CARD_PAST_MATCH,
    CLOSE,
    LOSERS_FIRST,
    NEXT,
    NEXT_TO_CLEAR,
)
from trainer.scene.scene import Flag, Item, Mark, Scene
from trainer.table import acts as a
from trainer.table.acts import Act
from trainer.table.state import TableState


def _overdeal(felt: Scene, cards: Cards) -> Step:
    match = first_match(cards) or BOXES
    scene = layouts.laid_out(cards[: match + 1], felt).with_items(
        Flag(layouts.spot(match + 1), Mark.FOCUS)
    )
    options = {
        "void": "Void the round",
        "match-stands": "Call the floor. The match counts",
        "deal-on": "Deal on to the next match",
    }
    why = "A card dealt past a match is for the floor to decide. The first match still counts."
    prompt = "You deal one more card after the match, by mistake. What do you do?"
    told = scene.with_items(Flag(layouts.spot(match), Mark.RIGHT, "Stands"))
    call = "Floor! Card past the match."
    return decide(CARD_PAST_MATCH, scene, prompt, options, "match-stands", why, call, told)


def _put_away(felt: Scene, rules: Rules) -> Step:
    options = {
        "shuffle": "Shuffle them all back in",
        "discard": "Discard them, and deal on from the shoe",
    }
    from_shoe = DEAL_FROM_SHOE in rules.options
    why = (
        "This table deals game after game from one shoe."
        if from_shoe
        else "All the cards are shuffled before each game."
    )
    prompt = "The game is settled. What do you do with the cards?"
    return decide(
        CLOSE, felt, prompt, options, "discard" if from_shoe else "shuffle", why, "Place your bets."
    )


def _losers_first(felt: Scene, won: str) -> Step:
    options = {
        "winners": "Pay the winners",
        "by-seat": "Settle each seat in full",
        "losers": "Clear all the losers",
    }
    why = "In Knockout, every losing bet on the table is cleared before any is paid."
    prompt = f"{BET_NAMES[won]} wins. What comes first?"
    return decide(LOSERS_FIRST, felt, prompt, options, "losers", why, "Losing bets down.")


def _clears(act: a.Settle) -> bool:
    """Whether an act clears a loser. A winner is paid, or pushed if it wins less than any chip."""
    return isinstance(act, a.Take)


class KnockoutPrompts(Prompts):
    def cards(self, table: TableState) -> Iterable[Item]:
        return layouts.laid_out(self.case.dealer[: table.on_grid]).items

    def before(self, table: TableState, act: Act) -> list[Step]:
        cards = self.case.dealer
        if isinstance(act, a.DealCards):
            return (
                [deal_step(self.felt(table), cards, plays_on=True)]
                if self.first_time("deal")
                else []
            )
        if act == table.setup.house_call and self.case.card_past_match:
            return [_overdeal(self.felt(table), cards)]
        if isinstance(act, a.Collect):
            return [_put_away(self.felt(table), self.rules)]
        if not isinstance(act, a.Settle) or not self.first_time(_clears(act), act.seat):
            return []
        both = {_clears(each) for _, each in self.play if isinstance(each, a.Settle)} == {
            True,
            False,
        }
        first = both and self.first_time("losers")
        steps = [_losers_first(self.felt(table), winner(cards) or NO_MATCH)] if first else []
        return [*steps, *at_seat(act.seat, self._settle(table, act))]

    def _settle(self, table: TableState, act: a.Settle) -> list[Step]:
        number = act.seat
        clearing = _clears(act)
        alike = (
            each.seat
            for _, each in self.play
            if isinstance(each, a.Settle) and _clears(each) == clearing
        )
        in_order = list(dict.fromkeys(alike))
        task, kind = ("Clear the losers", NEXT_TO_CLEAR) if clearing else ("Pay the winners", NEXT)
        due = in_order[in_order.index(number) :]
        steps = next_seat(self.rules, self.felt(table), task, list(table.setup.players), due, kind)
        stakes = {name: bet.stake for name, bet in table.places[number].bets.items() if bet.stake}
        in_hand = self.in_hand(table, number, stakes)
        settled = settle_seat(self.rules, Seat(bets=stakes), self.case.dealer)
        prompt = f"Take the losing bets of seat {number}." if clearing else f"Pay seat {number}."
        steps += [] if clearing else over_the_cap(in_hand, settled.settled)
        return [*steps, settle_step(in_hand, prompt, settled, clearing=clearing)]
