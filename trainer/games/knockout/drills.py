"""The Knockout drills on the grid: dealing to the match, and reading a dealt layout."""

from collections.abc import Sequence
from statistics import median

from msgspec import structs

from trainer.core.cards import RANKS, TEN, Cards
from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.core.rules import Rules
from trainer.core.words import counted
from trainer.drills.answers import Answer, Dealing, Option, Pointed, Pointing, Stopped, Target
from trainer.drills.cases import Case, DealingCase, HandCase
from trainer.drills.drill import DealCase, DealRequest, Drill, Skill, Unit
from trainer.drills.question import Question, Step, Verdict
from trainer.drills.settings import DealOptions, Setting, Switch
from trainer.games.knockout import layouts
from trainer.games.knockout.layouts import FELT, box_name, spot
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    COLUMNS,
    NO_MATCH,
    ROUNDS,
    column,
    deck,
    first_match,
    matches,
    round_of,
    winner,
)
from trainer.games.knockout.terms import (
    DEAL_TO_MATCH,
    DEALT_PAST_MATCH,
    LATER_MATCH,
    NEAR_MISS,
    READ_LAYOUT,
)
from trainer.scene.scene import Flag, Mark, Scene

_CALLS = tuple(Option(bet, name, "N" if bet == NO_MATCH else "") for bet, name in BET_NAMES.items())
_ROUND_ENDS = [box for box in range(1, BOXES + 1) if column(box) in (1, COLUMNS)]


def _dealing_error(cards: Cards, stop: int, call: str) -> tuple[str, Flag | None]:
    """What went wrong in stopping at this card with this call, if anything did."""
    match = first_match(cards)
    won = winner(cards) or NO_MATCH
    if match and stop > match:
        past = f"You dealt {counted(stop - match, 'card')} past the match: call the floor."
        return f"{past} {layouts.explain(cards)}", Flag(spot(stop), Mark.WRONG, "Stopped")
    if stop == 0:
        return "You called before dealing a card.", None
    if stop != match and call != NO_MATCH:
        result = "No Match wins" if stop == BOXES else "the game goes on"
        why = f"A false match: the {cards[stop - 1].name} is in {box_name(stop)}, so {result}."
        return why, Flag(spot(stop), Mark.WRONG, "False")
    if stop < (match or BOXES):
        why = f"No Match takes all {BOXES} cards, and you stopped at card {stop}."
        return why, Flag(spot(stop), Mark.WRONG, "Stopped")
    if call != won:
        why = f"{layouts.explain(cards)} {BET_NAMES[won]} wins, not {BET_NAMES.get(call, call)}."
        return why, Flag(call, Mark.WRONG) if call in BET_NAMES else None
    return "", None


def _slip(cards: Cards, box: int) -> Mistake | None:
    """The misconception behind calling a match in this box, if there is a known one."""
    if box in matches(cards)[1:]:
        return LATER_MATCH
    return NEAR_MISS if box and layouts.near_miss(cards[box - 1], box) else None


def deal_step(
    scene: Scene, cards: Cards, pace: float = 0, *, plays_on: bool = False, out: int = 0
) -> Step:
    """Asks for the deal, with some cards `out` already. If it `plays_on`, a false call does not end it."""
    end = first_match(cards) or BOXES
    key = Verdict(
        Stopped(end, winner(cards) or NO_MATCH),
        layouts.explain(cards),
        layouts.call(cards),
        layouts.decided(cards[:end], scene),
    )

    def judge(answer: Answer | None) -> Verdict:
        if not isinstance(answer, Stopped) or not 0 <= answer.cards_dealt <= BOXES:
            return structs.replace(key, right=False)
        why, flag = _dealing_error(cards, answer.cards_dealt, answer.call)
        if not why:
            return structs.replace(key, why=key.why + _pace_note(answer.card_ms))
        dealt = cards[: answer.cards_dealt]
        shown = layouts.decided(dealt, scene).with_items(*([flag] if flag else []))
        mistake = _slip(cards, answer.cards_dealt) if answer.call != NO_MATCH else None
        mistake = DEALT_PAST_MATCH if answer.cards_dealt > end else mistake
        goes_on = plays_on and answer.cards_dealt < end
        rest = deal_step(scene, cards, plays_on=True, out=answer.cards_dealt) if goes_on else None
        return structs.replace(
            key,
            right=False,
            why=why,
            call=layouts.call(dealt),
            scene=shown,
            mistake=mistake,
            play_on=rest,
        )

    form = Dealing(cards, tuple(spot(box) for box in range(1, BOXES + 1)), _CALLS, pace, out)
    hint = "Say each column to yourself as you deal. When the card says the same, stop."
    prompt = "Deal until a card matches its column, then call the winning bet."
    prompt = f"The game goes on. {prompt}" if out else prompt
    hints = (hint, f"Watch round {round_of(end)} closely.")
    return Step(Question(DEAL_TO_MATCH, prompt, scene, form, hints), judge)


def _pace_note(card_ms: Sequence[int]) -> str:
    if len(card_ms) < 2:
        return ""
    slowest = max(range(len(card_ms)), key=card_ms.__getitem__)
    return (
        f" You took {median(card_ms) / 1000:.2f} s a card; the slowest was card {slowest + 1},"
        f" at {card_ms[slowest] / 1000:.2f} s."
    )


def _codes(box: int) -> tuple[str, ...]:
    """The round and then the column, whose number serves too for a keypad: 2Q or 212."""
    names = (RANKS[column(box)], str(column(box)), *(("T",) if column(box) == TEN else ()))
    return tuple(f"{round_of(box)}{name}" for name in names)


def _read_step(cards: Cards) -> Step:
    match = first_match(cards)
    boxes = {spot(box): box for box in range(1, len(cards) + 1)}
    key = Verdict(
        Pointed(spot(match) if match else None),
        layouts.explain(cards),
        layouts.call(cards),
        layouts.decided(cards),
    )

    def judge(answer: Answer | None) -> Verdict:
        if answer == key.model:
            return key
        box = boxes.get(answer.spot or "") if isinstance(answer, Pointed) else None
        if box is None:
            return structs.replace(key, right=False, given="No match" if answer else "")
        later = box in matches(cards)
        slip = "That match came later." if later else f"The {cards[box - 1].name} is no match."
        scene = key.scene.with_items(Flag(spot(box), Mark.WRONG, "Yours"))
        return structs.replace(
            key, right=False, why=f"{slip} {key.why}", scene=scene, mistake=_slip(cards, box)
        )

    targets = tuple(Target(name, box_name(box), _codes(box)) for name, box in boxes.items())
    how = "Click the card, use the arrows, or type its round and then its column, such as 2Q or 37."
    hints = (
        "Read each round from left to right, and stop at the first card that has its column's rank.",
        f"Look along round {round_of(match)}." if match else "Every card here misses its column.",
    )
    prompt = "Point to the first match, or call that there is none."
    form = Pointing(targets, how, "No match")
    return Step(Question(READ_LAYOUT, prompt, layouts.laid_out(cards), form, hints), judge)


def shuffled(request: DealRequest) -> DealingCase:
    return DealingCase(deck(request.rules.decks).draw(request.rng, BOXES), request.options.pace_ms)


def matching_in(boxes: Sequence[int | None]) -> DealCase[DealingCase]:
    """Makes a dealer of layouts whose first match is in one of these boxes, or with None nowhere."""

    def deal(request: DealRequest) -> DealingCase:
        cards = layouts.planted(request.rng, request.rules.decks, request.rng.choice(boxes))
        return DealingCase(cards, request.options.pace_ms)

    return deal


def won_by(bet: str) -> DealCase[DealingCase]:
    """Makes a dealer of layouts that this bet wins."""
    boxes = [box for box in range(1, BOXES + 1) if ROUNDS[round_of(box) - 1] == bet]
    return matching_in(boxes or [None])


def _result_skill(bet: str, weight: float) -> Skill:
    return Skill(
        bet.replace("_", "-"),
        BET_NAMES[bet],
        lambda case, rules: winner(case.dealer) == bet,
        weight,
        won_by(bet),
    )


RESULT_SKILLS = tuple(map(_result_skill, BET_NAMES, (0.6, 1.2, 1.2, 1, 0.8)))
_ROUND_END: Skill = Skill(
    "round-end",
    Phrase("First or last box of a round"),
    lambda case, rules: first_match(case.dealer) in _ROUND_ENDS,
    dealer=matching_in(_ROUND_ENDS),
)

DEAL = Drill(
    id="knockout.deal",
    trains="hands",
    title=Phrase("Deal to the match"),
    summary=Phrase("Deal onto the grid, stop on the first match, and call the winning bet."),
    limit=50,
    case_type=DealingCase,
    dealer=shuffled,
    script=lambda case, rules: [deal_step(FELT, case.dealer, case.pace_ms / 1000)],
    skills=(*RESULT_SKILLS, _ROUND_END),
    switches=(
        Switch(
            "pace",
            Phrase("Pace"),
            (
                Setting("own", Phrase("My own")),
                *(
                    Setting(str(ms), f"{ms / 1000:g} s", options=DealOptions(pace_ms=ms))
                    for ms in (1200, 900, 600)
                ),
            ),
        ),
    ),
    lengths=(5, 10, 20),
    on_paper=False,
    unit=Unit.CARD,
    units=lambda case: first_match(case.dealer) or BOXES,
    pace=1.2,
    extra_time=lambda options: BOXES * options.pace_ms / 1000,
)


def _cut(dealer: DealCase[DealingCase]) -> DealCase[HandCase]:
    """Stops a layout at a card that has nothing to do with where its match is."""

    def deal(request: DealRequest) -> HandCase:
        length = (
            BOXES if request.rng.random() < 0.4 else request.rng.randint(COLUMNS + 3, BOXES - 1)
        )
        return HandCase(dealer(request).dealer[:length])

    return deal


def _two_matches(case: Case, rules: Rules) -> bool:
    return len(matches(case.dealer)) >= 2


READ = Drill(
    id="knockout.read",
    trains="hands",
    title=Phrase("Read a layout"),
    summary=Phrase(
        "Find the first match in a layout that is already dealt, or call that there is none."
    ),
    limit=30,
    case_type=HandCase,
    dealer=_cut(shuffled),
    script=lambda case, rules: [_read_step(case.dealer)],
    skills=(
        *(
            structs.replace(s, dealer=_cut(s.dealer or shuffled))
            for s in (*RESULT_SKILLS, _ROUND_END)
        ),
        Skill("two", Phrase("Two matches"), _two_matches, 1, _cut(matching_in(range(1, 40)))),
        Skill(
            "unfinished",
            Phrase("Unfinished layouts"),
            lambda case, rules: winner(case.dealer) is None,
            0.8,
            _cut(matching_in([None])),
        ),
    ),
)
