"""Reads and writes the files that a user names, with failures in plain words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from trainer.core.errors import InputError
from trainer.core.language import tr

_KILOBYTE = 1000
_MEGABYTE = 1000 * _KILOBYTE


def _describe_size(size: int) -> str:
    if size >= _MEGABYTE:
        return tr("{size} MB", size=size // _MEGABYTE)
    return tr("{size} kB", size=size // _KILOBYTE)


def read_file(file: Path, largest: int) -> bytes:
    """Reads no further than the limit, so a huge file is refused at once."""
    try:
        with file.open("rb") as opened:
            data = opened.read(largest + 1)
    except OSError as error:
        raise InputError(
            tr("cannot read {file}: {cause}", file=file, cause=error.strerror)
        ) from None
    if len(data) > largest:
        size = _describe_size(largest)
        raise InputError(tr("{file} is larger than the limit of {size}", file=file.name, size=size))
    return data


def _describe_failed_write(file: Path, error: OSError, *, may_be_open: bool) -> str:
    if may_be_open:
        return tr(
            "cannot write {file}: {cause}. If it is open in another program, close it there",
            file=file,
            cause=error.strerror,
        )
    return tr("cannot write {file}: {cause}", file=file, cause=error.strerror)


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives a draft to write, which then takes the file's place. A failure leaves any old file as it was."""
    draft = file.parent / f"{uuid4().hex[:8]}.part"
    may_be_open = False
    try:
        try:
            yield draft
            # Windows does not replace a file that Excel or a PDF reader is showing.
            may_be_open = file.is_file()
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(_describe_failed_write(file, error, may_be_open=may_be_open)) from None


def write_file(file: Path, data: bytes) -> None:
    """Writes a file whole, or not at all."""
    with replacing(file) as draft:
        draft.write_bytes(data)
