"""Every drill, played through the real window."""

import pytest

from tests.catalogue import DRILL, RULES, every_drill, hand
from trainer.drills.cases import HandCase
from trainer.practice.mode import Mode
from trainer.practice.plan import DealtCase, Plan
from trainer.practice.run import Phase
from trainer.scene.scene import Row
from trainer.ui.kit import keys
from trainer.ui.play.results import ResultsScreen
from trainer.ui.play.review import MissButton, ReviewScreen


@every_drill
@pytest.mark.parametrize(("mouse", "mode"), [(False, Mode.TIMED), (True, Mode.PRACTICE)])
def test_a_run_with_one_miss_and_its_replay(trainee, drill, mouse, mode):
    trainee.window.setUpdatesEnabled(mouse)
    run = trainee.start(drill.id, mode, questions=2)
    trainee.play(mouse=mouse, wrong=[2])
    assert [played.right for played in trainee.screen.summary.played] == [True, False]
    if mouse:
        trainee.click("Replay the misses")
    else:
        trainee.press("M")
    trainee.run = trainee.screen.run
    assert trainee.run.current.dealt.case == run.played[1].dealt.case
    trainee.play(mouse=mouse)
    assert trainee.screen.summary.score.accuracy == 1


@every_drill
@pytest.mark.usefixtures("unpainted")
def test_a_sprint_ends_on_the_results(trainee, drill):
    trainee.start(drill.id, Mode.SPRINT)
    while not trainee.run.scored:
        trainee.press(*trainee.keys_for())
        trainee.wait()
    trainee.wait(180)
    assert isinstance(trainee.screen, ResultsScreen)
    assert trainee.screen.summary.score.right == 1


def test_a_miss_opens_from_its_picture_and_one_key_repeats_the_drill(trainee):
    first = trainee.start("rummy.score", questions=3)
    trainee.play(wrong=[1, 3])
    pictures = trainee.screen.findChildren(MissButton)
    assert len(pictures) == 2
    trainee.click(pictures[1].accessibleName())
    assert "2 of 2" in trainee.texts()
    trainee.press(keys.LEFT)
    assert "1 of 2" in trainee.texts()
    trainee.press(keys.ESCAPE, keys.TAB)
    trainee.press(keys.ENTER)
    assert isinstance(trainee.screen, ReviewScreen)
    trainee.press(keys.ESCAPE, "A")
    assert trainee.screen.run.plan is first.plan and not trainee.screen.run.scored


def set_hand(trainee, mode=Mode.TIMED):
    dealt = DealtCase(
        DRILL["lucky8.set"],
        RULES["lucky8.set"],
        HandCase(hand("lucky8", "7 A 3 JK 2 4 6 8")),
        seconds=25,
    )
    return trainee.begin(Plan("Set", mode, lambda rng: iter([dealt] * 2), 2))


def groups(trainee):
    items = trainee.screen.felt.scene.items
    (row,) = [item for item in items if isinstance(item, Row) and item.spot == "player"]
    return [" ".join(str(laid.card) for laid in group.cards) for group in row.groups if group.cards]


def labels(trainee):
    return [each.group.label for each in trainee.screen.felt.placed.groups if each.group.label]


def test_setting_by_typing_with_undo(trainee):
    run = set_hand(trainee)
    trainee.press("8", keys.SPACE, "8", "+", "7", "1", keys.SPACE, keys.SPACE)
    assert groups(trainee) == ["JK", "8", "7 A"]
    trainee.press(*[keys.BACKSPACE] * 3, "5", "1", "3", "4", keys.SPACE, "2", "6")
    assert "No card worth 5" in trainee.texts()
    trainee.press(keys.ENTER)
    assert run.played[0].right


def test_the_app_does_no_adding_until_a_hint(trainee):
    set_hand(trainee, Mode.PRACTICE)
    trainee.press("7", "1", "3")
    assert (groups(trainee), labels(trainee)) == (["7 A 3"], ["Set 1", "New set"])
    trainee.press("H")
    assert labels(trainee)[0] == "Total 11"


def test_setting_by_dragging(trainee):
    run = set_hand(trainee)
    felt = trainee.screen.felt
    far_end = trainee.on_felt(felt.spot_rect("player").translated(950, 0))
    for place in (3, 7, 1):
        trainee.drag(trainee.card(f"dealer.{place}"), far_end)
    trainee.drag(trainee.card("dealer.0"), trainee.card("dealer.1"))
    trainee.click("Next set")
    for place in (2, 5):
        trainee.drag(trainee.card(f"dealer.{place}"), far_end)
    assert groups(trainee) == ["JK 8 A 7", "3 4"]
    for place in (2, 5):
        trainee.drag(trainee.card(f"dealer.{place}"), trainee.card("dealer.1"))
    trainee.drag(trainee.card("dealer.0"), trainee.on_felt(felt.spot_rect("dealer")))
    assert groups(trainee)[0] == "JK 8 A 3 4"
    trainee.drag(trainee.card("dealer.4"), far_end)
    trainee.click(trainee.card("dealer.6"), "Submit")
    assert run.played[0].right


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.TIMED])
def test_a_set_of_9_is_never_silently_mended(trainee, mode):
    run = set_hand(trainee, mode)
    trainee.press("7", "2", keys.ENTER)
    assert "7+2 totals 9" in trainee.texts()
    if mode is Mode.PRACTICE:
        assert (run.phase, groups(trainee), run.scored) == (Phase.ASKING, ["7 2"], [])
    else:
        assert (run.phase, run.played[0].right) == (Phase.FEEDBACK, False)


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.TIMED])
def test_an_unfinished_count_is_never_silently_mended(trainee, mode):
    run = trainee.start("lucky8.count", mode)
    trainee.press("3", keys.ENTER)
    if mode is Mode.PRACTICE:
        assert "no call yet for Side Cards" in trainee.texts() and not run.scored
    else:
        assert run.played[0].misses


def face_up(trainee):
    return sum(card.laid.face_up for card in trainee.screen.felt.placed.cards)


def test_cards_deal_themselves_at_a_set_pace_until_stopped(trainee):
    pace = DRILL["knockout.deal"].switches[0].settings[2]
    run = trainee.start("knockout.deal", settings=[pace])
    trainee.wait(2)
    trainee.press(keys.SPACE)
    trainee.wait(3)
    assert face_up(trainee) == 3
    trainee.press("1")
    assert run.played[0].attempts[0].answer.card_ms == (1000, 1000, 3000)


def test_nothing_stops_the_deal_at_the_match(trainee):
    run = trainee.start("knockout.deal")
    trainee.press(*[keys.SPACE] * 60)
    assert (face_up(trainee), run.phase) == (52, Phase.ASKING)
    assert all(isinstance(item, Row) for item in trainee.screen.felt.scene.items)


def test_pointing_with_the_arrows(trainee):
    run = trainee.start("knockout.read")
    trainee.press(keys.RIGHT, keys.RIGHT, keys.RIGHT, keys.DOWN, keys.LEFT, keys.ENTER)
    assert run.played[0].attempts[0].answer.spot == "box15"
