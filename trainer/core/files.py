"""Reads and writes the files that a user names, with failures in plain words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from trainer.core.errors import InputError


def read_file(file: Path, largest: int) -> bytes:
    """Reads no further than the limit, so a huge file is refused at once."""
    try:
        with file.open("rb") as opened:
            data = opened.read(largest + 1)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None
    if len(data) > largest:
        size = f"{largest // 10**6} MB" if largest >= 10**6 else f"{largest // 1000} kB"
        raise InputError(f"{file.name} is larger than the limit of {size}")
    return data


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives a draft to write, which then takes the file's place. A failure leaves any old file as it was."""
    draft = file.parent / f"{uuid4().hex[:8]}.part"
    advice = ""
    try:
        try:
            yield draft
            # Windows does not replace a file that Excel or a PDF reader is showing.
            advice = ". If it is open in another program, close it there" if file.is_file() else ""
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}{advice}") from None


def write_file(file: Path, data: bytes) -> None:
    with replacing(file) as draft:
        draft.write_bytes(data)
