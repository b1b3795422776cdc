"""Pegged: peg solitaire in which a peg may also walk, in the fewest moves."""

import functools
from collections.abc import Callable

from . import _native
from ._inputs import Solution, Source, document, draw_pegs, optional_document
from ._options import limits, seed_of, whole, word
from ._problems import Puzzle, Solved
from ._results import Picture, Record
from ._search import search

__all__ = ["Problem", "Result", "Verdict", "generate", "render", "solve", "verify"]


class Problem(Puzzle[_native.Pegged]):
    """A board: rows of X (peg), O (empty hole) and _ (no hole), or an array of 1, 0 and -1."""

    def __init__(self, source: Source) -> None:
        self._pose(_native.Pegged, document(source, draw_pegs))


class Result(Solved):
    """The best solution found. None has fewer moves than `bound`.

    Ties go to the least `distance` from the last peg to the centre.
    """

    solution: list[str] | None
    moves: int | None
    walks: int | None
    distance: int | None
    bound: int | None
    distance_bound: int | None
    used_fallback: bool


class Verdict(Record):
    """Whether a solution is legal and complete. The figures are for its legal moves."""

    valid: bool
    reason: str | None
    illegal_move: int | None
    moves: int
    walks: int
    distance: int | None
    pegs_left: int


def _posed(problem: Problem | Source) -> Problem:
    return problem if isinstance(problem, Problem) else Problem(problem)


def solve(
    problem: Problem | Source,
    *,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    seed: int = 1,
    method: str = "auto",
    from_: Solution | None = None,
    progress: Callable[[Result], object] | None = None,
) -> Result:
    """Finds a short solution and a proved bound, in 10 seconds unless told otherwise.

    The result is never worse than the solution `from_`. `progress` hears of each improvement.
    """
    leash = limits(time, work, threads, memory)
    board = _posed(problem)
    read = functools.partial(Result, problem=board)
    options = (word("method", method), seed_of(seed), optional_document(from_))
    return search(
        leash, board._native.solve, *options, read=read, progress=progress, read_news=read
    )


def verify(problem: Problem | Source, solution: Solution) -> Verdict:
    """Replays a result, a file, or moves such as ["d2-d4", "d5-d3"]."""
    return Verdict(_posed(problem)._native.verify(document(solution)))


def generate(kind: str = "half", *, rows: int = 25, columns: int = 45, seed: int = 1) -> Problem:
    """Makes a solvable board. `gridsmith pegged generate --help` lists the kinds."""
    size = whole("rows", rows), whole("columns", columns)
    return Problem(_native.Pegged.generate(word("kind", kind), *size, seed_of(seed)))


def render(problem: Problem | Source, solution: Solution | None = None) -> Picture:
    """Draws a board, and plays a solution on it."""
    return Picture(*_posed(problem)._native.render(optional_document(solution)))
