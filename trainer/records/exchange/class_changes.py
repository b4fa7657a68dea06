"""Says what opening a class file would change here, before it does."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec import Struct

from trainer.core.language import tr, tr_count
from trainer.core.words import listed, time_in_words
from trainer.house.game import Game, Subject
from trainer.house.rules_file import from_toml
from trainer.practice.exam import Exam
from trainer.practice.profile import Profile
from trainer.records import editions, profiles, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.exchange.files import ExchangeFile
from trainer.records.exchange.rule_changes import RuleChange, rule_changes
from trainer.records.settings import COMPUTER, HOUSE, PIN, RETIRED
from trainer.records.store import Store
from trainer.signoff.desk_acts import Assignment, Deed, Erasure, Join

_MOST_NAMED = 4


class ClassChanges(Struct, frozen=True):
    """All that a trainer is shown before they agree to open a class file."""

    made: str
    """When the file was saved, in words."""
    older_than: str
    """When the rules in force here were set, in words, if that is later."""
    lines: tuple[str, ...]
    """A sentence for each kind of change to the dealers, the exams and the PIN."""
    rules: tuple[RuleChange, ...]


class _Effects(Struct, frozen=True):
    """What a class file would do here, apart from its rules."""

    added: list[Profile]
    new_exams: list[Exam]
    retired_exams: int
    erased: list[Profile]
    joined: list[Profile]
    assigned: list[Profile]
    sets_pin: bool


def _effects_of(store: Store, parcel: ExchangeFile) -> _Effects:
    here = profiles.by_id(store.db)
    record = DeskRecord(store.db)
    known_dealers = here.keys() | record.erased
    known_acts = {act.id for act in record.acts}
    new_acts = [act for act in parcel.acts if act.id not in known_acts and act.profile in here]
    issued = sittings.exams(store.db, issued=True)
    retired = set(store.setting(COMPUTER, RETIRED, list[str]()))

    def touched_by(kind: type[Deed]) -> list[Profile]:
        dealers = (here[act.profile] for act in new_acts if isinstance(act.deed, kind))
        return list(dict.fromkeys(dealers))

    return _Effects(
        added=[each.profile for each in parcel.dealers if each.profile.id not in known_dealers],
        new_exams=[exam for exam in parcel.exams if exam.id not in issued],
        retired_exams=len(set(parcel.retired) - retired),
        erased=touched_by(Erasure),
        joined=touched_by(Join),
        assigned=touched_by(Assignment),
        sets_pin=bool(parcel.pin) and parcel.pin != store.setting(COMPUTER, PIN, ""),
    )


def _name_a_few(dealers: Sequence[Profile]) -> str:
    names = [str(each) for each in dealers[:_MOST_NAMED]]
    unnamed = len(dealers) - len(names)
    if unnamed:
        names.append(tr_count("{count} more", "{count} more", unnamed))
    return listed(names)


def _describe_effects(effects: _Effects) -> Iterator[str]:
    if effects.added:
        yield tr("It adds {dealers}.", dealers=_name_a_few(effects.added))
    if effects.new_exams:
        yield tr_count(
            "It brings {count} exam: {exams}.",
            "It brings {count} exams: {exams}.",
            len(effects.new_exams),
            exams="; ".join(exam.label for exam in effects.new_exams),
        )
    if effects.retired_exams:
        yield tr_count(
            "It retires {count} exam.", "It retires {count} exams.", effects.retired_exams
        )
    if effects.erased:
        yield tr("It erases, for good, {dealers}.", dealers=_name_a_few(effects.erased))
    if effects.joined:
        yield tr("It joins to another record: {dealers}.", dealers=_name_a_few(effects.joined))
    if effects.assigned:
        yield tr("It sets the games and date of {dealers}.", dealers=_name_a_few(effects.assigned))
    if effects.sets_pin:
        yield tr("It sets the trainer's PIN on this computer.")


def _describe_time(stamp: str) -> str:
    return time_in_words(datetime.fromisoformat(stamp))


def class_changes(
    store: Store, published: Sequence[Subject], parcel: ExchangeFile, now: str
) -> ClassChanges:
    """Compares a class file with the records here, and changes neither."""
    games = [each for each in published if isinstance(each, Game)]
    house_here = from_toml(store.setting(COMPUTER, HOUSE, ""), games)
    house_sent = from_toml(parcel.house, games)
    in_force = editions.in_force(store.db)
    is_older = parcel.edition.is_older_than(in_force, now)
    return ClassChanges(
        made=_describe_time(parcel.made) if parcel.made else tr("an unknown date"),
        older_than=_describe_time(in_force.dated) if is_older else "",
        lines=tuple(_describe_effects(_effects_of(store, parcel))),
        rules=tuple(rule_changes(games, house_here, house_sent)),
    )
