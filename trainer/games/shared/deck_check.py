"""The drill `GAME.deck`: check a new deck that is spread by suit, and find what is wrong with it."""

from functools import partial

from trainer.core.cards import Suit
from trainer.core.deck import Deck
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.rules import Rules
from trainer.drills.answers import Pointed, Pointing, Target
from trainer.drills.cases import DeckCase
from trainer.drills.drill import DealRequest, Drill, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.games.shared.terms import DECK
from trainer.scene.scene import Flag, Mark, Scene
from trainer.table.new_deck import (
    SUITS,
    DeckFlaw,
    deck_shown,
    flawed_row,
    one_box,
    phrase_flaw,
    pick_new_deck,
    row_spot,
)
from trainer.table.procedure import Procedure

_SKILL_TITLES = {
    DeckFlaw.MISSING: Phrase("A missing card"),
    DeckFlaw.DOUBLED: Phrase("A doubled card"),
    DeckFlaw.FOREIGN: Phrase("A card from another deck"),
}
_SUIT_NAMES = {
    Suit.SPADES: Phrase("Spades"),
    Suit.HEARTS: Phrase("Hearts"),
    Suit.DIAMONDS: Phrase("Diamonds"),
    Suit.CLUBS: Phrase("Clubs"),
}
_FLAWS = (None, *DeckFlaw)


def _describe_deck(deck: Deck) -> str:
    """Says what a good deck holds."""
    box = one_box(deck)
    size = tr_count(
        "A good deck has {count} card.", "A good deck has {count} cards.", len(box.cards)
    )
    if box.copies == 1:
        rows = tr("Each suit runs from the ace to the king, and there is no joker.")
        return f"{size} {rows}"
    rows = tr(
        "Each suit has {copies} of each card from the ace to the {top}. The {jokers} jokers end the last row.",
        copies=box.copies,
        top=box.top_rank,
        jokers=box.jokers,
    )
    return f"{size} {rows}"


def _script(procedure: Procedure, case: DeckCase, rules: Rules) -> list[Step]:
    new_deck = case.new_deck
    deck = procedure.deck(rules)
    layout = f"{procedure.game}/deck"
    targets = tuple(
        Target(row_spot(row), str(_SUIT_NAMES[suit]), (str(row + 1),))
        for row, suit in enumerate(SUITS)
    )
    form = Pointing(targets, tr("Click the suit where something is wrong."), tr("All good"))
    scene = Scene(layout, tuple(deck_shown(new_deck, deck)))
    question = Question(DECK, tr("Check the new deck."), scene, form, (_describe_deck(deck),))
    why = f"{phrase_flaw(new_deck)} {_describe_deck(deck)}"
    if not new_deck.flaw:
        return [step_with_key(question, Verdict(Pointed(None), why, "The deck is good.", scene))]
    spot = row_spot(flawed_row(new_deck))
    marked = Scene(layout, (*deck_shown(new_deck, deck, new_deck.card), Flag(spot, Mark.RIGHT)))
    return [step_with_key(question, Verdict(Pointed(spot), why, "Floor!", marked))]


def deck_drill(procedure: Procedure) -> Drill[DeckCase]:
    """Makes a game's deck check."""

    def deal(request: DealRequest) -> DeckCase:
        flaw = request.rng.choice(_FLAWS)
        return DeckCase(pick_new_deck(request.rng, procedure.deck(request.rules), flaw))

    def has(flaw: DeckFlaw | None, case: DeckCase, rules: Rules) -> bool:
        return case.new_deck.flaw is flaw

    skills = [Skill(flaw.value, title, partial(has, flaw)) for flaw, title in _SKILL_TITLES.items()]
    return Drill(
        id=f"{procedure.game}.deck",
        trains="security",
        title=Phrase("Check a new deck"),
        short=Phrase("Deck"),
        summary=Phrase("Find the card that is missing, doubled or foreign, or pass a good deck."),
        limit=60,
        case_type=DeckCase,
        dealer=deal,
        script=partial(_script, procedure),
        skills=(*skills, Skill("good", Phrase("A good deck"), partial(has, None), weight=0.6)),
    )
