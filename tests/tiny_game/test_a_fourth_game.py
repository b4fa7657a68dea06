"""A game that the window and the records have never heard of gets all that the others have."""

from datetime import date

from tests.tiny_game.game import CALL, GAME
from tests.trainee import Trainee
from trainer.games.catalogue import SUBJECTS
from trainer.records import sittings
from trainer.ui.printing import sheets
from trainer.ui.scripted.self_test import self_test


def test_it_passes_the_self_test(qtbot):
    assert dict(self_test([GAME], 0)) == {"high.call": True, "screens": True, "files": True}


def test_it_is_drilled_remembered_repriced_examined_and_printed(qtbot):
    trainee = Trainee((*SUBJECTS, GAME))
    trainee.go("High Card: Call the card", "Practice")
    trainee.run = trainee.screen.run
    trainee.play(wrong=[3])
    trainee.slept += 86_400
    trainee.go_home()
    trainee.go("Start")
    assert trainee.screen.run.current.dealt.drill is CALL and "Review" in trainee.texts()
    trainee.go_home()
    trainee.go("House rules", "High Card")
    trainee.type_in("High pays", "6 to 5")
    assert "High favours the player by 1.54%" in trainee.texts()
    trainee.go("Apply", "Exams")
    trainee.press(*["Down"] * 3)
    trainee.go("Start this exam", "Yes, begin")
    trainee.run = trainee.screen.run
    trainee.play()
    assert [each.score for each in sittings.results(trainee.session.store.db)] == ["20 of 20"]
    assert sheets.dealers_card(trainee.session.games[3], "", date.today()).pdf().startswith(b"%PDF")
    trainee.leave()
