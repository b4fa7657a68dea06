"""A clock and a time zone that a test can set."""

import os
import time
from contextlib import contextmanager
from datetime import datetime

import pytest

needs_zones = pytest.mark.skipif(
    not hasattr(time, "tzset"), reason="the zone cannot be changed here"
)
LOS_ANGELES, NEW_YORK, TOKYO = "PST8", "EST5", "JST-9"


@contextmanager
def in_zone(zone):
    before = os.environ.get("TZ")
    os.environ["TZ"] = zone
    time.tzset()
    try:
        yield
    finally:
        os.environ.pop("TZ") if before is None else os.environ.update(TZ=before)
        time.tzset()


def local(day, hour, minute=0):
    """A moment of January 2030, on the clock of the zone in force."""
    return datetime(2030, 1, day, hour, minute).timestamp()
