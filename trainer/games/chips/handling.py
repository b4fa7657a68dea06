"""Asks a transaction as one step, which the live table's referee judges."""

from collections.abc import Callable, Sequence

from msgspec import structs

from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.words import listed
from trainer.drills.answers import Answer, Handled, Handling
from trainer.drills.cases import MoneyCase
from trainer.drills.drill import DealRequest
from trainer.drills.question import Question, Step, Verdict
from trainer.games.chips.terms import HANDLE
from trainer.practice.lesson import ExampleFrame
from trainer.scene.scene import FillSlip, Mark, Person, Placard, Scene, Tag, seat_spot
from trainer.table import acts as a
from trainer.table.acts import Impossible
from trainer.table.faults import MONEY_LEFT
from trainer.table.money.giving import usual_chips
from trainer.table.money.right_handling import model_handling
from trainer.table.money.scene import MAT, SLIP, work_shown
from trainer.table.money.transaction import FILL, Transaction
from trainer.table.money.words import describe_fill, describe_handling, describe_worth, in_colours
from trainer.table.money.work import TransactionState, handle
from trainer.table.referee.watch_money import referee_work

SEAT = 1
_MOST_FAULTS_TOLD = 2


def bare_table(given: Transaction) -> Scene:
    """Shows the player, and the limits where they matter."""
    scene = Scene(
        "any/money", (Person(seat_spot(SEAT, "player"), given.look, 0),) * bool(given.seat)
    )
    if not given.limits:
        return scene
    lines = ("Minimum", dollars(given.limits.least)), ("Maximum", dollars(given.limits.most))
    return scene.with_items(Placard("sign", "Table limits", lines))


def show_work(work: TransactionState) -> Scene:
    return bare_table(work.transaction).with_items(*work_shown(work))


def show_proved(work: TransactionState, chips: Sequence[int]) -> Scene:
    """Shows all that came in and all that goes out, as the camera should see it."""
    given = work.transaction
    cuts = work.rules.chips.cut(chips)
    scene = show_work(
        TransactionState(given, work.rules, spread=given.must_be_spread, cuts=cuts, proved=True)
    )
    return scene.with_items(FillSlip(SLIP, given.slip, given.wrong_lines)) if given.slip else scene


def handling_step(
    given: Transaction, rules: Rules, prompt: str, *hints: str, working: str = ""
) -> Step:
    """A slip that is put right before the end is no miss."""
    work = TransactionState(given, rules)
    model = Handled(tuple(act for _, act in model_handling(work)))
    usual = usual_chips(given, rules)
    if given.kind is FILL:
        why = f"{describe_fill(work)} {work.right_place.value.title()} it."
        call = "Fill refused." if given.wrong_lines else "The fill is good."
    else:
        why = f"{describe_worth(work)} {working}".strip()
        call = f"{dollars(work.due)}."
    gives = f" Give {in_colours(usual, rules.chips)}." * bool(usual)
    key = Verdict(model, why + gives, call, show_proved(work, usual))

    def judge(answer: Answer | None) -> Verdict:
        if not isinstance(answer, Handled):
            return structs.replace(key, right=False)
        try:
            ended, found = referee_work(work, answer.acts)
        except Impossible:
            return structs.replace(key, right=False)
        if ended.went and not ended.done:  # the drill stops there, so it was not left unfinished
            found = [each for each in found if each.kind is not MONEY_LEFT]
        faults = sorted(
            (each for each in found if not each.mended), key=lambda e: not e.costs_money
        )
        if not faults:
            return structs.replace(key, why=why, scene=show_proved(work, ended.passed))
        told = " ".join(dict.fromkeys(str(each.reason) for each in faults[:_MOST_FAULTS_TOLD]))
        if more := faults[_MOST_FAULTS_TOLD:]:
            told += (
                f" You also {listed(dict.fromkeys(str(each.kind.words).lower() for each in more))}."
            )
        return structs.replace(
            key,
            right=False,
            why=f"{told} {working * faults[0].costs_money}".strip(),
            scene=key.scene.with_items(
                *[Tag(MAT, "It should look like this", Mark.FOCUS)] * given.gives_out
            ),
            mistake=faults[0].kind,
            overpaid=sum(each.overpaid for each in faults),
            underpaid=sum(each.underpaid for each in faults),
        )

    form = Handling(work, bare_table(given))
    return Step(Question(HANDLE, prompt, show_work(work), form, (*hints, why + gives)), judge)


def money_case(request: DealRequest, given: Transaction) -> MoneyCase:
    return MoneyCase(structs.replace(given, look=request.rng.randrange(1000)))


def holds(fits: Callable[[Transaction], object]) -> Callable[[MoneyCase, Rules], bool]:
    return lambda case, rules: bool(fits(case.transaction))


def worked_example(given: Transaction, rules: Rules, opening: str) -> list[ExampleFrame]:
    """Shows the model dealer at work, with one frame for all the piles of a colour."""
    work = TransactionState(given, rules)
    frames = [ExampleFrame(show_work(work), opening)]
    for before, act in model_handling(work):
        after = handle(before, act)
        told = describe_handling(before, act)
        if isinstance(act, a.Approve):
            told = "Wait. The floor says “Go ahead.”"
        elif isinstance(act, a.CallAmount):
            told += f" {describe_worth(work)}"
        elif isinstance(act, a.Cut):
            piles = [pile for pile in after.cuts if pile[0] == act.chips[0]]
            if len(piles) > 1:
                frames.pop()
                cut = in_colours(sum(piles, ()), rules.chips)
                told = f"Cut {cut}: count a pile of {len(piles[0])}, and size the others in to it."
        frames.append(ExampleFrame(show_work(after), told))
    return frames
