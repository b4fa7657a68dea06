"""A short lesson for each duty: the model dealer shows it, and the trainee then deals the same round."""

from collections.abc import Collection, Iterator
from functools import lru_cache, partial
from random import Random

from msgspec import structs

from trainer.core.duties import Duties, Duty
from trainer.core.language import tr
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.practice.lesson import ExampleFrame, Lesson
from trainer.scene.scene import Flag, Mark
from trainer.table import acts as a
from trainer.table.apply import apply
from trainer.table.duty_acts import duty_of
from trainer.table.money.picking import pick_fill
from trainer.table.money.transaction import BUY_IN, TOKE_GIVEN, Transaction
from trainer.table.new_deck import DeckFlaw, pick_new_deck
from trainer.table.occasions import GuestEvent, Occasions
from trainer.table.players import next_deal, seat_players
from trainer.table.procedure import Procedure
from trainer.table.right_acts import model_round
from trainer.table.round import Deal, Round, TimedAct
from trainer.table.scene import act_shown, act_spot, table_scene
from trainer.table.state import TableState, open_table
from trainer.table.words import describe_act, describe_act_and_why

_MOST_TRIES = 60
_STAKE = 65 * DOLLAR
"""At odds, it wins enough to be proved."""
_BUY_IN = (20 * DOLLAR,)


def lesson_id(duty: Duty) -> str:
    """A duty is learned once, for every game."""
    return f"duty.{duty}"


def learned_duties(finished: Collection[str]) -> Duties:
    """Lists the duties whose lessons are among these ids."""
    return tuple(duty for duty in Duty if lesson_id(duty) in finished)


def _with_stakes(procedure: Procedure, rules: Rules, deal: Deal, duty: Duty) -> Deal:
    """Has the one player make every first bet, at a stake that brings the duty up."""
    bets = {}
    for bet in procedure.first_bets:
        limits = procedure.limits(rules, bet)
        wanted = limits.most if duty is Duty.APPROVAL else _STAKE
        bets[bet] = min(max(wanted, limits.least), limits.most)
    *empty, seat = deal.seats
    return structs.replace(deal, seats=(*empty, structs.replace(seat, bets=bets)), bankrolls=())


def _with_security(rng: Random, procedure: Procedure, rules: Rules, deal: Deal) -> Deal:
    fill = pick_fill(rng, rules.chips, {rules.chips.whole[1]: 1}, None)
    toke = Transaction(TOKE_GIVEN, len(deal.seats), stacks=((DOLLAR,),))
    bad_deck = pick_new_deck(rng, procedure.deck(rules), DeckFlaw.FOREIGN)
    return structs.replace(deal, taps_in=True, transactions=(fill, toke), new_deck=bad_deck)


def _with_guests(rng: Random, live: Drill, procedure: Procedure, rules: Rules, deal: Deal) -> Deal:
    seat = len(deal.seats)
    arrival = Transaction(BUY_IN, seat, _BUY_IN, arrives=True, look=deal.looks[-1])
    toke = Transaction(TOKE_GIVEN, seat, stacks=((DOLLAR,),))
    deal = structs.replace(deal, transactions=(arrival, toke))
    occasions = Occasions(rng, procedure, rules, deal.duties, live.guest_topics(rules))
    for event in (GuestEvent.DOUBTFUL_GUEST, GuestEvent.QUESTION):
        deal = occasions.add_to(deal, event, first=True)
    return deal


def _deal(rng: Random, live: Drill, procedure: Procedure, rules: Rules, duty: Duty) -> Deal:
    deal = next_deal(rng, procedure, rules, seat_players(rng, procedure, rules, 1))
    deal = structs.replace(deal, duties=(duty,))
    if duty is Duty.GUESTS:
        return _with_guests(rng, live, procedure, rules, structs.replace(deal, bankrolls=()))
    if duty is Duty.SECURITY:
        return _with_security(rng, procedure, rules, deal)
    deal = _with_stakes(procedure, rules, deal, duty)
    return structs.replace(deal, cards_only=duty is not Duty.APPROVAL)


def _up_to_an_overpayment(opened: TableState) -> tuple[TimedAct, ...]:
    """Deals rightly as far as the first payout, which gets a chip too many."""
    so_far: list[a.Act] = []
    for _, act in model_round(opened):
        if isinstance(act, a.Pay):
            too_much = structs.replace(act, chips=(*act.chips, act.chips[0]))
            return tuple(TimedAct(0, each) for each in (*so_far, too_much))
        so_far.append(act)
    return ()


def _table_at_start(procedure: Procedure, rules: Rules, start: Round) -> TableState:
    table = open_table(procedure, rules, start.deal)
    for timed in start.acts:
        table = apply(table, timed.act)
    return table


def _is_for(duty: Duty, table: TableState, act: a.Act) -> bool:
    return isinstance(act, a.DealerAct) and duty_of(table, act) is duty


def _shows_the_duty(table: TableState, duty: Duty) -> bool:
    shown = [act for before, act in model_round(table) if _is_for(duty, before, act)]
    if duty is not Duty.CALLS:
        return bool(shown)
    kinds_of_call = 2 if table.setup.procedure.hand_size else 1
    return len(set(map(type, shown))) == kinds_of_call


@lru_cache(maxsize=2)
def _round(live: Drill, procedure: Procedure, duty: Duty, rules: Rules) -> Round:
    """Deals rounds from a fixed seed, until the duty comes up in one."""
    rng = Random(0)
    for _ in range(_MOST_TRIES):
        deal = _deal(rng, live, procedure, rules, duty)
        slip = (
            _up_to_an_overpayment(open_table(procedure, rules, deal)) if duty is Duty.REPORT else ()
        )
        start = Round(deal, slip)
        if _shows_the_duty(_table_at_start(procedure, rules, start), duty):
            break
    return start


def _frames(table: TableState, duty: Duty) -> Iterator[ExampleFrame]:
    """Shows each act of the duty, the floor's answers, and what is done straight after one."""
    follows = False
    for before, act in model_round(table):
        is_the_floors = isinstance(act, a.Approve | a.FloorRules)
        if is_the_floors:
            scene = table_scene(before).with_items(*act_shown(before, act))
            yield ExampleFrame(scene, describe_act(before, act))
        elif _is_for(duty, before, act) or (follows and isinstance(act, a.Pay | a.PutBack)):
            scene = table_scene(apply(before, act) if isinstance(act, a.Prove | a.Pay) else before)
            spot = act_spot(before, act)
            ring = [Flag(spot, Mark.FOCUS)] if spot else []
            yield ExampleFrame(
                scene.with_items(*ring, *act_shown(before, act)), describe_act_and_why(before, act)
            )
        follows = is_the_floors or isinstance(act, a.Prove | a.PutBack)


def _example(live: Drill, procedure: Procedure, duty: Duty, rules: Rules) -> list[ExampleFrame]:
    start = _round(live, procedure, duty, rules)
    table = _table_at_start(procedure, rules, start)
    opening = tr("You have just paid a chip too many.") if start.acts else str(duty.reason)
    return [ExampleFrame(table_scene(table), opening), *_frames(table, duty)]


def duty_lesson(live: Drill, procedure: Procedure, duty: Duty) -> Lesson:
    """Makes the lesson on a duty, at one game's live table."""
    return Lesson(
        lesson_id(duty),
        duty.label,
        duty.rule,
        partial(_example, live, procedure, duty),
        live,
        round=partial(_round, live, procedure, duty),
    )
