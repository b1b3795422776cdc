"""The package's own exceptions."""

from typing import Any


class InputError(ValueError):
    """A problem, a solution or an option makes no sense. The message says where and why."""

    __module__ = "gridsmith"


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `result` is what it would have returned at a time limit."""

    __module__ = "gridsmith"

    def __init__(self, result: Any = None) -> None:
        super().__init__()
        self.result = result
