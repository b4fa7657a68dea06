"""Names a key press, so that a digit is a digit on any keyboard."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ENTER, SPACE, BACKSPACE, DELETE, ESCAPE, TAB = "Enter", "Space", "Backspace", "Delete", "Esc", "Tab"
LEFT, RIGHT, UP, DOWN, HELP = "Left", "Right", "Up", "Down", "F1"
ARROWS = (LEFT, RIGHT, UP, DOWN)
DIGITS = tuple("0123456789")

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
NAMED: dict[int, str] = {
    _Key.Key_Enter: ENTER,
    _Key.Key_Return: ENTER,
    _Key.Key_Space: SPACE,
    _Key.Key_Backspace: BACKSPACE,
    _Key.Key_Delete: DELETE,
    _Key.Key_Escape: ESCAPE,
    _Key.Key_Backtab: TAB,
    _Key.Key_Tab: TAB,
    _Key.Key_Left: LEFT,
    _Key.Key_Right: RIGHT,
    _Key.Key_Up: UP,
    _Key.Key_Down: DOWN,
    **{_Key.Key_F1 + n: f"F{n + 1}" for n in range(12)},
}
_WITHOUT_NUM_LOCK: dict[int, str] = {
    _Key.Key_Insert: "0",
    _Key.Key_End: "1",
    _Key.Key_Down: "2",
    _Key.Key_PageDown: "3",
    _Key.Key_Left: "4",
    _Key.Key_Clear: "5",
    _Key.Key_Right: "6",
    _Key.Key_Home: "7",
    _Key.Key_Up: "8",
    _Key.Key_PageUp: "9",
    _Key.Key_Delete: ".",
}
_TOP_ROW = "1234567890"
_AZERTY = dict(zip("&é\"'(-è_çà", _TOP_ROW, strict=True))
_MAC = sys.platform == "darwin"
_MAC_ROW = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
_ROW_CODES = _MAC_ROW if _MAC else range(2, 12) if sys.platform == "win32" else range(10, 20)
_BY_POSITION = dict(zip(_ROW_CODES, _TOP_ROW, strict=True))


def name(event: QKeyEvent) -> str:
    """A name from this module, or the character in capitals. Empty for a shortcut with Ctrl or Alt."""
    modifiers, key, text = event.modifiers(), event.key(), event.text()
    if modifiers & (_Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier):
        return ""
    # A Mac has no Num Lock, and flags its ordinary arrows as keypad keys.
    if modifiers & _Modifier.KeypadModifier and not _MAC and key in _WITHOUT_NUM_LOCK:
        return _WITHOUT_NUM_LOCK[key]
    if key in NAMED:
        return NAMED[key]
    if not modifiers & (_Modifier.ShiftModifier | _Modifier.KeypadModifier):
        # The top row gives digits whatever it prints. Without a position, as from an on-screen
        # keyboard, the character decides.
        position = event.nativeVirtualKey() if _MAC else event.nativeScanCode()
        digit = _BY_POSITION.get(position) if position else _AZERTY.get(text.lower())
        if digit and text not in DIGITS:
            return digit
    return text.upper() if text.isprintable() else ""
