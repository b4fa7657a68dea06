"""Timing and reporting for the benchmarks. They print figures, and no time is ever asserted."""

import time
from statistics import median


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def typical(action, times=9):
    return median(timed(action) for _ in range(times))


def p99(seconds):
    return sorted(seconds)[int(len(seconds) * 0.99)]


def ms(seconds):
    return f"{seconds * 1000:,.2f} ms" if seconds < 0.01 else f"{seconds * 1000:,.0f} ms"


def report(title, *rows):
    print(f"\n{title}")
    for name, *cells in rows:
        print(f"  {name:<46}" + "".join(f"{cell:>14}" for cell in cells))
