import pytest
from hypothesis import settings

from tests.trainee import Trainee
from trainer.cli.display import use_no_display

use_no_display()
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=80, database=None)
settings.load_profile("seeded")


@pytest.fixture
def trainee(qtbot):
    made = Trainee()
    yield made
    made.leave()
