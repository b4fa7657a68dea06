"""A seed deals the hands that it dealt in release 2, which wrote these digests."""

import json

import pytest

from tests.catalogue import GAME, HOUSE_FILE
from tests.deals import DEALT, dealt_by_course, dealt_by_drill

DIGESTS = json.loads((HOUSE_FILE.parent / "release-2-deals.json").read_text("utf-8"))


@pytest.mark.parametrize("name", DEALT)
def test_a_drill_deals_the_same_cases(name):
    assert dealt_by_drill(name) == DIGESTS[name]


@pytest.mark.parametrize("name", GAME)
def test_the_lessons_and_the_exam_deal_the_same_cases(name):
    assert dealt_by_course(name) == DIGESTS[name]
