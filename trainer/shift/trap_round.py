"""Deals a short fresh round with the trap that a dealer fell into, from just before the moment."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.chips import FULL_STACK, by_colour, stacked
from trainer.core.duties import Duties
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import DealingCase, HandCase, SeatCase
from trainer.drills.drill import PLAIN, Drill
from trainer.table.acts import HOUSE, TOKE, Act, Settle
from trainer.table.faults import Fault, Task
from trainer.table.money import picking
from trainer.table.money.transaction import Transaction, TransactionKind
from trainer.table.new_deck import pick_new_deck
from trainer.table.players import next_deal, seat_players
from trainer.table.prompts import prompt
from trainer.table.referee.ruling import Ruling
from trainer.table.right_acts import model_round, right_acts
from trainer.table.round import Deal, Round, TimedAct, TroubleKind
from trainer.table.state import TableState, open_table
from trainer.table.trouble import shows_mis_set_hand, troubles

_MOST_TRIES = 60
_STAKE_STEP = 10 * DOLLAR
"""A stake that moves by this is as odd or as even as it was."""
_TASKS_OF_TWO_SEATS = (Task.DEAL, Task.ORDER)
_TASKS_OF_A_RESULT = (Task.SETTLE, Task.PROVE, Task.APPROVAL, Task.CALLING, Task.REPORT)
_TOKES = (DOLLAR, 2 * DOLLAR, 5 * DOLLAR)


def _transaction_like(rng: Random, rules: Rules, old: Transaction, seat: int) -> Transaction | None:
    """Picks other money for the same kind of transaction. A buy-in is no smaller, so it needs the same calls."""
    chips = rules.chips
    match old.kind:
        case TransactionKind.BUY_IN:
            notes = picking.pick_notes(rng, old.worth)
            is_misnamed = old.named not in (0, old.worth)
            return picking.pick_buy_in(rng, seat, notes, misnamed=is_misnamed)
        case TransactionKind.CHANGE:
            change = picking.pick_change(rng, chips, rules.limits, seat, old.worth)
            if change and old.colour:
                return picking.with_colour_wanted(rng, chips, rules.limits, change)
            return change
        case TransactionKind.COLOUR_UP:
            has_halves = any(chip % DOLLAR for chip in old.chips)
            colours = len(by_colour(old.chips))
            return picking.pick_colour_up(
                rng, chips, seat, 2 * old.worth, colours, halves=has_halves
            )
        case TransactionKind.FILL:
            stacks = {
                chip: max(1, cents // chip // FULL_STACK)
                for chip, cents in old.slip
                if chip in chips.values
            }
            error = rng.choice(list(picking.FillError)) if old.wrong_lines else None
            return picking.pick_fill(rng, chips, stacks, error) if stacks else None
    return Transaction(old.kind, seat, stacks=stacked(chips.make(rng.choice(_TOKES))))


def _skills_of(drill: Drill, case: object, rules: Rules) -> set[str]:
    return {each.id for each in drill.skills if each.weight and each.fits(case, rules)}


class _Candidate(Struct, frozen=True):
    """A fresh round, and how it is unlike the trap."""

    lacks_the_moment: bool
    features_unlike: int
    round: Round


class _TrapDealer:
    """What it was that went wrong, and the making of rounds that have the same in them."""

    def __init__(
        self, rng: Random, drills: Sequence[Drill], rules: Rules, ruling: Ruling, fault: Fault
    ) -> None:
        self._rng = rng
        self._rules = rules
        self._procedure = ruling.procedure
        self._fault = fault
        self._task = fault.kind.task
        self._old = ruling.round.deal
        tables = ruling.tables
        self._table = tables[min(fault.at, len(tables) - 1)]
        self._seat = (
            fault.seat if fault.seat in self._old.players else self._table.setup.settle_order[0]
        )
        self._due = next(map(type, right_acts(self._table)), None)
        self._trouble = fault.trouble
        if self._task is Task.READ and shows_mis_set_hand(self._table, fault.seat):
            self._trouble = TroubleKind.MIS_SET
        self._payouts = next((each for each in drills if each.trains == "settle"), None)
        self._reading = next(
            (each for each in drills if each.case_type in (HandCase, DealingCase)), None
        )

    def _hand_read(self, deal: Deal, seat: int) -> Cards:
        return deal.dealer if self._fault.seat == HOUSE else deal.players[seat].cards

    def _features(self, deal: Deal, seat: int) -> set[object]:
        """Lists what made a seat's cards hard: their skills, and what became of each bet."""
        if self._trouble or open_table(self._procedure, self._rules, deal).setup.misdealt:
            return set()
        player = deal.players[seat]
        if self._task is Task.READ and self._reading:
            hand = self._reading.case_type(self._hand_read(deal, seat))
            return {*_skills_of(self._reading, hand, self._rules)}
        if self._task in _TASKS_OF_A_RESULT and self._payouts:
            fates = self._procedure.settle(self._rules, player, deal.dealer)
            skills = _skills_of(self._payouts, SeatCase(deal.dealer, player), self._rules)
            return {*skills, *((bet.bet, bet.action) for bet in fates)}
        return set()

    def _stakes(self) -> dict[str, int]:
        """Gives the same bets, a little higher where the limits allow."""
        bets = {}
        for name, cents in self._old.players[self._seat].bets.items():
            limits = self._procedure.limits(self._rules, name)
            higher = cents + _STAKE_STEP * self._rng.randint(1, 2)
            bets[name] = (
                higher
                if limits.least <= higher <= limits.most
                else max(limits.least, min(cents, limits.most))
            )
        return bets

    def _with_cards_planted(self, deal: Deal, seat: int, wanted: set[object]) -> Deal:
        """Has a drill deal the cards, for one of the skills that the trap's cards had."""
        rng = self._rng
        rules = self._rules
        procedure = self._procedure
        deck = procedure.deck(rules)
        skill = rng.choice(sorted(each for each in wanted if isinstance(each, str)) or [PLAIN])
        if self._task is Task.READ and self._reading:
            hand = self._reading.deal(rng, rules, skill).dealer
            other = deck.draw(rng, procedure.hand_size, hand)
            dealer, cards = (hand, other) if self._fault.seat == HOUSE else (other, hand)
            player = procedure.show_hand(rules, Seat(cards, self._stakes()), None)
        elif self._payouts:
            case = self._payouts.deal(rng, rules, skill)
            dealer = case.dealer
            player = Seat(case.seat.cards, self._stakes(), case.seat.folded)
            if not player.folded:
                player = procedure.show_hand(rules, player, None)
        else:
            return deal
        dealer += deck.draw(rng, len(deal.dealer) - len(dealer), dealer)
        return structs.replace(deal, dealer=dealer, seats=(*deal.seats[: seat - 1], player))

    def _transactions(self, deal: Deal, seat: int) -> tuple[Transaction, ...]:
        work = self._table.work
        if not work:
            return ()
        old = work.transaction
        stays = not (old.leaves or old.doubt)
        place = seat if stays else min({1, 2, 3} - set(deal.players))
        fresh = _transaction_like(self._rng, self._rules, old, place)
        if not fresh:
            return ()
        look = deal.looks[seat - 1] if stays and old.seat else old.look
        same = ("arrives", "leaves", "doubt", "slip_error")
        return (structs.replace(fresh, look=look, **{name: getattr(old, name) for name in same}),)

    def _with_occasions(self, deal: Deal, seat: int) -> Deal:
        """Keeps whatever else the fault needed: its money, its new deck, or its guest."""
        old = self._old
        deal = structs.replace(
            deal, transactions=self._transactions(deal, seat), cards_only=old.cards_only
        )
        if self._fault.bet == TOKE:
            deal = structs.replace(deal, for_dealer={seat: self._rng.choice(_TOKES)})
        if self._task is Task.SECURITY and not deal.transactions:
            deck = self._procedure.deck(self._rules)
            new_deck = old.new_deck and pick_new_deck(self._rng, deck, old.new_deck.flaw)
            return structs.replace(
                deal, taps_in=old.taps_in, unloaded=old.unloaded, new_deck=new_deck
            )
        if self._task is Task.GUESTS and not deal.transactions:
            question = old.question and structs.replace(old.question, seat=seat)
            return structs.replace(deal, question=question, disputes=0 if question else seat)
        return deal

    def _shows_its_trouble(self, table: TableState, seat: int) -> bool:
        if self._trouble is TroubleKind.MIS_SET:
            return shows_mis_set_hand(table, seat)
        return any(each.kind is self._trouble for each in troubles(table))

    def _lead_in(self, model: Sequence[tuple[TableState, Act]]) -> tuple[TimedAct, ...]:
        """Gives the model dealer's acts, up to the start of the duty in which the fault was made."""
        if self._trouble or not self._table.begun:
            return ()
        as_was_due = [at for at, (_, act) in enumerate(model) if type(act) is self._due]
        settling = [at for at, (_, act) in enumerate(model) if isinstance(act, Settle)]
        moment = min(as_was_due or settling, default=0)
        duty = prompt(model[moment][0])
        while moment and prompt(model[moment - 1][0]) == duty:
            moment -= 1
        return tuple(TimedAct(0, act) for _, act in model[:moment])

    def _try(self, duties: Duties, wanted: set[object]) -> _Candidate:
        procedure = self._procedure
        rules = self._rules
        count = min(2, rules.seats) if self._task in _TASKS_OF_TWO_SEATS else 1
        players = seat_players(self._rng, procedure, rules, count)
        seat = players[-1].seat
        deal = next_deal(self._rng, procedure, rules, players, self._trouble)
        if wanted:
            deal = self._with_cards_planted(deal, seat, wanted)
        deal = structs.replace(self._with_occasions(deal, seat), duties=duties, bankrolls=())
        model = list(model_round(open_table(procedure, rules, deal)))
        if self._trouble:
            has_the_moment = any(self._shows_its_trouble(table, seat) for table, _ in model)
        else:
            has_the_moment = self._due is None or any(type(act) is self._due for _, act in model)
        features_unlike = len(wanted ^ self._features(deal, seat))
        return _Candidate(not has_the_moment, features_unlike, Round(deal, self._lead_in(model)))

    def fresh_round(self, duties: Duties) -> Round:
        """Deals rounds until one has all that the trap had, or else gives the nearest."""
        wanted = self._features(self._old, self._seat)
        candidates = []
        for _ in range(_MOST_TRIES):
            candidate = self._try(duties, wanted)
            if not (candidate.lacks_the_moment or candidate.features_unlike):
                return candidate.round
            candidates.append(candidate)
        return min(candidates, key=lambda each: (each.lacks_the_moment, each.features_unlike)).round


def trap_round(
    rng: Random,
    drills: Sequence[Drill],
    rules: Rules,
    ruling: Ruling,
    fault: Fault,
    learned: Duties,
) -> Round:
    """Deals a round like the one in which a fault was made, under those of its duties that are `learned`."""
    duties = tuple(
        each for each in ruling.round.deal.duties if each in learned and each in rules.duties
    )
    return _TrapDealer(rng, drills, rules, ruling, fault).fresh_round(duties)
