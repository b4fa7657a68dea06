"""The report on a shift at the live table, with an audition's verdict and the way to its tape."""

from collections import Counter
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.core.language import Phrase, tr
from trainer.core.money import dollars
from trainer.core.words import counted, time_in_words
from trainer.house.game import Subject
from trainer.shift.live import DealtShift
from trainer.shift.report import report_on_rounds
from trainer.shift.standard import seconds_a_player, shortfalls
from trainer.shift.words import describe_shortfalls, name_shift
from trainer.table.books import Books
from trainer.table.scene import table_scene
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.tables import TableView
from trainer.ui.kit.widgets import Label, Panel, Strip, aside, column, row, section
from trainer.ui.live.tape import TapeScreen, scene_after
from trainer.ui.play.results import figure
from trainer.ui.screens.screen import Navigator, Screen


def _books(books: Books, *, was_quit: bool) -> QWidget:
    figures = {
        "Opening rack": dollars(books.opening),
        "Fills": dollars(books.fills),
        "Drop": dollars(books.drop),
        "Closing rack": dollars(books.closing),
        "The table won" if books.win >= 0 else "The table lost": dollars(abs(books.win)),
        "Your tokes": dollars(books.tokes if was_quit else books.all_tokes),
    }
    pairs = (
        (
            row(
                None,
                Label(name, theme.SMALL + 1, theme.MUTED),
                Label(amount, weight=theme.BOLD),
                None,
            ),
            1,
        )
        for name, amount in figures.items()
    )
    return Panel(row(*pairs, margin=(14, 8)))


class ShiftScreen(Screen):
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
        is_past: bool = False,
    ) -> None:
        """The day's practice `goes_on` after some shifts. One that `is_past` is shown with its date."""
        super().__init__(navigator)
        self._goes_on = goes_on
        self.shift = shift
        record = shift.record
        report = report_on_rounds(shift.rounds)
        self._found = [
            (n, each) for n, dealt in enumerate(shift.rounds) for each in dealt.ruling.faults
        ]
        facts = [str(self.subject.title), name_shift(record)]
        buttons = [self.key_button("The tape", "T", self._open_tape, Look.PLAIN)]
        if is_past:
            facts.append(time_in_words(datetime.fromtimestamp(record.rounds[0].at)))
        else:
            facts.append(counted(record.rounds[-1].players, "player"))
        if goes_on:
            buttons.append(self.key_button("Go on", keys.ENTER, navigator.pop, Look.PRIMARY))
        elif not is_past:
            again = partial(navigator.start_live, shift.plan)
            buttons.append(self.key_button("Again", "A", again, Look.PRIMARY))
        header = self.header("  ·  ".join(facts), *buttons)
        rack = report.rack_over
        figures = (
            figure(
                "Clean rounds",
                f"{report.clean_rounds} of {report.rounds}",
                counted(len(self._found), "fault"),
                theme.ACCENT,
            ),
            figure(
                "Rounds an hour",
                f"{report.rounds_an_hour:.0f}" if report.rounds else "–",
                f"{seconds_a_player(record.rounds):.0f} s a player",
            ),
            figure("Overpaid", dollars(report.overpaid), "the house's loss"),
            figure("Underpaid", dollars(report.underpaid), "the players' loss"),
            figure(
                "The rack",
                dollars(abs(rack)),
                "over" if rack > 0 else "short" if rack else "it balances",
            ),
            figure(
                "Trouble caught",
                f"{report.caught} of {report.caught + report.missed}",
                counted(report.false_alarms, "false alarm"),
            ),
        )
        page = column(header, gap=12, margin=(20, 16))
        if record.has_verdict:
            page.add(self._verdict())
        page.add(row(*((each, 1) for each in figures), gap=12))
        if record.head.books:
            page.add(_books(record.head.books, was_quit=not record.head.finished))
        page.add((self._faults(), 1))
        self.setLayout(page)

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self.shift.plan.drill)

    def arrive(self) -> None:
        self.focus_again(self.table if self._found and not self._goes_on else self)

    def press(self, key: str) -> None:
        if key in (keys.UP, keys.DOWN) and self._found:
            self.table.selectRow(
                (self.table.chosen + (1 if key == keys.DOWN else -1)) % len(self._found)
            )

    def _verdict(self) -> QWidget:
        reasons = shortfalls(self.shift.record)
        word, colour = ("✗ Not passed", theme.WRONG) if reasons else ("✓ Passed", theme.RIGHT)
        why = describe_shortfalls(reasons) or tr(
            "Every bet ended right, no trouble was missed, and the pace was good."
        )
        return Panel(
            row(
                Label(word, theme.HEADING + 4, colour, theme.BOLD),
                (Label(why, theme.BODY + 1, wrap=True), 1),
                gap=24,
                margin=(20, 14),
            )
        )

    def _faults(self) -> QWidget:
        """Lists the faults, beside the table as it was at the chosen one."""
        self.felt = FeltView(self.session.preferences)
        self._told = Label("✓ No faults", theme.BODY + 1, wrap=True, align=CENTRE)
        shown = Panel(column((self.felt, 1), self._told, gap=10, margin=(14, 12)))
        self.table = TableView("Faults", (2, 9), size=theme.SMALL + 1)
        if not self._found:
            last = self.shift.rounds[-1].ruling.tables[-2]
            self.felt.show_scene(table_scene(last), self.shift.plan.rules)
            return shown
        self.table.fill(
            ("Round", "Fault"),
            [
                (str(n + 1), str(each.kind.words) + " (corrected)" * each.mended)
                for n, each in self._found
            ],
        )
        self.table.selectionModel().currentRowChanged.connect(self._show_fault)
        self.table.entered_row.connect(self._open_tape)
        self._show_fault()
        kinds = Counter(each.kind for _, each in self._found)
        repeated = [f"{kind.words}: {n} times" for kind, n in kinds.most_common() if n > 1]
        by_kind = [aside("  ·  ".join(repeated))] if repeated else []
        return Strip(row((section("Faults", *by_kind, (self.table, 1)), 1), (shown, 2), gap=12))

    def _show_fault(self) -> None:
        number, fault = self._found[self.table.chosen]
        dealt = self.shift.rounds[number]
        before = dealt.ruling.tables[fault.at]
        act = dealt.round.acts[fault.at].act
        self.felt.show_scene(scene_after(before, act, [fault]), self.shift.plan.rules)
        self._told.setText(f"✗ {fault.reason}")

    def _open_tape(self) -> None:
        tape = TapeScreen(self.navigator, self.shift.plan, self.shift.rounds)
        self.navigator.push(tape)
        if self._found:
            number, fault = self._found[self.table.chosen]
            tape.go_to(number, fault.at)
