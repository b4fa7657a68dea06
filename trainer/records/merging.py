"""Merges a class or results file. It is a union, so order and repeats do not matter."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import islice

from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.pays import read_odds
from trainer.core.progress import Progress
from trainer.core.rules import Rules
from trainer.core.text import tidy
from trainer.core.words import counted, listed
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
from trainer.house.rules_file import fields_of, from_toml, read_rules, under_rules
from trainer.house.table_rules import read_table, table_fields
from trainer.practice.attempt import Attempt
from trainer.practice.desk_acts import LONGEST_NOTE, MOST_CHECKS, Audition, DeskAct, read_checklist
from trainer.practice.doubles import likely_doubles
from trainer.practice.exam import Exam, check_exam, renew_exam, table_run
from trainer.practice.graded import find_step, regrade
from trainer.practice.mode import Mode
from trainer.practice.profile import Profile
from trainer.records import attempts, desk_acts, people, profiles, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.exchange import DealerRecord, ExchangeFile
from trainer.records.release_1 import MALFORMED, is_ready_exam
from trainer.records.rows import Db
from trainer.records.store import (
    CHECKLIST,
    CLASS_EXAMS,
    COMPUTER,
    HOUSE,
    LESSONS,
    PIN,
    RETIRED,
    RULES_DATED,
    Store,
    put_setting,
)
from trainer.table.acts import Impossible
from trainer.table.money.transaction import Transaction, check_transaction
from trainer.table.round import MOST_ACTS, Round

_LARGEST_NUMBER, _MOST_SEATS, _MOST_CHIPS, _LONGEST_ANSWER = 10**11, 7, 600, 10**7
_LEAST_UNITS = 0.001
_DOUBLES_TOLD = 3
_YEARS = range(2000, 3000)


def _require(sound: object, fault: str) -> None:
    if not sound:
        raise InputError(f"the file is damaged ({fault})")


def _check_time(text: str) -> None:
    at = datetime.fromisoformat(text)
    _require(at.tzinfo and at.year in _YEARS, "a date is impossible")


def _is_tidy(text: str) -> bool:
    return tidy(text, "text", LONGEST_NOTE) == text


def _check_act(act: DeskAct) -> None:
    _check_time(act.at)
    words = [each for each in structs.astuple(act.deed) if isinstance(each, str)]
    checks = [each for each, _ in act.deed.checks] if isinstance(act.deed, Audition) else []
    sound = all(map(_is_tidy, (*words, *checks))) and len(checks) <= MOST_CHECKS
    _require(
        sound and act.profile and getattr(act.deed, "into", "-"), "a trainer's record is malformed"
    )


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
        self._progress, self._erased = progress, False
        self._check_rules = cache(self._rules_are_lawful)

    def merge(self, parcel: ExchangeFile, *, keep_rules: bool = False) -> str:
        """Merges all of a file or none of it, and says what was new.

        With `keep_rules`, a class file brings only its people, and what trainers did about them.
        """
        try:
            with self._store.transaction() as db:
                told = self._merge(db, parcel, keep_rules=keep_rules)
        except InputError:
            raise
        except MALFORMED as error:
            raise InputError("the file is damaged (a hand in it cannot be graded)") from error
        missed = people.purge(self._store.db) if self._erased else []
        return told + f". The erased are still in {listed(missed)}" * bool(missed)

    def _merge(self, db: Db, parcel: ExchangeFile, *, keep_rules: bool) -> str:
        is_class, before = parcel.kind == "class", profiles.by_id(db)
        self._merge_exams(db, parcel, issued=is_class and not keep_rules)
        if is_class and not keep_rules:
            self._adopt_class(db, parcel)
        for act in parcel.acts:
            _check_act(act)
            desk_acts.put(db, act, trusted=is_class)
        self._erased, record = people.carry_out(db, self._progress), DeskRecord(db)
        dealers = [each for each in parcel.dealers if each.profile.id not in record.erased]
        new = sum(
            self._merge_profile(db, each.profile, before.get(each.profile.id)) for each in dealers
        )
        exams = sittings.exams(db)
        answers = sum(
            self._merge_work(db, each, record.kept(each.profile.id), exams) for each in dealers
        )
        if is_class:
            rules = f"the rules “{from_toml(parcel.house, self._games).name}”"
            told = counted(
                new, "new dealer"
            ) + f", {counted(len(parcel.exams), 'exam')}, and {rules}" * (not keep_rules)
            notes = ["Your own rules, exams and PIN were kept"] * keep_rules
        else:
            told = f"{counted(new, 'new dealer')} and {counted(answers, 'new answer')}"
            sat = sum(len(each.sittings) for each in dealers)
            notes = [f"It holds {counted(sat, 'sitting')}"] * bool(sat)
        if left_out := len(parcel.dealers) - len(dealers):
            notes.append(f"Left out: {counted(left_out, 'erased dealer')}")
        if unknown := len({each.id for each in parcel.acts} - {each.id for each in record.acts}) * (
            not left_out
        ):
            notes.append(f"Not used: {counted(unknown, 'change')} from a desk with another PIN")
        doubles = (
            pair
            for pair in likely_doubles(profiles.everyone(db))
            if {e.id for e in pair} - set(before)
        )
        notes += (
            f"{a} and {b} may be one person: see the roster"
            for a, b in islice(doubles, _DOUBLES_TOLD)
        )
        return ". ".join((told, *notes))

    def _merge_exams(self, db: Db, parcel: ExchangeFile, *, issued: bool) -> None:
        """One of release 1's own exams counts as it did then, if its rules are published or this desk's."""
        house = from_toml(self._store.setting(COMPUTER, HOUSE, ""), self._games)
        subjects = under_rules(house.rules, list(dict.fromkeys(self._subjects.values())))
        in_force = {drill.id: each.rules.essence for each in subjects for drill in each.drills}
        for exam in parcel.exams:
            _require(
                check_exam(exam, self._drills) == exam and 0 < exam.version < 10**6,
                "an exam is malformed",
            )
            _require(exam.raw_cards or not exam.table, "an exam is malformed")
            for drill, rules in exam.rules.items():
                self._check_rules(drill, rules)
            is_ours = is_ready_exam(exam) and all(
                rules.essence in (in_force[drill], self._subjects[drill].rules.essence)
                for drill, rules in exam.rules.items()
            )
            sittings.put_exam(db, exam, issued=issued or is_ours)

    def _adopt_class(self, db: Db, parcel: ExchangeFile) -> None:
        _require(
            re.fullmatch(r"([1-9][0-9]{0,6}:[0-9a-f]+:[0-9a-f]+)?", parcel.pin),
            "its PIN is malformed",
        )
        _require(
            read_checklist("\n".join(parcel.checklist)) == parcel.checklist,
            "its checklist is malformed",
        )
        if parcel.made:
            _check_time(parcel.made)
        offered = [
            renew_exam(each, self._drills) for each in parcel.exams if not is_ready_exam(each)
        ]
        for exam in offered:
            sittings.put_exam(db, exam, issued=True)
        settings: dict[str, object] = {HOUSE: parcel.house, RULES_DATED: parcel.made}
        if parcel.made:
            settings |= {
                CLASS_EXAMS: [e.id for e in offered],
                RETIRED: parcel.retired,
                CHECKLIST: parcel.checklist,
            }
        for name, value in (settings | ({PIN: parcel.pin} if parcel.pin else {})).items():
            put_setting(db, COMPUTER, name, value)
        desk_acts.know_pin(db, parcel.pin)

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

    def _merge_work(self, db: Db, work: DealerRecord, who: str, exams: dict[str, Exam]) -> int:
        """`who` is the record that holds this dealer's work here, which after a join is another's."""
        added, owners, same_person = 0, {who}, desk_acts.claimed_joins(db)
        for run in work.runs:
            found = db.execute("SELECT profile FROM runs WHERE id = ?", (run.id.bytes,)).fetchone()
            owners.add(owner := found[0] if found else who)
            _require(
                run.profile == work.profile.id
                and same_person.get(owner, owner) == same_person.get(who, who),
                "a run belongs to someone else",
            )
            _require(
                not run.score or 0 <= run.score.right <= run.score.asked, "a score is impossible"
            )
            _check_time(run.started)
            attempts.put_run(db, structs.replace(run, profile=who))
        runs = {
            run.id: {(a.number, a.turn): a for a in attempts.of_run(db, run.id)}
            for run in work.runs
        }
        for sitting in work.sittings:
            _require(
                sitting.profile == work.profile.id
                and sitting.run in runs
                and sitting.exam in exams,
                "a sitting is incomplete",
            )
            _check_time(sitting.started)
            _require(
                all(map(_is_tidy, structs.astuple(sitting.release) if sitting.release else ())),
                "a name is malformed",
            )
            sittings.put_sitting(db, structs.replace(sitting, profile=who))
        ids = attempts.ids_of(db, who)
        steps = {(id, each.number, each.step) for id, run in runs.items() for each in run.values()}
        modes = {run.id: run.mode for each in owners for run in attempts.runs_of(db, each)}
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
            dealt = runs.get(table_run(sitting.run), {})
            _check_sitting(
                exams[sitting.exam], list(runs[sitting.run].values()), list(dealt.values())
            )
        if work.lessons:
            put_setting(
                db, who, LESSONS, sorted({*self._store.setting(who, LESSONS, []), *work.lessons})
            )
        for each in owners if added else ():
            attempts.rebuild_summaries(db, each, self._progress)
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


def _check_sitting(exam: Exam, answers: Sequence[Attempt], dealt: Sequence[Attempt]) -> None:
    """Refuses an answer that is not to the exam's own question of that number, under its rules."""
    asked = [part for part in exam.parts for _ in part.slots]
    for each in dealt:
        is_its_table = exam.table and each.drill == exam.table.drill and each.mode is Mode.EXAM
        _require(
            is_its_table and each.rules.essence == exam.rules[each.drill].essence,
            "a round does not belong to its exam",
        )
    _require(len({each.number for each in answers}) == len(answers), "a question is answered twice")
    for each in answers:
        fits = (
            each.number <= len(asked)
            and asked[each.number - 1].drill == each.drill
            and each.rules.essence == exam.rules[each.drill].essence
        )
        steps = {slot.step for slot in asked[each.number - 1].slots} if fits else set()
        fits &= "" in steps or each.step in steps
        unaided = each.mode is Mode.EXAM and not (each.hinted or each.replayed)
        _require(fits and unaided, "an answer does not belong to its exam")
