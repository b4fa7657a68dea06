"""Says what opening a class file would change here, before it does."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec import Struct

from trainer.core.words import counted, listed, time_in_words
from trainer.house.game import Game, Subject
from trainer.house.house import under_rules
from trainer.house.rules_file import from_toml
from trainer.records import desk_acts, editions, profiles, sittings
from trainer.records.exchange.files import ExchangeFile
from trainer.records.settings import COMPUTER, HOUSE, PIN, RETIRED
from trainer.records.store import Store
from trainer.signoff.desk_acts import Assignment, Erasure, Join

_MOST_NAMED = 4


class ClassChanges(Struct, frozen=True):
    made: str
    """When the file was saved, in words."""
    older_than: str
    """When the rules in force here were set, in words, if that is later."""
    lines: tuple[str, ...]
    rules: tuple[tuple[str, str, str], ...]
    """For each subject whose rules differ: its title, what holds here, and what the file has instead."""


def _some(names: Sequence[str]) -> str:
    return listed(
        [*names[:_MOST_NAMED], *[f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)]
    )


def _rules(published: Sequence[Subject], here: str, there: str) -> Iterator[tuple[str, str, str]]:
    games = [each for each in published if isinstance(each, Game)]
    old, new = (from_toml(each, games) for each in (here, there))
    if old.name != new.name:
        yield "Name", old.name, new.name
    for before, after in zip(
        *(under_rules(each.rules, published) for each in (old, new)), strict=True
    ):
        was, now = (
            [each.rstrip(".") for each in " ".join(subject.rules_in_words).split(". ")]
            for subject in (before, after)
        )
        gone, come = ("\n".join(e for e in a if e not in b) for a, b in ((was, now), (now, was)))
        if gone or come:
            yield after.title, gone, come


def class_changes(
    store: Store, published: Sequence[Subject], parcel: ExchangeFile, now: str
) -> ClassChanges:
    db = store.db
    lines = list[str]()
    rules = tuple(_rules(published, store.setting(COMPUTER, HOUSE, ""), parcel.house))
    here = profiles.by_id(db)
    record = desk_acts.DeskRecord(db)
    issued = sittings.exams(db, issued=True)
    if new := [
        str(e.profile) for e in parcel.dealers if e.profile.id not in {*here, *record.erased}
    ]:
        lines.append(f"It adds {_some(new)}.")
    if exams := [each.label for each in parcel.exams if each.id not in issued]:
        lines.append(f"It brings {counted(len(exams), 'exam')}: {'; '.join(exams)}.")
    if retired := set(parcel.retired) - set(store.setting(COMPUTER, RETIRED, [])):
        lines.append(f"It retires {counted(len(retired), 'exam')}.")
    known = {each.id for each in record.acts}
    fresh = [each for each in parcel.acts if each.id not in known]
    for kind, does in (
        (Erasure, "It erases, for good,"),
        (Join, "It joins to another record:"),
        (Assignment, "It sets the games and date of"),
    ):
        if names := [
            *dict.fromkeys(
                str(here[e.profile])
                for e in fresh
                if isinstance(e.deed, kind) and e.profile in here
            )
        ]:
            lines.append(f"{does} {_some(names)}.")
    if parcel.pin and parcel.pin != store.setting(COMPUTER, PIN, ""):
        lines.append("It sets the trainer's PIN on this computer.")
    in_force = editions.in_force(db)
    is_older = parcel.edition.is_older_than(in_force, now)
    made = time_in_words(datetime.fromisoformat(parcel.made)) if parcel.made else "an unknown date"
    return ClassChanges(
        made,
        time_in_words(datetime.fromisoformat(in_force.dated)) if is_older else "",
        tuple(lines),
        rules,
    )
