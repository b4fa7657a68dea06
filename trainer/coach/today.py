"""Plans a day's practice, one part at a time: reviews, lessons, weak spots and the live table."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from enum import StrEnum

from msgspec import Struct, structs

from trainer.coach.aim import Aim, aims, need, seconds_a_case
from trainer.coach.forecast import ROUNDS, Forecast, forecast
from trainer.coach.knowledge import Knowledge
from trainer.coach.reviews import RIGHT_TO_PASS, due_reviews
from trainer.coach.standing import DAY
from trainer.house.game import Game, Subject
from trainer.practice.lesson import RIGHT_TO_FINISH, Lesson
from trainer.shift.plan import LEAST_ROUNDS, HelpLevel

MINUTES = (10, 15, 20, 30, 45, 60)
_REVIEW_SHARE = 0.15
_LESSON_SHARE = 0.6
_LIVE_SHARE = 0.5
_MORE_LIVE = 0.3
_LEAST_SECONDS = 50
_MOST_QUESTIONS = 20
_READING_A_LESSON = 75
_A_FIRST_ROUND = 200
_GUIDED_ROUNDS = 2
_MOST_ROUNDS = 10
_CHANCE_TO_AUDITION = 0.5
_LAST_DAYS = 3


class Goal(Struct, frozen=True):
    """What a trainee is working towards. With no games, it is those that they have begun."""

    games: tuple[str, ...] = ()
    audition: date | None = None
    minutes: int = 20

    def days_left(self, today: date) -> int | None:
        return (self.audition - today).days if self.audition and self.audition >= today else None


class PartKind(StrEnum):
    REVIEW = "review"
    LESSON = "lesson"
    DRILL = "drill"
    LIVE = "live"


class DonePart(Struct, frozen=True):
    kind: PartKind
    seconds: float
    finished: bool = True
    lesson: str = ""
    right: int = 0
    asked: int = 0
    """Questions, or at the live table rounds."""


class Day(Struct, frozen=True):
    """One day's practice so far."""

    on: date
    game: str
    chance: float | None = None
    """Of passing that game's audition, as the day began."""
    done: tuple[DonePart, ...] = ()
    skipped: tuple[PartKind, ...] = ()
    until: float = 0
    """The seconds that it runs to, where the trainee has asked for more than their plan."""

    def seconds(self, *kinds: PartKind) -> float:
        return sum(each.seconds for each in self.done if each.kind in (kinds or PartKind))

    def has(self, kind: PartKind) -> bool:
        return kind in self.skipped or any(
            each.kind is kind and each.finished for each in self.done
        )


class DayPart(Struct, frozen=True):
    kind: PartKind
    subject: Subject
    seconds: float
    """About how long it will take."""
    lesson: Lesson | None = None
    aims: Sequence[Aim] = ()
    """A review asks each of these in turn, and a drill picks among them."""
    count: int = 0
    """Of questions, or of rounds."""
    level: HelpLevel = HelpLevel.WATCHED
    money: bool = False


def local_day(at: float) -> date:
    return datetime.fromtimestamp(at).date()


def _leading_to_the_table(game: Game) -> Sequence[Lesson]:
    ends = (at for at, each in enumerate(game.lessons, 1) if each.drill.whole_rounds)
    return game.lessons[: next(ends, None)]


class Coach(Struct, frozen=True):
    subjects: Sequence[Subject]
    known: Knowledge
    goal: Goal = Goal()

    @property
    def games(self) -> list[Game]:
        """The games that the trainee is learning."""
        every = [each for each in self.subjects if isinstance(each, Game)]
        begun = [each for each in every if self.known.has_answered_in(each)]
        return [each for each in every if each.id in self.goal.games] or begun or every[:1]

    @property
    def _for_any_game(self) -> list[Subject]:
        return [each for each in self.subjects if not isinstance(each, Game)]

    def forecast(self, game: Game) -> Forecast | None:
        """Only dealing counts, so a strategy quiz does not even keep a game fresh."""
        dealing = [each for each in game.drills if each.trains or each.whole_rounds]
        return (
            forecast(game.live, self.known, self.known.last_seen(dealing), game.rules.seats)
            if game.live
            else None
        )

    def chance(self, game: Game) -> float | None:
        found = self.forecast(game)
        return found.chance if found and not found.rounds_needed else None

    def begin_day(self) -> Day:
        """Gives the day to the game that has waited longest and has furthest to go."""

        def claim(game: Game) -> float:
            waited = min(30, (self.known.now - self.known.last_seen(game.drills)) / DAY)
            return waited * (1.3 - (self.chance(game) or 0))

        game = max(self.games, key=claim)
        return Day(local_day(self.known.now), game.id, self.chance(game))

    def game_of(self, day: Day) -> Game:
        return next(e for e in self.subjects if isinstance(e, Game) and e.id == day.game)

    def _unfinished(self, subject: Subject, lessons: Sequence[Lesson]) -> Iterator[DayPart]:
        for lesson in lessons:
            if lesson.id not in self.known.lessons:
                exercise = (RIGHT_TO_FINISH + 1) * seconds_a_case(self.known, lesson.drill)
                yield DayPart(PartKind.LESSON, subject, _READING_A_LESSON + exercise, lesson)

    def _on_money(self) -> Iterator[DayPart]:
        for subject in self._for_any_game:
            yield from self._unfinished(subject, subject.lessons)

    def _needed(self, game: Game) -> Iterator[DayPart]:
        """Yields the unfinished lessons that the table needs: the game's, and then those on money."""
        yield from self._unfinished(game, _leading_to_the_table(game))
        yield from self._on_money()

    def weak_spots(self, game: Game) -> list[Aim]:
        """Lists the skills that can be drilled for a game, the neediest first."""
        found = self.forecast(game)
        every = aims((game, *self._for_any_game), self.known, found.costs if found else {})
        return sorted(
            every, key=lambda each: -each.weight * need(self.known, each.drill, each.skill)
        )

    def _review(self, game: Game, seconds: float) -> DayPart | None:
        asked = list[Aim]()
        spent = 0.0
        for each in due_reviews((*self.games, *self._for_any_game), self.known):
            takes = RIGHT_TO_PASS * seconds_a_case(self.known, each.drill)
            if asked and (spent + takes > seconds or RIGHT_TO_PASS * len(asked) >= _MOST_QUESTIONS):
                break
            asked.append(Aim(each.subject, each.drill, each.skill))
            spent += takes
        count = RIGHT_TO_PASS * len(asked)
        return (
            DayPart(PartKind.REVIEW, game, spent, aims=asked * RIGHT_TO_PASS, count=count)
            if asked
            else None
        )

    def _drill(self, game: Game, seconds: float) -> DayPart | None:
        if not (among := self.weak_spots(game)):
            return None
        weights = [each.weight * need(self.known, each.drill, each.skill) for each in among]
        times = (seconds_a_case(self.known, each.drill) for each in among)
        each_takes = sum(w * time for w, time in zip(weights, times, strict=True)) / sum(weights)
        count = max(2, min(_MOST_QUESTIONS, round(seconds / each_takes)))
        return DayPart(PartKind.DRILL, game, count * each_takes, aims=among, count=count)

    def _live(self, game: Game, day: Day, seconds: float, *, money: bool) -> DayPart:
        rounds = self.known.rounds.get(game.live.id, ()) if game.live else ()
        times = [(e.card_ms + e.money_ms) / 1000 + 10 for e in rounds[-ROUNDS:] if not e.cut_short]
        each_takes = sum(times) / len(times) if times else _A_FIRST_ROUND
        count = max(1, min(_MOST_ROUNDS, round(seconds / each_takes)))
        level = HelpLevel.WATCHED
        left = self.goal.days_left(day.on)
        money = money or any(e.transactions for e in rounds)
        is_near = left is not None and left <= _LAST_DAYS
        if len(rounds) < _GUIDED_ROUNDS:
            count = min(count, _GUIDED_ROUNDS)
            level = HelpLevel.GUIDED
        elif (
            money
            and count >= LEAST_ROUNDS
            and (is_near or (self.chance(game) or 0) >= _CHANCE_TO_AUDITION)
        ):
            count = min(count, ROUNDS)
            level = HelpLevel.AUDITION
        return DayPart(
            PartKind.LIVE, game, count * each_takes, count=count, level=level, money=money
        )

    def _live_share(self, game: Game) -> float:
        """The table gets more of the day, the more of what stands in the way no drill can teach."""
        found = self.forecast(game)
        drilled = {
            each.trains for subject in (game, *self._for_any_game) for each in subject.drills
        }
        costs = found.costs.items() if found else ()
        return _LIVE_SHARE + _MORE_LIVE * sum(cost for skill, cost in costs if skill not in drilled)

    def seconds_planned(self, day: Day) -> float:
        return max(60 * self.goal.minutes, day.until)

    def next_part(self, day: Day) -> DayPart | None:
        """Gives what to do now, or None once the day's time is used."""
        game = self.game_of(day)
        total = self.seconds_planned(day)
        left = total - day.seconds()
        known = self.known
        if left < _LEAST_SECONDS:
            return None
        if not day.has(PartKind.REVIEW) and (
            review := self._review(game, min(left, _REVIEW_SHARE * total))
        ):
            return review
        to_table = any(self._unfinished(game, _leading_to_the_table(game)))
        is_open = bool(game.live and (not to_table or known.rounds.get(game.live.id)))
        is_open &= PartKind.LIVE not in day.skipped
        needed = next(self._needed(game), None)
        lesson = needed or next(self._unfinished(game, game.lessons), None)
        lesson = None if PartKind.LESSON in day.skipped else lesson
        days_left = self.goal.days_left(day.on)
        # With the audition close, the lessons that the table needs cannot wait for their share.
        hurries = days_left is not None and days_left <= len([*self._needed(game)]) // 2
        share = 1 - _LIVE_SHARE * is_open if hurries else _LESSON_SHARE - 0.2 * is_open
        is_due = (
            needed and lesson and day.seconds(PartKind.LESSON) + lesson.seconds / 2 < share * total
        )
        if (
            lesson
            and (is_due or not day.has(PartKind.LESSON))
            and not day.seconds(PartKind.DRILL, PartKind.LIVE)
        ):
            return lesson
        for_table = (
            max(0, self._live_share(game) * total - day.seconds(PartKind.LIVE)) if is_open else 0
        )
        drill = None if PartKind.DRILL in day.skipped else self._drill(game, left - for_table)
        if drill and left - for_table >= _LEAST_SECONDS and not day.seconds(PartKind.LIVE):
            return drill
        live = self._live(game, day, left, money=not any(self._on_money())) if is_open else None
        if live and (live.seconds <= left + _LEAST_SECONDS or not day.has(PartKind.LIVE)):
            return live
        return (None if PartKind.DRILL in day.skipped else self._drill(game, left)) or lesson

    def parts_to_come(self, day: Day) -> list[DayPart]:
        """Lists the rest of the day, if each part takes as long as expected."""
        coach = self
        parts = []
        while part := coach.next_part(day):
            parts.append(part)
            done = (*day.done, DonePart(part.kind, part.seconds))
            # A review comes first or not at all, so it is looked for only once.
            day = structs.replace(day, done=done, skipped=(*day.skipped, PartKind.REVIEW))
            if part.lesson:
                known = structs.replace(coach.known, lessons=coach.known.lessons | {part.lesson.id})
                coach = structs.replace(coach, known=known)
        return parts
