"""The one theme: its colours, its font, and the scale that follows the window's size."""

from functools import cache

from msgspec import Struct
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from trainer.core.assets import asset

BACKGROUND = QColor("#101318")
PANEL = QColor("#191e26")
RAISED = QColor("#252c37")
LINE = QColor("#343d4b")
TEXT = QColor("#eef1f5")
MUTED = QColor("#9ca7b6")
ACCENT = QColor("#e8bd5a")
INK = QColor("#14171c")
RIGHT = QColor("#5fdc9a")
BUILDING = QColor("#8fb8f2")
WRONG = QColor("#ff8178")


class Inks(Struct, frozen=True):
    """The colours of a drawing that may go on the screen or on paper."""

    text: QColor
    muted: QColor
    grid: QColor
    rule: QColor
    good: QColor
    bad: QColor


SCREEN = Inks(TEXT, MUTED, RAISED, ACCENT, RIGHT, WRONG)
PAPER = Inks(INK, *map(QColor, ("#555b66", "#d3d7dd", "#8a6412", "#1c8a55", "#c9372c")))

REGULAR = QFont.Weight.Normal
SEMIBOLD = QFont.Weight.DemiBold
BOLD = QFont.Weight.Bold
SMALL = 13
BODY = 15
LARGE = 18
HEADING = 22
FIGURE = 34
ANIMATION_MS = 150

_DESIGN_SIZE = (1366, 768)
_scale = 1.0


def px(size: float) -> int:
    """A size at 1366x768, at the window's present size."""
    return round(size * _scale)


def fit(width: int, height: int) -> bool:
    """Sets the scale for a window, in steps, and says whether it changed."""
    global _scale
    ratio = min(width / _DESIGN_SIZE[0], height / _DESIGN_SIZE[1])
    before = _scale
    _scale = max(0.6, int(ratio * 20 + 0.4) / 20)
    return before != _scale


@cache
def font(pixels: int, weight: QFont.Weight = REGULAR, spacing: float = 0) -> QFont:
    made = QFont("Inter")
    made.setPixelSize(max(1, pixels))
    made.setWeight(weight)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    # Inter would otherwise redraw 3x4 and -> as signs, and give a PDF colons that cannot be copied.
    made.setFeature(QFont.Tag("calt"), 0)
    return made


def faded(colour: QColor, alpha: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * alpha))


def apply(app: QApplication) -> None:
    """The same look under a light or a dark desktop."""
    for file in sorted(asset("font").glob("*.otf")):
        # By its name: Qt draws a font that has no file into a PDF as outlines, which cannot be searched.
        QFontDatabase.addApplicationFont(str(file))
    app.setFont(font(BODY))
    palette = QPalette(RAISED, BACKGROUND)
    role = QPalette.ColorRole
    for each in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        palette.setColor(each, TEXT)
    for each in (role.Base, role.AlternateBase, role.ToolTipBase):
        palette.setColor(each, PANEL)
    palette.setColor(role.PlaceholderText, MUTED)
    palette.setColor(role.Highlight, ACCENT)
    palette.setColor(role.HighlightedText, INK)
    app.setPalette(palette)
