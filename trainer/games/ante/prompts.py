"""The questions of an Ante game's prompted table."""

from collections.abc import Iterable

from msgspec import structs

from trainer.core.language import Phrase, tr
from trainer.core.rules import Rules, Side
from trainer.core.settlement import Seat
from trainer.drills.answers import InTurn, Ordered, Target
from trainer.drills.cases import TableCase
from trainer.drills.question import Question, Step, Verdict, at_seat, step_with_key
from trainer.games.ante.irregularities import check_raises, count_cards
from trainer.games.ante.payouts import settle_seat
from trainer.games.ante.procedure import AnteProcedure
from trainer.games.ante.showdown import both_hands, compare_step, house_row
from trainer.games.shared.payouts import settle_step
from trainer.games.shared.prompts import Prompts
from trainer.games.shared.table import next_seat, over_the_cap, seat_target
from trainer.games.shared.terms import (
    DEAL_HANDS,
    DEALT_FROM_LEFT,
    DEALT_FROM_RIGHT,
)
from trainer.scene.scene import DEALER, PLAYER, Item, Mark, Scene, Tag, seat_spot
from trainer.table import acts as a
from trainer.table.acts import HOUSE, Act
from trainer.table.scene import hand_shown
from trainer.table.state import TableState, Where

_HOUSE_ASIDE = "house"
"""The spot where the house hand lies while a player's hand takes up both rows."""
_DEALING_RULE = Phrase("Deal from your far {deal}, and to yourself last.")


class AntePrompts(Prompts):
    """Asks about the deal, any irregularity, the house hand, and then each seat in turn."""

    def __init__(self, procedure: AnteProcedure, case: TableCase, rules: Rules) -> None:
        super().__init__(procedure, case, rules)
        self.game = procedure.hands

    def cards(self, table: TableState) -> Iterable[Item]:
        for seat in table.setup.players:
            if table.places[seat].where is Where.DOWN:
                spot = seat_spot(seat, "cards")
                yield hand_shown(table, seat, spot)
                if table.folded(seat):
                    yield Tag(spot, tr("Fold"))
        if table.house.where is Where.DOWN:
            yield hand_shown(table, HOUSE, DEALER)
        elif table.house.where is Where.UP:
            yield house_row(self.game, self.case.dealer)

    def before(self, table: TableState, act: Act) -> list[Step]:
        if isinstance(act, a.DealCards):
            return [self._deal(table)] if self.first_time("deal") else []
        steps = []
        if table.begun and self.case.irregular and self.first_time("count"):
            steps += count_cards(table, self.felt(table))
        all_decided = all(table.places[seat].decided for seat in table.setup.players)
        if table.setup.misdealt or not all_decided:
            return steps
        if self.case.irregular and self.first_time("raises"):
            steps += check_raises(table, self.felt(table))
        if act == a.Turn(HOUSE):
            felt = self.felt(table).without(DEALER)
            steps += self.game.read_house(felt, self.case.dealer, self.rules)
        elif isinstance(act, a.Turn | a.Take) and self.first_time("seat", act.seat):
            steps += at_seat(act.seat, self._settle(table, act.seat))
        return steps

    def _deal(self, table: TableState) -> Step:
        """Asks for the hands to be dealt in their order."""
        targets = {seat: seat_target(seat) for seat in table.setup.players}
        targets[HOUSE] = Target(DEALER, tr("Dealer"), ("D", "0"))
        dealt = next(later for later, _ in self.play if later.house.where is Where.DOWN)
        form = InTurn(
            tuple(targets.values()),
            tuple(self.cards(dealt)),
            tr("Click each place in turn, or type its key."),
        )
        rule = self.rules.fill_in(_DEALING_RULE)
        question = Question(
            DEAL_HANDS, tr("Deal each hand, in order."), self.felt(table), form, (rule,)
        )

        spots = [targets[act.seat].spot for _, act in self.play if isinstance(act, a.DealCards)]
        turns = [
            Tag(spot, tr("Hand {number}", number=turn), Mark.RIGHT)
            for turn, spot in enumerate(spots, 1)
        ]
        key = Verdict(
            Ordered(tuple(spots)), rule, "Good luck.", self.felt(dealt).with_items(*turns)
        )

        backwards = Ordered((*reversed(spots[:-1]), DEALER))
        mistake = DEALT_FROM_RIGHT if self.rules.deal_from is Side.LEFT else DEALT_FROM_LEFT
        return step_with_key(question, key, [(backwards, mistake)])

    def _which_seat(self, table: TableState, *, folds: bool) -> list[Step]:
        """Asks which seat is next, among the folds or else among the hands that play."""
        waiting = [seat for seat in table.setup.players if table.places[seat].where is Where.DOWN]
        in_order = [act.seat for _, act in self.play if isinstance(act, a.Collect)]
        due = [seat for seat in in_order if seat in waiting and table.folded(seat) == folds]
        task = tr("Take the folds") if folds else tr("Settle the hands")
        return next_seat(self.rules, self.felt(table), task, waiting, due)

    def _with_house_aside(self, scene: Scene) -> Scene:
        """Moves the house hand out of the way of a player's that is to be set."""
        if not self.procedure.sets_hands:
            return scene
        dealer = self.case.dealer
        row = self.game.show_working(_HOUSE_ASIDE, dealer, DEALER)
        unlabelled = tuple(structs.replace(group, label="") for group in row.groups)
        caption = tr("Dealer: {hand}", hand=self.game.describe(dealer))
        return scene.with_items(structs.replace(row, groups=unlabelled, caption=caption))

    def _with_unread_hand(self, scene: Scene, seat: Seat, number: int) -> Scene:
        """Shows a hand that is compared with nothing."""
        row = self.game.show_hand(PLAYER, seat.cards, PLAYER)
        caption = Phrase("Seat {seat} folded") if seat.folded else Phrase("Seat {seat}")
        return scene.with_items(structs.replace(row, caption=str(caption.filled(seat=number))))

    def _settle(self, table: TableState, number: int) -> list[Step]:
        """Brings the next seat to the middle of the felt, and settles it."""
        game = self.game
        dealer = self.case.dealer
        seat = table.setup.hands[number]
        steps = self._which_seat(table, folds=seat.folded)
        stakes = {name: bet.stake for name, bet in table.places[number].bets.items() if bet.stake}
        scene = self.in_hand(table, number, stakes)
        if not seat.folded and table.setup.house_plays:
            whose = tr("seat {seat}", seat=number)
            steps += game.check_player(self._with_house_aside(scene), seat, whose)
            steps.append(compare_step(game, scene, seat, dealer, worked=True))
            scene = both_hands(game, scene, seat, dealer, worked=True)
        else:
            scene = self._with_unread_hand(scene, seat, number)
        settled_seat = settle_seat(game, self.rules, seat, dealer)
        steps += over_the_cap(scene, settled_seat.settled)
        prompt = tr("Settle seat {seat}, losing bets first.", seat=number)
        steps.append(settle_step(scene, prompt, settled_seat, in_order=True))
        return steps
