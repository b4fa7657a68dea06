from pathlib import Path

import pytest

from trainer.core.errors import InputError
from trainer.core.files import write_file


def test_a_file_held_by_another_program_is_kept_and_the_cause_is_named(tmp_path, monkeypatch):
    def refuse(draft, file):
        raise PermissionError(13, "Access is denied")

    file = tmp_path / "class.csv"
    file.write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(InputError, match=r"Access is denied\. If it is open in another program"):
        write_file(file, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]
