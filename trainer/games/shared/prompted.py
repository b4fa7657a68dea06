"""The drill `GAME.table`. Its id opens the live table at the level Prompted.

Releases 1 and 2 stored a round under it as a list of questions. Those attempts keep their
verdicts and skills, and each is shown at its moment of the round, on the live table's felt.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct, structs

from trainer.core.language import Phrase, tr
from trainer.core.rules import Limits, Rules
from trainer.drills.answers import Acted, Acting
from trainer.drills.cases import TableCase
from trainer.drills.drill import DealRequest, Drill, Skill, Unit, always
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.drills.settings import Setting, Switch
from trainer.drills.terms import StepKind
from trainer.games.shared import terms
from trainer.scene.scene import Flag, Mark, Scene, seat_spot
from trainer.table import acts as a
from trainer.table.acts import Act
from trainer.table.procedure import Procedure
from trainer.table.right_acts import model_round
from trainer.table.round import Deal, Trouble, TroubleKind
from trainer.table.scene import table_scene
from trainer.table.state import TableState, open_table
from trainer.table.trouble import troubles
from trainer.table.words import describe_seat_due, describe_trouble

_NO_LIMITS = Limits(1, 10**11)
_ORDER_OF_A_ROUND = Phrase(
    "Call “no more bets” first. Deal from your far {deal}, and settle from your far {settle}. "
    "Losing bets are taken before any is paid."
)
_TROUBLE_STEPS = {
    terms.LATE_BET: TroubleKind.LATE_BET,
    terms.COUNT_CARDS: TroubleKind.MISDEAL,
    terms.MISDEAL: TroubleKind.MISDEAL,
    terms.CHECK_RAISES: TroubleKind.WRONG_RAISE,
    terms.WRONG_RAISE: TroubleKind.WRONG_RAISE,
}

_Play = Sequence[tuple[TableState, Act]]
"""Each of the model dealer's acts, with the table just before it."""


class _Moment(Struct, frozen=True):
    """The felt at one point of a round, and what was right there."""

    scene: Scene
    why: str


def _planned_troubles(procedure: Procedure, case: TableCase) -> Iterator[Trouble]:
    if late := case.late_bet:
        bet = procedure.side_bet or procedure.first_bets[0]
        yield Trouble(TroubleKind.LATE_BET, late.seat, bet, late.cents)
    if wrong := case.wrong_raise:
        yield Trouble(TroubleKind.WRONG_RAISE, wrong.seat, procedure.raise_bet, wrong.cents)


def _play(procedure: Procedure, case: TableCase, rules: Rules) -> _Play:
    planned = tuple(_planned_troubles(procedure, case))
    deal = Deal(case.dealer, case.seats, planned, cards_only=True)
    # No question was about the limits, so the model is not told of them.
    unlimited = structs.replace(rules, limits=_NO_LIMITS, side_limits=_NO_LIMITS)
    return list(model_round(open_table(procedure, unlimited, deal)))


def _at_seat(table: TableState, seat: int, why: str) -> _Moment:
    return _Moment(table_scene(table).with_items(Flag(seat_spot(seat), Mark.FOCUS)), why)


def _trouble_moments(play: _Play) -> dict[TroubleKind, _Moment]:
    moments = {}
    for table, act in play:
        if isinstance(act, a.Challenge):
            for each in troubles(table):
                moments[each.kind] = _at_seat(table, each.seat, describe_trouble(table, each))
    return moments


def _seat_moments(play: _Play) -> dict[int, _Moment]:
    """Shows each seat just before its first bet is settled."""
    moments = {}
    for table, act in play:
        if isinstance(act, a.Settle) and act.seat not in moments:
            moments[act.seat] = _at_seat(table, act.seat, describe_seat_due(table, act.seat))
    return moments


def _house_moment(play: _Play) -> _Moment:
    """Shows the dealer's cards as they are called, or else the end of a round that had no call."""
    last_table, _ = play[-1]
    setup = last_table.setup
    table = next((table for table, act in play if act == setup.house_call), last_table)
    return _Moment(table_scene(table), setup.procedure.explain_house(setup.deal.dealer))


def _step(kind: StepKind, seat: int, moment: _Moment) -> Step:
    if seat:
        prompt = tr("At the prompted table: {step}, seat {seat}", step=kind.title, seat=seat)
    else:
        prompt = tr("At the prompted table: {step}", step=kind.title)
    question = Question(kind, prompt, moment.scene, Acting(), (), seat)
    return step_with_key(question, Verdict(Acted(), moment.why, "", moment.scene))


def _stored_steps(
    procedure: Procedure, kinds: Sequence[StepKind], case: TableCase, rules: Rules
) -> list[Step]:
    """Lists every step that an attempt at this round may name."""
    play = _play(procedure, case, rules)
    opened, _ = play[0]
    order = rules.fill_in(_ORDER_OF_A_ROUND)
    house = _house_moment(play)
    in_trouble = _trouble_moments(play)
    at_seats = _seat_moments(play)
    steps = []
    for kind in kinds:
        if kind in _TROUBLE_STEPS:
            all_is_well = _Moment(house.scene, tr("Nothing was wrong."))
            steps.append(_step(kind, 0, in_trouble.get(_TROUBLE_STEPS[kind], all_is_well)))
        elif kind in terms.ORDER_STEPS:
            steps.append(_step(kind, 0, _Moment(table_scene(opened), order)))
            for seat, moment in at_seats.items():
                steps.append(_step(kind, seat, _Moment(moment.scene, order)))
        else:
            steps.append(_step(kind, 0, house))
            steps += (_step(kind, seat, moment) for seat, moment in at_seats.items())
    return steps


def _deal_nothing(request: DealRequest) -> TableCase:
    raise ValueError("a prompted round is dealt at the live table")


def _switches(procedure: Procedure) -> tuple[Switch, ...]:
    """Names the settings under which personal bests were stored."""
    counts = map(str, range(1, procedure.most_seats + 1))
    players = tuple(Setting(count, count) for count in counts)
    levels = (Setting("regular", Phrase("Regular")), Setting("irregular", Phrase("Irregular")))
    return Switch("players", Phrase("Players"), players), Switch("level", Phrase("Level"), levels)


def prompted_table(
    procedure: Procedure, results: Sequence[Skill], irregularities: Sequence[Skill]
) -> Drill[TableCase]:
    """Makes a game's `GAME.table`, with the skills of its own that attempts were counted for."""
    late_bets: Skill[TableCase] = Skill(
        "late-bet",
        Phrase("Late bets"),
        lambda case, rules: bool(case.late_bet),
        steps=(terms.LATE_BET,),
    )
    procedure_steps = (*terms.ORDER_STEPS, terms.COUNT_CARDS, terms.CHECK_RAISES, terms.CAP)
    skills = (
        *results,
        always("settle", Phrase("Settling a seat"), terms.CLEAR, terms.PAY),
        always("procedure", Phrase("Opening, dealing and order"), *procedure_steps),
        late_bets,
        *irregularities,
    )
    kinds = list(dict.fromkeys(kind for skill in skills for kind in skill.steps))
    return Drill(
        id=f"{procedure.game}.table",
        title=Phrase("Prompted table"),
        summary=Phrase("Deal at the live table, and be told each duty but never the answer."),
        limit=45,
        case_type=TableCase,
        dealer=_deal_nothing,
        script=partial(_stored_steps, procedure, kinds),
        skills=skills,
        revision=2,
        switches=_switches(procedure),
        is_retired=True,
        on_paper=False,
        unit=Unit.PLAYER,
        units=lambda case: len(case.players),
        pace=30,
    )
