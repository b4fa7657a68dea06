"""What every full table shares: its seats, and the steps of procedure."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Seat, Settlement
from trainer.drills.answers import Choice, Chosen, InTurn, Option, Pointed, Pointing, Target
from trainer.drills.drill import (
    PLAIN,
    Case,
    DealCase,
    DealRequest,
    Drill,
    Report,
    Setting,
    Skill,
    Switch,
)
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.scene.scene import Chips, Flag, Mark, Scene

PLAYERS, HARD = "players", "irregular"
LATE_SEAT, LATE_CENTS = "late_seat", "late_cents"
_USUAL_PLAYERS = 3
_PROCEDURE = "procedure"
_SECONDS_A_SEAT = 50


def seat_spot(number: int, part: str = "") -> str:
    return f"seat{number}.{part}" if part else f"seat{number}"


def seat_target(number: int) -> Target:
    return Target(seat_spot(number), f"Seat {number}", (str(number),))


def occupied(case: Case) -> dict[int, Seat]:
    """The players by seat number, from the dealer's left. An empty seat has no bets."""
    return {number: seat for number, seat in enumerate(case.seats, 1) if seat.bets}


def _room_for(players: int, rules: Rules) -> bool:
    """A table of the usual size may open its spare seat for practice."""
    return players <= rules.seats or rules.seats == Rules().seats


def choose_seats(request: DealRequest, places: int) -> list[int]:
    players = min(places, request.details.get(PLAYERS, _USUAL_PLAYERS))
    players = players if _room_for(players, request.rules) else request.rules.seats
    return sorted(request.rng.sample(range(1, max(players, request.rules.seats) + 1), players))


def over_the_cap(scene: Scene, settled: Settlement) -> list[Step]:
    """The step for a payout that the house's cap cuts short, if there is one."""
    options = ("Pay it in full", "Call the floor, and pay the cap", "Push the bet")
    return [
        decide(
            "Irregularity",
            scene,
            f"A bet wins {bet.odds}, which is more than the house pays. What do you do?",
            options,
            options[1],
            f"No bet is paid more than {dollars(bet.cap)}, and the floor must see it.",
            "Floor! Payout at the cap.",
        )
        for bet in settled
        if bet.capped
    ][:1]


def decide(
    step: str,
    scene: Scene,
    prompt: str,
    options: Sequence[str],
    right: str,
    why: str,
    call: str,
    told: Scene | None = None,
) -> Step:
    """A point of procedure, asked as a choice. `told` is the felt with the answer on it."""
    form = Choice(tuple(Option(each, each) for each in options))
    key = Verdict(Chosen(right), why, call, told or scene)
    return step_with_key(Question(step, prompt, scene, form, (why,)), key)


def no_more_bets(scene: Scene) -> Step:
    options = ("Deal the cards", "Call “no more bets”", "Call the floor")
    why = "Betting is closed aloud before any card is dealt."
    return decide(
        "Open",
        scene,
        "The bets are down. What comes first?",
        options,
        options[1],
        why,
        "No more bets.",
    )


def late_bet(scene: Scene, case: Case, bet: str, name: str) -> list[Step]:
    """The step for a late bet, if the case has one."""
    if LATE_SEAT not in case.details:
        return []
    number, cents = case.details[LATE_SEAT], case.details[LATE_CENTS]
    held = case.seats[number - 1].bets.get(bet, 0)
    scene = scene.with_items(
        Chips.worth(seat_spot(number, bet), held + cents), Flag(seat_spot(number), Mark.FOCUS)
    )
    prompt = f"Seat {number} now adds {dollars(cents)} on {name}. What do you do?"
    options = ("Accept the bet", "Refuse the bet", "Void the round")
    why = "A bet after “no more bets” is refused, and the round goes on."
    return [
        decide(
            "Irregularity", scene, prompt, options, options[1], why, "No bet: betting is closed."
        )
    ]


def next_seat(scene: Scene, task: str, seats: Sequence[int], due: Sequence[int]) -> list[Step]:
    """Which of `seats` is next, when those `due` are settled from the dealer's right."""
    if len(seats) < 2:
        return []
    rule = "Work from the dealer's far right, one seat at a time"
    form = Pointing(tuple(map(seat_target, seats)), "Click the seat, or type its number.")
    key = Verdict(
        Pointed(seat_spot(max(due))),
        f"{task}, from your far right: seat {max(due)} is next.",
        f"Seat {max(due)}.",
        scene.with_items(Flag(seat_spot(max(due)), Mark.RIGHT, "Next")),
    )
    from_left = [(Pointed(seat_spot(min(due))), "Settled from the left")]
    return [
        step_with_key(
            Question("Order", f"{task}. Which seat is next?", scene, form, (f"{rule}.",)),
            key,
            from_left,
        )
    ]


def _as_procedure(step: Step) -> Step:
    """A slip of procedure says nothing about ties or bonuses, so it has a skill of its own."""
    question = step.question
    if question.step in ("Open", "Order", "Close") or isinstance(question.form, InTurn):
        return Step(replace(question, skills=(_PROCEDURE,)), step.judge)
    return step


def table_drill(
    game: str,
    places: int,
    deal: DealCase,
    script: Callable[[Case, Rules], Sequence[Step]],
    skills: Sequence[Skill],
    irregularities: Sequence[Skill],
) -> Drill:
    """Irregularities are dealt at the harder level only, where a round may still be clean."""
    players = tuple(
        Setting(str(n), details={PLAYERS: n}, offered=partial(_room_for, n))
        for n in range(1, places + 1)
    )
    skills = (
        *skills,
        Skill(_PROCEDURE, "Opening, dealing and order", lambda case, rules: True, 0.3),
    )
    regular = Setting("Regular", (PLAIN, *(skill.id for skill in skills)))
    return Drill(
        id=f"{game}.table",
        title="Full table",
        group="Chips and table",
        summary="Run whole rounds, from “no more bets” to the last seat. Every step is graded.",
        limit=45,
        dealer=deal,
        script=lambda case, rules: [_as_procedure(step) for step in script(case, rules)],
        skills=(
            *skills,
            *(replace(skill, weight=len(skills) / len(irregularities)) for skill in irregularities),
        ),
        switches=(
            Switch("Players", players, default=_USUAL_PLAYERS - 1),
            Switch("Level", (regular, Setting("Irregular", details={HARD: 1}))),
        ),
        lengths=(1, 3, 5),
        flash_card=False,
        extra_time=lambda details: _SECONDS_A_SEAT * details.get(PLAYERS, _USUAL_PLAYERS),
        report=Report.SHIFT,
        unit="player",
        units=lambda case: len(occupied(case)),
        pace=30,
    )


def irregularity(
    id: str, title: str, detail: str, deal: DealCase, plant: Callable[[DealRequest, Case], Case]
) -> Skill:
    """A round with something wrong in it, known by a detail that `plant` adds."""

    def dealer(request: DealRequest) -> Case:
        return plant(request, deal(request))

    return Skill(id, title, lambda case, rules: detail in case.details, dealer=dealer)


def with_details(case: Case, **details: int) -> Case:
    """Marks the round as of the harder level too, so that its checks are asked."""
    return structs.replace(case, details={**case.details, HARD: 1, **details})


def late_bets(deal: DealCase) -> Skill:
    def plant(request: DealRequest, case: Case) -> Case:
        number = request.rng.choice(list(occupied(case)))
        return with_details(case, **{LATE_SEAT: number, LATE_CENTS: request.rules.limits.least})

    return irregularity("late-bet", "Late bets", LATE_SEAT, deal, plant)


def paid_out(scene: Scene, number: int, settled: Settlement) -> Scene:
    """A settled seat: its losers gone, and each winner stacked with its payout."""
    left = {seat_spot(number, bet.bet): bet.stake + bet.net for bet in settled}
    return scene.without(*left).with_items(
        *(Chips.worth(s, cents) for s, cents in left.items() if cents)
    )
