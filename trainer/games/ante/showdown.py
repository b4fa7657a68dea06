"""The showdown drill: read the house hand, compare, and say what happens to each bet."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, Text, tr
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat, Settled
from trainer.drills.answers import Answer, Called, Calls, Choice, Chosen, Field, Option
from trainer.drills.cases import SeatCase
from trainer.drills.drill import Drill, Skill, always
from trainer.drills.question import Question, Step, Verdict, step_with_key, with_scene_by_itself
from trainer.games.ante.cost import at_stake
from trainer.games.ante.hands import WAITING, AnteHands, stakes
from trainer.games.ante.payouts import result_skills, settle_seat
from trainer.games.ante.rules import ANTE, Result
from trainer.games.ante.terms import COMPARE, QUALIFY, SETTLE
from trainer.games.shared.payouts import move_for
from trainer.games.shared.words import call_fates, describe_move
from trainer.scene.scene import (
    DEALER,
    PLAYER,
    Flag,
    Group,
    Item,
    Mark,
    Row,
    Scene,
    Tag,
    as_dealt,
    face_down,
    lay,
    pay_spot,
)

YES = Chosen("yes")
NO = Chosen("no")
_MOST_PRICES = 7
"""With Take and Push, as many as have a digit key."""
_WINNER_CALLS = {Result.WIN: "Player wins.", Result.LOSE: "Dealer wins.", Result.TIE: "Tie."}


def qualify_question(scene: Scene, hint: Text) -> Question:
    """Asks whether the house hand in this scene plays."""
    form = Choice((Option("yes", tr("Qualifies"), "Y"), Option("no", tr("Does not qualify"), "N")))
    return Question(QUALIFY, tr("Does the dealer qualify?"), scene, form, (str(hint),))


def qualify_key(qualifies: bool, why: Text, scene: Scene) -> Verdict:
    """Gives the right answer to `qualify_question`, with its call."""
    if qualifies:
        return Verdict(YES, str(why), "Dealer qualifies.", scene)
    return Verdict(NO, str(why), "Dealer does not qualify.", scene)


def house_row(game: AnteHands, dealer: Cards) -> Row:
    """Shows the house hand once it has been read."""
    if not game.rules.qualifies(dealer):
        return as_dealt(DEALER, dealer, DEALER, tr("Dealer does not qualify"))
    caption = tr("Dealer: {hand}", hand=game.describe(dealer))
    return structs.replace(game.show_working(DEALER, dealer, DEALER), caption=caption)


def _uncounted_house_row(game: AnteHands, dealer: Cards) -> Row:
    if not game.rules.qualifies(dealer):
        return as_dealt(DEALER, dealer, DEALER, tr("Dealer"))
    return structs.replace(game.show_hand(DEALER, dealer, DEALER), caption=tr("Dealer"))


def _player_row(game: AnteHands, seat: Seat, *, worked: bool) -> Row:
    """Shows a player's hand. Where it plays as set, the cards outside its pile lie apart."""
    if worked:
        row = game.show_working(PLAYER, seat.playing, PLAYER)
        caption = tr("Player: {hand}", hand=game.describe(seat.playing))
    else:
        row = game.show_hand(PLAYER, seat.playing, PLAYER)
        caption = tr("Player")
    groups = list(row.groups)
    outside_pile = [place for place in range(len(seat.cards)) if place not in seat.pile]
    if seat.as_set and outside_pile:
        idle = lay(seat.cards, "idle", outside_pile)
        groups.append(Group(idle, tr("Set apart"), Mark.DIM, fanned=True))
    return structs.replace(row, groups=tuple(groups), caption=caption)


def both_hands(game: AnteHands, scene: Scene, seat: Seat, dealer: Cards, *, worked: bool) -> Scene:
    """Shows the two hands, each with its working, or as the dealer meets them with nothing counted."""
    house = house_row(game, dealer) if worked else _uncounted_house_row(game, dealer)
    return scene.without(WAITING).with_items(_player_row(game, seat, worked=worked), house)


def _hands_as_dealt(scene: Scene, seat: Seat, dealer: Cards) -> Scene:
    player = as_dealt(PLAYER, seat.cards, PLAYER, tr("Player"))
    house = as_dealt(DEALER, dealer, DEALER, tr("Dealer"))
    return scene.without(WAITING).with_items(player, house)


def _compare_step(game: AnteHands, scene: Scene, seat: Seat, dealer: Cards) -> Step:
    """Asks who wins, of a player who raised and a dealer who qualifies."""
    result = game.rules.result(seat, dealer)
    options = (
        Option(Result.WIN, tr("Player wins")),
        Option(Result.LOSE, tr("Dealer wins")),
        Option(Result.TIE, tr("Tie")),
    )
    question = Question(
        COMPARE,
        tr("Which hand wins?"),
        both_hands(game, scene, seat, dealer, worked=False),
        Choice(options),
        (str(game.compare_hint),),
    )
    key = Verdict(
        Chosen(result),
        game.describe_round(seat, dealer),
        f"Player has {game.announce(seat.playing)}. {_WINNER_CALLS[result]}",
        both_hands(game, scene, seat, dealer, worked=True),
    )
    slips = game.compare_slips(seat.playing, dealer)
    return step_with_key(question, key, [(Chosen(called), mistake) for called, mistake in slips])


def _call_id(bet: Settled) -> str:
    """The id that is stored for calling a bet so."""
    return f"pay/{bet.odds.win}/{bet.odds.stake}" if bet.odds else bet.action.value


def _call_label(bet: Settled) -> str:
    return tr("Pay {odds}", odds=bet.odds) if bet.odds else describe_move(move_for(bet))


def _possible_calls(bet: Settled, rules: Rules) -> dict[str, Settled]:
    """What could be called for a bet, by id. A long pay table is thinned, but keeps the right price."""
    prices = list(rules.table(bet.bet).prices)
    # The stake picks which prices go, so that they vary from round to round.
    turn = bet.stake // DOLLAR
    while len(prices) > _MOST_PRICES:
        wrong_prices = [odds for odds in prices if odds != bet.odds]
        prices.remove(wrong_prices[turn % len(wrong_prices)])
    taken = Settled(bet.bet, bet.stake, Action.TAKE)
    pushed = Settled(bet.bet, bet.stake, Action.PUSH)
    paid = [rules.settled(bet.bet, bet.stake, odds) for odds in prices]
    return {_call_id(call): call for call in (taken, pushed, *paid)}


def _mark_calls(
    due: Sequence[Settled], called: Sequence[Settled | None], *, answered: bool
) -> Iterator[Item]:
    """Tags each bet with its right call, and rings any that was answered otherwise."""
    for bet, call in zip(due, called, strict=True):
        yield Tag(pay_spot(bet.bet), _call_label(bet), Mark.RIGHT)
        if not answered:
            continue
        if call is None:
            yield Flag(bet.bet, Mark.WRONG, tr("No call"))
        elif _call_id(call) != _call_id(bet):
            yield Flag(bet.bet, Mark.WRONG, _call_label(call))


def _bets_step(game: AnteHands, scene: Scene, rules: Rules, seat: Seat, dealer: Cards) -> Step:
    """Asks for one call on each of a seat's bets."""
    settled_seat = settle_seat(game, rules, seat, dealer)
    due = settled_seat.settled
    possible = {bet.bet: _possible_calls(bet, rules) for bet in due}
    fields = []
    for bet, calls in possible.items():
        options = tuple(Option(id, _call_label(call)) for id, call in calls.items())
        fields.append(Field(settled_seat.names[bet], options))
    question = Question(
        SETTLE,
        tr("What happens to each bet?"),
        both_hands(game, scene, seat, dealer, worked=False),
        Calls(tuple(fields)),
        tuple(map(str, settled_seat.hints)),
    )
    key = Verdict(
        Called(tuple(map(_call_id, due))),
        str(settled_seat.why),
        call_fates(settled_seat.names, due, in_dollars=False),
        both_hands(game, scene, seat, dealer, worked=True),
    )
    by_the_key = step_with_key(question, key)

    def judge(answer: Answer | None) -> Verdict:
        ids = answer.options[: len(due)] if isinstance(answer, Called) else ()
        called = [possible[bet.bet].get(id or "") for bet, id in zip_longest(due, ids)]
        marks = _mark_calls(due, called, answered=answer is not None)
        verdict = structs.replace(by_the_key.judge(answer), scene=key.scene.with_items(*marks))
        nets = {call.bet: call.net for call in called if call}
        is_whole = len(nets) == len(due)
        return settled_seat.mispaid(verdict, nets) if is_whole else verdict

    return Step(question, judge)


def _script(game: AnteHands, case: SeatCase, rules: Rules) -> list[Step]:
    seat = case.seat
    dealer = case.dealer
    scene = Scene(game.layout, (*stakes(seat), face_down(WAITING, seat.cards, PLAYER)))
    reading = game.read_house(scene, dealer, at_stake(rules, seat.bets[ANTE]))
    settling = []
    if game.rules.qualifies(dealer):
        settling.append(_compare_step(game, scene, seat, dealer))
    settling.append(_bets_step(game, scene, rules, seat, dealer))
    raw = _hands_as_dealt(scene, seat, dealer)
    return [*reading, *(with_scene_by_itself(step, raw) for step in settling)]


def showdown_drill(
    game: AnteHands, summary: Phrase, limit: float, *skills: Skill
) -> Drill[SeatCase]:
    """Makes a game's showdown drill, with the `skills` that are its own."""
    reading = always(
        "house-hand", Phrase("Reading the dealer's hand"), QUALIFY, *game.reading_steps
    )
    results = result_skills(game, game.deal_round, asks_qualify=True)
    return Drill(
        id=f"{game.id}.showdown",
        title=Phrase("Showdown"),
        trains="hands",
        summary=summary,
        limit=limit,
        case_type=SeatCase,
        dealer=game.deal_round,
        script=partial(_script, game),
        skills=(*results, *skills, reading),
        lengths=(5, 10, 20),
        on_paper=False,
        exam_steps=(COMPARE, SETTLE),
    )
