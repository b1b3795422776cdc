"""Results and pictures."""

import functools
import json
import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin, get_type_hints

Status = Literal["optimal", "feasible", "impossible", "unknown"]

_BRIEFLY = reprlib.Repr()
_BRIEFLY.maxstring = _BRIEFLY.maxother = 120


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing in two forms. It prints as `text`, and Jupyter shows `svg`."""

    text: str
    svg: str

    def __repr__(self) -> str:
        return self.text.rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.svg


class Record:
    """A JSON object of the library's, with its keys as attributes. Subclasses declare them."""

    def __init__(self, text: str) -> None:
        self._json = text
        declared = _declared(type(self))
        for key, value in json.loads(text).items():
            if key != "format_version":
                setattr(self, key, _converted(declared.get(key), value))

    def to_json(self) -> str:
        """What the command prints with --json."""
        return self._json

    def __repr__(self) -> str:
        shown = (
            f"{key}={_BRIEFLY.repr(value)}"
            for key, value in vars(self).items()
            if value is not None and not key.startswith("_")
        )
        return f"{type(self).__name__}({', '.join(shown)})"


class Answer(Record):
    """What every search tells. `reason` explains "impossible", or names the limit."""

    status: Status
    reason: str | None
    seconds: float
    work: int


_declared: Callable[[type], dict[str, Any]] = functools.cache(get_type_hints)


def _converted(declared: Any, value: Any) -> Any:
    if get_origin(declared) is list:
        return [_converted(get_args(declared)[0], item) for item in value]
    if isinstance(declared, type) and issubclass(declared, Record):
        return declared(json.dumps(value))
    return value
