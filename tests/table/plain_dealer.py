"""A second dealer, written from the table procedure alone. It never asks the product what is right."""

from random import Random

from tests.catalogue import GAME
from tests.keys import plain
from tests.keys.houses import HOUSES
from trainer.table.acts import (
    Announce,
    Approve,
    Call,
    Collect,
    DealCards,
    Fold,
    Pay,
    Push,
    Raise,
    SetHand,
    Take,
    Turn,
)
from trainer.table.players import next_deal, seat_players
from trainer.table.referee.ruling import referee_round
from trainer.table.round import Round, TimedAct
from trainer.table.state import open_table

VALUES = (500_000, 100_000, 50_000, 10_000, 2_500, 500, 250, 100, 50)


def chips(cents, values=VALUES):
    """The highest chip that fits, again and again. Without a coin, the odd 50c goes first."""
    if not cents:
        return ()
    odd = [each for each in values if each % 100] if min(values) > 50 else []
    allowed = odd if odd and cents % 100 else [each for each in values if each not in odd]
    top = max(value for value in allowed if value <= cents)
    return top, *chips(cents - top, values)


class PlainRound:
    """One seeded deal, and in `acts` one of the orders that the procedure allows for it."""

    def __init__(self, game, seed, house="published", trouble=None, players=None):
        self.game = game
        self.rng = Random(seed)
        self.procedure = GAME[game].live.procedure
        self.rules = HOUSES[house].get(game, GAME[game].rules)
        count = players or self.rng.randint(1, self.procedure.most_players(self.rules))
        seated = seat_players(self.rng, self.procedure, self.rules, count)
        self.deal = next_deal(self.rng, self.procedure, self.rules, seated, trouble)
        self.table = open_table(self.procedure, self.rules, self.deal)
        self.seats = self.deal.players
        self.dealer = self.deal.dealer
        self.dealing = sorted(self.seats)[:: 1 if self.rules.deal_from == "left" else -1]
        self.settling = sorted(self.seats)[:: 1 if self.rules.settle_from == "left" else -1]
        if not trouble:
            self.fates = {
                n: plain.settle(game, self.rules, seat, self.dealer)
                for n, seat in self.seats.items()
            }
            self.acts = [
                Call("no-more-bets"),
                *(self._grid() if game == "knockout" else self._hands()),
            ]

    def rule(self, acts):
        timed = tuple(TimedAct(1000 * at, act) for at, act in enumerate(acts, 1))
        return referee_round(self.procedure, self.rules, Round(self.deal, timed))

    def _shuffled(self, items):
        items = list(items)
        return self.rng.sample(items, len(items))

    def _taking(self, n):
        return self._shuffled(
            Take(n, bet) for bet, e in self.fates[n].items() if e.action == "take"
        )

    def _paying(self, n):
        won = {bet: each for bet, each in self.fates[n].items() if each.action == "pay"}
        large = any(each.capped or each.net >= self.rules.approval_from for each in won.values())
        paid = (Pay(n, bet, chips(each.net, self.rules.chips.values)) for bet, each in won.items())
        approval = [Call("floor"), Approve()] if large else []
        return approval + self._shuffled(paid)

    def _settling(self, n):
        """A push may be shown at any moment, or the bet simply left."""
        acts = self._taking(n) + self._paying(n)
        for bet, fate in self.fates[n].items():
            if fate.action == "push" and self.rng.random() < 0.7:
                acts.insert(self.rng.randint(0, len(acts)), Push(n, bet))
        return acts

    def _setting(self, n, cards, places=range(8)):
        if self.game != "lucky8" or not plain.qualifies(self.game, self.dealer):
            return []
        free = self._shuffled(places)

        def place(value):
            found = next(at for at in free if plain.pip(cards[at]) == value)
            free.remove(found)
            return found

        best = self.rng.choice(plain.best_settings(plain.pips([cards[at] for at in places])))
        return [SetHand(n, tuple(tuple(map(place, each)) for each in best))]

    def _house_call(self):
        if not plain.qualifies(self.game, self.dealer):
            return Call("no-qualify")
        count = plain.count(self.dealer)[0] if self.game == "lucky8" else plain.points(self.dealer)
        return Announce(0, count)

    def _hands(self):
        seats = self.seats
        acts = [DealCards(n) for n in (*self.dealing, 0)]
        acts += self._shuffled(
            Fold(n) if seat.folded else Raise(n, seat.bets["ante"]) for n, seat in seats.items()
        )
        for n in (n for n in self.settling if seats[n].folded):
            if "bonus" in seats[n].bets:
                acts.append(Turn(n))
            acts += [*self._settling(n), Collect(n)]
        if raisers := [n for n in self.settling if not seats[n].folded]:
            acts += [Turn(0), *self._setting(0, self.dealer), self._house_call()]
        for n in raisers:
            setting = self._setting(
                n, seats[n].cards, seats[n].pile if seats[n].as_set else range(8)
            )
            acts += [Turn(n), *setting, *self._settling(n), Collect(n)]
        return [*acts, Collect(0)]

    def _grid(self):
        acts = [DealCards()] * plain.last_box(self.dealer)
        acts.append(Call(plain.winning_bet(self.dealer).replace("_", "-")))
        acts += (act for n in self.settling for act in self._taking(n))
        paying = [act for n in self.settling for act in self._paying(n)]
        floor = [act for act in paying if not isinstance(act, Pay)][:2]
        return [*acts, *floor, *(act for act in paying if isinstance(act, Pay)), Collect(0)]
