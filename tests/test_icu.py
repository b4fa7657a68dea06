"""The bundle's cut-down copy of ICU's data."""

import runpy
import shutil
from pathlib import Path

import PySide6
import pytest

icu = runpy.run_path(str(Path(__file__).parent.parent / "packaging" / "icu.py"))
LIBRARY = next(Path(PySide6.__file__).parent.glob("Qt/lib/libicudata.so*"), None)


@pytest.mark.skipif(not (LIBRARY and shutil.which("ld")), reason="only a Linux build trims ICU")
def test_the_items_that_are_kept_are_unchanged(tmp_path):
    icu["trim"](LIBRARY, trimmed := tmp_path / LIBRARY.name)
    (header, whole), (same, kept) = (
        icu["read_package"](f.read_bytes()) for f in (LIBRARY, trimmed)
    )
    assert header == same and len(kept) == 3 and list(kept) == sorted(kept)
    assert all(data.startswith(whole[name]) for name, data in kept.items())
    assert trimmed.stat().st_size < LIBRARY.stat().st_size / 20
