"""What is made of a missed setting or count: the habit behind it, the trade, and the price."""

from msgspec import structs

from trainer.core.cards import JOKER, Cards
from trainer.core.language import tr
from trainer.core.mistake import Mistake
from trainer.core.rules import Rules
from trainer.drills.answers import Answer, Called, Grouped
from trainer.drills.question import Step, Verdict, explain_misses
from trainer.games.ante.cost import with_price
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.hands import set_row
from trainer.games.lucky8.method import Working, natural, pairs_only, taught
from trainer.games.lucky8.rules import qualifies
from trainer.games.lucky8.setting import HAND_SIZE, Count, Sets, count_of, places_in, values
from trainer.games.lucky8.terms import JOKER_LEFT_OUT, SKIPPED_TRADE, STOPPED_AT_PAIRS
from trainer.games.lucky8.trade import missed_trade, with_moved_marked
from trainer.scene.scene import DEALER, Mark, Scene

BEST = "best"
"""The owner of the cards that show a best setting, apart from the trainee's own."""
NUMBER_OF_OPTION = {str(number): number for number in range(HAND_SIZE + 1)}
"""By its option's id, each number of sets or of Side Cards that can be called."""


def sets_in(answer: Answer | None, cards: Cards) -> Sets | None:
    """Gives the sets of an answer that uses each of this hand's cards once at most."""
    if not isinstance(answer, Grouped) or not all(answer.groups):
        return None
    places = places_in(answer.groups)
    is_each_used_once = len(places) == len(set(places))
    are_all_in_hand = all(0 <= place < len(cards) for place in places)
    return answer.groups if is_each_used_once and are_all_in_hand else None


def numbers_in(answer: Answer | None) -> list[int]:
    """Gives the numbers that an answer calls, without any call that was left out."""
    if not isinstance(answer, Called):
        return []
    return [NUMBER_OF_OPTION[id] for id in answer.options if id in NUMBER_OF_OPTION]


def poor_habits(cards: Cards) -> list[tuple[Working, Mistake]]:
    """Lists how each poor habit would set this hand."""
    hand = values(cards)
    habits = [(natural(hand), SKIPPED_TRADE)]
    if pairs_only(hand).count != natural(hand).count:
        habits.append((pairs_only(hand), STOPPED_AT_PAIRS))
    jokers = cards.count(JOKER)
    if jokers:
        # The highest values come first, so the jokers are at the front.
        rest = taught(hand[jokers:])
        habits.append((Working(rest.sets, hand[:jokers] + rest.side_cards), JOKER_LEFT_OUT))
    return habits


def with_trade_shown(
    verdict: Verdict, scene: Scene, cards: Cards, sets: Sets, caption: str, *, is_pile: bool = False
) -> Verdict:
    """Has a miss show, on the near spot, the cards moving from these sets to a best setting."""
    trade = missed_trade(cards, sets)
    before = set_row(DEALER, cards, BEST, sets, is_pile=is_pile)
    before = with_moved_marked(before, BEST, trade.moved)
    after = set_row(DEALER, cards, BEST, trade.sets, is_pile=is_pile)
    after = with_moved_marked(after, BEST, trade.moved)
    return structs.replace(
        verdict,
        why=f"{verdict.why} {trade.words}",
        moves_from=scene.with_items(structs.replace(before, caption=tr("Watch the marked cards"))),
        scene=scene.with_items(structs.replace(after, caption=caption, mark=Mark.RIGHT)),
    )


def _count_in(answer: Answer, cards: Cards) -> Count | None:
    """Gives what an answer takes the hand to be worth, by setting it or by calling it."""
    sets = sets_in(answer, cards)
    if sets is not None:
        return count_of(sets, len(cards))
    numbers = numbers_in(answer)
    return Count(*numbers) if len(numbers) == 2 else None


def price_misses(step: Step, cards: Cards, rules: Rules) -> Step:
    """Prices a missed setting or count as if the hand were the house's."""

    def priced(answer: Answer, verdict: Verdict) -> Verdict:
        read_as = _count_in(answer, cards)
        if read_as is None:
            return verdict
        return with_price(verdict, ANALYSIS, rules, cards, read_as.strength)

    # A hand that does not qualify is never set, so no setting of it has a price.
    return explain_misses(step, priced) if qualifies(cards) else step
