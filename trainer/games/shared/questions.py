"""What players and examiners ask a dealer, and what a dealer calls. The rules in force give the answers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from random import Random

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, Text, in_english
from trainer.core.money import dollars
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Chosen
from trainer.drills.cases import TalkCase
from trainer.drills.drill import DealRequest, Drill, Role, Skill
from trainer.drills.question import Question, Step, Verdict, shuffled_choice, step_with_key
from trainer.games.shared.first_round import show_hands_dealt
from trainer.games.shared.stakes import within
from trainer.games.shared.terms import TALK
from trainer.scene.scene import PLAYER, Scene, Speech, seat_spot
from trainer.table.procedure import Procedure
from trainer.table.round import Deal

GAME = "game"
PLAYERS = "players"
PAYS = "pays"
CALLS = "calls"
_TITLES = {
    GAME: Phrase("How the game goes"),
    PLAYERS: Phrase("Players' questions"),
    PAYS: Phrase("What each bet pays"),
    CALLS: Phrase("The calls"),
}
_OPTIONS = 3
_OTHER_ODDS = (Odds(1), Odds(2), Odds(5))
LOSES = "loses"
NO_MORE_BETS = {"no-more-bets": "“No more bets.”"}
FLOOR = {"floor": "“Floor!”"}


class Topic(Struct, frozen=True):
    """One question. Its id starts with its skill's, and is stored, as are its answers' ids."""

    id: str
    prompt: Text
    right: str
    answers: Mapping[str, Text]
    why: Text


Topics = Callable[[Rules], Sequence[Topic]]


def pay_topic(id: str, prompt: Text, odds: Odds | None, others: Sequence[Odds], why: Text) -> Topic:
    """Asks what a bet pays, among other prices of the same felt."""
    answers = {
        str(each): f"It pays {each}" for each in (*others, *_OTHER_ODDS, *[odds] * bool(odds))
    }
    return Topic(f"{PAYS}.{id}", prompt, str(odds or LOSES), {**answers, LOSES: "It loses"}, why)


def _at_any_table(procedure: Procedure, rules: Rules) -> Iterator[Topic]:
    name, least, most = procedure.bet_names[procedure.first_bets[0]], *structs.astuple(rules.limits)
    limits = f"At this table, {name} is from {dollars(least)} to {dollars(most)}."
    for id, word, cents in (("least", "smallest", least), ("most", "largest", most)):
        amounts = {
            str(each): dollars(each)
            for each in (cents, 2 * cents, 5 * cents, max(100, cents // 500 * 100))
        }
        yield Topic(
            f"{PLAYERS}.{id}", f"“What is the {word} {name} bet?”", str(cents), amounts, limits
        )
    yield Topic(
        f"{PLAYERS}.late",
        "“You said no more bets, but no card is out. Can I still bet?”",
        "no",
        {
            "no": "No, betting is closed",
            "yes": "Yes, until the first card",
            "floor": "Yes, if the floor agrees",
        },
        "No bet is taken after “no more bets”.",
    )
    cap = (
        f"No bet is paid more than {dollars(rules.cap)}."
        if rules.cap
        else "Every win is paid in full."
    )
    caps = {
        str(each): f"Yes, {dollars(each)}"
        for each in (rules.cap or 10 * most, 2 * (rules.cap or 10 * most))
    }
    prompt = "“Is there a limit on what one bet can win?”"
    yield Topic(
        f"{PLAYERS}.cap", prompt, str(rules.cap), {"0": "No, there is no limit", **caps}, cap
    )
    closed = {"closed": "“No bet. Betting is closed.”"}
    others = {"place": "“Place your bets.”", "luck": "“Good luck.”"}
    yield Topic(
        f"{CALLS}.open",
        "The bets are down, and you are about to deal. What do you say?",
        "no-more-bets",
        NO_MORE_BETS | others,
        "Before the first card, close the betting aloud. The players and the camera then know.",
    )
    yield Topic(
        f"{CALLS}.late",
        "Betting is closed, and a player pushes in a chip. What do you say?",
        "closed",
        closed | {"late": "“Late bet. It plays.”", "void": "“The round is void.”"},
        "Refuse a late bet, and say why. The round goes on.",
    )
    yield Topic(
        f"{CALLS}.large",
        f"A bet wins {dollars(rules.approval_from)}. What do you say before you pay it?",
        "floor",
        FLOOR | {"winner": "“Winner!”", "nothing": "Nothing. Just pay it."},
        f"From {dollars(rules.approval_from)}, call the floor and wait for the answer. Then pay.",
    )


def seat_round(procedure: Procedure, rules: Rules, dealer: Cards, players: Sequence[Seat]) -> Deal:
    """Seats as many of the players as the table holds, in its middle, with bets inside its limits."""
    seats = [Seat()] * procedure.most_seats
    for at, seat in enumerate(players[: rules.seats], max(0, rules.seats // 2 - 1)):
        bets = {
            bet: within(procedure.limits(rules, bet), cents) for bet, cents in seat.bets.items()
        }
        seat = Seat(seat.cards, bets, seat.folded)
        seats[at] = seat if seat.folded else procedure.show_hand(rules, seat, None)
    return Deal(dealer, tuple(seats), cards_only=True)


def questions_drill(
    procedure: Procedure, own: Topics, deal: Callable[[Rules], Deal]
) -> Drill[TalkCase]:
    """Makes a game's drill of questions. `deal` gives the round that lies on the felt meanwhile."""

    def topics(rules: Rules) -> dict[str, Topic]:
        return {each.id: each for each in (*own(rules), *_at_any_table(procedure, rules))}

    @lru_cache(maxsize=4)
    def felt(rules: Rules) -> tuple[Scene, int]:
        return show_hands_dealt(procedure, rules, deal(rules))

    def dealer(skill: str, request: DealRequest) -> TalkCase:
        rng = request.rng
        skill = skill or request.rng.choice(list(_TITLES))
        ids = [id for id in topics(request.rules) if id.startswith(f"{skill}.")]
        return TalkCase(rng.choice(ids), rng.randrange(1000))

    def script(case: TalkCase, rules: Rules) -> list[Step]:
        topic = topics(rules)[case.topic]
        (scene, seat) = felt(rules)
        wrong = Random(case.order).sample(
            sorted(topic.answers.keys() - {topic.right}), _OPTIONS - 1
        )
        form = shuffled_choice(
            {id: str(topic.answers[id]) for id in (topic.right, *wrong)}, case.order
        )
        said = in_english(topic.answers[topic.right]).strip("“”")
        if not topic.id.startswith(f"{CALLS}."):
            scene = scene.with_items(Speech(seat_spot(seat, PLAYER), "Dealer, a question?"))
        told = scene.with_items(Speech("speech", said))
        key = Verdict(Chosen(topic.right), str(topic.why), said, told)
        # The felt prints some of the answers.
        question = Question(
            TALK, str(topic.prompt), structs.replace(scene, hide_pays=True), form, (str(topic.why),)
        )
        return [step_with_key(question, key)]

    def is_about(skill: str, case: TalkCase, rules: Rules) -> bool:
        return case.topic.startswith(f"{skill}.")

    return Drill(
        id=f"{procedure.game}.questions",
        title=Phrase("Questions and calls"),
        short=Phrase("Questions"),
        summary=Phrase("Answer what players and examiners ask a dealer, and know what to call."),
        limit=20,
        role=Role.HOST,
        case_type=TalkCase,
        dealer=partial(dealer, ""),
        script=script,
        skills=tuple(
            Skill(id, title, partial(is_about, id), dealer=partial(dealer, id))
            for id, title in _TITLES.items()
        ),
    )
