"""The steps that are due in each drill but the full tables."""

from tests.keys import due_cards, due_money, plain, slips


def _showdown(game, case, rules):
    bets = due_money.Bets(game, rules, case.seat, case.dealer)
    steps = due_cards.read_house(game, case.dealer)
    if plain.qualifies(game, case.dealer):
        steps.append(due_cards.compare(game, case.seat, case.dealer))
    steps.append(due_money.call_bets(bets))
    for step in steps:
        step.chips = bets.chips
    return steps


def due_steps(drill, case, rules):
    """Lists a case's steps, in order, by the plain reading."""
    game, name = drill.id.split(".")
    match game, name:
        case "chips", "read":
            return [due_money.read_chips(case.stacks)]
        case "lucky8", "set":
            return [due_cards.set_hand("set", case.dealer)]
        case "lucky8", "count":
            habits = slips.lucky8_settings(case.dealer)
            return [due_cards.count_hand("count", case.dealer, {"dealer": case.dealer}, habits)]
        case "lucky8", "check":
            return due_cards.check_hand(case.seat)
        case "rummy", "score":
            return [due_cards.score(case.dealer, also_try=range(31))]
        case "knockout", "deal":
            return [due_cards.deal_to_match(case.dealer)]
        case "knockout", "read":
            return [due_cards.read_layout(case.dealer)]
        case "knockout", "strategy":
            fields = getattr(drill.steps(case, rules)[0].form, "fields", ())
            offered = [option.id for each in fields for option in each.options]
            return [due_money.compare_bets(rules, case, offered)]
        case _, "strategy":
            return [due_money.raise_or_fold(game, rules, case.seat.cards)]
        case _, "showdown":
            return _showdown(game, case, rules)
        case _, "payout":
            return [due_money.pay(due_money.Bets(game, rules, case.seat, case.dealer))]
        case _, "audit":
            return [
                due_money.audit(due_money.Bets(game, rules, case.seat, case.dealer), case.errors)
            ]
    raise LookupError(f"{drill.id} has no plain reading")
