"""The error that users are shown."""


class InputError(ValueError):
    """Something typed or loaded cannot be used. The message is one line that names the cause."""


class FieldError(InputError):
    """A value cannot be used. `key` says where it stands, as in ("rummy", "pays", "ante")."""

    def __init__(self, key: tuple[str, ...], cause: object) -> None:
        super().__init__(f"{'.'.join(key)}: {cause}")
        self.key = key
        self.cause = str(cause)


def quoted(text: str) -> str:
    """A user's text, made safe and short enough for a one-line message."""
    return repr(text if len(text) <= 30 else text[:30] + "...")
