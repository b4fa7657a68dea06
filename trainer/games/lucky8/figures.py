"""The figures on the Lucky 8's par sheet."""

from trainer.core.cards import RANKS
from trainer.core.language import tr, tr_count
from trainer.core.rules import Rules
from trainer.games.ante.analysis import FOLD_VALUE, Pricing, antes
from trainer.games.ante.figures import mean_raise_values
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.drills import STRATEGY
from trainer.games.lucky8.rules import count
from trainer.games.lucky8.setting import HAND_SIZE
from trainer.games.lucky8.words import describe_count, so_many_sets
from trainer.house.par_sheet import Figure, Heat, Listing


def _raise_values(rules: Rules) -> Heat:
    cells = {}
    for strength, mean in mean_raise_values(ANALYSIS, rules).items():
        sets, minus_side_cards = strength
        cells[sets, -minus_side_cards] = (float(mean), f"{float(mean):+.2f}")
    numbers = range(HAND_SIZE + 1)
    return Heat(
        tr("Average value of raising, in antes, by sets and Side Cards. A fold is −1"),
        rows=tuple(map(so_many_sets, numbers)),
        columns=tuple(tr_count("{count} Side", "{count} Side", number) for number in numbers),
        cells=cells,
        pivot=float(FOLD_VALUE),
    )


def _describe_hand(pricing: Pricing, row: int) -> tuple[str, ...]:
    cards = pricing.counts.hands()[row]
    ranks = " ".join(RANKS[card.rank] for card in reversed(cards))
    best_play = tr("Raise") if pricing.optimal[row] else tr("Fold")
    return ranks, describe_count(count(cards)), best_play, antes(pricing.raise_value(row))


def _chart_errors(rules: Rules) -> Listing:
    pricing = ANALYSIS.pricing(rules)
    (wrong_rows,) = (pricing.counts.chart != pricing.optimal).nonzero()
    best_first = sorted(wrong_rows, key=pricing.raise_value, reverse=True)
    title = tr_count(
        "The {count} hand where the chart is wrong",
        "The {count} hands where the chart is wrong",
        len(best_first),
    )
    heading = (tr("Hand"), tr("Best setting"), tr("Best play"), tr("Value of raising"))
    hands = [_describe_hand(pricing, row) for row in best_first]
    return Listing(title, (heading, *hands), STRATEGY, STRATEGY.switches[0].setting("chart"))


def figures(rules: Rules) -> tuple[Figure, ...]:
    """Charts what a raise is worth with each count, and lists the hands that the chart misplays."""
    return _raise_values(rules), _chart_errors(rules)
