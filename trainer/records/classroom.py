"""Reads where each dealer of a class stands."""

from collections import defaultdict
from collections.abc import Sequence

from trainer.coach.today import Coach, Goal
from trainer.house.game import Subject
from trainer.practice.profile import Profile
from trainer.records import profiles, sittings, summaries
from trainer.records.desk_acts import DeskRecord
from trainer.records.knowledge import knowledge_of
from trainer.records.rows import rules_id
from trainer.records.store import Store
from trainer.signoff.classroom import AuditionResult, ClassMember
from trainer.signoff.desk_acts import Audition


def class_view(
    store: Store, subjects: Sequence[Subject], now: float, only: Profile | None = None
) -> list[ClassMember]:
    """Lists the class, or one dealer, with those who need the trainer first. All are held to the usual targets."""
    db = store.db
    record = DeskRecord(store.db)
    results = defaultdict(list)
    for result in sittings.results(db, only.id if only else None, record):
        results[result.sitting.profile].append(result)
    rules = {
        drill.id: (each.id, rules_id(each.rules)) for each in subjects for drill in each.drills
    }

    def member(profile: Profile) -> ClassMember:
        who = profile.id
        given = record.assignment(profile.id)
        known = knowledge_of(store, who, now, {})
        used = db.execute("SELECT DISTINCT drill, rules FROM tallies WHERE profile = ?", (who,))
        acts = record.about(who)
        return ClassMember(
            profile,
            Coach(subjects, known, Goal(given.games, given.audition) if given else Goal()),
            results[who],
            [
                AuditionResult(a.id, a.deed, record.voids.get(a.id))
                for a in acts
                if isinstance(a.deed, Audition)
            ],
            summaries.seconds_spent(db, who),
            {rules[drill][0] for drill, id in used if drill in rules and rules[drill][1] != id},
        )

    dealers = map(member, [only] if only else profiles.everyone(db))
    shown = (each for each in dealers if only or each.last_active or not each.profile.placeholder)
    return sorted(shown, key=lambda each: each.next_step.urgency)
