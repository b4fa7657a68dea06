"""Cases written out by hand, and answers as short text."""

from trainer.core.cards import Card, Suit, read_cards
from trainer.core.settlement import Seat
from trainer.drills import answers as a


def cards(text):
    """Reads cards, with no deck to hold them to."""
    return read_cards(text)


def seat(hand="", *, folded=False, pile=0, as_set=False, **dollars):
    """A player whose pile is the first so many cards."""
    bets = {bet: amount * 100 for bet, amount in dollars.items()}
    return Seat(cards(hand), bets, folded, tuple(range(pile)), as_set)


def layout(*matches):
    """52 cards that each lie three columns out, but for the matches in these boxes."""
    ranks = [(box + 2) % 13 + 1 for box in range(1, 53)]
    for box in matches:
        donor = box - 3 if box > 3 else box + 10
        ranks[box - 1], ranks[donor - 1] = ranks[donor - 1], ranks[box - 1]
    return tuple(Card(rank, list(Suit)[ranks[:at].count(rank)]) for at, rank in enumerate(ranks))


def _move_in_words(move):
    if move.action == "pay":
        return f"pay {move.bet} {move.cents / 100:g}"
    return f"{move.action} {move.bet}"


def in_words(answer, form):
    """Writes an answer as the written cases do."""
    match answer:
        case a.Chosen(one) | a.Pointed(one) | a.Numbered(one) | a.Counted(one):
            return str(one)
        case a.Called(several) | a.Ordered(several):
            return " ".join(several)
        case a.Stopped(dealt, call):
            return f"{dealt} {call}"
        case a.Grouped(groups):
            sets = (sorted(str(form.cards[at].rank or 8) for at in each) for each in groups)
            return " ".join(sorted("+".join(each) for each in sets))
    return ", ".join(map(_move_in_words, answer.moves))


def keyed(drill, case, rules):
    """Each step's key and model answer, a line for each."""
    return [
        f"{step.question.key}: {in_words(step.judge(None).model, step.question.form)}"
        for step in drill.judged_steps(case, rules)
    ]


def lines(text):
    """Splits a written round into its steps."""
    return [line.strip() for line in text.strip().splitlines()]
