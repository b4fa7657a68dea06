"""The step in which a trainee moves the cards of a hand, or of a player's pile, into sets."""

from collections.abc import Iterable

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.mistake import Mistake
from trainer.drills.answers import Answer, Grouped, Grouping, GroupingWords
from trainer.drills.question import Question, Step, Verdict, name_mistake
from trainer.drills.terms import StepKind
from trainer.games.lucky8 import words
from trainer.games.lucky8.hands import set_row
from trainer.games.lucky8.misses import BEST, poor_habits, sets_in, with_trade_shown
from trainer.games.lucky8.rules import count
from trainer.games.lucky8.setting import (
    SET_TOTAL,
    Count,
    Sets,
    Values,
    best_settings,
    count_of,
    value,
    values_at,
)
from trainer.scene.scene import DEALER, PLAYER, Group, Mark, Row, Scene, as_dealt

_GROUPING_WORDS = GroupingWords(
    group=Phrase("Set {number}"),
    next_group=Phrase("New set"),
    close=Phrase("Next set"),
    how=Phrase(
        "Click the cards, or type them (A, 2 to 8, J for a joker), one set after another. Then submit."
    ),
    ask_if_none=Phrase("No sets at all? Submit again to say so."),
    keys=(
        (
            Phrase("2 to 8, A, J"),
            Phrase("Move that card. J is a joker"),
        ),
        ("Space, +", Phrase("Close the set")),
        ("Backspace", Phrase("Undo")),
        ("Enter", Phrase("Submit. What is left is Side Cards")),
    ),
    blanks=(Phrase("Sets"), Phrase("Side Cards")),
)


def _in_order(sets: Iterable[Values]) -> list[Values]:
    """Sorts sets, and the values in each, so that equal settings compare as equal."""
    return sorted(tuple(sorted(each)) for each in sets)


def _by_value(cards: Cards, sets: Sets) -> list[Values]:
    return _in_order(values_at(cards, places) for places in sets)


def _nearest_best(cards: Cards, yours: Sets) -> Sets:
    """Finds the best setting that keeps the most of the trainee's sets."""
    your_sets = set(_by_value(cards, yours))
    return max(best_settings(cards), key=lambda best: len(your_sets & set(_by_value(cards, best))))


def _habit_behind(cards: Cards, yours: Sets) -> Mistake | None:
    habits = [(_in_order(working.sets), mistake) for working, mistake in poor_habits(cards)]
    return name_mistake(_by_value(cards, yours), habits)


class _SettingJudge(Struct, frozen=True):
    """Grades a setting of some cards, and shows it beside a best one."""

    scene: Scene
    cards: Cards
    owner: str
    is_pile: bool
    """A pile counts only its sets, since the player's Side Cards lie apart from it."""

    def judge(self, answer: Answer | None) -> Verdict:
        yours = sets_in(answer, self.cards)
        model = _nearest_best(self.cards, yours or ())
        why = words.describe_best_sets(self.cards, model)
        key = Verdict(Grouped(model), why, self._call(), self.scene)
        best_row = self._best_row(model)
        if yours is None:
            return structs.replace(key, right=False, scene=self.scene.with_items(best_row))
        flaw = words.setting_flaw(self.cards, yours)
        if not flaw and self._count_of(yours) == count(self.cards):
            return self._right(key, yours)
        missed = structs.replace(key, right=False, mistake=_habit_behind(self.cards, yours))
        if flaw:
            your_row = self._your_row(yours, tr("Yours"), Mark.WRONG)
            shown = self.scene.with_items(your_row, best_row)
            return structs.replace(missed, why=flaw, flaw=flaw, scene=shown)
        return self._short_of_the_best(missed, yours)

    def _right(self, key: Verdict, yours: Sets) -> Verdict:
        ways = len(best_settings(self.cards))
        if ways > 1:
            why = tr_count(
                "That is one of {count} best setting.",
                "That is one of {count} best settings.",
                ways,
            )
        else:
            why = tr("No setting is better.")
        your_row = self._your_row(yours, self._your_caption(yours), Mark.RIGHT)
        return structs.replace(key, why=why, scene=self.scene.with_items(your_row))

    def _short_of_the_best(self, missed: Verdict, yours: Sets) -> Verdict:
        your_count = self._count_of(yours)
        best = count(self.cards)
        if your_count.sets < best.sets:
            why = words.describe_lost_sets(your_count, best, is_pile=self.is_pile)
        else:
            why = words.describe_cards_left(your_count, best, is_pile=self.is_pile)
        your_row = self._your_row(yours, self._your_caption(yours), Mark.WRONG)
        return with_trade_shown(
            structs.replace(missed, why=why),
            self.scene.with_items(your_row),
            self.cards,
            yours,
            self._best_caption(),
            is_pile=self.is_pile,
        )

    def _count_of(self, sets: Sets) -> Count:
        return count_of(sets, len(self.cards))

    def _call(self) -> str:
        best = count(self.cards)
        spoken = words.spoken_sets(best.sets) if self.is_pile else words.spoken_count(best)
        return f"{spoken}."

    def _describe(self, worth: Count) -> str:
        return words.so_many_sets(worth.sets) if self.is_pile else words.describe_count(worth)

    def _best_caption(self) -> str:
        return tr("Best: {worth}", worth=self._describe(count(self.cards)))

    def _your_caption(self, yours: Sets) -> str:
        return tr("Yours: {worth}", worth=self._describe(self._count_of(yours)))

    def _best_row(self, model: Sets) -> Row:
        row = set_row(DEALER, self.cards, BEST, model, is_pile=self.is_pile)
        return structs.replace(row, caption=self._best_caption(), mark=Mark.RIGHT)

    def _your_row(self, yours: Sets, caption: str, mark: Mark) -> Row:
        row = set_row(PLAYER, self.cards, self.owner, yours, is_pile=self.is_pile)
        return structs.replace(row, caption=caption, mark=mark)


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
    is_pile = bool(beside)
    form = Grouping(
        cards,
        owner,
        digits=tuple(map(value, cards)),
        set_total=SET_TOTAL,
        source=DEALER,
        target=PLAYER,
        caption=tr("The pile") if is_pile else tr("Cards left here are Side Cards"),
        words=_GROUPING_WORDS,
        beside=beside,
    )
    asked = scene.with_items(as_dealt(DEALER, cards, owner))
    question = Question(kind, prompt, asked, form, words.setting_hints(cards))
    return Step(question, _SettingJudge(scene, cards, owner, is_pile).judge)
