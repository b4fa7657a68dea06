"""Five ways to learn and forget one skill. `lack` is the share of a beginner's errors that is left.

The coach's numbers were chosen with the first two. No number was chosen by the results of the others.
"""

from math import exp, log


class Fading:
    """Each use adds the same strength, and strength fades at one rate."""

    def __init__(self, rng, rate):
        self.rate, self.strength, self.day = rate, 0, 0

    def _fade(self, day):
        self.strength, self.day = self.strength * exp((self.day - day) / 45), day

    def use(self, day, amount):
        self._fade(day)
        self.strength += self.rate * amount * max(0, 1 - self.strength / 7)

    def lack(self, day):
        self._fade(day)
        return exp(-self.strength)


class Spaced(Fading):
    """Cramming gives less and less within a day, and each day of use slows the fading."""

    def __init__(self, rng, rate):
        super().__init__(rng, rate)
        self.lasts, self.today, self.uses = 8, -1, 0

    def _fade(self, day):
        self.strength, self.day = self.strength * exp((self.day - day) / self.lasts), day

    def use(self, day, amount):
        if int(day) != self.today:
            self.today, self.uses, self.lasts = int(day), 0, min(200, self.lasts * 1.4)
        super().use(day, 1.5 * amount / (1 + self.uses / 6))
        self.uses += 1


class AllOrNothing:
    """A skill is eight insights. Each comes at once by chance, and may be lost overnight."""

    def __init__(self, rng, rate):
        self.rng, self.rate, self.day, self.held = rng, rate, 0, [0] * 8

    def _forget(self, day):
        for _ in range(int(day) - int(self.day)):
            self.held = [0 if n and self.rng.random() < 0.08 / (1 + n) else n for n in self.held]
        self.day = day

    def use(self, day, amount):
        self._forget(day)
        chance = 1 - exp(-self.rate * amount)
        self.held = [n + (self.rng.random() < chance) for n in self.held]

    def lack(self, day):
        self._forget(day)
        return self.held.count(0) / 8


class PowerLaw:
    """Each day's use leaves a trace that fades as a power of its age, as in ACT-R."""

    def __init__(self, rng, rate):
        self.rate, self.traces, self.old = rate, {}, (None, 0)

    def use(self, day, amount):
        self.traces[int(day)] = self.traces.get(int(day), 0) + amount

    def lack(self, day):
        today = int(day)
        if self.old[0] != today:
            faded = (n * (1 + today - on) ** -0.3 for on, n in self.traces.items() if on < today)
            self.old = today, sum(faded)
        return exp(-2.6 * log(1 + self.rate * (self.old[1] + self.traces.get(today, 0)) / 1.5))


class Overnight:
    """A use goes into a store that empties in hours. Each night, a share of the day's goes into one that lasts."""

    def __init__(self, rng, rate):
        self.rate, self.day, self.fresh, self.kept = rate, 0, 0, 0

    def _sleep(self, day):
        nights = int(day) - int(self.day)
        if nights:
            self.kept += 1.1 * (1 - exp(-self.fresh / 1.1)) * max(0, 1 - self.kept / 7)
            self.kept *= 0.99**nights
            self.fresh = 0
        self.day = day

    def use(self, day, amount):
        self._sleep(day)
        self.fresh += self.rate * amount

    def lack(self, day):
        self._sleep(day)
        return exp(-self.kept - 1.3 * self.fresh)


TUNED_ON, HELD_OUT = (Fading, Spaced), (AllOrNothing, PowerLaw, Overnight)
