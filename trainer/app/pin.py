"""The desk's PIN. It guards the trainer's screens, and releases an exam. It does not protect the file."""

import hmac
import re
import secrets
from collections.abc import Callable
from datetime import datetime
from hashlib import pbkdf2_hmac

from msgspec import Struct

from trainer.core.errors import InputError
from trainer.core.language import tr
from trainer.practice.profile import now
from trainer.records import desk_log
from trainer.records.desk_acts import pin_mark
from trainer.records.editions import add_edition
from trainer.records.settings import COMPUTER, PIN
from trainer.records.store import Store
from trainer.signoff.log import LogEvent

_ROUNDS = 200_000
_FREE_TRIES = 5
_WAIT_SECONDS = 60
_WRONG_PINS = "wrong pins"
"""The setting that holds how many were wrong in a row, and when the last was typed."""


def _hashed(pin: str, salt: str, rounds: int) -> str:
    digest = pbkdf2_hmac("sha256", pin.strip().encode(errors="replace"), salt.encode(), rounds)
    return f"{rounds}:{salt}:{digest.hex()}"


def _matches(pin: str, stored: str) -> bool:
    """Whether a PIN has the stored hash. With none stored, no PIN has."""
    if not stored:
        return False
    rounds, salt, _ = stored.split(":")
    return hmac.compare_digest(stored, _hashed(pin, salt, int(rounds)))


class Pin(Struct, frozen=True):
    """This computer's PIN, of which only a salted hash is stored."""

    store: Store
    clock: Callable[[], str] = now

    @property
    def _stored(self) -> str:
        return self.store.setting(COMPUTER, PIN, "")

    @property
    def is_set(self) -> bool:
        return bool(self._stored)

    def set(self, pin: str) -> None:
        """Saves a new PIN, in the place of any other."""
        if not re.fullmatch("[0-9]{4,12}", pin.strip()):
            raise InputError(tr("a PIN is 4 to 12 digits"))
        hashed = _hashed(pin, secrets.token_hex(16), _ROUNDS)
        with self.store.transaction() as db:
            desk_log.set_pin(db, hashed, self.clock(), LogEvent.PIN_SET)
            add_edition(db, self.clock())

    @property
    def mark(self) -> str:
        """What stands for this PIN on a release or a trainer's act."""
        return pin_mark(self._stored)

    def remove(self) -> None:
        """Leaves the desk open to anyone, so each sign-off is put up for confirming."""
        if self.is_set:
            with self.store.transaction() as db:
                desk_log.remove_pin(db, self.clock())
                add_edition(db, self.clock())

    def check(self, pin: str) -> None:
        """Raises unless it is the PIN. After several wrong ones, each try has to wait."""
        moment = datetime.fromisoformat(self.clock()).timestamp()
        wrong_tries, last_wrong = self.store.setting(COMPUTER, _WRONG_PINS, [0, 0])
        if wrong_tries >= _FREE_TRIES and 0 <= moment - last_wrong < _WAIT_SECONDS:
            raise InputError(tr("there were too many wrong PINs: wait a minute, and try again"))
        if not _matches(pin, self._stored):
            self.store.set_setting(COMPUTER, _WRONG_PINS, [wrong_tries + 1, int(moment)])
            raise InputError(tr("that is not the PIN"))
        if wrong_tries:
            self.store.set_setting(COMPUTER, _WRONG_PINS, [0, 0])
