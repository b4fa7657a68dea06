"""The rules that the keys are checked under, and seeded cases dealt under each."""

from itertools import cycle
from random import Random

from tests.catalogue import HOUSE
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.house import under_rules
from trainer.house.rules_file import from_toml

_LOW_CAP = """
[lucky8]
max_bet = 50
max_side_bet = 25
payout_cap = 50
[rummy]
max_bet = 50
max_side_bet = 25
payout_cap = 50
[knockout]
max_bet = 50
payout_cap = 50
"""
_SHORT_ODDS = """
[lucky8.pays]
ante = "1:100"
bonus = { 1-2 = "1:100", 3-8 = "9:2" }
[rummy.pays]
raise = { 0-5 = "3:2", 6-30 = "1:100" }
bonus = { suited-a23 = "2:1", 0 = "5:1", 1-12 = "1:100" }
[knockout.pays]
round1 = "1:100"
round2 = "1:1"
round3 = "2:3"
"""
_OWN_TABLE = """
[table]
deal_from = "right"
settle_from = "left"
approval_from = 200
alert_from = 300
procedure = ["Clear your hands after {each} payout."]
chips = { blue = 1, pink = 2.5, red = 5, yellow = 20, green = 25, black = 100, grey = 1000 }
"""
HOUSES = {
    "published": {},
    "house": HOUSE.rules,
    "low-cap": from_toml(_LOW_CAP, GAMES).rules,
    "short-odds": from_toml(_SHORT_ODDS, GAMES).rules,
    "own-table": from_toml(_OWN_TABLE, GAMES).rules,
}


def rules_for(drill, house):
    """Gives the rules that one of these houses plays a drill by."""
    return next(s.rules for s in under_rules(HOUSES[house], SUBJECTS) if drill in s.drills)


def dealt(drill, house, times, seed="keys"):
    """Deals every skill so many times, taking each switch's settings in turn, until all are used."""
    rules = rules_for(drill, house)
    rng = Random(f"{seed} {drill.id} {house}")
    switches = [drill.offered(switch, rules) for switch in drill.switches]
    skills = ["plain", *(skill.id for skill in drill.skills_under(rules))] * times
    turns = [cycle(rng.sample(settings, len(settings))) for settings in switches]
    for skill in skills + ["plain"] * (max(map(len, switches), default=0) - len(skills)):
        yield drill.deal(rng, rules, skill, [next(turn) for turn in turns])
