"""The figures on the Lucky 8's par sheet."""

from trainer.core.cards import RANKS
from trainer.core.rules import Rules
from trainer.games.ante.analysis import FOLD_VALUE, antes, play
from trainer.games.ante.figures import mean_raise_values
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.drills import STRATEGY
from trainer.games.lucky8.rules import count
from trainer.games.lucky8.setting import HAND_SIZE
from trainer.house.par_sheet import Figure, Heat, Listing


def figures(rules: Rules) -> tuple[Figure, ...]:
    numbers = range(HAND_SIZE + 1)
    means = mean_raise_values(ANALYSIS, rules).items()
    heat = Heat(
        "Average value of raising, in antes, by sets and Side Cards. A fold is −1",
        tuple(f"{sets} sets" if sets != 1 else "1 set" for sets in numbers),
        tuple(f"{side} Side" for side in numbers),
        {(sets, -side): (float(value), f"{float(value):+.2f}") for (sets, side), value in means},
        float(FOLD_VALUE),
    )
    counts = ANALYSIS.counts()
    pricing = ANALYSIS.pricing(rules)
    wrong = sorted(
        (counts.chart != pricing.optimal).nonzero()[0], key=pricing.raise_value, reverse=True
    )
    rows = (
        (
            " ".join(RANKS[card.rank] for card in reversed(counts.hands()[row])),
            str(count(counts.hands()[row])),
            play(bool(pricing.optimal[row])).title(),
            antes(pricing.raise_value(row)),
        )
        for row in wrong
    )
    table = (("Hand", "Best setting", "Best play", "Value of raising"), *rows)
    title = f"The {len(wrong):,} hands where the chart is wrong"
    return heat, Listing(title, table, STRATEGY, STRATEGY.switches[0].setting("chart"))
