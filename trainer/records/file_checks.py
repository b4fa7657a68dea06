"""Checks what a file claims, and grades its answers again. Nothing in a file is trusted."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.pays import read_odds
from trainer.core.rules import Rules
from trainer.core.text import tidy
from trainer.drills.cases import (
    AuditCase,
    Case,
    ChipsCase,
    HandCase,
    LiveCase,
    MoneyCase,
    RackCase,
    TableCase,
)
from trainer.drills.question import Step
from trainer.house.game import DrillsById, Game, Subject
from trainer.house.rules_file import fields_of, read_rules
from trainer.house.table_rules import read_table, table_fields
from trainer.practice.attempt import Attempt
from trainer.practice.desk_acts import LONGEST_NOTE, MOST_CHECKS, Audition, DeskAct
from trainer.practice.exam import Exam
from trainer.practice.graded import find_step, regrade
from trainer.practice.mode import Mode
from trainer.table.acts import Impossible
from trainer.table.money.transaction import Transaction, check_transaction
from trainer.table.round import MOST_ACTS, Round

_LARGEST_NUMBER, _MOST_SEATS, _MOST_CHIPS, _LONGEST_ANSWER = 10**11, 7, 600, 10**7
_LEAST_UNITS = 0.001
_YEARS = range(1970, 3000)


def require(sound: object, fault: str) -> None:
    if not sound:
        raise InputError(f"the file is damaged ({fault})")


def check_time(text: str) -> None:
    at = datetime.fromisoformat(text)
    require(at.tzinfo and at.year in _YEARS, "a date is impossible")


def is_tidy(text: str) -> bool:
    return tidy(text, "text", LONGEST_NOTE) == text


def check_act(act: DeskAct) -> None:
    check_time(act.at)
    words = [each for each in structs.astuple(act.deed) if isinstance(each, str)]
    checks = [each for each, _ in act.deed.checks] if isinstance(act.deed, Audition) else []
    sound = all(map(is_tidy, (*words, *checks))) and len(checks) <= MOST_CHECKS
    require(
        sound and act.profile and getattr(act.deed, "into", "-"), "a trainer's record is malformed"
    )


def _check_round(stored: Round) -> None:
    times, players = [0, *(each.ms for each in stored.acts)], stored.deal.players
    require(
        len(stored.acts) <= MOST_ACTS and times == sorted(times), "a round's acts are impossible"
    )
    staked = all(cents > 0 for seat in players.values() for cents in seat.bets.values())
    staked &= all(0 < cents < _LARGEST_NUMBER for cents in stored.deal.for_dealer.values())
    seated = all(each.seat in players for each in stored.deal.troubles)
    require(bool(players) and staked and seated, "a round's deal is impossible")


def _check_money(case: Case, rules: Rules) -> None:
    transactions: tuple[Transaction, ...] = ()
    counts: list[tuple[int, int]] = []
    if isinstance(case, ChipsCase):
        counts += ((chip, 1) for stack in case.stacks for chip in stack)
    elif isinstance(case, MoneyCase):
        transactions = (case.transaction,)
        require(case.transaction.seat == 1, "a transaction is impossible")
    elif isinstance(case, RackCase):
        counts, transactions = list(case.tubes), (case.fill,) if case.fill else ()
        require(case.fill.slip if case.fill else case.tubes, "a rack is impossible")
    elif isinstance(case, LiveCase):
        transactions = case.round.deal.transactions
        require(all(0 <= each.seat <= _MOST_SEATS for each in transactions), "a seat is impossible")
    known = all(chip in rules.chips and count > 0 for chip, count in counts)
    require(known and sum(count for _, count in counts) <= _MOST_CHIPS, "a chip is impossible")
    for each in transactions:
        try:
            check_transaction(each, rules)
        except InputError:
            require(False, "a transaction is impossible")


class Grader:
    def __init__(self, published: Sequence[Subject]) -> None:
        self._last_asked: object = None
        self._last_steps: tuple[Step, ...] = ()
        self.subjects = {drill.id: each for each in published for drill in each.drills}
        self.drills = DrillsById(published)
        self.check_rules = cache(self._rules_are_lawful)

    def _rules_are_lawful(self, drill: str, rules: Rules) -> None:
        require(drill in self.subjects, "it names a drill that this version does not have")
        subject = self.subjects[drill]
        table = read_table(table_fields(rules))
        if isinstance(subject, Game):
            lawful = read_rules(subject, fields_of(subject, rules), table)
        else:
            lawful = structs.replace(table, prices=tuple(read_odds(str(e)) for e in rules.prices))
        require(lawful == rules, "its rules are impossible")

    def check_case(self, subject: Subject, rules: Rules, case: Case) -> None:
        numbers = [cents for seat in case.seats for cents in seat.bets.values()]
        if isinstance(case, AuditCase):
            numbers += case.errors.values()
        elif isinstance(case, TableCase):
            numbers += (each.cents for each in (case.late_bet, case.wrong_raise) if each)
        elif isinstance(case, LiveCase):
            _check_round(case.round)
            numbers += (getattr(each.act, "cents", 0) for each in case.round.acts)
        _check_money(case, rules)
        small = len(case.seats) <= _MOST_SEATS
        require(
            small and all(abs(each) < _LARGEST_NUMBER for each in numbers), "a bet is impossible"
        )
        if isinstance(subject, Game):
            cards, deck = case.cards, subject.deck(rules)
            require(set(cards) <= set(deck.cards), "a card is not in the deck")
            try:
                if case.dealer and (subject.hand_size or not isinstance(case, LiveCase | HandCase)):
                    subject.check_dealt(case.dealer)
            except InputError as error:
                require(False, str(error))
            deck.check(cards)

    def _steps_of(self, given: Attempt) -> tuple[Step, ...]:
        """A round's attempts come one after another, so its steps are worked out once."""
        asked = given.drill, given.case, given.rules
        if asked != self._last_asked:
            try:
                self._last_steps = self.drills[given.drill].judged_steps(given.case, given.rules)
            except Impossible:
                require(False, "a round holds an impossible act")
            self._last_asked = asked
        return self._last_steps

    def grade_again(self, given: Attempt) -> Attempt:
        self.check_rules(given.drill, given.rules)
        self.check_case(self.subjects[given.drill], given.rules, given.case)
        check_time(given.at.isoformat())
        require(
            0 <= given.turn < 10**6
            and 0 < given.number < 10**6
            and 0 <= given.seconds < _LONGEST_ANSWER,
            "a time is impossible",
        )
        drill = self.drills[given.drill]
        if given.revision > drill.revision:
            raise InputError("the file is from a newer version of Dealer Trainer")
        require(isinstance(given.case, drill.case_type), "a hand does not belong to its drill")
        if step := find_step(drill, self._steps_of(given), given):
            return regrade(given, step)
        # Its drill has been revised since, so it keeps the verdict that it was given.
        costs = (given.overpaid, given.underpaid, given.expected_cost)
        require(1 <= given.revision < drill.revision, "an answer is to no question")
        require(given.answer or not given.right, "a right answer is missing")
        require(given.units >= _LEAST_UNITS, "a time is impossible")
        require(all(0 <= each < _LARGEST_NUMBER for each in costs), "a cost is impossible")
        return given


def check_sitting(exam: Exam, answers: Sequence[Attempt], dealt: Sequence[Attempt]) -> None:
    """Refuses an answer that is not to the exam's own question of that number, under its rules."""
    asked = [part for part in exam.parts for _ in part.slots]
    for each in dealt:
        is_its_table = exam.table and each.drill == exam.table.drill and each.mode is Mode.EXAM
        require(
            is_its_table and each.rules.essence == exam.rules[each.drill].essence,
            "a round does not belong to its exam",
        )
    require(len({each.number for each in answers}) == len(answers), "a question is answered twice")
    for each in answers:
        fits = (
            each.number <= len(asked)
            and asked[each.number - 1].drill == each.drill
            and each.rules.essence == exam.rules[each.drill].essence
        )
        steps = {slot.step for slot in asked[each.number - 1].slots} if fits else set()
        fits &= "" in steps or each.step in steps
        unaided = each.mode is Mode.EXAM and not (each.hinted or each.replayed)
        require(fits and unaided, "an answer does not belong to its exam")
