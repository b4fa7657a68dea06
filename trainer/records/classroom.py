"""Reads where each dealer of a class stands."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from trainer.coach.day import Goal
from trainer.coach.today import Coach
from trainer.house.game import Subject
from trainer.practice.profile import Profile
from trainer.records import profiles, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.knowledge import knowledge_of
from trainer.records.rows import Db, rules_id
from trainer.records.sign_offs import sign_offs
from trainer.records.store import Store
from trainer.signoff.classroom import AuditionResult, ClassMember
from trainer.signoff.desk_acts import Audition


def _goal_of(record: DeskRecord, profile: str) -> Goal:
    assignment = record.assignment(profile)
    return Goal(assignment.games, assignment.audition) if assignment else Goal()


def _auditions_of(record: DeskRecord, profile: str) -> list[AuditionResult]:
    return [
        AuditionResult(act, act.deed, record.voids.get(act.id))
        for act in record.about(profile)
        if isinstance(act.deed, Audition)
    ]


def _under_other_rules(db: Db, profile: str, subject_of: Mapping[str, Subject]) -> set[str]:
    """Gives the ids of the subjects that a dealer has practised under rules that are not in force."""
    query = "SELECT DISTINCT drill, rules FROM tallies WHERE profile = ?"
    subjects = set()
    for drill, rules in db.execute(query, (profile,)):
        subject = subject_of.get(drill)
        if subject and rules_id(subject.rules) != rules:
            subjects.add(subject.id)
    return subjects


def class_view(
    store: Store,
    subjects: Sequence[Subject],
    published: Sequence[Subject],
    now: float,
    only: Profile | None = None,
) -> list[ClassMember]:
    """Lists the class, or one dealer, with those who need the trainer first. All are held to the usual targets."""
    db = store.db
    record = DeskRecord(db)
    signed = sign_offs(db, published, record)
    results = defaultdict(list)
    for result in sittings.results(db, only.id if only else None, record):
        results[result.sitting.profile].append(result)
    subject_of = {drill.id: subject for subject in subjects for drill in subject.drills}

    def member(profile: Profile) -> ClassMember:
        knowledge = knowledge_of(store, profile.id, now, {})
        return ClassMember(
            profile,
            Coach(subjects, knowledge, _goal_of(record, profile.id)),
            results[profile.id],
            _auditions_of(record, profile.id),
            _under_other_rules(db, profile.id, subject_of),
            signed.get(profile.id, ()),
        )

    if only:
        return [member(only)]
    members = [member(each) for each in profiles.everyone(db) if not each.placeholder]
    return sorted(members, key=lambda each: each.next_step.urgency)
