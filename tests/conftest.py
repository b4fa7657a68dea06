import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import settings

from tests.trainee import Trainee

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=80, database=None)
settings.load_profile("seeded")


@pytest.fixture
def trainee(qtbot):
    made = Trainee()
    yield made
    made.leave()
