"""What every prompted table shares: its seats, and the steps of procedure."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import structs

from trainer.core.language import Phrase, Text, tr
from trainer.core.money import dollars
from trainer.core.rules import Rules, Side
from trainer.core.settlement import Settlement
from trainer.drills.answers import Chosen, Pointed, Pointing, Target
from trainer.drills.cases import SeatAmount, TableCase
from trainer.drills.drill import PLAIN, DealCase, DealRequest, Drill, Report, Skill, Unit
from trainer.drills.question import Question, Step, Verdict, shuffled_choice, step_with_key
from trainer.drills.settings import DealOptions, Setting, Switch
from trainer.drills.terms import StepKind
from trainer.games.shared.terms import (
    CAP,
    CLEAR,
    LATE_BET,
    NEXT,
    OPEN,
    PAY,
    PROCEDURE_STEPS,
    SETTLED_FROM_LEFT,
    SETTLED_FROM_RIGHT,
)
from trainer.scene.scene import Chips, Flag, Mark, Row, Scene, seat_spot
from trainer.table.procedure import Procedure
from trainer.table.round import Trouble

USUAL_PLAYERS = 3
_SECONDS_A_SEAT = 50


def seat_target(number: int) -> Target:
    """Makes a seat something to point to, by a click or by its number."""
    return Target(seat_spot(number), tr("Seat {seat}", seat=number), (str(number),))


def point_to_a_seat(seats: Sequence[int], none: str = "") -> Pointing:
    """Asks for one of these seats, or, where `none` has a label, for none."""
    return Pointing(tuple(map(seat_target, seats)), tr("Click the seat, or type its number."), none)


def choose_seats(request: DealRequest, procedure: Procedure) -> list[int]:
    """Picks the seats that are taken, for as many players as are asked for and fit."""
    players = min(request.options.players or USUAL_PLAYERS, procedure.most_players(request.rules))
    seats = max(players, request.rules.seats)
    return sorted(request.rng.sample(range(1, seats + 1), players))


def decide(
    kind: StepKind,
    scene: Scene,
    prompt: Text,
    options: Mapping[str, Text],
    right: str,
    why: Text,
    call: str,
    told: Scene | None = None,
) -> Step:
    """Asks a point of procedure, as a choice among labels by id. `told` shows the answer."""
    # What lies on the felt seeds the order, so that it varies by round and not by language.
    stakes = [each.cents for each in scene.items if isinstance(each, Chips)]
    hands = sum(isinstance(each, Row) for each in scene.items)
    labels = {id: str(label) for id, label in options.items()}
    form = shuffled_choice(labels, (kind.id, stakes, hands))
    key = Verdict(Chosen(right), str(why), call, told or scene)
    return step_with_key(Question(kind, str(prompt), scene, form, (str(why),)), key)


def over_the_cap(scene: Scene, settled: Settlement) -> list[Step]:
    """Asks about a payout that the house's cap cuts short, if there is one."""
    capped = next((bet for bet in settled if bet.capped), None)
    if capped is None:
        return []
    prompt = tr(
        "A bet wins {odds}, which is more than the house pays. What do you do?", odds=capped.odds
    )
    options = {
        "pay-in-full": tr("Pay it in full"),
        "pay-cap": tr("Call the floor, and pay the cap"),
        "push-bet": tr("Push the bet"),
    }
    why = tr("No bet is paid more than {cap}, and the floor must see it.", cap=dollars(capped.cap))
    return [decide(CAP, scene, prompt, options, "pay-cap", why, "Floor! Payout at the cap.")]


def no_more_bets(scene: Scene) -> Step:
    """Asks what opens a round."""
    prompt = tr("The bets are down. What comes first?")
    options = {
        "deal": tr("Deal the cards"),
        "no-more-bets": tr("Call “no more bets”"),
        "floor": tr("Call the floor"),
    }
    why = tr("Betting is closed aloud before any card is dealt.")
    return decide(OPEN, scene, prompt, options, "no-more-bets", why, "No more bets.")


def late_bet(scene: Scene, late: Trouble, bet_name: str) -> Step:
    """Asks what to do with a bet that comes after the betting is closed."""
    prompt = tr(
        "Seat {seat} now adds {amount} on {bet}. What do you do?",
        seat=late.seat,
        amount=dollars(late.cents),
        bet=bet_name,
    )
    options = {
        "accept": tr("Accept the bet"),
        "refuse": tr("Refuse the bet"),
        "void": tr("Void the round"),
    }
    why = tr("A bet after “no more bets” is refused, and the round goes on.")
    ringed = scene.with_items(Flag(seat_spot(late.seat), Mark.FOCUS))
    return decide(LATE_BET, ringed, prompt, options, "refuse", why, "No bet: betting is closed.")


def next_seat(
    rules: Rules,
    scene: Scene,
    task: Text,
    seats: Sequence[int],
    due: Sequence[int],
    kind: StepKind = NEXT,
) -> list[Step]:
    """Asks which of `seats` is next, of those that are `due` in this order.

    `task` is the title of the work in hand, such as "Take the folds".
    """
    if len(seats) < 2:
        return []
    seat = due[0]
    if rules.settle_from is Side.RIGHT:
        hint = tr("Work from the dealer's far right, one seat at a time.")
        why = tr("{task}, from your far right: seat {seat} is next.", task=task, seat=seat)
        from_other_end = SETTLED_FROM_LEFT
    else:
        hint = tr("Work from the dealer's far left, one seat at a time.")
        why = tr("{task}, from your far left: seat {seat} is next.", task=task, seat=seat)
        from_other_end = SETTLED_FROM_RIGHT
    prompt = tr("{task}. Which seat is next?", task=task)
    question = Question(kind, prompt, scene, point_to_a_seat(seats), (hint,))
    ringed = scene.with_items(Flag(seat_spot(seat), Mark.RIGHT, tr("Next")))
    key = Verdict(Pointed(seat_spot(seat)), why, f"Seat {seat}.", ringed)
    return [step_with_key(question, key, [(Pointed(seat_spot(due[-1])), from_other_end)])]


def always(id: str, title: Phrase, *steps: StepKind, weight: float = 0) -> Skill:
    """Makes a skill that these steps test, whatever was dealt."""
    return Skill(id, title, lambda case, rules: True, weight, steps=steps)


def late_bets(deal: DealCase[TableCase]) -> Skill[TableCase]:
    """Makes the skill of refusing a late bet, which it adds to the rounds of `deal`."""

    def dealer(request: DealRequest) -> TableCase:
        case = deal(request)
        seat = request.rng.choice(list(case.players))
        late = SeatAmount(seat, request.rules.limits.least)
        return structs.replace(case, irregular=True, late_bet=late)

    return Skill(
        "late-bet",
        Phrase("Late bets"),
        lambda case, rules: bool(case.late_bet),
        dealer=dealer,
        steps=(LATE_BET,),
    )


def _players_switch(procedure: Procedure) -> Switch:
    def have_room(players: int, rules: Rules) -> bool:
        return players <= procedure.most_players(rules)

    settings = tuple(
        Setting(
            str(players),
            str(players),
            options=DealOptions(players=players),
            offered=partial(have_room, players),
        )
        for players in range(1, procedure.most_seats + 1)
    )
    return Switch("players", Phrase("Players"), settings, default=USUAL_PLAYERS - 1)


def _level_switch(regular_skills: Sequence[Skill]) -> Switch:
    skill_ids = (PLAIN, *(skill.id for skill in regular_skills))
    regular = Setting("regular", Phrase("Regular"), skill_ids)
    irregular = Setting("irregular", Phrase("Irregular"), options=DealOptions(irregular=True))
    return Switch("level", Phrase("Level"), (regular, irregular))


def table_drill(
    procedure: Procedure,
    deal: DealCase[TableCase],
    script: Callable[[TableCase, Rules], Sequence[Step]],
    skills: Sequence[Skill],
    irregularities: Sequence[Skill],
) -> Drill[TableCase]:
    """Makes a game's prompted table. Irregularities come at the harder level, and not in every round."""
    regular = (
        *skills,
        always("settle", Phrase("Settling a seat"), CLEAR, PAY),
        always("procedure", Phrase("Opening, dealing and order"), *PROCEDURE_STEPS, weight=0.3),
    )
    # Together, the irregularities are planted about as often as the regular skills.
    planted = [skill for skill in regular if skill.weight]
    weight = len(planted) / len(irregularities)
    irregular = [structs.replace(skill, weight=weight) for skill in irregularities]
    return Drill(
        id=f"{procedure.game}.table",
        title=Phrase("Prompted table"),
        leads_to=f"{procedure.game}.live",
        summary=Phrase(
            "Learn the order of a round: each step is asked, from “no more bets” to the last seat."
        ),
        limit=45,
        case_type=TableCase,
        dealer=deal,
        script=script,
        skills=(*regular, *irregular),
        switches=(_players_switch(procedure), _level_switch(regular)),
        lengths=(1, 3, 5),
        whole_rounds=True,
        on_paper=False,
        extra_time=lambda options: _SECONDS_A_SEAT * (options.players or USUAL_PLAYERS),
        report=Report.SHIFT,
        unit=Unit.PLAYER,
        units=lambda case: len(case.players),
        pace=30,
    )
