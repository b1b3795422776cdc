"""Peg solitaire on any board. Searches have no time limit unless they are given one."""

import functools
from collections.abc import Callable, Iterable
from typing import Literal

from . import _native
from ._errors import InputError
from ._inputs import Document, Solution, Source, document, draw_pegs, optional_document
from ._options import limits, one_of, seed_of, whole, word
from ._problems import Puzzle, Solved
from ._results import Answer, Picture, Record, Status
from ._search import search

__all__ = [
    "Count",
    "Hint",
    "Hints",
    "Level",
    "Problem",
    "Result",
    "Survey",
    "SurveyRow",
    "Verdict",
    "count",
    "export",
    "generate",
    "hint",
    "render",
    "solve",
    "survey",
    "verify",
]


class Problem(Puzzle[_native.Solitaire]):
    """A drawing, a list of holes, PDDL, a Pegs game ID, or an array of 1, 0 and -1 (no hole).

    board     instead, english, french, diamond41, wiegleb, asymmetric, WxH or triangleN, all full
    vacate    a hole to empty, as "d4", or several
    finish    the hole of the last peg; by default, any
    goal      instead, a drawing or an array of the pattern to end with
    diagonal  allows diagonal jumps
    symbols   what a drawing's characters mean, as "X,O,_": peg, empty hole and no hole
    lattice   settles a drawing that could be either
    """

    def __init__(
        self,
        source: Source | None = None,
        *,
        board: str | None = None,
        vacate: str | Iterable[str] = (),
        finish: str | None = None,
        goal: Source | None = None,
        diagonal: bool = False,
        symbols: str = "",
        lattice: Literal["square", "diagonal", "triangle"] | None = None,
    ) -> None:
        if (source is None) == (board is None):
            raise InputError("expected either a source or board=NAME")
        if finish is not None and goal is not None:
            raise InputError("expected finish or goal, not both")
        if lattice is not None:
            one_of("lattice", lattice, "square", "diagonal", "triangle")
        self._pose(
            _read,
            (board if source is None else document(source, draw_pegs), lattice, bool(diagonal)),
            symbols,
            vacate.split(",") if isinstance(vacate, str) else list(vacate),
            None if finish is None else word("finish", finish),
            None if goal is None else document(goal, draw_pegs),
        )


class _Findings(Record):
    status: Status
    solution: list[str] | None
    moves: int | None
    jumps: int | None
    pegs_left: int | None
    bound: int | None
    proof: Literal["position class", "pagoda", "exhaustion"] | None
    pagoda: dict[str, int] | None
    finishes: list[str] | None


class Result(Solved, _Findings):
    """A solution, as moves such as "d2-d4-f4", or the `proof` that there is none."""

    solution: list[str] | None


class Verdict(Record):
    """Whether a solution is legal and meets the goal. The figures are for its legal jumps."""

    valid: bool
    reason: str | None
    illegal_jump: int | None
    moves: int
    jumps: int
    pegs_left: int


class Level(Record):
    """How many positions with so many pegs an exhaustive search holds."""

    pegs: int
    positions: int


class Count(Answer):
    """The sequences of jumps that win or, of a census, the positions after 0, 1, 2... jumps."""

    solutions: int | None
    levels: list[int] | None

    def __init__(self, text: str) -> None:
        super().__init__(text)
        if self.solutions is not None:
            self.solutions = int(self.solutions)  # JSON has it as a string, since it can be huge


class Hint(Record):
    """A legal jump. `wins` is None if a limit came first."""

    jump: str
    wins: bool | None


class Hints(Answer):
    """Every legal jump."""

    jumps: list[Hint]


class SurveyRow(_Findings):
    """The result from one vacancy to one finish."""

    vacate: str
    finish: str


class Survey(Answer):
    """Every distinct problem that the position class allows."""

    problems: list[SurveyRow]


def _read(
    layout: tuple[str | Document, str | None, bool],
    symbols: str,
    vacate: list[str],
    finish: str | None,
    goal: Document | None,
) -> _native.Solitaire:
    board, lattice, diagonal = layout
    problem = _native.Solitaire(board, symbols, lattice, diagonal)
    for hole in vacate:
        problem.vacate(word("vacate", hole))
    if finish is not None:
        problem.finish_at(finish)
    if goal is not None:
        problem.finish_as(goal, symbols)
    return problem


def _posed(problem: Problem | Source) -> Problem:
    return problem if isinstance(problem, Problem) else Problem(problem)


def _playable(problem: Problem | Source) -> Problem:
    board = _posed(problem)
    if board._native.is_full():
        raise InputError("the board has no empty hole; name one with vacate=HOLE")
    return board


def solve(
    problem: Problem | Source,
    *,
    shortest: bool = False,
    fewest_pegs: bool = False,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    seed: int = 1,
    method: str = "auto",
    progress: Callable[[Result], object] | None = None,
) -> Result:
    """Finds a solution, or proves that there is none.

    `shortest` proves the fewest moves, and `fewest_pegs` the ending with the fewest pegs.
    """
    if shortest and fewest_pegs:
        raise InputError("expected shortest or fewest_pegs, not both")
    leash = limits(time, work, threads, memory)
    board = _playable(problem)
    read = functools.partial(Result, problem=board)
    options = (bool(shortest), bool(fewest_pegs), word("method", method), seed_of(seed))
    return search(
        leash, board._native.solve, *options, read=read, progress=progress, read_news=read
    )


def count(
    problem: Problem | Source,
    *,
    census: bool = False,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    progress: Callable[[Level], object] | None = None,
) -> Count:
    """Counts the solutions or, with `census`, the positions after each jump up to symmetry."""
    leash = limits(time, work, threads, memory)
    board = _playable(problem)._native
    counter = board.census if census else board.count
    return search(leash, counter, read=Count, progress=progress, read_news=Level)


def hint(
    problem: Problem | Source,
    *,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    progress: Callable[[Level], object] | None = None,
) -> Hints:
    """Tells which jumps still win."""
    leash = limits(time, work, threads, memory)
    board = _playable(problem)._native
    return search(leash, board.hint, read=Hints, progress=progress, read_news=Level)


def survey(
    problem: Problem | Source,
    *,
    shortest: bool = False,
    time: float | None = None,
    work: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    seed: int = 1,
    method: str = "auto",
    progress: Callable[[SurveyRow], object] | None = None,
) -> Survey:
    """Solves the board from each single vacancy to each finish. Its own pegs play no part."""
    return search(
        limits(time, work, threads, memory),
        _posed(problem)._native.survey,
        bool(shortest),
        word("method", method),
        seed_of(seed),
        read=Survey,
        progress=progress,
        read_news=lambda news: Survey(news).problems[0],
    )


def verify(problem: Problem | Source, solution: Solution) -> Verdict:
    """Replays a result, a file, a planner's plan, or moves such as ["d2-d4", "f3-d3-d5"]."""
    return Verdict(_posed(problem)._native.verify(document(solution)))


def export(problem: Problem | Source, format: Literal["pddl", "cnf"]) -> dict[str, str]:
    """The files for a planner or a SAT solver: domain.pddl and problem.pddl, or problem.cnf."""
    one_of("format", format, "pddl", "cnf")
    board = _posed(problem)._native
    if format == "cnf":
        return {"problem.cnf": board.cnf()}
    return dict(zip(("domain.pddl", "problem.pddl"), board.pddl(), strict=True))


def generate(
    kind: str = "english", *, pegs: int | None = None, diagonal: bool = False, seed: int = 1
) -> Problem:
    """Makes a solvable position on the named board, by default with pegs in half its holes."""
    text = _native.Solitaire.generate(
        word("kind", kind), whole("pegs", pegs), bool(diagonal), seed_of(seed)
    )
    return Problem(text)


def render(problem: Problem | Source, solution: Solution | None = None) -> Picture:
    """Draws a problem, and a solution move by move."""
    return Picture(*_posed(problem)._native.render(optional_document(solution)))
