"""A subject on the home screen: one large button, with its felt and how far along its path one is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.app.preferences import Preferences
from trainer.coach.path import Stage
from trainer.house.game import Game, Subject
from trainer.ui.felt.emblem import Emblem
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.meter import THICKNESS, draw_meter
from trainer.ui.kit.paint import LEFT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Strip, column, row


class PanelButton(Button):
    """A button that holds other widgets."""

    def __init__(self, name: str, action: Callable[[], object], content: QWidget) -> None:
        super().__init__(name, action)
        content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._content = content
        self.setLayout(column(content))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.TEXT if shows_focus(self) else theme.ACCENT if self.underMouse() else None
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), px(12), theme.PANEL, edge, px(2))


class _StageBars(QWidget):
    """A bar for each stage of the path, over its title."""

    def __init__(self) -> None:
        super().__init__()
        self._stages: Sequence[Stage] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def fill(self, stages: Sequence[Stage]) -> None:
        self._stages = stages
        self.setAccessibleName(". ".join(f"{each.title}: {each.words}" for each in stages))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(180), px(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        gap = px(6)
        thick = px(THICKNESS)
        font = theme.font(px(theme.SMALL - 1))
        with smooth_painter(self) as painter:
            for place, stage in enumerate(self._stages):
                pitch = (self.width() + gap) / len(self._stages)
                bar = QRectF(round(place * pitch), 0, round(pitch - gap), thick)
                draw_meter(painter, bar, stage.share, theme.ACCENT)
                under = bar.adjusted(0, thick + px(3), 0, self.height() - thick)
                draw_text(painter, under, stage.title, font, theme.MUTED, LEFT)


class SubjectCard(PanelButton):
    def __init__(
        self, subject: Subject, preferences: Preferences, action: Callable[[], object]
    ) -> None:
        self._stages = _StageBars()
        self._words = Label("", theme.SMALL + 1, theme.MUTED)
        if isinstance(subject, Game):
            title = row(Label(subject.title, theme.LARGE + 1, weight=theme.BOLD), None, _opens())
            body = column(
                Emblem(subject, preferences),
                None,
                title,
                self._words,
                None,
                self._stages,
                gap=6,
                margin=(14, 14),
            )
        else:
            title = row(
                Label(f"{subject.title}, for every game", theme.BODY + 1, weight=theme.BOLD)
            )
            body = row((title, 1), (self._words, 1), (self._stages, 1), gap=30, margin=(14, 8))
            title.add(_opens(), None)
        super().__init__(str(subject.title), action, Strip(body))

    def show_stages(self, stages: Sequence[Stage]) -> None:
        """Says where the trainee is: their chance of a pass if they have one, or else the first stage to finish."""
        now = (
            stages[-1] if stages[-1].share else next((e for e in stages if e.share < 1), stages[-1])
        )
        self._words.setText(now.words)
        self.setAccessibleDescription(now.words)
        self._stages.fill(stages)


def _opens() -> Label:
    return Label("→", theme.LARGE, theme.ACCENT, theme.BOLD)
