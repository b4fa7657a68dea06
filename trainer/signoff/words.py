"""What a trainer should do next about a dealer, in words."""

from trainer.coach.words import chance_in_figures, name_obstacle
from trainer.core.language import tr, tr_count
from trainer.house.game import Game
from trainer.shift.words import describe_shortfalls
from trainer.signoff import advice as a


def _describe_last_time(why: a.WhyFailed) -> str:
    match why:
        case a.LeftEarly():
            return tr("Last time: left early.")
        case a.MissedQuestions(drill, missed):
            return tr("Last time: missed {missed} in {drill}.", missed=missed, drill=drill.title)
        case a.FailedLiveRounds(shortfalls):
            return tr("Last time: {cause}", cause=describe_shortfalls(shortfalls))


def _describe_stuck(game: Game, why: a.WhyStuck) -> str:
    match why:
        case a.KeepsFailing(tries, last_time):
            failed = tr_count(
                "Help with {game}: failed the exam {count} time.",
                "Help with {game}: failed the exam {count} times.",
                tries,
                game=game.title,
            )
            return f"{failed} {_describe_last_time(last_time)}"
        case a.KeepsMissing(drill, skill, readiness):
            return tr(
                "Help with {game}: keeps missing “{skill}” in {drill}, with {right} of {asked} right.",
                game=game.title,
                skill=skill.title,
                drill=drill.title,
                right=readiness.right,
                asked=readiness.asked,
            )


def _describe_catching_up(behind: a.HelpToCatchUp) -> str:
    standing = tr_count(
        "{game} is at {chance}, with {count} day left.",
        "{game} is at {chance}, with {count} days left.",
        behind.days_left,
        game=behind.game.title,
        chance=chance_in_figures(behind.chance),
    )
    if behind.worst is None:
        return standing
    work = tr("Work on “{skill}”.", skill=name_obstacle(behind.worst))
    return f"{standing} {work}"


def describe_advice(advice: a.TrainerAdvice) -> str:
    """Tells a trainer in a sentence or two what to do, and why."""
    match advice:
        case a.HelpStuckDealer(game, why):
            return _describe_stuck(game, why)
        case a.HelpToCatchUp():
            return _describe_catching_up(advice)
        case a.HoldAudition(game, again):
            if again:
                return tr("Hold their {game} audition again.", game=game.title)
            return tr("Hold their {game} audition.", game=game.title)
        case a.SignThemOff(game):
            return tr("Look at the evidence, and sign them off in {game}.", game=game.title)
        case a.LookAgain(game, doubt) if doubt.takes_a_test:
            return tr("Test them again in {game}. {why}", game=game.title, why=doubt.value)
        case a.LookAgain(game, doubt):
            return tr("Confirm their sign-off in {game}. {why}", game=game.title, why=doubt.value)
        case a.GiveExam(game):
            return tr("Give them the {game} exam.", game=game.title)
        case a.GetStarted():
            return tr("Get them started, or merge their file.")
        case a.AskForFile(days_away):
            return tr_count(
                "Ask for their file. The last practice here is {count} day old.",
                "Ask for their file. The last practice here is {count} days old.",
                days_away,
            )
        case a.LetPractise(game, lessons_finished):
            return tr_count(
                "Let them go on. {game}: {finished} of {count} lesson.",
                "Let them go on. {game}: {finished} of {count} lessons.",
                len(game.lessons),
                game=game.title,
                finished=lessons_finished,
            )
        case a.NothingToDo():
            return tr("Nothing. They are signed off.")
