"""The last resort of a Model: suppose a value, and see it fail within a few plain steps."""

from collections.abc import Callable
from functools import partial

from .rules import Contradiction, Domains, Finding, Model, Rule, Technique

Say = Callable[[int, int], str]
"""A variable and one value's bit, as a clause: 'r2c5 is 4'."""


def what_if(technique: Technique, plain: Model, say: Say, most: int, flags: int = 0, widest: int = 2) -> Rule:
    """A rule that follows `plain` for up to `most` told steps, from variables with up to `widest` values.

    `flags` are bits of a domain that are no value, such as a house's OPEN; supposing a value keeps them.
    """

    def why(domains: Domains, variable: int, value: int) -> str:
        told: list[str] = []
        _fails(plain, domains, variable, value | flags, most, told)
        return " ".join([f"Suppose {say(variable, value)}.", *told, "That breaks a rule, so it can't be."])

    def find(domains: Domains) -> Finding | None:
        for variable, domain in enumerate(domains):
            values = domain & ~flags
            if not 2 <= values.bit_count() <= widest:
                continue
            while values:
                value = values & -values
                values ^= value
                if _fails(plain, domains, variable, value | flags, most):
                    return Finding([(variable, value)], partial(why, domains, variable, value))
        return None

    return Rule(technique, range(len(plain.watchers)), find)


def _fails(
    plain: Model, domains: Domains, variable: int, kept: int, most: int, told: list[str] | None = None
) -> bool:
    trial = list(domains)
    trial[variable] &= kept
    waiting = plain.watchers[variable]
    while waiting:
        bit = waiting & -waiting
        waiting ^= bit
        rule = plain.rules[bit.bit_length() - 1]
        try:
            finding = rule.find(trial)
        except Contradiction:
            return True
        if finding is None:
            continue
        if rule.technique.rating:
            most -= 1
            if most < 0:
                return False
            if told is not None:
                told.append(finding.why())
        for other, lost in finding.cuts:
            if trial[other] & lost:
                trial[other] &= ~lost
                if not trial[other]:
                    return True
                waiting |= plain.watchers[other]
    return False
