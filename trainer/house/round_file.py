"""The round file: one round of the live table as TOML, to teach from or to settle a dispute."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import tomli_w
from msgspec import Struct

from trainer.core.cards import spell
from trainer.core.errors import FieldError
from trainer.core.files import read_file
from trainer.core.language import tr
from trainer.core.rules import Rules
from trainer.core.text import read_text
from trainer.core.words import either
from trainer.drills.drill import Drill
from trainer.house.acts_file import read_acts
from trainer.house.deal_file import read_deal, seat_fields
from trainer.house.duties_file import DUTY_KEYS, duty_fields, with_duties
from trainer.house.game import Game
from trainer.house.money_file import transaction_fields
from trainer.house.rules_file import fields_of, read_rules
from trainer.house.table_rules import TABLE, read_table, table_fields
from trainer.house.toml_file import Fields, at_key, in_file, known_keys, parse_toml, read_switch
from trainer.table.notation import write_act
from trainer.table.procedure import Procedure
from trainer.table.round import Round
from trainer.table.state import Setup, open_table

LARGEST_FILE = 200_000
_KEYS = (
    "game",
    "dealer",
    "acts",
    "seconds",
    "recorded",
    "cut_short",
    "seats",
    "rules",
    TABLE,
    "money",
    "cards_only",
    *DUTY_KEYS,
)


class RoundFile(Struct, frozen=True):
    """A round as it was read, with the live table and the rules to play it under."""

    drill: Drill
    procedure: Procedure
    rules: Rules
    round: Round
    has_acts: bool
    """Without them, it is a deal that a trainer has set up."""
    has_own_rules: bool


def _read_rules(game: Game, fields: Fields, house: Rules) -> Rules:
    """A file that holds a game's rules takes nothing from the house."""
    has_own_table = "rules" in fields or TABLE in fields
    table = read_table(fields.get(TABLE, {})) if has_own_table else house
    try:
        return read_rules(game, fields.get("rules", fields_of(game, house)), table)
    except FieldError as error:
        # What a rules file has under the game's id, a round file has under "rules".
        key = ("rules", *error.key[1:]) if error.key[0] == game.id else error.key
        raise FieldError(key, error.cause) from None


def _switch(fields: Fields, key: str) -> bool:
    with at_key(key):
        return read_switch(fields.get(key, False))


def read_round(text: str, games: Sequence[Game], house: Mapping[str, Rules]) -> RoundFile:
    """Reads a round under the rules that it holds, or else under the house's."""
    fields = known_keys(parse_toml(text), _KEYS)
    by_id = {game.id: game for game in games}
    game_id = str(fields.get("game", "")).strip().lower()
    game = by_id.get(game_id)
    if game is None or game.live is None or game.live.procedure is None:
        raise FieldError(("game",), tr("give {choices}", choices=either(by_id)))
    procedure = game.live.procedure
    rules = _read_rules(game, fields, house.get(game.id, game.rules))
    recorded = _switch(fields, "recorded")
    cut_short = _switch(fields, "cut_short")
    deal = read_deal(procedure, rules, fields, cards_only=_switch(fields, "cards_only"))
    deal = with_duties(deal, fields, procedure.deck(rules))
    table = open_table(procedure, rules, deal)
    acts = read_acts(table, fields, recorded=recorded, cut_short=cut_short)
    return RoundFile(
        game.live,
        procedure,
        rules,
        Round(deal, tuple(acts), cut_short),
        has_acts="acts" in fields,
        has_own_rules="rules" in fields,
    )


def load_round(file: Path, games: Sequence[Game], house: Mapping[str, Rules]) -> RoundFile:
    """Reads a round from a file, which any error names."""
    data = read_file(file, LARGEST_FILE)
    with in_file(file):
        text, _encoding = read_text(data)
        return read_round(text, games, house)


def write_round(game: Game, setup: Setup, stored: Round) -> str:
    """Writes a round with its times and its rules, so that it replays exactly anywhere."""
    fields: Fields = {
        "game": game.id,
        "dealer": spell(stored.deal.dealer),
        "acts": [write_act(setup, each.act) for each in stored.acts],
        "seconds": [each.ms / 1000 for each in stored.acts],
        "recorded": True,
    }
    if stored.cut_short:
        fields["cut_short"] = True
    if stored.deal.cards_only:
        fields["cards_only"] = True
    fields |= duty_fields(stored.deal)
    if stored.deal.transactions:
        fields["money"] = [transaction_fields(each) for each in stored.deal.transactions]
    fields["seats"] = {str(number): seat_fields(setup, number) for number in setup.players}
    fields["rules"] = fields_of(game, setup.rules)
    fields[TABLE] = table_fields(setup.rules)
    return tomli_w.dumps(fields)
