"""Holds a drill's steps against those that are due."""

import re
from collections import Counter

from tests.keys.due import WRONG, Grade
from tests.keys.due_drills import due_steps
from tests.keys.due_skills import due_skills
from trainer.drills import answers as a
from trainer.scene.scene import Chips, Row


def grade_of(verdict):
    """Keeps of a verdict what the plain reading can be held against."""
    mistake = verdict.mistake and verdict.mistake.id
    return Grade(verdict.right, mistake, verdict.overpaid, verdict.underpaid)


def holds(text, phrase):
    """Whether a text has a phrase whole, so that "17 points" does not hold "7 points"."""
    return bool(re.search(rf"(?<!\w)(?<!\d[.,:]){re.escape(phrase)}(?!\w|[.,:]\d)", text, re.I))


def one_by_one(call):
    """Spells out "A and B lose." as "A loses. B loses.", so that each bet can be looked for."""

    def spelt(match):
        verb = {"lose": "loses", "push": "pushes"}[match[2]]
        return "".join(f" {name.strip()} {verb}." for name in re.split(", | and ", match[1]))

    return re.sub(r"([^.]+) (lose|push)\.", spelt, call)


def _labels(form):
    match form:
        case a.Choice(options=each) | a.Dealing(options=each) | a.Field(options=each):
            return {option.id: str(option.label) for option in each}
        case a.Calls(fields):
            return {str(field.label): _labels(field) for field in fields}
        case a.Pointing(targets):
            none = {None: str(form.none)} if form.none else {}
            return {target.spot: str(target.name) for target in targets} | none
        case a.Settling(bets):
            return {bet.id: str(bet.label) for bet in bets}
    return None


def _check_labels(labels, due):
    assert labels.keys() == due.keys()
    for id, meaning in due.items():
        if isinstance(meaning, dict):
            assert list(labels) == list(due)
            _check_labels(labels[id], meaning)
        else:
            assert holds(labels[id], meaning)


def _by_value(answer, cards):
    """Equal cards make equal settings, whichever of them is picked."""
    if isinstance(answer, a.Grouped):
        return sorted(sorted(cards[at].rank or 8 for at in each) for each in answer.groups)
    return answer


def _check_key(step, due):
    form = step.question.form
    unanswered = step.judge(None)
    assert grade_of(unanswered) == WRONG
    for answer, grade in due.grades.items():
        assert grade_of(step.judge(answer)) == grade, answer
    right = [_by_value(each, due.handled) for each, grade in due.grades.items() if grade.right]
    if isinstance(form, a.Settling):
        # The order of like moves is free, but a model never leaves a win of $0 as a push.
        first = next(each for each in due.grades if due.grades[each].right)
        assert set(unanswered.model.moves) == set(first.moves)
        taken = [move.action == "take" for move in unanswered.model.moves]
        assert taken == sorted(taken, reverse=True)
    else:
        assert _by_value(unanswered.model, due.handled) in right
    for call in (unanswered.call, step.judge(unanswered.model).call):
        assert [phrase for phrase in due.says if not holds(one_by_one(call), phrase)] == [], call
    if due.labels or _labels(form):
        _check_labels(_labels(form), due.labels)
    assert getattr(form, "cards", ()) == due.handled
    if isinstance(form, a.Grouping):
        assert form.digits == tuple(card.rank or 8 for card in due.handled)
    if isinstance(form, a.Number):
        assert form.top == 30


def _shown(scene):
    cards = {}
    chips = {}
    for item in scene.items:
        if isinstance(item, Row):
            up = [laid.card for group in item.groups for laid in group.cards if laid.face_up]
            if up:
                cards[item.spot] = Counter(up)
        elif isinstance(item, Chips):
            chips[item.spot] = item.cents + sum(map(sum, item.stacks))
    return cards, chips


def _check_scene(scene, due):
    assert _shown(scene) == ({s: Counter(each) for s, each in due.cards.items()}, due.chips)


def check(drill, case, rules):
    """Checks every step of a case, and gives the steps that were due."""
    dues = due_steps(drill, case, rules)
    steps = drill.judged_steps(case, rules)
    assert [step.question.key for step in steps] == [due.key for due in dues], case
    for step, due in zip(steps, dues, strict=True):
        try:
            _check_key(step, due)
            _check_scene(step.question.scene, due)
            skills = due_skills(drill, case, rules, due)
            tagged = set(step.question.skills)
            tested = {id for id, fits in skills.items() if fits or (fits is None and id in tagged)}
            assert tagged == (tested or {"plain"})
        except AssertionError as error:
            error.add_note(f"Step {due.key} of {drill.id}, in {case}")
            raise
    return dues
