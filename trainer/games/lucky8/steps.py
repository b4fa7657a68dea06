"""The questions that are asked about one Lucky 8's hand."""

from collections.abc import Iterable

from msgspec import structs

from trainer.core.cards import JOKER, Cards
from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.core.rules import Rules
from trainer.core.words import counted, listed, sentence
from trainer.drills.answers import (
    Answer,
    Called,
    Calls,
    Field,
    Grouped,
    Grouping,
    GroupingWords,
    Option,
)
from trainer.drills.question import (
    Question,
    Step,
    Verdict,
    explain_misses,
    name_mistake,
    step_with_key,
)
from trainer.drills.terms import StepKind
from trainer.games.ante.cost import with_price
from trainer.games.ante.showdown import NO, qualify_key, qualify_question
from trainer.games.lucky8 import hands
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.method import Working, natural, pairs_only, taught
from trainer.games.lucky8.rules import count, qualifies
from trainer.games.lucky8.setting import (
    HAND_SIZE,
    SET_TOTAL,
    Count,
    Sets,
    best_settings,
    count_of,
    placed,
    value,
    values,
)
from trainer.games.lucky8.terms import (
    COUNT_HAND,
    JOKER_LEFT_OUT,
    JOKER_QUALIFIES,
    SKIPPED_TRADE,
    STOPPED_AT_PAIRS,
)
from trainer.games.lucky8.trade import missed_trade, with_moved_marked
from trainer.scene.scene import DEALER, PLAYER, Group, Mark, Row, Scene, as_dealt, lay

_WORDS = GroupingWords(
    group=Phrase("Set"),
    next_group=Phrase("New set"),
    close=Phrase("Next set"),
    how=Phrase(
        "Click the cards of one set, or type their values (ace 1, joker 8). Press Space, then make the next set."
    ),
    ask_if_none=Phrase("No sets at all? Submit again to say so."),
    keys=(
        ("1 to 8", Phrase("Move a card of that value: 1 is the ace, and 8 takes a joker too")),
        ("Space, +", Phrase("Close the set")),
        ("Backspace", Phrase("Undo")),
        ("Enter", Phrase("Submit. What is left is Side Cards")),
    ),
    blanks=(Phrase("Sets"), Phrase("Side Cards")),
)
_NUMBERS = tuple(Option(str(number), str(number)) for number in range(HAND_SIZE + 1))
COUNT_FORM = Calls(
    (Field("Sets", _NUMBERS, first_key=0), Field("Side Cards", _NUMBERS, first_key=0))
)


def _nearest_best(cards: Cards, sets: Sets) -> Sets:
    """The best setting that keeps the most of the trainee's sets."""

    def kinds(setting: Sets) -> set[tuple[int, ...]]:
        return {tuple(sorted(value(cards[place]) for place in each)) for each in setting}

    return max(best_settings(cards), key=lambda best: len(kinds(best) & kinds(sets)))


def setting_flaw(cards: Cards, sets: Sets) -> str:
    for each in sets:
        if (total := hands.total(cards, each)) != SET_TOTAL:
            made = hands.describe_sets(cards, (each,))
            fault = f"{made} totals {total}" if len(each) > 1 else f"The {made} is alone"
            return f"{fault}, but a set must total exactly 8."
    return ""


def sets_in(answer: Answer | None, cards: Cards) -> Sets | None:
    """The sets of an answer that uses each of this hand's cards once at most."""
    if not isinstance(answer, Grouped):
        return None
    places = [place for each in answer.groups for place in each]
    sound = all(answer.groups) and len(places) == len(set(places) & set(range(len(cards))))
    return answer.groups if sound else None


def _habits(cards: Cards) -> list[tuple[Working, Mistake]]:
    """How each poor habit would set this hand."""
    hand = values(cards)
    habits = [(natural(hand), SKIPPED_TRADE)]
    if pairs_only(hand).count != natural(hand).count:
        habits.append((pairs_only(hand), STOPPED_AT_PAIRS))
    if jokers := cards.count(JOKER):
        rest = taught(hand[jokers:])
        habits.append((Working(rest.sets, hand[:jokers] + rest.side_cards), JOKER_LEFT_OUT))
    return habits


def _by_value(sets: Iterable[Iterable[int]]) -> list[list[int]]:
    return sorted(map(sorted, sets))


def price_misses(step: Step, cards: Cards, rules: Rules) -> Step:
    """Prices a missed setting or count as if the hand were the house's."""

    def amend(answer: Answer, verdict: Verdict) -> Verdict:
        if (sets := sets_in(answer, cards)) is not None:
            read_as = count_of(sets, len(cards))
        elif isinstance(answer, Called) and len(called := _numbers(answer)) == 2:
            read_as = Count(*called)
        else:
            return verdict
        return with_price(verdict, ANALYSIS, rules, cards, read_as.strength)

    # A hand that does not qualify is never set, so no setting of it has a price.
    return explain_misses(step, amend) if qualifies(cards) else step


def _numbers(answer: Called) -> list[int]:
    return [int(each.id) for call in answer.options for each in _NUMBERS if each.id == call]


def _best_sets(cards: Cards, sets: Sets) -> str:
    start = "The best sets are" if len(sets) > 1 else "The one set is"
    return f"{start} {hands.describe_sets(cards, sets)}" if sets else "No cards total 8"


def _shortfall(given: Count, best: Count, *, whole: bool) -> str:
    if given.sets < best.sets:
        lost = "a set" if best.sets - given.sets == 1 else f"{best.sets - given.sets} sets"
        return f"You lost {lost}: the {'hand' if whole else 'pile'} makes {best.sets}, not {given.sets}."
    return (
        f"You left too many {'Side Cards' if whole else 'cards over'}: {counted(best.sets, 'set')} "
        f"can leave {best.side_cards or 'none'}, and you left {given.side_cards}."
    )


def _show_trade(
    verdict: Verdict, scene: Scene, cards: Cards, sets: Sets, caption: str, left: str = ""
) -> Verdict:
    """Has a miss show, on the near spot, the cards moving from these sets to a best setting."""
    trade = missed_trade(cards, sets)
    before, after = (
        with_moved_marked(hands.set_row(DEALER, cards, "best", each, left), "best", trade.moved)
        for each in (sets, trade.sets)
    )
    return structs.replace(
        verdict,
        why=f"{verdict.why} {trade.words}",
        moves_from=scene.with_items(structs.replace(before, caption="Watch the marked cards")),
        scene=scene.with_items(structs.replace(after, caption=caption, mark=Mark.RIGHT)),
    )


def set_step(
    kind: StepKind,
    scene: Scene,
    cards: Cards,
    owner: str,
    prompt: str,
    beside: tuple[Group, ...] = (),
) -> Step:
    """Asks for cards to be set. They lie on the near spot, and the sets are built on the far one.

    With a player's Side Cards `beside` them, they are only that player's pile.
    """
    whole = not beside
    best = count(cards)
    caption, left = ("Cards left here are Side Cards", "") if whole else ("The pile", "in no set")
    form = Grouping(cards, owner, tuple(map(value, cards)), DEALER, PLAYER, caption, _WORDS, beside)
    asked = scene.with_items(as_dealt(DEALER, cards, owner))

    def told(made: Count) -> str:
        return str(made) if whole else counted(made.sets, "set")

    def judge(answer: Answer | None) -> Verdict:
        sets = sets_in(answer, cards)
        model = _nearest_best(cards, sets or ())
        best_row = hands.set_row(DEALER, cards, "best", model, left)
        best_row = structs.replace(best_row, caption=f"Best: {told(best)}", mark=Mark.RIGHT)
        made = _best_sets(cards, model) + "."
        key = Verdict(Grouped(model), made, sentence(told(best)), scene)
        if sets is None:
            return structs.replace(key, right=False, scene=scene.with_items(best_row))
        given = count_of(sets, len(cards))
        flaw = setting_flaw(cards, sets)
        yours = hands.set_row(PLAYER, cards, owner, sets, left)
        if given == best and not flaw:
            ways = len(best_settings(cards))
            why = f"That is one of {ways} best settings." if ways > 1 else "No setting is better."
            yours = structs.replace(yours, caption=f"Yours: {told(given)}", mark=Mark.RIGHT)
            return structs.replace(key, why=why, scene=scene.with_items(yours))
        yours = structs.replace(
            yours, caption="Yours" if flaw else f"Yours: {told(given)}", mark=Mark.WRONG
        )
        why = flaw or _shortfall(given, best, whole=whole)
        made_of = _by_value((value(cards[place]) for place in each) for each in sets)
        mistake = name_mistake(
            made_of, ((_by_value(how.sets), name) for how, name in _habits(cards))
        )
        missed = structs.replace(key, right=False, why=why, flaw=flaw, mistake=mistake)
        if flaw:
            return structs.replace(missed, scene=scene.with_items(yours, best_row))
        return _show_trade(missed, scene.with_items(yours), cards, sets, best_row.caption, left)

    return Step(Question(kind, prompt, asked, form, hands.setting_hints(cards)), judge)


def count_step(scene: Scene, cards: Cards) -> Step:
    best = count(cards)
    sets = best_settings(cards)[0]
    question = Question(
        COUNT_HAND,
        "How many sets, and how many Side Cards?",
        scene.with_items(as_dealt(DEALER, cards, DEALER)),
        COUNT_FORM,
        hands.setting_hints(cards),
    )
    made = _best_sets(cards, sets)
    key = Verdict(
        Called((str(best.sets), str(best.side_cards))),
        f"{made}, which leaves {counted(best.side_cards, 'Side Card')}.",
        sentence(str(best)),
        scene.with_items(
            structs.replace(hands.show_working(DEALER, cards, DEALER), caption=str(best))
        ),
    )
    slips = [(Called(tuple(map(str, how.count))), name) for how, name in _habits(cards)]
    judge = step_with_key(question, key, slips).judge

    def checked(answer: Answer | None) -> Verdict:
        if isinstance(answer, Called) and sum(_numbers(answer)) > HAND_SIZE:
            return structs.replace(
                judge(answer), flaw=f"That takes more than the hand's {HAND_SIZE} cards."
            )
        verdict = judge(answer)
        first = placed(cards, natural(values(cards)).sets)
        if verdict.mistake == SKIPPED_TRADE:
            return _show_trade(verdict, scene, cards, first, str(best))
        return verdict

    return Step(question, checked)


def qualify_step(scene: Scene, cards: Cards, rules: Rules) -> Step:
    found = [card for card in cards if value(card) == SET_TOTAL]
    laid = tuple(
        structs.replace(each, mark=Mark.FOCUS if each.card in found else Mark.DIM)
        for each in lay(cards, DEALER)
    )
    names = listed(dict.fromkeys(card.name for card in found))
    why = f"An 8 or a joker qualifies the hand, and it has the {names}."
    key = qualify_key(
        bool(found),
        why if found else "The hand has no 8 and no joker, so its sets do not matter.",
        scene.with_items(Row(DEALER, (Group(laid),), "Dealer")),
    )
    asked = scene.with_items(as_dealt(DEALER, cards, DEALER, "Dealer"))
    question = qualify_question(asked, "Look for an 8 or a joker. One is enough.")
    step = step_with_key(question, key, [(NO, JOKER_QUALIFIES)] if set(found) == {JOKER} else [])
    read_as = None if found else count(cards).strength
    return explain_misses(
        step, lambda answer, verdict: with_price(verdict, ANALYSIS, rules, cards, read_as)
    )
