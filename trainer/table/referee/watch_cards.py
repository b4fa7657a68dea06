"""The referee's eye on the cards and the calls."""

from trainer.table import acts as a
from trainer.table import faults as f
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, DealerAct
from trainer.table.referee.notebook import Notebook
from trainer.table.round import TroubleKind
from trainer.table.state import TableState, Where
from trainer.table.trouble import card_is_past
from trainer.table.words import describe_act, hand_name, speech

_TOO_SOON = "Turn no cards until the players have folded or raised."


class CardWatch:
    def __init__(self, notes: Notebook) -> None:
        self._notes = notes
        self._tried_to_call = False
        self._wrong_calls: dict[int, list[tuple[object, ...]]] = {}

    def see_deal(self, table: TableState, act: a.DealCards) -> None:
        setup = table.setup
        write = self._notes.write
        if not table.closed:
            write("open", f.BETTING_NOT_CLOSED, "Call “no more bets” before you deal a card.")
        if setup.procedure.hand_size:
            due = next(
                n for n in (*setup.deal_order, HOUSE) if table.places[n].where is Where.SHUFFLER
            )
            if act.seat != due:
                told = f"Deal from your {setup.rules.deal_from}, and to yourself last: seat {due} was next."
                write("deal", f.DEAL_ORDER, told, act.seat)
            if table.house.where is Where.UP:
                write("too soon", f.TURNED_TOO_SOON, _TOO_SOON)
        elif table.on_grid >= setup.cards_due:
            write("past", f.DEALT_PAST_END, f"{self._house(table)} Stop there, and call the floor.")

    def see(self, table: TableState, act: DealerAct) -> None:
        if isinstance(act, a.Turn) and table.places[act.seat].where is Where.DOWN:
            self._turning(table, act.seat)
        elif isinstance(act, a.Collect) and table.setup.procedure.hand_size:
            self._collecting(table, act.seat)
        elif isinstance(act, a.SetHand):
            self._setting(table, act)
        elif isinstance(act, a.Announce):
            self._calling(table, act, act.seat)
        elif isinstance(act, a.Call) and act.what not in (NO_MORE_BETS, FLOOR):
            self._calling(table, act, HOUSE)
        elif isinstance(act, a.Settle) and not table.places[act.seat].bets[act.bet].touched:
            self._settling(table, act.seat, act.bet)

    def _house(self, table: TableState) -> str:
        return table.setup.procedure.explain_house(table.setup.deal.dealer)

    def _turning(self, table: TableState, seat: int) -> None:
        players = table.setup.players
        if any(not table.places[each].decided for each in ([seat] if seat else players)):
            if "deal" not in self._notes or all(
                table.places[n].where is not Where.SHUFFLER for n in players
            ):
                self._notes.write("too soon", f.TURNED_TOO_SOON, _TOO_SOON, seat)
        elif seat == HOUSE and (
            left := [n for n in table.setup.settle_order if table.folded(n) and _is_open(table, n)]
        ):
            told = f"Settle the fold at seat {left[0]} before you turn your own cards."
            ante = table.setup.procedure.ante
            skipped = [(n, name) for n in left for name in table.places[n].bets]
            self._notes.write_if_they_come_back(
                skipped, f.FOLD_LEFT, told, left[0], ante, sure=True
            )

    def _collecting(self, table: TableState, seat: int) -> None:
        """Until a player decides, no bet is due there, so no other fault would show this."""
        if undecided := [n for n in table.waits_on_cards(seat) if not table.places[n].decided]:
            told = f"Seat {undecided[0]} has not folded or raised yet. Leave the cards."
            self._notes.write("too soon", f.COLLECTED_TOO_SOON, told, seat)

    def _setting(self, table: TableState, act: a.SetHand) -> None:
        setup = table.setup
        hand = setup.hands[act.seat]
        if setup.procedure.is_best(hand, act.sets):
            cleared = any(
                place.where is Where.DISCARDS
                for place in table.places.values()
                if place.decided and place.sets
            )
            self._notes.change(("set", act.seat), mended=bool(act.seat) or not cleared)
        elif setup.house_plays and not hand.folded:
            flaw = setup.procedure.setting_flaw(hand, act.sets) or "That is not the best setting."
            self._write_setting(table, act.seat, f.MIS_SET, f"{flaw} ")

    def _write_setting(
        self, table: TableState, seat: int, kind: f.FaultKind, why: str = ""
    ) -> None:
        procedure = table.setup.procedure
        hand = table.setup.hands[seat]
        best = describe_act(table, a.SetHand(seat, procedure.best_sets(hand)))
        if seat and procedure.is_mis_set(hand):
            told = f"Seat {seat} set their hand wrong. {best}"
            self._notes.write(
                ("set", seat), f.TROUBLE_MISSED, told, seat, trouble=TroubleKind.MIS_SET
            )
        else:
            self._notes.write(("set", seat), kind, why + best, seat)

    def _calling(self, table: TableState, call: a.Call | a.Announce, seat: int) -> None:
        setup = table.setup
        sets = table.places[seat].sets
        key: tuple[object, ...]
        is_true = table.house_is_known and call == setup.house_call
        if isinstance(call, a.Announce):
            is_true = call.number == setup.procedure.number(setup.hands[seat])
            if not is_true and ("set", seat) in self._notes and call.number == len(sets or ()):
                # The call follows the setting, which is the one slip.
                self._tried_to_call |= seat == HOUSE
                return
        if is_true:
            for key in self._wrong_calls.pop(seat, []):
                self._notes.change(key, mended=True)
            return
        if table.house_is_known or seat:
            self._tried_to_call |= seat == HOUSE
            right = (
                a.Announce(seat, setup.procedure.number(setup.hands[seat]))
                if seat
                else setup.house_call
            )
            told = f"{'' if seat else self._house(table)} The right call is “{speech(table, right)}”".strip()
            key = ("call", seat)
            self._wrong_calls.setdefault(seat, []).append(key)
        else:
            key = ("call", seat, table.on_grid)
            goes_on = "The game is not over: deal on."
            told = "Turn your cards before you call them." if setup.procedure.hand_size else goes_on
        self._notes.write(key, f.WRONG_CALL, told, seat)

    def _settling(self, table: TableState, seat: int, bet: str) -> None:
        setup = table.setup
        place = table.places[seat]
        write = self._notes.write
        procedure = setup.procedure
        folded = table.folded(seat)
        is_side = procedure.rides_on(bet) == procedure.side_bet
        needs_hand = is_side or (not folded and setup.house_plays)
        if not (folded or table.house_is_known or table.house.where is Where.DISCARDS):
            write(
                "unseen", f.SETTLED_UNSEEN, "Settle nothing until your cards have decided it.", seat
            )
            return
        if needs_hand and place.where is Where.DOWN and "unseen" not in self._notes:
            told = f"Turn {hand_name(seat)} before you settle it."
            write(("unseen", seat), f.SETTLED_UNSEEN, told, seat)
        if folded or not table.house_is_known:
            return
        if card_is_past(table):
            write("floor", f.FLOOR_NOT_CALLED, "A card past the match is for the floor to decide.")
        for each in (HOUSE, seat) if procedure.sets_hands and setup.house_plays else ():
            up = table.places[each]
            if (
                up.where is Where.UP
                and up.sets is None
                and not procedure.is_best(setup.hands[each], ())
            ):
                self._write_setting(table, each, f.HAND_NOT_SET)
        if not (table.announced or self._tried_to_call):
            write(
                "call",
                f.CALL_MISSED,
                f"Make the call before you settle: “{speech(table, setup.house_call)}”",
            )

    def finish(self, table: TableState) -> None:
        hands = table.setup.hands if table.setup.procedure.hand_size else [HOUSE]
        if left := [n for n in hands if table.places[n].where is Where.SHUFFLER]:
            if table.begun and table.setup.procedure.hand_size:
                self._notes.write(
                    "deal", f.DEAL_ORDER, "Every player is dealt a hand, and then you.", left[-1]
                )
        elif not table.cleared:
            self._notes.write("left", f.CARDS_LEFT, "Collect every card to end the round.")


def _is_open(table: TableState, seat: int) -> bool:
    return any(bet.stake and not bet.touched for bet in table.places[seat].bets.values())
