"""What holds for every drill."""

import re
from collections import Counter, defaultdict
from itertools import chain
from math import prod
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.catalogue import ASKED, DRILL, GAME, RULES, SUBJECT, changed, every_drill, judged
from trainer.drills import answers as a
from trainer.drills.answers import Answer
from trainer.drills.cases import Case
from trainer.drills.drill import PLAIN
from trainer.games.catalogue import SUBJECTS
from trainer.house.game import drills_by_id
from trainer.practice.exam import exam_plan, with_rules
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.practice.run import Phase, Run
from trainer.scene.layout import load_layout
from trainer.scene.scene import Row
from trainer.ui.scripted.player import keystrokes, model_answer


def cases(drill, count, seed=0):
    deals = drill_plan(drill, RULES[drill.id], Mode.SPRINT).deals(Random(seed))
    return [next(deals).case for _ in range(count)]


def skills_tested(steps):
    return {skill for step in steps for skill in step.question.skills}


@every_drill
@settings(max_examples=40)
@given(seed=st.integers(), data=st.data())
def test_the_deal_is_possible_and_only_the_model_answer_is_right(drill, seed, data):
    chosen = [data.draw(st.sampled_from(switch.settings)) for switch in drill.switches]
    rules = RULES[drill.id]
    skill = data.draw(st.sampled_from(list(drill.mix(chosen))))
    case = drill.deal(Random(seed), rules, skill, chosen)
    if game := GAME.get(drill.id.split(".")[0]):
        game.deck(rules).check(case.cards)
    assert msgspec.json.decode(msgspec.json.encode(case), type=Case) == case
    steps = drill.judged_steps(case, rules)
    assert skill in {PLAIN, *skills_tested(steps)}
    keys = [each.question.key for each in steps]
    last = keys[-1]
    glossary = SUBJECT[drill.id].glossary
    assert len(set(keys)) == len(keys) and isinstance(case, drill.case_type)
    assert sum(each.question.units for each in steps) == pytest.approx(drill.units(case))
    assert judged(drill, case, rules, last, steps[-1].judge(None).model).right
    for step in steps:
        question = step.question
        assert question.skills and glossary.step_title(question.key) == question.kind.title
        assert question.prompt and question.hints
        unanswered = step.judge(None)
        model = msgspec.json.decode(msgspec.json.encode(unanswered.model), type=Answer)
        right = step.judge(model)
        assert right.right and not right.flaw and not right.mistake and not unanswered.right
        verdicts = [unanswered, right]
        if other := changed(question.form, model):
            verdicts.append(step.judge(other))
            assert not verdicts[-1].right or "Both count as right" in verdicts[-1].why
        named = [verdict.mistake for verdict in verdicts if verdict.mistake]
        assert all(glossary.mistake_words(each.id) == each.words for each in named)
        assert all(verdict.why and verdict.call for verdict in verdicts)
        for scene in (question.scene, *(verdict.scene for verdict in verdicts)):
            assert {item.spot for item in scene.items} <= set(load_layout(scene.layout).spots)


@every_drill
def test_a_seed_repeats_a_run_and_questions_are_fresh(drill):
    dealt = cases(drill, 20, seed=7)
    assert dealt == cases(drill, 20, seed=7) != cases(drill, 20, seed=8)
    assert all(case not in dealt[max(0, at - 5) : at] for at, case in enumerate(dealt))


@every_drill
def test_a_quarter_of_the_deals_are_plain(drill):
    mix = drill.mix()
    assert round(mix[PLAIN] / sum(mix.values()), 6) == 0.25


def chance_of_a_guess(form):
    match form:
        case a.Choice(options):
            return 1 / len(options)
        case a.Calls(fields):
            return prod(1 / len(each.options) for each in fields)
        case a.Pointing(targets, none=none):
            return 1 / (len(targets) + bool(none))
        case a.Settling(bets, clearing):
            choices = 2 if clearing else 3
            return (1 / choices) ** len(bets)
        case a.Handling(work) if work.transaction.slip:
            return 1 / 2
    return 0


def beaten_by_a_fixed_key(steps):
    """Gives each kind of step at which the same keys, pressed every time, beat a guess by over 25 points."""
    typed = defaultdict(Counter)
    guesses = Counter()
    for step in steps:
        form = step.question.form
        kind = step.question.kind.id
        typed[kind][tuple(keystrokes(form, step.judge(None).model))] += 1
        guesses[kind] += chance_of_a_guess(form)
    return {
        kind: found.most_common(1)
        for kind, found in typed.items()
        if found.total() >= 40 and max(found.values()) > guesses[kind] + 0.25 * found.total()
    }


@every_drill
def test_no_fixed_answer_or_key_scores_well_and_every_skill_comes_up(drill):
    dealt = [drill.judged_steps(case, RULES[drill.id]) for case in cases(drill, 250)]
    assert beaten_by_a_fixed_key(chain(*dealt)) == {}
    answers = Counter(tuple(step.judge(None).model for step in steps) for steps in dealt)
    assert max(answers.values()) < 0.6 * len(dealt)
    skills = Counter()
    for steps in dealt:
        skills.update(skills_tested(steps))
    usual = drill.mix([switch.usual for switch in drill.switches])
    assert all(skills[skill] >= 5 for skill in usual if skill != PLAIN)


@pytest.mark.parametrize("id", [id for id, drill in ASKED.items() if drill.whole_rounds])
def test_no_fixed_key_beats_chance_by_much_at_the_hardest_level(id):
    drill = DRILL[id]
    rules = RULES[id]
    hardest = [each.settings[-1] if each.id == "level" else each.usual for each in drill.switches]
    deals = drill_plan(drill, rules, Mode.SPRINT, settings=hardest).deals(Random(0))
    steps = (step for _ in range(250) for step in drill.script(next(deals).case, rules))
    assert beaten_by_a_fixed_key(steps) == {}


@pytest.mark.parametrize("game", GAME.values(), ids=GAME)
def test_an_exam_shows_raw_cards_and_no_fixed_key_passes_it(game):
    exam = with_rules(game.exam, "", RULES)
    steps = []
    for seed in range(12):
        run = Run(exam_plan(exam, DRILL), Random(seed), lambda: 0)
        while run.phase is not Phase.FINISHED:
            steps.append(run.asking)
            run.answer(model_answer(run))
    assert exam.version == 3 and beaten_by_a_fixed_key(steps) == {}
    for step in steps:
        rows = [each for each in step.question.scene.items if isinstance(each, Row)]
        words = [
            *(each.caption for each in rows),
            *(group.label for each in rows for group in each.groups),
        ]
        assert not re.search(r"\d|qualif|no set", " ".join(map(str, words))), step.question.prompt
        if step.question.kind.id in ("compare", "settle", "qualify"):
            assert all(len(each.groups) == 1 for each in rows)


@pytest.mark.parametrize("subject", SUBJECTS, ids=lambda each: each.id)
def test_an_id_names_the_one_subject_that_it_belongs_to(subject):
    for each in (*subject.drills, *subject.lessons):
        assert [other for other in SUBJECTS if other.owns(each.id)] == [subject]


def test_drills_are_found_by_id_as_in_a_plain_dict():
    found = drills_by_id(SUBJECTS)
    assert dict(found) == DRILL and len(found) == len(DRILL)
    assert not any(each in found for each in ("", "rummy", "rummy.", "rummy.gone", "gone.score"))


@pytest.mark.parametrize("game", GAME.values(), ids=GAME)
def test_a_game_s_picture_has_the_cloth_of_its_felt(game):
    assert game.cloth == load_layout(game.layout).cloth
