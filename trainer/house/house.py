"""A house: the rules that are in force at every game, under one name."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from trainer.core.language import default_name
from trainer.core.rules import Rules, rules_for_any_game
from trainer.house.game import Game, Subject

PUBLISHED = default_name("Published rules")


class House(Struct, frozen=True):
    name: str
    rules: Mapping[str, Rules]
    """By game."""

    @property
    def table(self) -> Rules:
        """What all its tables share."""
        return Rules().at_table(next(iter(self.rules.values())))


def under_rules(rules: Mapping[str, Rules], subjects: Sequence[Subject]) -> list[Subject]:
    """The subjects with these rules in force. Everything else reads its rules from them."""
    games = {s.id: rules.get(s.id, s.rules) for s in subjects if isinstance(s, Game)}
    shared = rules_for_any_game(list(games.values()))
    return [each.with_rules(games.get(each.id, shared)) for each in subjects]


def published_house(games: Sequence[Game]) -> House:
    return House(PUBLISHED, {game.id: game.rules for game in games})
