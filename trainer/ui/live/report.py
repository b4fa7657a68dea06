"""The report on a shift at the live table, with an audition's verdict and the way to its tape."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.core.language import Phrase, Text, tr, tr_count
from trainer.core.money import dollars
from trainer.core.words import time_in_words
from trainer.house.game import Subject
from trainer.practice.profile import Profile
from trainer.shift.live import DealtShift
from trainer.shift.record import ShiftRecord
from trainer.shift.report import report_on_rounds
from trainer.shift.standard import SECONDS_A_PLAYER, seconds_a_player, shortfalls
from trainer.shift.words import describe_shortfalls, name_shift
from trainer.table.books import Books
from trainer.table.faults import Fault
from trainer.table.scene import table_scene
from trainer.table.state import last_with_cards
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Look, elided
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.tables import TableView
from trainer.ui.kit.widgets import Box, Label, Panel, Strip, aside, column, row, section
from trainer.ui.live.tape import TapeScreen, scene_after
from trainer.ui.play.scores import figure
from trainer.ui.screens.screen import Navigator, Screen

_WIDEST_NAME = 300


def _verdict_panel(record: ShiftRecord) -> Panel:
    if reasons := shortfalls(record):
        verdict = Label(tr("✗ Not passed"), theme.HEADING + 4, theme.WRONG, theme.BOLD)
        why = describe_shortfalls(reasons)
    else:
        verdict = Label(tr("✓ Passed"), theme.HEADING + 4, theme.RIGHT, theme.BOLD)
        why = tr("Every bet ended right, no trouble was missed, and the pace was good.")
    return Panel(row(verdict, (Label(why, theme.BODY + 1, wrap=True), 1), gap=24, margin=(20, 14)))


def _describe_rack(cents_over: int) -> str:
    if cents_over > 0:
        return tr("over")
    if cents_over < 0:
        return tr("short")
    return tr("it balances")


def _mispaid(title: str, whose_loss: str, *, left_wrong: int, put_right: int) -> Panel:
    total = dollars(left_wrong + put_right)
    if not put_right:
        return figure(title, total, whose_loss)
    return figure(title, total, tr("{amount} of it put right", amount=dollars(put_right)))


def _figures(shift: DealtShift, faults: int) -> Box:
    report = report_on_rounds(shift.rounds)
    pace = seconds_a_player(shift.record.rounds)
    troubles = report.caught + report.missed
    panels = (
        figure(
            tr("Clean rounds"),
            tr("{number} of {total}", number=report.clean_rounds, total=report.rounds),
            tr_count("{count} fault", "{count} faults", faults),
            theme.ACCENT,
        ),
        figure(
            tr("Rounds an hour"),
            f"{report.rounds_an_hour:.0f}" if report.rounds else "–",
            tr(
                "{seconds} s a player, target {target}",
                seconds=round(pace),
                target=SECONDS_A_PLAYER,
            ),
        ),
        _mispaid(
            tr("Overpaid"),
            tr("the house's loss"),
            left_wrong=report.overpaid,
            put_right=report.taken_back,
        ),
        _mispaid(
            tr("Underpaid"),
            tr("the players' loss"),
            left_wrong=report.underpaid,
            put_right=report.made_up,
        ),
        figure(tr("The rack"), dollars(abs(report.rack_over)), _describe_rack(report.rack_over)),
        figure(
            tr("Trouble caught"),
            tr("{number} of {total}", number=report.caught, total=troubles),
            tr_count("{count} false alarm", "{count} false alarms", report.false_alarms),
        ),
    )
    return row(*((panel, 1) for panel in panels), gap=12)


def _books_panel(books: Books, *, was_quit: bool) -> Panel:
    entries = (
        (tr("Opening rack"), books.opening),
        (tr("Fills"), books.fills),
        (tr("Drop"), books.drop),
        (tr("Closing rack"), books.closing),
        (tr("The table won") if books.win >= 0 else tr("The table lost"), abs(books.win)),
        (tr("Your tokes"), books.tokes if was_quit else books.all_tokes),
    )
    line = row(margin=(14, 8))
    for name, cents in entries:
        title = Label(name, theme.SMALL + 1, theme.MUTED)
        amount = Label(dollars(cents), weight=theme.BOLD)
        line.add((row(None, title, amount, None), 1))
    return Panel(line)


def _name_fault(fault: Fault) -> Text:
    return tr("{fault} (corrected)", fault=fault.kind.words) if fault.mended else fault.kind.words


def _describe_repeats(faults: Sequence[Fault]) -> str:
    """Lists the kinds of fault that were made more than once, the commonest first."""
    kinds = Counter(fault.kind for fault in faults)
    return "  ·  ".join(
        tr_count("{fault}: {count} time", "{fault}: {count} times", times, fault=kind.words)
        for kind, times in kinds.most_common()
        if times > 1
    )


class ShiftScreen(Screen):
    """A shift's figures and faults.

    The day's practice `goes_on` after some shifts. An earlier one is the `past_of` a dealer.
    """

    is_results = True
    KEYS = (
        ("Up, Down", Phrase("Show another fault")),
        ("T", Phrase("Open the tape at it")),
        ("A", Phrase("Deal another shift")),
    )

    def __init__(
        self,
        navigator: Navigator,
        shift: DealtShift,
        *,
        goes_on: bool = False,
        past_of: Profile | None = None,
    ) -> None:
        super().__init__(navigator)
        self.shift = shift
        self._goes_on = goes_on
        self._faults = [
            (number, fault)
            for number, dealt in enumerate(shift.rounds)
            for fault in dealt.ruling.faults
        ]
        """Each with its round's number, from 0."""
        self.felt = FeltView(self.session.preferences)
        self.table = TableView(tr("Faults"), (2, 9))
        self._reason = Label(tr("✓ No faults"), theme.BODY + 1, wrap=True, align=CENTRE)

        record = shift.record
        page = column(self._header(past_of), gap=12, margin=(20, 16))
        if record.has_verdict:
            page.add(_verdict_panel(record))
        page.add(_figures(shift, len(self._faults)))
        if record.head.books:
            page.add(_books_panel(record.head.books, was_quit=not record.head.finished))
        page.add((self._faults_and_felt(), 1))
        self.setLayout(page)

    def _header(self, past_of: Profile | None) -> Box:
        record = self.shift.record
        whose = self.subject.title
        if past_of and past_of.id != self.session.logbook.profile.id:
            whose = elided(past_of.name, theme.HEADING, _WIDEST_NAME)
        if past_of:
            detail = time_in_words(datetime.fromtimestamp(record.rounds[0].at))
        else:
            detail = tr_count("{count} player", "{count} players", record.rounds[-1].players)
        title = f"{whose}  ·  {name_shift(record)}  ·  {detail}"

        navigator = self.navigator
        buttons = [self.key_button(tr("The tape"), "T", self._open_tape, Look.PLAIN)]
        if self._goes_on:
            buttons.append(self.key_button(tr("Go on"), keys.ENTER, navigator.pop, Look.PRIMARY))
        elif not past_of:
            again = partial(navigator.start_live, self.shift.plan)
            buttons.append(self.key_button(tr("Again"), "A", again, Look.PRIMARY))
        return self.header(title, *buttons)

    def _faults_and_felt(self) -> QWidget:
        """Lists the faults, beside the table as it was at the chosen one."""
        felt_panel = Panel(column((self.felt, 1), self._reason, gap=10, margin=(14, 12)))
        if not self._faults:
            settled = last_with_cards(self.shift.rounds[-1].ruling.tables)
            self.felt.show_scene(table_scene(settled), self.shift.plan.rules)
            return felt_panel

        rows = [(str(number + 1), _name_fault(fault)) for number, fault in self._faults]
        self.table.fill((tr("Round"), tr("Fault")), rows)
        self.table.selectionModel().currentRowChanged.connect(self._show_fault)
        self.table.entered_row.connect(self._open_tape)
        self._show_fault()
        if repeats := _describe_repeats([fault for _, fault in self._faults]):
            list_panel = section(tr("Faults"), aside(repeats), (self.table, 1))
        else:
            list_panel = section(tr("Faults"), (self.table, 1))
        return Strip(row((list_panel, 1), (felt_panel, 2), gap=12))

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self.shift.plan.drill)

    def arrive(self) -> None:
        # With the keyboard, the list would take the Enter that goes on.
        self.focus_again(self.table if self._faults and not self._goes_on else self)

    def press(self, key: str) -> None:
        if key in (keys.UP, keys.DOWN) and self._faults:
            step = 1 if key == keys.DOWN else -1
            self.table.selectRow((self.table.chosen + step) % len(self._faults))

    def _show_fault(self) -> None:
        number, fault = self._faults[self.table.chosen]
        dealt = self.shift.rounds[number]
        before = dealt.ruling.tables[fault.at]
        act = dealt.round.acts[fault.at].act
        self.felt.show_scene(scene_after(before, act, [fault]), self.shift.plan.rules)
        self._reason.setText(f"✗ {fault.reason}")

    def _open_tape(self) -> None:
        tape = TapeScreen(self.navigator, self.shift.plan, self.shift.rounds)
        self.navigator.push(tape)
        if self._faults:
            number, fault = self._faults[self.table.chosen]
            tape.go_to(number, fault.at)
