"""Compares two houses' rules, field by field, and says what each has where they differ."""

from collections.abc import Iterator, Sequence

from trainer.core.language import shown_name, tr, tr_count
from trainer.core.money import dollars
from trainer.core.pays import WIN, Line
from trainer.core.rules import Rules, Side
from trainer.house.game import Game
from trainer.house.house import House

RuleChange = tuple[str, str, str]
"""A title, what holds here, and what a file has instead. Each rule has a line to itself."""


def _describe_pay_line(game: Game, bet: str, line: Line) -> str:
    if line.key == WIN:
        return tr("{bet} pays {odds}", bet=game.bet_names[bet], odds=line.odds)
    return tr(
        "{bet} pays {odds} for {line} ({about})",
        bet=game.bet_names[bet],
        odds=line.odds,
        line=game.line_name(line.key),
        about=game.pay_keys[bet].about,
    )


def _describe_cap(cap: int) -> str:
    if cap:
        return tr("No bet is paid more than {cap}", cap=dollars(cap))
    return tr("Payouts have no cap")


def _describe_dealing(side: Side) -> str:
    return tr("Deal from your left") if side is Side.LEFT else tr("Deal from your right")


def _describe_settling(side: Side) -> str:
    return tr("Settle from your left") if side is Side.LEFT else tr("Settle from your right")


def _own_game_rules(game: Game, rules: Rules, other: Rules) -> Iterator[str]:
    """Describes each of a game's rules that the other set does not share."""
    for table in rules.pays:
        for line in table.lines:
            if line not in other.table(table.bet).lines:
                yield _describe_pay_line(game, table.bet, line)
    for option in game.options:
        is_on = option.key in rules.options
        is_on_in_other = option.key in other.options
        if is_on != is_on_in_other:
            yield str(option.on if is_on else option.off)
    if rules.decks != other.decks:
        yield tr_count("The table has {count} deck", "The table has {count} decks", rules.decks)
    if rules.seats != other.seats:
        yield tr_count("The table has {count} seat", "The table has {count} seats", rules.seats)
    if rules.limits != other.limits:
        limits = rules.limits
        yield tr(
            "Bets are {least} to {most}", least=dollars(limits.least), most=dollars(limits.most)
        )
    if rules.side_limits != other.side_limits:
        limits = rules.side_limits
        yield tr(
            "Side bets are {least} to {most}",
            least=dollars(limits.least),
            most=dollars(limits.most),
        )
    if rules.cap != other.cap:
        yield _describe_cap(rules.cap)
    if rules.stake != other.stake:
        yield tr("House edges are given for a bet of {stake}", stake=dollars(rules.stake))


def _own_table_rules(rules: Rules, other: Rules) -> Iterator[str]:
    """Describes each rule for all of a house's tables that the other set does not share."""
    for chip in rules.chips:
        if chip not in other.chips.chips:
            yield tr(
                "The {value} chip is {colour}",
                value=dollars(chip.cents),
                colour=shown_name(chip.colour),
            )
    if rules.deal_from != other.deal_from:
        yield _describe_dealing(rules.deal_from)
    if rules.settle_from != other.settle_from:
        yield _describe_settling(rules.settle_from)
    if rules.alert_from != other.alert_from:
        yield tr(
            "The floor is told of a buy-in or change of {amount} or more",
            amount=dollars(rules.alert_from),
        )
    if rules.approval_from != other.approval_from:
        yield tr(
            "A payout of {amount} or more waits for the floor", amount=dollars(rules.approval_from)
        )
    if rules.report_over != other.report_over:
        yield tr("Cash over {amount} is reported", amount=dollars(rules.report_over))
    for duty in rules.duties:
        if duty not in other.duties:
            yield tr("Duty: {duty}", duty=duty.label)
    for house_line in rules.house_lines:
        if house_line not in other.house_lines:
            yield house_line


def rule_changes(games: Sequence[Game], here: House, sent: House) -> Iterator[RuleChange]:
    """Gives a row for the name, for each game, and for what all tables share, where those differ."""
    if here.name != sent.name:
        yield tr("Name"), shown_name(here.name), shown_name(sent.name)
    for game in games:
        old = here.rules[game.id]
        new = sent.rules[game.id]
        going = "\n".join(_own_game_rules(game, old, new))
        coming = "\n".join(_own_game_rules(game, new, old))
        if going or coming:
            yield str(game.title), going, coming
    going = "\n".join(_own_table_rules(here.table, sent.table))
    coming = "\n".join(_own_table_rules(sent.table, here.table))
    if going or coming:
        yield tr("All tables"), going, coming
