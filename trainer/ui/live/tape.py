"""The tape: a shift replayed on a timeline, with its faults and long hesitations marked."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial

from msgspec import Struct, structs
from PySide6.QtCore import QPointF, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.core.language import Phrase
from trainer.house.game import Game, Subject
from trainer.house.round_file import write_round
from trainer.scene.scene import Scene
from trainer.shift.live import DealtRound
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table import acts as a
from trainer.table.apply import apply
from trainer.table.faults import Fault
from trainer.table.right_acts import right_acts
from trainer.table.round import Round
from trainer.table.scene import act_shown, fault_flag, table_scene
from trainer.table.state import TableState, finishes_work
from trainer.table.words import describe_act
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import files, keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Panel, column
from trainer.ui.screens.screen import Navigator, Screen

_SHORTEST_MS = 350
_LONGEST_MS = 2000
"""A replay leaves time to see each act, and does not sit through a hesitation."""


class Moment(Struct, frozen=True):
    """One act on the tape, or with `at` of -1 the start of a round."""

    number: int
    at: int
    ms: int
    """Since the shift began."""
    faults: tuple[Fault, ...] = ()
    hesitation: int = 0


def moments_of(rounds: Sequence[DealtRound]) -> list[Moment]:
    moments = []
    start = 0
    for number, dealt in enumerate(rounds):
        moments.append(Moment(number, -1, start))
        for at, each in enumerate(dealt.round.acts):
            faults = tuple(fault for fault in dealt.ruling.faults if fault.at == at)
            moments.append(
                Moment(number, at, start + each.ms, faults, dealt.ruling.hesitations.get(at, 0))
            )
        start = moments[-1].ms + 1000
    return moments


def scene_after(before: TableState, act: a.Act, faults: Sequence[Fault]) -> Scene:
    """Shows the table just after an act, with its faults ringed."""
    after = apply(before, act)
    # Once the cards are gone there is nothing to learn from, so a fault shows them still there.
    clears = finishes_work(before, after) or (faults and isinstance(act, a.Collect))
    scene = table_scene(before if clears else after)
    return scene.with_items(*act_shown(before, act), *map(fault_flag, faults))


class Timeline(QWidget):
    """A fault is a cross in a square, and a hesitation is dots in a circle."""

    chosen = Signal(int)

    def __init__(self, moments: Sequence[Moment]) -> None:
        super().__init__()
        self._moments = moments
        self.index = 0
        self.setAccessibleName("The timeline")

    def sizeHint(self) -> QSize:
        return QSize(px(600), px(30))

    def place(self, index: int) -> QPointF:
        share = self._moments[index].ms / max(1, self._moments[-1].ms)
        return QPointF(px(12) + share * (self.width() - px(24)), self.height() / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def distance(index: int) -> float:
            marked = self._moments[index].faults or self._moments[index].hesitation
            gap = abs(self.place(index).x() - event.position().x())
            return gap - 1000 * bool(marked and gap < px(10))

        self.chosen.emit(min(range(len(self._moments)), key=distance))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        here = self.place(self.index).x()
        middle = self.height() / 2
        with smooth_painter(self) as painter:
            track = QRectF(px(12), middle - px(3), self.width() - px(24), px(6))
            draw_box(painter, track, px(3), theme.LINE)
            track.setRight(here)
            draw_box(painter, track, px(3), theme.faded(theme.ACCENT, 0.6))
            for index, each in enumerate(self._moments):
                mark = QRectF(0, 0, px(18), px(18))
                mark.moveCenter(self.place(index))
                if each.faults or each.hesitation:
                    sign, colour, radius = (
                        ("✗", theme.WRONG, 4) if each.faults else ("…", theme.BUILDING, 9)
                    )
                    draw_box(painter, mark, px(radius), colour)
                    draw_text(painter, mark, sign, theme.font(px(12), theme.BOLD), theme.INK)
                elif each.at < 0:
                    draw_box(painter, mark.adjusted(px(8), 0, -px(8), 0), 1, theme.MUTED)
            draw_box(
                painter,
                QRectF(here - px(12), middle - px(13), px(24), px(26)),
                px(7),
                None,
                theme.TEXT,
                px(2),
            )


class TapeScreen(Screen):
    KEYS = (
        ("Left, Right", Phrase("Show the step before, or the next")),
        ("Up, Down", Phrase("Jump to the mark before, or the next")),
        ("Space", Phrase("Play or stop")),
        ("A", Phrase("Deal again from just before this step")),
        ("S", Phrase("Save this round as a file")),
    )

    def __init__(self, navigator: Navigator, plan: LivePlan, rounds: Sequence[DealtRound]) -> None:
        super().__init__(navigator)
        self._plan = plan
        self._rounds = rounds
        self._moments = moments_of(rounds)
        self._marks = [
            at for at, each in enumerate(self._moments) if each.faults or each.hesitation
        ]
        self.felt = FeltView(self.session.preferences)
        self.timeline = Timeline(self._moments)
        self.timeline.chosen.connect(self._stop_at)
        self._did = Label("", theme.BODY, weight=theme.SEMIBOLD)
        self._notice = Notice()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self._play = self.key_button("Play", keys.SPACE, self._toggle)
        moves = []
        for label, cap, key, move in (
            ("Back", "←", keys.LEFT, partial(self._step, -1)),
            ("Forward", "→", keys.RIGHT, partial(self._step, 1)),
            ("Previous mark", "↑", keys.UP, partial(self._jump, -1)),
            ("Next mark", "↓", keys.DOWN, partial(self._jump, 1)),
        ):
            moves.append(Button(label, move, cap, Look.QUIET, height=34, size=theme.SMALL + 1))
            self.shortcuts[key] = moves[-1].click
        header = self.header(
            "The tape",
            self._play,
            *moves,
            self.key_button("Save the round", "S", self._save),
            self.key_button("Deal again from here", "A", self._deal_again, Look.PRIMARY, 36),
            back="Close",
        )
        words = Panel(
            column(self.timeline, self._did, (self._notice, 1), gap=0, margin=(16, 6)), 102
        )
        self.setLayout(column(header, (self.felt, 1), words, gap=4, margin=(12, 6)))
        self._show(0)

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self._plan.drill)

    @property
    def moment(self) -> Moment:
        return self._moments[self.timeline.index]

    def go_to(self, number: int, at: int) -> None:
        self._stop_at(
            next(
                i for i, each in enumerate(self._moments) if (each.number, each.at) == (number, at)
            )
        )

    def _stop_at(self, index: int) -> None:
        self.suspend()
        self._show(index)

    def _step(self, way: int) -> None:
        self._stop_at(max(0, min(self.timeline.index + way, len(self._moments) - 1)))

    def _jump(self, way: int) -> None:
        here = self.timeline.index
        marks = self._marks
        if marks:
            self._stop_at(
                marks[
                    (bisect_right(marks, here) if way > 0 else bisect_left(marks, here) - 1)
                    % len(marks)
                ]
            )

    def _toggle(self) -> None:
        if self._timer.isActive():
            self.suspend()
        else:
            self._play.set_label("Stop")
            self._play_on()

    def _play_on(self) -> None:
        """Shows the next act. The replay stops by itself at a fault, and at the end."""
        self._show(index := (self.timeline.index + 1) % len(self._moments))
        if self.moment.faults or index + 1 == len(self._moments):
            self.suspend()
        else:
            self._timer.start(
                max(_SHORTEST_MS, min(self._moments[index + 1].ms - self.moment.ms, _LONGEST_MS))
            )

    def suspend(self) -> None:
        self._timer.stop()
        self._play.set_label("Play")

    def _show(self, index: int) -> None:
        self.timeline.index = index
        self.timeline.update()
        moment = self.moment
        dealt = self._rounds[moment.number]
        before = dealt.ruling.tables[max(0, moment.at)]
        self._notice.clear()
        if moment.at < 0:
            scene = table_scene(before)
            did = "Between rounds." if before.work else "The bets are down."
        else:
            act = dealt.round.acts[moment.at].act
            did = describe_act(before, act)
            scene = scene_after(before, act, moment.faults)
            right = next(iter(right_acts(before)), None)
            if moment.faults:
                told = " ".join(
                    str(each.reason) + " You corrected it." * each.mended for each in moment.faults
                )
                self._notice.say(f"✗ {told}", theme.WRONG)
                did += (
                    f"     The right step: {describe_act(before, right)}"
                    if right and right != act
                    else ""
                )
            elif moment.hesitation:
                self._notice.say(
                    f"… This took you {moment.hesitation / 1000:.0f} seconds.", theme.BUILDING
                )
        minutes, seconds = divmod(moment.ms // 1000, 60)
        self._did.setText(f"Round {moment.number + 1}  ·  {minutes}:{seconds:02}  ·  {did}")
        self.felt.show_scene(scene, self._plan.rules)

    def _deal_again(self) -> None:
        stored = self._rounds[self.moment.number].round
        start = Round(stored.deal, stored.acts[: max(0, self.moment.at)])
        level = self._plan.level if self._plan.level.floor_stops else HelpLevel.WATCHED
        self.suspend()
        self.navigator.start_live(
            structs.replace(self._plan, level=level, rounds=1, minutes=0, start=start)
        )

    def _save(self) -> None:
        dealt = self._rounds[self.moment.number]
        game = self.subject
        if isinstance(game, Game):
            text = write_round(game, dealt.ruling.opened.setup, dealt.round)
            self.suspend()
            files.save(
                self._notice, f"{game.title} round {self.moment.number + 1}.toml", text.encode
            )
