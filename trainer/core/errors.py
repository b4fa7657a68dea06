"""The error that users are shown."""

_LONGEST_QUOTE = 30


class InputError(ValueError):
    """Something typed or loaded cannot be used. The message is one line that names the cause."""


class FieldError(InputError):
    """A value cannot be used. `key` says where it stands, as in ("rummy", "pays", "ante")."""

    def __init__(self, key: tuple[str, ...], cause: object) -> None:
        super().__init__(f"{'.'.join(key)}: {cause}")
        self.key = key
        self.cause = str(cause)


def quoted(text: str) -> str:
    """Makes a user's text safe and short enough for a one-line message, in quotes."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return repr(text)


def shown_key(typed: str) -> str:
    """Makes a key that a user typed safe and short enough to stand in a `FieldError`'s path."""
    return quoted(typed)[1:-1]
