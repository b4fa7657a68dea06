"""What waits at the desk for a trainer to accept or refuse, and the log of what was decided."""

from collections.abc import Iterator
from uuid import UUID

from msgspec import Struct

from trainer.app.jobs import Job, records_job
from trainer.app.session import Session
from trainer.core.language import tr
from trainer.core.progress import Progress
from trainer.core.words import listed
from trainer.records import desk_acts, desk_log, erasure, people, sittings
from trainer.records.sign_offs import overview
from trainer.records.store import Store
from trainer.signoff.changes import Overview
from trainer.signoff.desk_acts import Assignment, Decision, DeskAct, Erasure, Join, SignOff
from trainer.signoff.log import LOG_WORDS, LogEntry, LogEvent
from trainer.signoff.sitting import NotCounted, SittingResult


class WaitingItem(Struct, frozen=True):
    """A sitting or an act that came in a file, and does not count."""

    id: UUID
    dealer: str
    """Their id."""
    name: str
    what: str
    why: str
    was_refused: bool
    act: DeskAct | None = None


def _describe_result(result: SittingResult) -> str:
    terms = {"exam": result.exam.label, "score": result.score, "time": result.when}
    if result.made_the_mark:
        return tr("{exam}, {time}: {score}, good enough to pass.", **terms)
    return tr("{exam}, {time}: {score}, not a pass.", **terms)


def _sign_offs_at_stake(desk: Overview, act: DeskAct) -> str:
    dealer = desk.holder(act.profile)
    signed = sorted(game for whose, game in desk.signed if whose == dealer)
    if not signed or isinstance(act.deed, Assignment | SignOff):
        return ""
    games = listed(desk.games.get(game, game) for game in signed)
    return tr("It may change their sign-off in {games}.", games=games)


class Waiting(Struct, frozen=True):
    """The trainer's in-tray."""

    session: Session

    def _describe_pin(self, mark: str) -> str:
        if not mark:
            return tr("It was made with no PIN.")
        if mark == self.session.pin.mark:
            return ""
        if mark in desk_acts.known_pins(self.session.store.db):
            return tr("It was made with an earlier PIN of this desk.")
        return tr("It was made with another PIN than this desk's.")

    def _sittings(self, desk: Overview) -> Iterator[WaitingItem]:
        for run, result in desk.results.items():
            if result.void or result.not_counted not in (NotCounted.WAITING, NotCounted.REFUSED):
                continue
            release = result.sitting.release
            reasons: list[str] = []
            if release:
                reasons += (
                    tr(
                        "Released by {trainer}, on “{computer}”.",
                        trainer=release.trainer,
                        computer=release.computer,
                    ),
                    self._describe_pin(release.pin),
                )
            if not result.issued:
                reasons.append(tr("This desk did not issue the exam, or its rules."))
            dealer = result.sitting.profile
            why = " ".join(filter(None, reasons))
            was_refused = result.decision is Decision.REFUSED
            yield WaitingItem(
                run, dealer, desk.name(dealer), _describe_result(result), why, was_refused
            )

    def _acts(self, desk: Overview) -> Iterator[WaitingItem]:
        for decision in (Decision.WAITING, Decision.REFUSED):
            for act in desk_acts.with_decision(self.session.store.db, decision):
                into = act.deed.into if isinstance(act.deed, Join) else act.profile
                if not {act.profile, into} <= desk.people.keys():
                    continue
                reasons = [self._describe_pin(act.pin), _sign_offs_at_stake(desk, act)]
                if isinstance(act.deed, Join | Erasure):
                    reasons.append(tr("It cannot be undone."))
                why = " ".join(filter(None, reasons))
                name = desk.name(desk.holder(act.profile))
                was_refused = decision is Decision.REFUSED
                yield WaitingItem(
                    act.id, act.profile, name, desk.describe_act(act), why, was_refused, act
                )

    def items(self) -> list[WaitingItem]:
        """Lists all that waits, by name, and then what was refused, which can still be accepted."""
        desk = overview(self.session.store.db, self.session.published)
        return sorted(
            (*self._sittings(desk), *self._acts(desk)),
            key=lambda each: (each.was_refused, each.name),
        )

    def decide(self, item: WaitingItem, *, accept: bool) -> Job[list[str]]:
        """Makes the job that accepts or refuses one, and names any file that an erasure could not reach."""
        now = self.session.logbook.now()
        decision = Decision.TAKEN if accept else Decision.REFUSED

        def work(store: Store, progress: Progress) -> list[str]:
            with store.transaction() as db:
                desk_log.add(
                    db,
                    now,
                    LogEvent.ACCEPTED if accept else LogEvent.REFUSED,
                    item.dealer,
                    of=item.id,
                )
                if item.act is None:
                    sittings.decide(db, item.id, decision)
                elif accept:
                    people.take_act(db, item.act, now, progress)
                else:
                    desk_acts.decide(db, item.id, decision)
            return erasure.purge(store.db)

        return records_job(self.session.store, tr("Saving"), work)

    def log(self) -> list[tuple[str, str]]:
        """Gives each entry's time and its words, the newest first."""
        db = self.session.store.db
        desk = overview(db, self.session.published)
        refused = {act.id: act for act in desk_acts.with_decision(db, Decision.REFUSED)}
        acts = {**desk.acts, **refused}

        def describe_subject(of: UUID | None) -> str:
            if of and of in acts:
                return desk.describe_act(acts[of])
            if of and of in desk.results:
                return _describe_result(desk.results[of])
            return tr("It is no longer on record.")

        def describe(entry: LogEntry) -> str:
            names = [desk.name(each) for each in entry.dealers] or [""]
            what = describe_subject(entry.of)
            return str(LOG_WORDS[entry.event].filled(dealer=names[0], other=names[-1], what=what))

        return [(entry.at, describe(entry)) for entry in reversed(desk_log.entries(db))]
