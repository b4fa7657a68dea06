"""The showdown drill: read the house hand, compare, and say what happens to each bet."""

from functools import partial
from itertools import zip_longest

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, Text
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat, Settled
from trainer.drills.answers import Answer, Called, Calls, Choice, Chosen, Field, Option
from trainer.drills.cases import SeatCase
from trainer.drills.drill import Drill, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key, with_raw_cards
from trainer.games.ante.cost import at_stake
from trainer.games.ante.hands import WAITING, AnteHands, stakes
from trainer.games.ante.payouts import result_skills, settle_seat
from trainer.games.ante.rules import ANTE, Result
from trainer.games.ante.terms import COMPARE, QUALIFY, SETTLE
from trainer.games.shared.payouts import describe_fates, move_for, move_in_words
from trainer.games.shared.table import always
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
_QUALIFY = Choice((Option("yes", "Qualifies", "Y"), Option("no", "Does not qualify", "N")))
_WINNER = Choice(
    (
        Option(Result.WIN, "Player wins"),
        Option(Result.LOSE, "Dealer wins"),
        Option(Result.TIE, "Tie"),
    )
)


def qualify_question(scene: Scene, hint: Text) -> Question:
    return Question(QUALIFY, "Does the dealer qualify?", scene, _QUALIFY, (str(hint),))


def qualify_key(qualifies: bool, why: Text, scene: Scene) -> Verdict:
    call = "Dealer qualifies." if qualifies else "Dealer does not qualify."
    return Verdict(YES if qualifies else NO, str(why), call, scene)


def both_hands(game: AnteHands, scene: Scene, seat: Seat, dealer: Cards, *, worked: bool) -> Scene:
    """The two hands, each with its working, or as the dealer meets them with nothing counted."""
    player = (game.show_working if worked else game.show_hand)(PLAYER, seat.playing, PLAYER)
    if idle := [at for at in range(len(seat.cards)) if seat.as_set and at not in seat.pile]:
        apart = Group(lay(seat.cards, "idle", idle), "Set apart", Mark.DIM, fanned=True)
        player = structs.replace(player, groups=(*player.groups, apart))
    told = f"Player: {game.describe(seat.playing)}" if worked else "Player"
    house = house_row(game, dealer)
    if not worked:
        is_set = game.rules.qualifies(dealer)
        house = structs.replace(
            game.show_hand(DEALER, dealer, DEALER) if is_set else house, caption="Dealer"
        )
    return scene.without(WAITING).with_items(structs.replace(player, caption=told), house)


def _raw_hands(scene: Scene, seat: Seat, dealer: Cards) -> Scene:
    hands = (
        as_dealt(PLAYER, seat.cards, PLAYER, "Player"),
        as_dealt(DEALER, dealer, DEALER, "Dealer"),
    )
    return scene.without(WAITING).with_items(*hands)


def house_row(game: AnteHands, dealer: Cards) -> Row:
    """The house hand once it has been read."""
    if game.rules.qualifies(dealer):
        return structs.replace(
            game.show_working(DEALER, dealer, DEALER), caption=f"Dealer: {game.describe(dealer)}"
        )
    return as_dealt(DEALER, dealer, DEALER, "Dealer does not qualify")


def compare_step(
    game: AnteHands, scene: Scene, seat: Seat, dealer: Cards, *, worked: bool = False
) -> Step:
    result = game.rules.result(seat, dealer)
    asked = both_hands(game, scene, seat, dealer, worked=worked)
    slips = [(Chosen(called), name) for called, name in game.compare_slips(seat.playing, dealer)]
    label = next(option.label for option in _WINNER.options if option.id == result)
    key = Verdict(
        Chosen(result),
        game.describe_round(seat, dealer),
        f"Player has {game.describe(seat.playing)}. {label}.",
        both_hands(game, scene, seat, dealer, worked=True),
    )
    return step_with_key(
        Question(COMPARE, "Which hand wins?", asked, _WINNER, (str(game.compare_hint),)), key, slips
    )


def _call(bet: Settled) -> Option:
    if bet.odds:
        return Option(f"pay/{bet.odds.win}/{bet.odds.stake}", f"Pay {bet.odds}")
    return Option(bet.action.value, move_in_words(move_for(bet)))


def _fates(bet: Settled, rules: Rules) -> list[Settled]:
    """What could be called for a bet. Of a long table, as many prices as have a digit key."""
    prices = list(rules.table(bet.bet).prices)
    turn = bet.stake // DOLLAR
    while len(prices) > _MOST_PRICES:
        others = [each for each in prices if each != bet.odds]
        prices.remove(others[turn % len(others)])
    paid = (rules.settled(bet.bet, bet.stake, odds) for odds in prices)
    return [*(Settled(bet.bet, bet.stake, action) for action in (Action.TAKE, Action.PUSH)), *paid]


def _bets_step(game: AnteHands, scene: Scene, rules: Rules, seat: Seat, dealer: Cards) -> Step:
    settled_seat = settle_seat(game, rules, seat, dealer)
    settled = settled_seat.settled
    names = settled_seat.names
    meanings = {bet.bet: {_call(each).id: each for each in _fates(bet, rules)} for bet in settled}
    fields = [Field(names[bet], tuple(map(_call, m.values()))) for bet, m in meanings.items()]
    asked, told = (both_hands(game, scene, seat, dealer, worked=each) for each in (False, True))
    question = Question(
        SETTLE,
        "What happens to each bet?",
        asked,
        Calls(tuple(fields)),
        tuple(map(str, settled_seat.hints)),
    )
    key = Verdict(
        Called(tuple(_call(bet).id for bet in settled)),
        str(settled_seat.why),
        describe_fates(names, settled),
        told,
    )
    judge = step_with_key(question, key).judge

    def flagged(answer: Answer | None) -> Verdict:
        given = answer.options if isinstance(answer, Called) else ()
        said = zip_longest(settled, given[: len(settled)])
        meant = [meanings[bet.bet].get(call or "") for bet, call in said]
        flags: list[Item] = []
        for bet, fate in zip(settled, meant, strict=True):
            flags.append(Tag(pay_spot(bet.bet), str(_call(bet).label), Mark.RIGHT))
            if answer and (not fate or _call(fate) != _call(bet)):
                flags.append(
                    Flag(bet.bet, Mark.WRONG, str(_call(fate).label) if fate else "No call")
                )
        verdict = structs.replace(judge(answer), scene=told.with_items(*flags))
        nets = {bet.bet: bet.net for bet in meant if bet}
        return settled_seat.mispaid(verdict, nets) if len(nets) == len(settled) else verdict

    return Step(question, flagged)


def _script(game: AnteHands, case: SeatCase, rules: Rules) -> list[Step]:
    seat = case.seat
    scene = Scene(game.layout, (*stakes(seat), face_down(WAITING, seat.cards, PLAYER)))
    steps = game.read_house(scene, case.dealer, at_stake(rules, seat.bets[ANTE]))
    later = (
        [compare_step(game, scene, seat, case.dealer)] if game.rules.qualifies(case.dealer) else []
    )
    later.append(_bets_step(game, scene, rules, seat, case.dealer))
    return [*steps, *(with_raw_cards(each, _raw_hands(scene, seat, case.dealer)) for each in later)]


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
