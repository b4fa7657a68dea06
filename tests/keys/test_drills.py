"""Every drill but the full tables grades as the plain reading does."""

import pytest

from tests.catalogue import DRILL
from tests.keys.checking import check
from tests.keys.houses import HOUSES, dealt, rules_for

DRILLS = [id for id in DRILL if not id.endswith(".table")]


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("id", DRILLS)
def test_every_skill_and_setting_is_keyed_by_the_rules(id, house):
    drill = DRILL[id]
    times = 2 if id.endswith(("strategy", "showdown")) else 3
    cases = list(dealt(drill, house, times * (2 if house == "published" else 1)))
    assert cases
    for case in cases:
        check(drill, case, rules_for(drill, house))
