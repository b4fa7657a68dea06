"""Reads a whole class's skills and exams in one subject."""

from collections import defaultdict

from trainer.coach.classroom import ClassMember, Status, covers, status_of
from trainer.coach.standing import Readiness
from trainer.house.game import Subject
from trainer.records import profiles, sittings
from trainer.records.rows import Db, rules_id, to_json
from trainer.records.summaries import read_standing


def class_view(db: Db, subject: Subject, now: float) -> list[ClassMember]:
    """Lists the class, with those who need the trainer first. All are held to the usual targets."""
    targets = {drill.id: drill.target for drill in subject.drills}
    here = "drill IN (SELECT value FROM json_each(:drills))"
    values = {"drills": to_json(list(targets)), "rules": rules_id(subject.rules)}
    skills: dict[str, dict[tuple[str, str], Readiness]] = defaultdict(dict)
    for who, drill, skill, body in db.execute(f"SELECT * FROM standings WHERE {here}", values):
        skills[who][drill, skill] = Readiness.of(read_standing(body), targets[drill], now)
    query = f"SELECT DISTINCT profile FROM tallies WHERE {here} AND rules != :rules"
    flagged = {who for (who,) in db.execute(query, values)}
    results = defaultdict(list)
    for result in sittings.results(db):
        if covers(result.exam, subject) and not result.foreign:
            results[result.sitting.profile].append(result)
    dealers = (
        ClassMember(
            p,
            skills[p.id],
            results[p.id],
            p.id in flagged,
            status_of(subject, skills[p.id], results[p.id]),
        )
        for p in profiles.everyone(db)
        if skills[p.id] or not p.placeholder
    )
    return sorted(dealers, key=lambda each: list(Status).index(each.status))
