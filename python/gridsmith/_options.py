"""Checks options, so that a bad one is refused by its name."""

import math
import re
from numbers import Integral, Real
from typing import overload

from . import _native
from ._errors import InputError

MOST_INT = 2**31 - 1
MOST_COUNT = 2**64 - 1


def _refusal(name: str, value: object, expected: str) -> str:
    return f"{name}: found {value!r:.40}, expected {expected}"


@overload
def whole(name: str, value: int, least: int = ..., most: int = ...) -> int: ...
@overload
def whole(name: str, value: None, least: int = ..., most: int = ...) -> None: ...
def whole(name: str, value: object, least: int = 0, most: int = MOST_INT) -> int | None:
    """A whole number in the range, which may be written as 5e6. None passes."""
    if value is None:
        return None
    refusal = _refusal(name, value, f"a whole number from {least} to {most}")
    if not isinstance(value, Real) or isinstance(value, bool):
        raise TypeError(refusal)
    number = int(value) if isinstance(value, Integral) else float(value)
    if not least <= number <= most or number % 1:
        raise InputError(refusal)
    return int(number)


def amount(name: str, value: object, most: float = math.inf) -> float | None:
    """A number from 0 up. None passes."""
    if value is None:
        return None
    refusal = _refusal(name, value, "a number from 0" + (f" to {most}" if most < math.inf else ""))
    if not isinstance(value, Real):
        raise TypeError(refusal)
    if not 0 <= float(value) <= most:
        raise InputError(refusal)
    return float(value)


def one_of(name: str, value: object, *choices: str) -> None:
    if value not in choices:
        raise InputError(_refusal(name, value, " or ".join(choices)))


def word(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(_refusal(name, value, "a string"))
    return value


def seed_of(seed: int | None) -> int:
    if seed is None:
        raise TypeError(_refusal("seed", seed, "a whole number"))
    return whole("seed", seed, 0, MOST_COUNT)


def _bytes_in(size: str) -> int:
    parts = re.fullmatch(r"(\d{1,20}(?:\.\d+)?) *([kmgt]?)(?:i?b)?", size.lower())
    if not parts:
        raise InputError(_refusal("memory", size, "a size, such as 500M or 2G"))
    return int(float(parts[1]) * 1024 ** ("", "k", "m", "g", "t").index(parts[2]))


def limits(
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
) -> _native.Leash:
    """The time starts now, so that it covers reading the problem."""
    return _native.Leash(
        amount("time", time),
        whole("work", work, 1, MOST_COUNT),
        whole("memory", _bytes_in(memory) if isinstance(memory, str) else memory, 1, MOST_COUNT),
        whole("threads", threads, 1, 1024) or 0,
    )
