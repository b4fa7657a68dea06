"""Every full table follows the procedure, and grades as the plain reading does."""

import pytest

from tests.catalogue import DRILL
from tests.keys.checking import check
from tests.keys.houses import HOUSES, dealt, rules_for


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("id", [id for id in DRILL if id.endswith(".table")])
def test_every_skill_and_setting_is_keyed_by_the_rules(id, house):
    drill = DRILL[id]
    rules = rules_for(drill, house)
    asked = {
        due.kind
        for case in dealt(drill, house, 4 if house == "low-cap" else 1)
        for due in check(drill, case, rules)
    }
    assert {"open", "late-bet", "next", "pay"} <= asked
    assert "cap" in asked or house != "low-cap"
