"""The roster, the attempts and the class view as CSV."""

from collections.abc import Iterator, Sequence

from trainer.core.cards import spell
from trainer.drills.game import Subject
from trainer.records import attempts, profiles
from trainer.records.classroom import class_view
from trainer.records.spreadsheets import Digits, to_csv
from trainer.records.store import Db, to_json

_ATTEMPT_COLUMNS = (
    *("name", "badge", "time", "drill", "mode", "run", "question", "step", "skills", "right"),
    *("seconds", "ending", "hinted", "replayed", "mistake", "overpaid", "underpaid"),
    *("dealer_cards", "player_cards", "answer"),
)


def _yes(value: bool) -> str:
    return "yes" if value else "no"


def roster_csv(db: Db) -> bytes:
    return to_csv([("name", "badge"), *((p.name, Digits(p.badge)) for p in profiles.everyone(db))])


def _attempt_rows(db: Db) -> Iterator[Sequence[object]]:
    yield _ATTEMPT_COLUMNS
    for profile in profiles.everyone(db, archived=True):
        for each in attempts.of_profile(db, profile.id):
            yield (
                *(profile.name, Digits(profile.badge), f"{each.at.astimezone():%Y-%m-%d %H:%M:%S}"),
                *(
                    each.drill,
                    each.mode,
                    each.run,
                    each.number,
                    each.step_name,
                    " ".join(each.skills),
                ),
                *(_yes(each.right), round(each.seconds, 2), each.ending, _yes(each.hinted)),
                *(_yes(each.replayed), each.mistake, each.overpaid / 100, each.underpaid / 100),
                spell(each.case.dealer),
                " | ".join(spell(seat.cards) for seat in each.case.seats if seat.cards),
                to_json(each.answer) if each.answer else "",
            )


def attempts_csv(db: Db) -> bytes:
    return to_csv(_attempt_rows(db))


def class_csv(db: Db, subject: Subject) -> bytes:
    skills = [(drill, skill) for drill in subject.drills for skill in drill.skills]
    heading = (
        "name",
        "badge",
        "status",
        "other_rules",
        "exams",
        *(f"{d.title}: {s.title}" for d, s in skills),
    )
    rows = (
        (
            *(
                dealer.profile.name,
                Digits(dealer.profile.badge),
                dealer.status.value,
                _yes(dealer.other_rules),
            ),
            "; ".join(
                f"{each.exam.label}: {each.outcome}, {each.score}" for each in dealer.results
            ),
            *(dealer.readiness(drill, skill.id).level.value for drill, skill in skills),
        )
        for dealer in class_view(db, subject)
    )
    return to_csv([heading, *rows])
