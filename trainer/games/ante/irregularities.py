"""The checks of an Ante game's prompted table at the harder level: the cards, and the raises."""

from collections.abc import Sequence

from trainer.core.chips import Stack
from trainer.core.language import tr, tr_count
from trainer.core.money import dollars
from trainer.drills.answers import Pointed
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.games.ante.rules import ANTE, RAISE
from trainer.games.shared.table import decide, point_to_a_seat
from trainer.games.shared.terms import CHECK_RAISES, COUNT_CARDS, MISDEAL, WRONG_RAISE
from trainer.scene.scene import PLAYER, Chips, Flag, Mark, Scene, seat_spot
from trainer.table.state import TableState
from trainer.table.trouble import troubles

_GAP: Stack = ()
"""An empty place between stacks."""
_MATCH_THE_ANTE = "A raise must match its Ante."
"""The dealer's call at a wrong raise."""


def _after_a_misdeal(scene: Scene, seat: int) -> Step:
    options = {
        "return-seat": tr("Return seat {seat}'s bets only", seat=seat),
        "return-all": tr("Return all the bets"),
        "mend-hand": tr("Fix the hand and play on"),
    }
    why = tr("A wrong number of cards in any hand voids the round, and all bets are returned.")
    return decide(MISDEAL, scene, tr("What happens now?"), options, "return-all", why, "No action.")


def count_cards(table: TableState, felt: Scene) -> list[Step]:
    """Asks whether the deal is good, and if it is not, what follows."""
    size = table.setup.procedure.hand_size
    prompt = tr("Count the cards. Is the deal good?")
    options = {"play-on": tr("Play on"), "misdeal": tr("Misdeal: call the floor")}
    seat = next(iter(table.setup.misdealt), None)
    if seat is None:
        why = tr_count(
            "Every hand has its {count} card.", "Every hand has its {count} cards.", size
        )
        return [decide(COUNT_CARDS, felt, prompt, options, "play-on", why, "Raise or fold.")]
    held = len(table.setup.hands[seat].cards)
    label = tr_count("{count} card", "{count} cards", held)
    ringed = felt.with_items(Flag(seat_spot(seat), Mark.FOCUS, label))
    why = tr_count(
        "Seat {seat} has {count} card, not {size}.",
        "Seat {seat} has {count} cards, not {size}.",
        held,
        seat=seat,
        size=size,
    )
    return [
        decide(COUNT_CARDS, felt, prompt, options, "misdeal", why, "Floor! Misdeal.", ringed),
        _after_a_misdeal(ringed, seat),
    ]


def _ante_and_raise(table: TableState, seat: int) -> tuple[int, int]:
    bets = table.places[seat].bets
    return bets[ANTE].stake, bets[RAISE].stake


def _raise_initial(table: TableState) -> str:
    """The letter that marks a raise. A bet's name is the same in every language."""
    return table.setup.procedure.bet_names[RAISE][0]


def _pairs_of_stacks(table: TableState, raisers: Sequence[int]) -> Chips:
    """Stands each Ante beside its raise in the middle of the felt, since the chips at the seats are small."""
    chips = table.setup.rules.chips
    stacks: list[Stack] = []
    labels: list[str] = []
    for seat in raisers:
        ante, raised = _ante_and_raise(table, seat)
        stacks += [chips.make(ante), chips.make(raised), _GAP]
        labels += [f"{seat}: A", f"{seat}: {_raise_initial(table)}", ""]
    return Chips(PLAYER, tuple(stacks[:-1]), tuple(labels))


def _raises_question(table: TableState, felt: Scene, raisers: Sequence[int]) -> Question:
    prompt = tr(
        "Check each seat's {bet} ({initial}) against its Ante (A). Is one the wrong size?",
        bet=table.setup.procedure.bet_names[RAISE],
        initial=_raise_initial(table),
    )
    return Question(
        CHECK_RAISES,
        prompt,
        felt.with_items(_pairs_of_stacks(table, raisers)),
        point_to_a_seat(raisers, tr("All are right")),
        (tr("A raise must equal its Ante."),),
    )


def _wrong_raise_key(table: TableState, scene: Scene, seat: int) -> Verdict:
    chips = table.setup.rules.chips
    names = table.setup.procedure.bet_names
    ante, raised = _ante_and_raise(table, seat)
    stacks = (chips.make(ante), _GAP, _GAP, chips.make(raised))
    labels = (f"{names[ANTE]} {dollars(ante)}", "", "", f"{names[RAISE]} {dollars(raised)}")
    ringed = scene.with_items(Flag(seat_spot(seat), Mark.FOCUS), Chips(PLAYER, stacks, labels))
    why = tr(
        "Seat {seat} raised {raised} on an Ante of {ante}.",
        seat=seat,
        raised=dollars(raised),
        ante=dollars(ante),
    )
    return Verdict(Pointed(seat_spot(seat)), why, _MATCH_THE_ANTE, ringed)


def _after_a_wrong_raise(scene: Scene) -> Step:
    prompt = tr("What do you do?")
    options = {
        "stand": tr("Leave it as it is"),
        "void": tr("Void the round"),
        "correct-raise": tr("Ask the player to correct it"),
    }
    why = tr(
        "A raise that differs from the Ante is corrected before the dealer's cards are turned."
    )
    return decide(WRONG_RAISE, scene, prompt, options, "correct-raise", why, _MATCH_THE_ANTE)


def check_raises(table: TableState, felt: Scene) -> list[Step]:
    """Asks whether every raise equals its Ante, and if one does not, what follows."""
    raisers = [seat for seat in table.setup.players if not table.folded(seat)]
    if not raisers:
        return []
    question = _raises_question(table, felt, raisers)
    wrong_seat = next((trouble.seat for trouble in troubles(table)), None)
    if not wrong_seat:
        why = tr("Each raise equals its Ante.")
        key = Verdict(Pointed(None), why, "The raises are good.", question.scene)
        return [step_with_key(question, key)]
    key = _wrong_raise_key(table, question.scene, wrong_seat)
    return [step_with_key(question, key), _after_a_wrong_raise(key.scene)]
