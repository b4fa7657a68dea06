"""What players and examiners ask a dealer, and what a dealer calls. The rules in force give the answers.

A guest's question and a dealer's call stand in quotation marks, and stay in English.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from random import Random

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, Text, in_english, speaking_english, tr
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Choice, Chosen
from trainer.drills.cases import TalkCase
from trainer.drills.drill import DealRequest, Drill, Role, Skill
from trainer.drills.question import Question, Step, Verdict, shuffled_choice, step_with_key
from trainer.games.shared.first_round import table_with_hands_dealt
from trainer.games.shared.stakes import within
from trainer.games.shared.terms import TALK
from trainer.scene.scene import PLAYER, Speech, seat_spot
from trainer.table.occasions import AskedTopic
from trainer.table.procedure import Procedure
from trainer.table.right_acts import model_round
from trainer.table.round import Deal
from trainer.table.scene import table_scene
from trainer.table.state import TableState, open_table

GAME = "game"
PLAYERS = "players"
PAYS = "pays"
CALLS = "calls"
_SKILL_TITLES = {
    GAME: Phrase("How the game goes"),
    PLAYERS: Phrase("Players' questions"),
    PAYS: Phrase("What each bet pays"),
    CALLS: Phrase("The calls"),
}
FLOOR = {"floor": "“Floor!”"}
"""The answer that calls the supervisor, by its id."""

_WRONG_ANSWERS = 2
_ORDERS = 1000
"""How many seeds there are to shuffle a topic's answers."""
_OTHER_ODDS = (Odds(1), Odds(2), Odds(5))
_LOSES = "loses"
_LATE_BET_TOPIC = f"{PLAYERS}.late"
"""Nobody asks it once cards are out."""


class Topic(Struct, frozen=True):
    """One question. Its id starts with its skill's, and is stored, as are its answers' ids."""

    id: str
    prompt: Text
    right: str
    answers: Mapping[str, Text]
    why: Text
    spoken: str = ""
    """The right answer in English, where `answers` has it already translated."""
    dealer: Cards = ()
    """The dealer's cards, where the question is about them. They lie face up."""

    @property
    def call(self) -> str:
        """The right answer, as the dealer says it aloud."""
        return self.spoken or in_english(self.answers[self.right]).strip("“”")


class DealtTopic(Struct, frozen=True):
    """A question that is asked from cards, which are dealt afresh for each case."""

    id: str
    deal: Callable[[Random, Rules], Topic]


Topics = Callable[[Rules], Sequence[Topic | DealtTopic]]


def _is_about(skill: str, topic_id: str) -> bool:
    return topic_id.startswith(f"{skill}.")


def pay_topic(id: str, prompt: Text, odds: Odds | None, others: Sequence[Odds], why: Text) -> Topic:
    """Asks what a bet pays, among other prices of the same felt."""
    prices = [*others, *_OTHER_ODDS]
    if odds:
        prices.append(odds)
    answers = {str(price): Phrase("It pays {odds}", odds=price) for price in prices}
    answers[_LOSES] = Phrase("It loses")
    return Topic(f"{PAYS}.{id}", prompt, str(odds) if odds else _LOSES, answers, why)


def _amounts_around(limit: int) -> dict[str, str]:
    """Offers a limit among amounts that it might be taken for."""
    a_fifth = max(1, limit // (5 * DOLLAR)) * DOLLAR
    return {str(cents): dollars(cents) for cents in (limit, 2 * limit, 5 * limit, a_fifth)}


def _limit_topics(procedure: Procedure, rules: Rules) -> Iterator[Topic]:
    bet = procedure.bet_names[procedure.first_bets[0]]
    least = rules.limits.least
    most = rules.limits.most
    why = tr(
        "At this table, {bet} is from {least} to {most}.",
        bet=bet,
        least=dollars(least),
        most=dollars(most),
    )
    yield Topic(
        f"{PLAYERS}.least",
        f"“What is the smallest {bet} bet?”",
        str(least),
        _amounts_around(least),
        why,
    )
    yield Topic(
        f"{PLAYERS}.most",
        f"“What is the largest {bet} bet?”",
        str(most),
        _amounts_around(most),
        why,
    )


def _late_bet_topic() -> Topic:
    return Topic(
        _LATE_BET_TOPIC,
        "“You said no more bets, but no card is out. Can I still bet?”",
        "no",
        {
            "no": Phrase("No, betting is closed"),
            "yes": Phrase("Yes, until the first card"),
            "floor": Phrase("Yes, if the floor agrees"),
        },
        tr("No bet is taken after “no more bets”."),
    )


def _cap_topic(rules: Rules) -> Topic:
    if rules.cap:
        why = tr("No bet is paid more than {cap}.", cap=dollars(rules.cap))
    else:
        why = tr("Every win is paid in full.")
    likely_cap = rules.cap or 10 * rules.limits.most
    answers = {"0": Phrase("No, there is no limit")}
    for cents in (likely_cap, 2 * likely_cap):
        answers[str(cents)] = Phrase("Yes, {cap}", cap=dollars(cents))
    prompt = "“Is there a limit on what one bet can win?”"
    return Topic(f"{PLAYERS}.cap", prompt, str(rules.cap), answers, why)


def _call_topics(rules: Rules) -> Iterator[Topic]:
    yield Topic(
        f"{CALLS}.open",
        tr("The bets are down, and you are about to deal. What do you say?"),
        "no-more-bets",
        {"no-more-bets": "“No more bets.”", "place": "“Place your bets.”", "luck": "“Good luck.”"},
        tr("Before the first card, close the betting aloud. The players and the camera then know."),
    )
    yield Topic(
        f"{CALLS}.late",
        tr("Betting is closed, and a player pushes in a chip. What do you say?"),
        "closed",
        {
            "closed": "“No bet. Betting is closed.”",
            "late": "“Late bet. It plays.”",
            "void": "“The round is void.”",
        },
        tr("Refuse a late bet, and say why. The round goes on."),
    )
    large = dollars(rules.approval_from)
    yield Topic(
        f"{CALLS}.large",
        tr("A bet wins {amount}. What do you say before you pay it?", amount=large),
        "floor",
        {**FLOOR, "winner": "“Winner!”", "nothing": Phrase("Nothing. Just pay it.")},
        tr("From {amount}, call the floor and wait for the answer. Then pay.", amount=large),
    )


def _topics_at_any_table(procedure: Procedure, rules: Rules) -> Iterator[Topic]:
    yield from _limit_topics(procedure, rules)
    yield _late_bet_topic()
    yield _cap_topic(rules)
    yield from _call_topics(rules)


def seat_round(procedure: Procedure, rules: Rules, dealer: Cards, players: Sequence[Seat]) -> Deal:
    """Seats as many of the players as the table holds, in its middle, with bets inside its limits."""
    seats = [Seat()] * procedure.most_seats
    first_place = max(0, rules.seats // 2 - 1)
    for place, player in enumerate(players[: rules.seats], first_place):
        bets = {
            bet: within(procedure.limits(rules, bet), cents) for bet, cents in player.bets.items()
        }
        seat = Seat(player.cards, bets, player.folded)
        seats[place] = seat if seat.folded else procedure.show_hand(rules, seat, None)
    return Deal(dealer, tuple(seats), cards_only=True)


def _offer_answers(topic: Topic, order: int) -> Choice:
    """Offers the right answer and a few wrong ones. Only ids and `order` decide which, and where."""
    wrong_ids = sorted(topic.answers.keys() - {topic.right})
    offered = (topic.right, *Random(order).sample(wrong_ids, _WRONG_ANSWERS))
    return shuffled_choice({id: str(topic.answers[id]) for id in offered}, order)


def _with_dealer_s_cards_up(table: TableState, cards: Cards) -> TableState:
    """Plays a round with these cards for the dealer, as far as the call that they need."""
    setup = table.setup
    deck = setup.procedure.deck(setup.rules)
    bettor = max(setup.players)
    hidden = deck.draw(Random(0), setup.procedure.hand_size, cards)
    seats = [Seat()] * bettor
    seats[-1] = setup.procedure.show_hand(
        setup.rules, Seat(hidden, setup.players[bettor].bets), None
    )
    opened = open_table(setup.procedure, setup.rules, Deal(cards, tuple(seats), cards_only=True))
    return next(each for each, _ in model_round(opened) if each.house_is_known)


def _topic_step(topic: Topic, order: int, table: TableState) -> Step:
    scene = table_scene(_with_dealer_s_cards_up(table, topic.dealer) if topic.dealer else table)
    if not _is_about(CALLS, topic.id):
        guest = seat_spot(max(table.setup.players), PLAYER)
        scene = scene.with_items(Speech(guest, "Dealer, a question?"))
    # The felt prints some of the answers.
    without_pays = structs.replace(scene, hide_pays=True)
    why = str(topic.why)
    question = Question(TALK, str(topic.prompt), without_pays, _offer_answers(topic, order), (why,))
    answered = scene.with_items(Speech("speech", topic.call))
    return step_with_key(question, Verdict(Chosen(topic.right), why, topic.call, answered))


def _as_a_guest_asks(topic: Topic) -> AskedTopic:
    def spoken(text: Text) -> str:
        return in_english(text).strip("“”")

    wrong = tuple(spoken(text) for id, text in topic.answers.items() if id != topic.right)
    return AskedTopic(spoken(topic.prompt), spoken(topic.answers[topic.right]), wrong)


def questions_drill(
    procedure: Procedure, own: Topics, deal: Callable[[Rules], Deal]
) -> Drill[TalkCase]:
    """Makes a game's drill of questions. `deal` gives the round that lies on the felt meanwhile."""

    def topics(rules: Rules) -> dict[str, Topic | DealtTopic]:
        return {each.id: each for each in (*own(rules), *_topics_at_any_table(procedure, rules))}

    @lru_cache(maxsize=4)
    def table(rules: Rules) -> TableState:
        return table_with_hands_dealt(procedure, rules, deal(rules))

    def deal_about(skill: str, request: DealRequest) -> TalkCase:
        ids = [id for id in topics(request.rules) if _is_about(skill, id)]
        return TalkCase(request.rng.choice(ids), request.rng.randrange(_ORDERS))

    def deal_any(request: DealRequest) -> TalkCase:
        return deal_about(request.rng.choice(list(_SKILL_TITLES)), request)

    def script(case: TalkCase, rules: Rules) -> list[Step]:
        topic = topics(rules)[case.topic]
        if isinstance(topic, DealtTopic):
            topic = topic.deal(Random(case.order), rules)
        return [_topic_step(topic, case.order, table(rules))]

    def guest_topics(rules: Rules) -> list[AskedTopic]:
        with speaking_english():
            written = (each for each in topics(rules).values() if isinstance(each, Topic))
            asked = (each for each in written if _is_about(PLAYERS, each.id))
            return [_as_a_guest_asks(each) for each in asked if each.id != _LATE_BET_TOPIC]

    def fits(skill: str, case: TalkCase, rules: Rules) -> bool:
        return _is_about(skill, case.topic)

    return Drill(
        id=f"{procedure.game}.questions",
        title=Phrase("Questions and calls"),
        short=Phrase("Questions"),
        summary=Phrase("Answer what players and examiners ask a dealer, and know what to call."),
        limit=20,
        revision=2,
        role=Role.HOST,
        guest_topics=guest_topics,
        case_type=TalkCase,
        dealer=deal_any,
        script=script,
        skills=tuple(
            Skill(id, title, partial(fits, id), dealer=partial(deal_about, id))
            for id, title in _SKILL_TITLES.items()
        ),
    )
