"""What every prompted table shares: its seats, and the steps of procedure."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import structs

from trainer.core.language import Phrase, Text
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

_USUAL_PLAYERS = 3
_SECONDS_A_SEAT = 50


def seat_target(number: int) -> Target:
    return Target(seat_spot(number), f"Seat {number}", (str(number),))


def choose_seats(request: DealRequest, procedure: Procedure) -> list[int]:
    players = min(request.options.players or _USUAL_PLAYERS, procedure.most_players(request.rules))
    return sorted(request.rng.sample(range(1, max(players, request.rules.seats) + 1), players))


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
    stakes = [each.cents for each in scene.items if isinstance(each, Chips)]
    cards = sum(isinstance(each, Row) for each in scene.items)
    form = shuffled_choice(
        {id: str(label) for id, label in options.items()}, (kind.id, stakes, cards)
    )
    key = Verdict(Chosen(right), str(why), call, told or scene)
    return step_with_key(Question(kind, str(prompt), scene, form, (str(why),)), key)


def over_the_cap(scene: Scene, settled: Settlement) -> list[Step]:
    """Asks about a payout that the house's cap cuts short, if there is one."""
    options = {
        "pay-in-full": "Pay it in full",
        "pay-cap": "Call the floor, and pay the cap",
        "push-bet": "Push the bet",
    }
    return [
        decide(
            CAP,
            scene,
            f"A bet wins {bet.odds}, which is more than the house pays. What do you do?",
            options,
            "pay-cap",
            f"No bet is paid more than {dollars(bet.cap)}, and the floor must see it.",
            "Floor! Payout at the cap.",
        )
        for bet in settled
        if bet.capped
    ][:1]


def no_more_bets(scene: Scene) -> Step:
    options = {
        "deal": "Deal the cards",
        "no-more-bets": "Call “no more bets”",
        "floor": "Call the floor",
    }
    prompt = "The bets are down. What comes first?"
    why = "Betting is closed aloud before any card is dealt."
    return decide(OPEN, scene, prompt, options, "no-more-bets", why, "No more bets.")


def late_bet(scene: Scene, late: Trouble, name: str) -> Step:
    prompt = f"Seat {late.seat} now adds {dollars(late.cents)} on {name}. What do you do?"
    options = {"accept": "Accept the bet", "refuse": "Refuse the bet", "void": "Void the round"}
    why = "A bet after “no more bets” is refused, and the round goes on."
    shown = scene.with_items(Flag(seat_spot(late.seat), Mark.FOCUS))
    return decide(LATE_BET, shown, prompt, options, "refuse", why, "No bet: betting is closed.")


def next_seat(
    rules: Rules,
    scene: Scene,
    task: Text,
    seats: Sequence[int],
    due: Sequence[int],
    kind: StepKind = NEXT,
) -> list[Step]:
    """Asks which of `seats` is next, of those that are `due` in this order."""
    if len(seats) < 2:
        return []
    side = rules.settle_from
    rule = f"Work from the dealer's far {side}, one seat at a time"
    form = Pointing(tuple(map(seat_target, seats)), "Click the seat, or type its number.")
    key = Verdict(
        Pointed(seat_spot(due[0])),
        f"{task}, from your far {side}: seat {due[0]} is next.",
        f"Seat {due[0]}.",
        scene.with_items(Flag(seat_spot(due[0]), Mark.RIGHT, "Next")),
    )
    other_end = SETTLED_FROM_LEFT if side is Side.RIGHT else SETTLED_FROM_RIGHT
    return [
        step_with_key(
            Question(kind, f"{task}. Which seat is next?", scene, form, (f"{rule}.",)),
            key,
            [(Pointed(seat_spot(due[-1])), other_end)],
        )
    ]


def always(id: str, title: Phrase, *steps: StepKind, weight: float = 0) -> Skill:
    """Makes a skill that these steps test, whatever was dealt."""
    return Skill(id, title, lambda case, rules: True, weight, steps=steps)


def table_drill(
    procedure: Procedure,
    deal: DealCase[TableCase],
    script: Callable[[TableCase, Rules], Sequence[Step]],
    skills: Sequence[Skill],
    irregularities: Sequence[Skill],
) -> Drill[TableCase]:
    """Makes a game's prompted table. Irregularities come at the harder level, and not in every round."""

    def seats(players: int, rules: Rules) -> bool:
        return players <= procedure.most_players(rules)

    players = tuple(
        Setting(str(n), str(n), options=DealOptions(players=n), offered=partial(seats, n))
        for n in range(1, procedure.most_seats + 1)
    )
    skills = (
        *skills,
        always("settle", Phrase("Settling a seat"), CLEAR, PAY),
        always("procedure", Phrase("Opening, dealing and order"), *PROCEDURE_STEPS, weight=0.3),
    )
    levels = (
        Setting("regular", Phrase("Regular"), (PLAIN, *(skill.id for skill in skills))),
        Setting("irregular", Phrase("Irregular"), options=DealOptions(irregular=True)),
    )
    weight = sum(bool(skill.weight) for skill in skills) / len(irregularities)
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
        skills=(*skills, *(structs.replace(skill, weight=weight) for skill in irregularities)),
        switches=(
            Switch("players", Phrase("Players"), players, default=_USUAL_PLAYERS - 1),
            Switch("level", Phrase("Level"), levels),
        ),
        lengths=(1, 3, 5),
        whole_rounds=True,
        on_paper=False,
        extra_time=lambda options: _SECONDS_A_SEAT * (options.players or _USUAL_PLAYERS),
        report=Report.SHIFT,
        unit=Unit.PLAYER,
        units=lambda case: len(case.players),
        pace=30,
    )


def late_bets(deal: DealCase[TableCase]) -> Skill[TableCase]:
    def dealer(request: DealRequest) -> TableCase:
        case = deal(request)
        late = SeatAmount(request.rng.choice(list(case.players)), request.rules.limits.least)
        return structs.replace(case, irregular=True, late_bet=late)

    return Skill(
        "late-bet",
        Phrase("Late bets"),
        lambda case, _: bool(case.late_bet),
        dealer=dealer,
        steps=(LATE_BET,),
    )
