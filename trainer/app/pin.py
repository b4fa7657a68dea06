"""The desk's PIN. It keeps trainees out of two screens, and releases an exam. It does not protect the file."""

import hmac
import re
import secrets
from functools import partial
from hashlib import pbkdf2_hmac

from msgspec import Struct

from trainer.core.errors import InputError
from trainer.records.desk_acts import know_pin, pin_mark
from trainer.records.store import COMPUTER, PIN, Store

_ROUNDS = 200_000


def _hashed(pin: str, salt: str, rounds: int) -> str:
    digest = pbkdf2_hmac("sha256", pin.strip().encode(errors="replace"), salt.encode(), rounds)
    return f"{rounds}:{salt}:{digest.hex()}"


class Pin(Struct, frozen=True):
    store: Store

    @property
    def is_set(self) -> bool:
        return bool(self.store.setting(COMPUTER, PIN, ""))

    def set(self, pin: str) -> None:
        if not re.fullmatch("[0-9]{4,12}", pin.strip()):
            raise InputError("a PIN is 4 to 12 digits")
        hashed = _hashed(pin, secrets.token_hex(16), _ROUNDS)
        self.store.set_setting(COMPUTER, PIN, hashed)
        self.store.keep(partial(know_pin, hashed=hashed))

    @property
    def mark(self) -> str:
        return pin_mark(self.store.setting(COMPUTER, PIN, ""))

    def remove(self) -> None:
        self.store.set_setting(COMPUTER, PIN, "")

    def matches(self, pin: str) -> bool:
        stored = self.store.setting(COMPUTER, PIN, "")
        if not stored:
            return True
        rounds, salt, _ = stored.split(":")
        return hmac.compare_digest(stored, _hashed(pin, salt, int(rounds)))
