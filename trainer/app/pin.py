"""The desk's PIN. It guards the trainer's screens, and releases an exam. It does not protect the file."""

import hmac
import re
import secrets
from collections.abc import Callable
from datetime import datetime
from hashlib import pbkdf2_hmac

from msgspec import Struct

from trainer.core.errors import InputError
from trainer.practice.profile import now
from trainer.records.desk_acts import know_pin, pin_mark
from trainer.records.editions import add_edition
from trainer.records.settings import COMPUTER, PIN, put_setting
from trainer.records.store import Store

_ROUNDS = 200_000
_FREE_TRIES = 5
_WAIT_SECONDS = 60
_WRONG = "wrong pins"


def _hashed(pin: str, salt: str, rounds: int) -> str:
    digest = pbkdf2_hmac("sha256", pin.strip().encode(errors="replace"), salt.encode(), rounds)
    return f"{rounds}:{salt}:{digest.hex()}"


class Pin(Struct, frozen=True):
    store: Store
    clock: Callable[[], str] = now

    @property
    def is_set(self) -> bool:
        return bool(self.store.setting(COMPUTER, PIN, ""))

    def set(self, pin: str) -> None:
        if not re.fullmatch("[0-9]{4,12}", pin.strip()):
            raise InputError("a PIN is 4 to 12 digits")
        self._save(_hashed(pin, secrets.token_hex(16), _ROUNDS))

    def _save(self, hashed: str) -> None:
        with self.store.transaction() as db:
            put_setting(db, COMPUTER, PIN, hashed)
            add_edition(db, self.clock())
            know_pin(db, hashed)

    @property
    def mark(self) -> str:
        return pin_mark(self.store.setting(COMPUTER, PIN, ""))

    def remove(self) -> None:
        self._save("")

    def check(self, pin: str) -> None:
        """Raises unless it is the PIN. After several wrong ones, each try has to wait."""
        stored = self.store.setting(COMPUTER, PIN, "")
        now = datetime.fromisoformat(self.clock()).timestamp()
        wrong, last = self.store.setting(COMPUTER, _WRONG, [0, 0])
        if wrong >= _FREE_TRIES and 0 <= now - last < _WAIT_SECONDS:
            raise InputError("there were too many wrong PINs: wait a minute, and try again")
        rounds, salt, _ = (stored or "1::").split(":")
        is_right = hmac.compare_digest(stored, _hashed(pin, salt, int(rounds)))
        if wrong or not is_right:
            self.store.set_setting(COMPUTER, _WRONG, [0, 0] if is_right else [wrong + 1, int(now)])
        if not is_right:
            raise InputError("that is not the PIN")
