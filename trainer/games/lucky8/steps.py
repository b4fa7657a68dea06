"""The steps in which a Lucky 8's hand is read without touching it: its count, and whether it qualifies."""

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, tr
from trainer.core.rules import Rules
from trainer.core.words import listed
from trainer.drills.answers import Answer, Called, Calls, Field, Option
from trainer.drills.question import Question, Step, Verdict, explain_misses, step_with_key
from trainer.games.ante.cost import with_price
from trainer.games.ante.showdown import NO, qualify_key, qualify_question
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.hands import show_working
from trainer.games.lucky8.method import natural
from trainer.games.lucky8.misses import NUMBER_OF_OPTION, numbers_in, poor_habits, with_trade_shown
from trainer.games.lucky8.rules import count, joker_only
from trainer.games.lucky8.setting import (
    HAND_SIZE,
    SET_TOTAL,
    Count,
    best_settings,
    placed,
    value,
    values,
)
from trainer.games.lucky8.terms import COUNT_HAND, JOKER_QUALIFIES, SKIPPED_TRADE
from trainer.games.lucky8.words import describe_count, explain_count, setting_hints, spoken_count
from trainer.scene.scene import DEALER, Group, Mark, Row, Scene, as_dealt, lay

_NUMBERS = tuple(Option(id, str(number)) for id, number in NUMBER_OF_OPTION.items())
COUNT_FORM = Calls(
    (
        Field(Phrase("Sets"), _NUMBERS, first_key=0),
        Field(Phrase("Side Cards"), _NUMBERS, first_key=0),
    )
)


def count_answer(hand: Count) -> Called:
    """Gives the answer to `COUNT_FORM` that calls this count."""
    return Called((str(hand.sets), str(hand.side_cards)))


def count_step(scene: Scene, cards: Cards) -> Step:
    """Asks how many sets and Side Cards a hand's best setting has."""
    best = count(cards)
    question = Question(
        COUNT_HAND,
        tr("How many sets, and how many Side Cards?"),
        scene.with_items(as_dealt(DEALER, cards, DEALER)),
        COUNT_FORM,
        setting_hints(cards),
    )
    caption = describe_count(best)
    worked = structs.replace(show_working(DEALER, cards, DEALER), caption=caption)
    key = Verdict(
        count_answer(best),
        explain_count(cards, best_settings(cards)[0]),
        f"{spoken_count(best)}.",
        scene.with_items(worked),
    )
    slips = [(count_answer(working.count), mistake) for working, mistake in poor_habits(cards)]
    keyed = step_with_key(question, key, slips)

    def judge(answer: Answer | None) -> Verdict:
        verdict = keyed.judge(answer)
        if sum(numbers_in(answer)) > HAND_SIZE:
            return structs.replace(verdict, flaw=tr("That takes more than the hand's 8 cards."))
        if verdict.mistake == SKIPPED_TRADE:
            untraded = placed(cards, natural(values(cards)).sets)
            return with_trade_shown(verdict, scene, cards, untraded, caption)
        return verdict

    return Step(question, judge)


def _explain_qualifying(eights: Cards) -> str:
    if not eights:
        return tr("The hand has no 8 and no joker, so its sets do not matter.")
    names = listed(card.name for card in dict.fromkeys(eights))
    return tr("An 8 or a joker qualifies the hand, and it has the {cards}.", cards=names)


def qualify_step(scene: Scene, cards: Cards, rules: Rules) -> Step:
    """Asks whether the house hand qualifies, and prices a miss."""
    eights = tuple(card for card in cards if value(card) == SET_TOTAL)
    asked = scene.with_items(as_dealt(DEALER, cards, DEALER, tr("Dealer")))
    question = qualify_question(asked, tr("Look for an 8 or a joker. One is enough."))
    marked = tuple(
        structs.replace(laid, mark=Mark.FOCUS if laid.card in eights else Mark.DIM)
        for laid in lay(cards, DEALER)
    )
    answered = scene.with_items(Row(DEALER, (Group(marked),), tr("Dealer")))
    key = qualify_key(bool(eights), _explain_qualifying(eights), answered)
    slips = [(NO, JOKER_QUALIFIES)] if joker_only(cards) else []
    # A miss keeps a hand out that should play, or plays one that should not.
    misread_as = None if eights else count(cards).strength

    def priced(answer: Answer, verdict: Verdict) -> Verdict:
        return with_price(verdict, ANALYSIS, rules, cards, misread_as)

    return explain_misses(step_with_key(question, key, slips), priced)
