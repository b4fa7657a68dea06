"""Merges a class or results file. It is a union, so order and repeats do not matter."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.rules import Rules
from trainer.core.text import tidy
from trainer.core.words import counted
from trainer.drills.drill import Case
from trainer.house.game import Game, Subject
from trainer.house.rules_file import fields_of, from_toml, read_rules
from trainer.practice.attempt import Attempt, Ending
from trainer.practice.exam import Exam, check_exam
from trainer.practice.plan import Mode
from trainer.records import attempts, profiles, sittings
from trainer.records.exchange import Parcel, Work
from trainer.records.profiles import Profile
from trainer.records.store import COMPUTER, HOUSE, LESSONS, Db, Store, put_setting

_LARGEST_NUMBER, _MOST_SEATS, _MOST_CHIPS, _LONGEST_ANSWER = 10**11, 7, 400, 10**7
_YEARS = range(2000, 3000)


def _require(sound: object, fault: str) -> None:
    if not sound:
        raise InputError(f"the file is damaged ({fault})")


def _check_time(text: str) -> None:
    at = datetime.fromisoformat(text)
    _require(at.tzinfo and at.year in _YEARS, "a date is impossible")


class Merger:
    """Nothing in a file is trusted: its rules and cards are check_exam, and its answers graded again."""

    def __init__(self, store: Store, published: Sequence[Subject]) -> None:
        self._store, self._games = store, [each for each in published if isinstance(each, Game)]
        self._subjects = {drill.id: each for each in published for drill in each.drills}
        self._drills = {drill.id: drill for each in published for drill in each.drills}
        self.graded = 0
        """How many answers so far, for a progress report."""
        self._check_rules = cache(self._rules_are_lawful)

    def merge(self, parcel: Parcel) -> str:
        """All of the file or none of it. Says what was new."""
        try:
            with self._store.transaction() as db:
                return self._merge(db, parcel)
        except InputError:
            raise
        except (ValueError, LookupError, ArithmeticError, TypeError, StopIteration) as error:
            raise InputError("the file is damaged (a hand in it cannot be graded)") from error

    def _merge(self, db: Db, parcel: Parcel) -> str:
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

    def _merge_work(self, db: Db, work: Work, exams: dict[str, Exam]) -> int:
        who, added = work.profile.id, 0
        for run in work.runs:
            owner = db.execute("SELECT profile FROM runs WHERE id = ?", (run.id,)).fetchone()
            _require(
                run.profile == who and owner in (None, (who,)), "a run belongs to someone else"
            )
            _require(
                not run.score or 0 <= run.score.right <= run.score.asked, "a score is impossible"
            )
            attempts.put_run(db, run)
        runs = {
            run.id: {(a.number, a.step): a for a in attempts.of_run(db, run.id)}
            for run in work.runs
        }
        for sitting in work.sittings:
            _require(
                sitting.profile == who and sitting.run in runs and sitting.exam in exams,
                "a sitting is incomplete",
            )
            _check_time(sitting.started)
            sittings.put_sitting(db, sitting)
        for given in work.attempts:
            run_so_far = runs[str(given.run)]
            if here := run_so_far.get((given.number, given.step)):
                same = (here.id, here.case, here.answer) == (given.id, given.case, given.answer)
                _require(same, "an answer differs from the one already here")
                continue
            run_so_far[given.number, given.step] = attempt = self._regraded(given)
            _require(attempts.insert(db, who, attempt), "an answer is in two runs")
            added += 1
            self.graded += 1
        for sitting in work.sittings:
            _check_sitting(exams[sitting.exam], list(runs[sitting.run].values()))
        if work.lessons:
            put_setting(
                db, who, LESSONS, sorted({*self._store.setting(who, LESSONS, []), *work.lessons})
            )
        if added:
            attempts.rebuild_summaries(db, who)
        return added

    def _rules_are_lawful(self, drill: str, rules: Rules) -> None:
        _require(drill in self._subjects, "it names a drill that this version does not have")
        subject = self._subjects[drill]
        lawful = (
            read_rules(subject, fields_of(subject, rules))
            if isinstance(subject, Game)
            else subject.rules
        )
        _require(lawful == rules, "its rules are impossible")

    def _check_case(self, subject: Subject, rules: Rules, case: Case) -> None:
        numbers = (
            *case.details.values(),
            *(cents for seat in case.seats for cents in seat.bets.values()),
        )
        small = len(case.seats) <= _MOST_SEATS and sum(map(len, case.stacks)) <= _MOST_CHIPS
        _require(
            small and all(abs(each) < _LARGEST_NUMBER for each in numbers), "a bet is impossible"
        )
        if isinstance(subject, Game):
            cards, deck = sum((seat.cards for seat in case.seats), case.dealer), subject.deck(rules)
            _require(set(cards) <= set(deck.cards), "a card is not in the deck")
            _require(
                not subject.hand_size or len(case.dealer) in (0, subject.hand_size),
                "a hand is short",
            )
            deck.check(cards)

    def _regraded(self, given: Attempt) -> Attempt:
        self._check_rules(given.drill, given.rules)
        self._check_case(self._subjects[given.drill], given.rules, given.case)
        _check_time(given.at.isoformat())
        _require(
            given.step >= 0 and 0 < given.number < 10**6 and 0 <= given.seconds < _LONGEST_ANSWER,
            "a time is impossible",
        )
        drill = self._drills[given.drill]
        answer = given.answer if given.ending is Ending.ANSWERED else None
        step = drill.judged_steps(given.case, given.rules)[given.step]
        verdict = step.judge(answer)
        return structs.replace(
            given,
            step_name=step.question.step,
            skills=step.question.skills,
            right=verdict.right,
            mistake=verdict.mistake,
            overpaid=verdict.overpaid,
            underpaid=verdict.underpaid,
            expected_cost=verdict.expected_cost,
            units=max(1, drill.units(given.case)),
        )


def _check_sitting(exam: Exam, answers: Sequence[Attempt]) -> None:
    """Each answer must be to the exam's own question of that number, under its rules."""
    asked = [part.drill for part in exam.parts for _ in part.slots]
    _require(len({each.number for each in answers}) == len(answers), "a question is answered twice")
    for each in answers:
        fits = (
            each.number <= len(asked)
            and asked[each.number - 1] == each.drill
            and each.rules == exam.rules[each.drill]
        )
        unaided = each.mode is Mode.EXAM and each.last and not (each.hinted or each.replayed)
        _require(fits and unaided, "an answer does not belong to its exam")
