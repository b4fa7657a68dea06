import pytest

collect_ignore = ["plant_wrong_keys.py", "mutants.py", "corpus.py"]
pytest.register_assert_rewrite("tests.keys.checking")
