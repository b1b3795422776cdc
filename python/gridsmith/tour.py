"""Tour: the longest loop or path through a map or a graph that enters no place twice."""

import functools
import os
from collections.abc import Callable, Sequence
from typing import Any

from . import _native
from ._errors import InputError
from ._inputs import Solution, Source, document, is_array, optional_document, path_in, rows_of
from ._options import amount, limits, seed_of, whole, word
from ._problems import Puzzle, Solved
from ._results import Picture, Record
from ._search import search

__all__ = ["Problem", "Result", "Verdict", "generate", "render", "solve", "verify"]


class Problem(Puzzle[_native.Tour]):
    """A building, a plain grid, a Moving AI map, a ROS map, a DIMACS graph or an array.

    An array is indexed [y, x] or [z, y, x]. Its free cells are 0, or the number `free`.

    start  (x, y) or (x, y, z) from 0, or a vertex; by default the entrance, or else anywhere
    end    makes the tour a path that ends there, instead of a loop
    open   makes it a path that ends anywhere
    free   for a plain grid, the characters that are free cells
    cell   for a ROS map, the side of a cell in metres
    """

    def __init__(
        self,
        source: Source,
        *,
        start: int | Sequence[int] | None = None,
        end: int | Sequence[int] | None = None,
        open: bool = False,
        free: str | int | None = None,
        cell: float | None = None,
    ) -> None:
        path = path_in(source)
        self._pose(
            _native.Tour,
            document(source, functools.partial(_draw_building, free=free)),
            # Only a file may name another, its image.
            None if path is None else os.fsencode(os.path.dirname(os.path.abspath(path))),
            None if free is None or _is_of_numbers(source) else str(free),
            amount("cell", cell),
            _place("start", start),
            _place("end", end),
            bool(open),
        )


class Result(Solved):
    """The best tour found. None has more steps than `bound`, and ties go to the most `ups`.

    `solution` is steps from `start`, such as "nnesuw", or the numbers of vertices.
    """

    solution: str | None
    start: list[int] | int | None
    length: int | None
    ups: int | None
    bound: int | None
    ups_bound: int | None
    used_fallback: bool
    waypoints: list[list[float]] | None = None


class Verdict(Record):
    """Whether a tour is legal and complete. The figures are for its legal steps."""

    valid: bool
    reason: str | None
    illegal_step: int | None
    length: int
    ups: int


def _is_of_numbers(source: Any) -> bool:
    while is_array(source) and len(source):
        source = source[0]
    return not isinstance(source, str | bytes | os.PathLike)


def _draw_building(array: list[Any], free: str | int | None) -> str:
    if isinstance(free, str):
        raise InputError(f"free: found {free!r}, expected a number, as in the array")
    has_floors = is_array(array[0]) and len(array[0]) > 0 and is_array(array[0][0])
    floors = [rows_of(floor) for floor in (array if has_floors else [array])]
    if len({(len(rows), len(rows[0])) for rows in floors}) > 1:
        raise InputError("expected all floors of the array to have one shape")
    lines = []
    for number, rows in enumerate(floors, 1):
        lines.append(f"{number} {len(rows)} {len(rows[0])} {len(floors)}")
        lines += ["".join("." if cell == (free or 0) else "#" for cell in row) for row in rows]
    return "\n".join(lines)


def _place(name: str, place: Any) -> list[int] | None:
    if place is None:
        return None
    return [whole(name, number) for number in (place if is_array(place) else [place])]


def _posed(problem: Problem | Source) -> Problem:
    return problem if isinstance(problem, Problem) else Problem(problem)


def solve(
    problem: Problem | Source,
    *,
    waypoints: bool = False,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    seed: int = 1,
    method: str = "auto",
    from_: Solution | None = None,
    progress: Callable[[Result], object] | None = None,
) -> Result:
    """Finds a long tour and a proved bound, in 10 seconds unless told otherwise.

    The result is never worse than the tour `from_`. `progress` hears of each improvement.
    With `waypoints`, the result also has each cell's centre in the frame of a ROS map.
    """
    leash = limits(time, work, threads, memory)
    site = _posed(problem)
    read = functools.partial(Result, problem=site)
    options = (word("method", method), seed_of(seed), optional_document(from_), bool(waypoints))
    return search(leash, site._native.solve, *options, read=read, progress=progress, read_news=read)


def verify(problem: Problem | Source, solution: Solution) -> Verdict:
    """Replays a result, a file, or steps such as "eesswwnn"."""
    return Verdict(_posed(problem)._native.verify(document(solution)))


def generate(
    kind: str = "rubble",
    *,
    floors: int = 10,
    rows: int = 25,
    columns: int = 45,
    rubble: float | None = None,
    seed: int = 1,
) -> Problem:
    """Makes a building. `rubble` is the share of its cells to block at random, from 0 to 1."""
    size = whole("floors", floors), whole("rows", rows), whole("columns", columns)
    return Problem(
        _native.Tour.generate(word("kind", kind), *size, amount("rubble", rubble, 1), seed_of(seed))
    )


def render(problem: Problem | Source, solution: Solution | None = None) -> Picture:
    """Draws a map, and a tour on it."""
    return Picture(*_posed(problem)._native.render(optional_document(solution)))
