"""Merges a class or results file. It is a union, so order and repeats do not matter."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.pays import read_odds
from trainer.core.progress import Progress
from trainer.core.rules import Rules
from trainer.core.text import tidy
from trainer.core.words import counted
from trainer.drills.cases import (
    AuditCase,
    Case,
    ChipsCase,
    LiveCase,
    MoneyCase,
    RackCase,
    TableCase,
)
from trainer.drills.question import Step
from trainer.house.game import Game, Subject
from trainer.house.rules_file import fields_of, from_toml, read_rules
from trainer.house.table_rules import read_table, table_fields
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam, check_exam
from trainer.practice.graded import find_step, regrade
from trainer.practice.mode import Mode
from trainer.practice.profile import Profile
from trainer.records import attempts, profiles, sittings
from trainer.records.exchange import DealerRecord, ExchangeFile
from trainer.records.release_1 import MALFORMED
from trainer.records.rows import Db
from trainer.records.store import COMPUTER, HOUSE, LESSONS, Store, put_setting
from trainer.table.acts import Impossible
from trainer.table.money.transaction import Transaction, check_transaction
from trainer.table.round import MOST_ACTS, Round

_LARGEST_NUMBER, _MOST_SEATS, _MOST_CHIPS, _LONGEST_ANSWER = 10**11, 7, 600, 10**7
_LEAST_UNITS = 0.001
_YEARS = range(2000, 3000)


def _require(sound: object, fault: str) -> None:
    if not sound:
        raise InputError(f"the file is damaged ({fault})")


def _check_time(text: str) -> None:
    at = datetime.fromisoformat(text)
    _require(at.tzinfo and at.year in _YEARS, "a date is impossible")


def _check_round(stored: Round) -> None:
    times, players = [0, *(each.ms for each in stored.acts)], stored.deal.players
    _require(
        len(stored.acts) <= MOST_ACTS and times == sorted(times), "a round's acts are impossible"
    )
    staked = all(cents > 0 for seat in players.values() for cents in seat.bets.values())
    staked &= all(0 < cents < _LARGEST_NUMBER for cents in stored.deal.for_dealer.values())
    seated = all(each.seat in players for each in stored.deal.troubles)
    _require(bool(players) and staked and seated, "a round's deal is impossible")


def _check_money(case: Case, rules: Rules) -> None:
    transactions: tuple[Transaction, ...] = ()
    counts: list[tuple[int, int]] = []
    if isinstance(case, ChipsCase):
        counts += ((chip, 1) for stack in case.stacks for chip in stack)
    elif isinstance(case, MoneyCase):
        transactions = (case.transaction,)
        _require(case.transaction.seat == 1, "a transaction is impossible")
    elif isinstance(case, RackCase):
        counts, transactions = list(case.tubes), (case.fill,) if case.fill else ()
        _require(case.fill.slip if case.fill else case.tubes, "a rack is impossible")
    elif isinstance(case, LiveCase):
        transactions = case.round.deal.transactions
        _require(
            all(0 <= each.seat <= _MOST_SEATS for each in transactions), "a seat is impossible"
        )
    known = all(chip in rules.chips and count > 0 for chip, count in counts)
    _require(known and sum(count for _, count in counts) <= _MOST_CHIPS, "a chip is impossible")
    for each in transactions:
        try:
            check_transaction(each, rules)
        except InputError:
            _require(False, "a transaction is impossible")


class Merger:
    """Merges files. Nothing in one is trusted: its rules and cards are checked, and its answers graded again."""

    def __init__(self, store: Store, published: Sequence[Subject], progress: Progress) -> None:
        self._last_asked: object = None
        self._last_steps: tuple[Step, ...] = ()
        self._store, self._games = store, [each for each in published if isinstance(each, Game)]
        self._subjects = {drill.id: each for each in published for drill in each.drills}
        self._drills = {drill.id: drill for each in published for drill in each.drills}
        self._progress = progress
        self._check_rules = cache(self._rules_are_lawful)

    def merge(self, parcel: ExchangeFile) -> str:
        """Merges all of a file or none of it, and says what was new."""
        try:
            with self._store.transaction() as db:
                return self._merge(db, parcel)
        except InputError:
            raise
        except MALFORMED as error:
            raise InputError("the file is damaged (a hand in it cannot be graded)") from error

    def _merge(self, db: Db, parcel: ExchangeFile) -> str:
        for exam in parcel.exams:
            _require(
                check_exam(exam, self._drills) == exam and 0 < exam.version < 10**6,
                "an exam is malformed",
            )
            for drill, rules in exam.rules.items():
                self._check_rules(drill, rules)
            sittings.put_exam(db, exam, issued=parcel.kind == "class")
        exams, known = sittings.exams(db), {p.id: p for p in profiles.everyone(db, archived=True)}
        people = sum(
            self._merge_profile(db, work.profile, known.get(work.profile.id))
            for work in parcel.dealers
        )
        answers = sum(self._merge_work(db, work, exams) for work in parcel.dealers)
        if parcel.kind == "class":
            house = from_toml(parcel.house, self._games)
            put_setting(db, COMPUTER, HOUSE, parcel.house)
            offered = counted(len(parcel.exams), "exam")
            return f"{counted(people, 'new dealer')}, {offered}, and the rules “{house.name}”"
        new = f"{counted(people, 'new dealer')} and {counted(answers, 'new answer')}"
        sat = sum(len(work.sittings) for work in parcel.dealers)
        return f"{new}. It holds {counted(sat, 'sitting')}" if sat else new

    def _merge_profile(self, db: Db, given: Profile, here: Profile | None) -> bool:
        """The later change of a name wins, whichever computer made it."""
        _require(
            given.id
            and given.name
            and (tidy(given.name), tidy(given.badge)) == (given.name, given.badge),
            "a name is malformed",
        )
        _check_time(given.changed)
        profiles.put(
            db, max(given, here or given, key=lambda p: (p.changed, p.name, p.badge, p.archived))
        )
        return here is None

    def _merge_work(self, db: Db, work: DealerRecord, exams: dict[str, Exam]) -> int:
        who, added = work.profile.id, 0
        for run in work.runs:
            owner = db.execute("SELECT profile FROM runs WHERE id = ?", (run.id.bytes,)).fetchone()
            _require(
                run.profile == who and owner in (None, (who,)), "a run belongs to someone else"
            )
            _require(
                not run.score or 0 <= run.score.right <= run.score.asked, "a score is impossible"
            )
            _check_time(run.started)
            attempts.put_run(db, run)
        runs = {
            run.id: {(a.number, a.turn): a for a in attempts.of_run(db, run.id)}
            for run in work.runs
        }
        for sitting in work.sittings:
            _require(
                sitting.profile == who and sitting.run in runs and sitting.exam in exams,
                "a sitting is incomplete",
            )
            _check_time(sitting.started)
            sittings.put_sitting(db, sitting)
        ids = attempts.ids_of(db, who)
        steps = {(id, each.number, each.step) for id, run in runs.items() for each in run.values()}
        modes = {run.id: run.mode for run in attempts.runs_of(db, who)}
        for given in self._progress.count(work.attempts, len(work.attempts)):
            run_so_far = runs[given.run]
            _require(given.mode is modes[given.run], "an answer does not belong to its run")
            if here := run_so_far.get((given.number, given.turn)):
                same = (here.id, here.case, here.answer) == (given.id, given.case, given.answer)
                _require(same, "an answer differs from the one already here")
                continue
            _require((given.run, given.number, given.step) not in steps, "a step is answered twice")
            steps.add((given.run, given.number, given.step))
            run_so_far[given.number, given.turn] = attempt = self._regraded(given)
            _require(given.id not in ids, "an answer is given twice")
            ids.add(given.id)
            attempts.insert(db, who, attempt)
            added += 1
        for sitting in work.sittings:
            _check_sitting(exams[sitting.exam], list(runs[sitting.run].values()))
        if work.lessons:
            put_setting(
                db, who, LESSONS, sorted({*self._store.setting(who, LESSONS, []), *work.lessons})
            )
        if added:
            attempts.rebuild_summaries(db, who, self._progress)
        return added

    def _rules_are_lawful(self, drill: str, rules: Rules) -> None:
        _require(drill in self._subjects, "it names a drill that this version does not have")
        subject = self._subjects[drill]
        table = read_table(table_fields(rules))
        if isinstance(subject, Game):
            lawful = read_rules(subject, fields_of(subject, rules), table)
        else:
            lawful = structs.replace(table, prices=tuple(read_odds(str(e)) for e in rules.prices))
        _require(lawful == rules, "its rules are impossible")

    def _check_case(self, subject: Subject, rules: Rules, case: Case) -> None:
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
        _require(
            small and all(abs(each) < _LARGEST_NUMBER for each in numbers), "a bet is impossible"
        )
        if isinstance(subject, Game):
            cards, deck = case.cards, subject.deck(rules)
            _require(set(cards) <= set(deck.cards), "a card is not in the deck")
            _require(
                not subject.hand_size or len(case.dealer) in (0, subject.hand_size),
                "a hand is short",
            )
            deck.check(cards)

    def _steps_of(self, given: Attempt) -> tuple[Step, ...]:
        """A round's attempts come one after another, so its steps are worked out once."""
        asked = given.drill, given.case, given.rules
        if asked != self._last_asked:
            try:
                self._last_steps = self._drills[given.drill].judged_steps(given.case, given.rules)
            except Impossible:
                _require(False, "a round holds an impossible act")
            self._last_asked = asked
        return self._last_steps

    def _regraded(self, given: Attempt) -> Attempt:
        self._check_rules(given.drill, given.rules)
        self._check_case(self._subjects[given.drill], given.rules, given.case)
        _check_time(given.at.isoformat())
        _require(
            0 <= given.turn < 10**6
            and 0 < given.number < 10**6
            and 0 <= given.seconds < _LONGEST_ANSWER,
            "a time is impossible",
        )
        drill = self._drills[given.drill]
        if given.revision > drill.revision:
            raise InputError("the file is from a newer version of Dealer Trainer")
        _require(isinstance(given.case, drill.case_type), "a hand does not belong to its drill")
        if step := find_step(drill, self._steps_of(given), given):
            return regrade(given, step)
        # Its drill has been revised since, so it keeps the verdict that it was given.
        costs = (given.overpaid, given.underpaid, given.expected_cost)
        _require(1 <= given.revision < drill.revision, "an answer is to no question")
        _require(given.answer or not given.right, "a right answer is missing")
        _require(given.units >= _LEAST_UNITS, "a time is impossible")
        _require(all(0 <= each < _LARGEST_NUMBER for each in costs), "a cost is impossible")
        return given


def _check_sitting(exam: Exam, answers: Sequence[Attempt]) -> None:
    """Refuses an answer that is not to the exam's own question of that number, under its rules."""
    asked = [part for part in exam.parts for _ in part.slots]
    _require(len({each.number for each in answers}) == len(answers), "a question is answered twice")
    for each in answers:
        fits = (
            each.number <= len(asked)
            and asked[each.number - 1].drill == each.drill
            and each.rules.essence == exam.rules[each.drill].essence
        )
        unaided = each.mode is Mode.EXAM and not (each.hinted or each.replayed)
        _require(fits and unaided, "an answer does not belong to its exam")
