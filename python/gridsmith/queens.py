"""Queens: the Q8 race to move one's queens until none attacks another."""

import random
from collections.abc import Callable
from typing import Any, Literal

from . import _native
from ._errors import InputError
from ._inputs import Solution, Source, document, draw_cells, optional_document
from ._options import MOST_COUNT, limits, seed_of, whole, word
from ._problems import Puzzle, Solved
from ._results import Picture, Record
from ._search import search

__all__ = ["Game", "Problem", "Result", "Statistics", "heat", "render", "solve", "stats"]

Mode = Literal["normal", "columns", "fix-one"]
Opponent = Literal["perfect", "squiffy"]
Phase = Literal["fixing", "moving", "won", "lost"]

_PHASES: tuple[Phase, ...] = ("fixing", "moving", "won", "lost")
_USUAL_DRUNK = 30


class Problem(Puzzle[_native.Queens]):
    """Squares such as "a1 b3 c3 d8 e2 f2 g7 h5", a FEN placement, a drawing, or an array.

    An array has 1 for a queen and 0 elsewhere, with the top row first.

    size   the side of the board, 4 to 12; by default 8, or as drawn
    mode   in "columns" a move exchanges two columns; in "fix-one" one queen may never move
    fixed  the square of that queen, which implies "fix-one"
    """

    def __init__(
        self,
        source: Source,
        *,
        size: int | None = None,
        mode: Mode | None = None,
        fixed: str | None = None,
    ) -> None:
        self._pose(_native.Queens, document(source, _draw_board), whole("size", size), mode, fixed)


class Result(Solved):
    """A shortest way to peace, as moves such as "a1-c5" or, in columns mode, "a:c"."""

    solution: list[str] | None
    mode: Mode
    moves: int | None


class Statistics(Record):
    """The moves that an opponent needs. `histogram` goes from moves to games."""

    size: int
    mode: Mode
    opponent: Opponent
    drunk: int | None
    seed: int
    trials: int
    mean: float | None
    median: int | None
    min: int | None
    max: int | None
    seconds: float
    histogram: dict[int, int]

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.histogram = {int(moves): games for moves, games in self.histogram.items()}


class Game:
    """You, who go first, against an opponent. Jupyter shows your board.

    Both start from `position`, or from random queens. The same seed and choices give the same game.

    phase          "fixing" (in fix-one mode), "moving", "won" or "lost"
    yours, theirs  the two boards
    moves          how many you have made
    reply, remark  the opponent's last choice, and what Squiffy then said
    """

    phase: Phase
    yours: Problem
    theirs: Problem
    moves: int
    reply: str
    remark: str

    def __init__(
        self,
        position: Source | None = None,
        *,
        size: int | None = None,
        mode: Mode = "normal",
        opponent: Opponent = "squiffy",
        drunk: int | None = None,
        seed: int | None = None,
    ) -> None:
        start = None if position is None else Problem(position, size=size)._native
        if start is not None:
            _, size, _, fixed = start.terms()
            if fixed:
                raise InputError("a game starts with no queen fixed; write its F as Q")
        self.seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
        settings = _settings(8 if size is None else size, mode, opponent, drunk, self.seed)
        self._native = _native.QueensGame(settings, start)
        self._look()

    def play(self, choice: str) -> None:
        """Takes your turn and the opponent's. A choice is a move or, while fixing, a square."""
        self._native.play(choice)
        self._look()

    def hint(self) -> str | None:
        """A best choice, unless the game is over."""
        return self._native.hint() or None

    def undo(self) -> bool:
        """Takes back the last turn of both players, if there is one."""
        was_undone = self._native.undo()
        self._look()
        return was_undone

    def _look(self) -> None:
        phase, yours, theirs, self.moves, self.reply, self.remark = self._native.state()
        self.phase = _PHASES[phase]
        self.yours, self.theirs = (
            Problem(squares.encode(), size=size, mode=mode, fixed=fixed)
            for squares, size, mode, fixed in (yours, theirs)
        )

    def _repr_svg_(self) -> str:
        return self.yours._repr_svg_()


def _draw_board(array: list[Any]) -> str:
    return "\n".join(draw_cells(array, {1: "Q", 0: "."}, "1 (queen) or 0"))


def _settings(
    size: int, mode: Mode, opponent: Opponent, drunk: int | None, seed: int
) -> _native.QueensSettings:
    if opponent == "perfect" and drunk:
        raise InputError("the perfect opponent does not drink; drunk is for squiffy")
    per_cent = whole("drunk", _USUAL_DRUNK if drunk is None else drunk, 0, 100)
    return _native.QueensSettings(whole("size", size), mode, opponent, per_cent, seed_of(seed))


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
    progress: Callable[[Result], object] | None = None,
) -> Result:
    """Finds a shortest way to peace. That takes milliseconds, so no limit or seed changes it."""
    limits(time, work, threads, memory)
    seed_of(seed)
    board = _posed(problem)
    _, _, mode, fixed = board._native.terms()
    if mode == "fix-one" and fixed is None:
        raise InputError("fix-one mode needs fixed=SQUARE, the queen that may not move")
    result = Result(board._native.solve(word("method", method)), board)
    if progress is not None:
        progress(result)
    return result


def stats(
    trials: int = 100_000,
    *,
    size: int = 8,
    mode: Mode = "normal",
    opponent: Opponent | None = None,
    drunk: int | None = None,
    time: float | None = None,
    threads: int | None = None,
    seed: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Statistics:
    """Counts an opponent's moves over many games: by default perfect, or with `drunk`, Squiffy.

    `progress` hears the number of games finished.
    """
    opponent = opponent or ("perfect" if drunk is None else "squiffy")
    return search(
        limits(time, threads=threads),
        _settings(size, mode, opponent, drunk, seed).stats,
        whole("trials", trials, 1, MOST_COUNT),
        read=Statistics,
        progress=progress,
        read_news=int,
    )


def render(problem: Problem | Source, solution: Solution | None = None) -> Picture:
    """Draws a position with its attacked queens marked, and the moves of a solution."""
    return Picture(*_posed(problem)._native.render(optional_document(solution)))


def heat(size: int = 8) -> Picture:
    """Draws the number of peaceful arrangements that have a queen on each square."""
    return Picture(*_native.Queens.heat(whole("size", size)))
