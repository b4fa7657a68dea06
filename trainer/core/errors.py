"""The error that users are shown."""


class InputError(ValueError):
    """Something typed or loaded cannot be used. The message is one line that names the cause."""


def quoted(text: str) -> str:
    """A user's text, made safe and short enough for a one-line message."""
    return repr(text if len(text) <= 30 else text[:30] + "...")
