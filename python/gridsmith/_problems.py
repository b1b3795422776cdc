"""What the problems of all puzzles share, and the results that can draw themselves on one."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from ._inputs import Document, document
from ._results import Answer


class Writable(Protocol):
    def text(self) -> str: ...


class Drawable(Writable, Protocol):
    def render(self, solution: Document | None, /) -> tuple[str, str]: ...


Native = TypeVar("Native", bound=Writable)
Board = TypeVar("Board", bound=Drawable)
Recipe = tuple[Callable[..., Native], tuple[Any, ...]]


class Posed(Generic[Native]):
    """A problem that the library has read. It keeps what it was read from, to be pickled."""

    def _pose(self, read: Callable[..., Native], *arguments: Any) -> None:
        self._native = read(*arguments)
        self._recipe = (read, arguments)

    def __getstate__(self) -> Recipe[Native]:
        return self._recipe

    def __setstate__(self, recipe: Recipe[Native]) -> None:
        self._pose(recipe[0], *recipe[1])

    def __str__(self) -> str:
        """The problem as `generate` writes it to a file."""
        return self._native.text()


class Puzzle(Posed[Board]):
    """A problem that has solutions. Jupyter shows it as a picture."""

    def _repr_svg_(self) -> str:
        return self._native.render(None)[1]


class Solved(Answer):
    """What every `solve` tells. Jupyter shows it as a picture."""

    method: str
    solution: object

    def __init__(self, text: str, problem: Posed[Any]) -> None:
        super().__init__(text)
        self._problem: Posed[Drawable] = problem

    def _repr_svg_(self) -> str:
        return self._problem._native.render(None if self.solution is None else document(self))[1]
