"""Robots: the delivery game of the ICFP 2002 programming contest.

A bot is the name of a built-in one, a subclass of `Bot`, or a shell command that gets a host and a
port appended.
"""

import functools
import os
import re
import shutil
from collections.abc import Callable, Iterable

from . import _native
from ._bots import Bot, Command, Package, Seat, View
from ._errors import InputError
from ._inputs import File, FilePath, Source, document, optional_document
from ._options import limits, seed_of, whole, word
from ._problems import Posed
from ._results import Picture, Record
from ._search import Relay, run

__all__ = [
    "Bot",
    "Command",
    "Estimate",
    "Outcome",
    "Package",
    "Robot",
    "Scenario",
    "Standing",
    "Standings",
    "Verdict",
    "View",
    "generate",
    "match",
    "render",
    "tournament",
    "verify",
]

Entrant = str | Callable[[], Bot]


class Scenario(Posed[_native.Robots]):
    """A scenario or a replay as JSON or, with `packs`, a map of the contest and its packages.

    A map may be an array of tiles, north first. Robots take the `starts`, as (x, y), in order.
    """

    def __init__(
        self,
        source: Source,
        packs: File | None = None,
        *,
        starts: Iterable[tuple[int, int]] | None = None,
        money: int | None = None,
        capacity: int | None = None,
    ) -> None:
        self._pose(
            _native.Robots,
            document(source),
            optional_document(packs),
            None if starts is None else [(whole("x", x), whole("y", y)) for x, y in starts],
            whole("money", money),
            whole("capacity", capacity),
        )

    def _repr_svg_(self) -> str:
        return render(self).svg


class Robot(Record):
    """How one robot fared. `stderr` is the end of what its program printed there."""

    id: int
    name: str
    score: int
    money: int
    death: str | None
    stderr: str = ""


class _Ending(Record):
    turns: int
    ending: str
    robots: list[Robot]


class Outcome(_Ending):
    """How a game ended. `replay` is the text of its replay file, which Jupyter plays."""

    replay: str | None

    def __init__(self, text: str, replay: str | None = None) -> None:
        super().__init__(text)
        self.replay = replay

    def _repr_svg_(self) -> str | None:
        return None if self.replay is None else render(self).svg


class Verdict(_Ending):
    """Whether a replay follows the rules, and the outcome of its legal turns."""

    valid: bool
    reason: str | None
    illegal_turn: int | None


class Estimate(Record):
    """A value and its 95% confidence interval."""

    value: float
    low: float
    high: float


class Standing(Record):
    """How one bot fared in a tournament."""

    name: str
    games: int
    wins: int
    draws: int
    win_rate: Estimate
    score_share: Estimate
    mean_score: float
    drownings: int
    crashes: int
    timeouts: int
    fouls: int


class Standings(Record):
    """The bots in the order given. Of the `games`, so many were `resumed` from a checkpoint."""

    games: int
    planned: int
    resumed: int
    bots: list[Standing]


def _posed(scenario: Scenario | Source) -> Scenario:
    return scenario if isinstance(scenario, Scenario) else Scenario(scenario)


def _entry(bot: Entrant, relay: Relay) -> tuple[str, str, Callable[..., Seat] | None]:
    if isinstance(bot, str):
        # A lone word that is no program is a built-in bot, or a slip that the library will name.
        is_name = bot in _native.Robots.bots() or (
            re.fullmatch(r"[\w.-]*", bot) and not shutil.which(bot)
        )
        return bot, "" if is_name else bot, None
    if not callable(bot):
        raise TypeError(f"bots: found {bot!r:.60}, expected a name, a command or a class")
    name = getattr(getattr(bot, "func", bot), "__name__", "bot")  # a partial has its class's name
    return name, "", functools.partial(Seat, relay, bot)


def _several(name: str, items: Iterable[object]) -> None:
    if isinstance(items, str | bytes):
        raise TypeError(f"{name}: found {items!r:.40}, expected a list")


def _options(seed: int, max_turns: int | None, timeout: int, replay: bool) -> _native.RobotsOptions:
    turns = whole("max_turns", max_turns)
    return _native.RobotsOptions(seed_of(seed), turns, whole("timeout", timeout, 1), bool(replay))


def _recipe(
    kind: str, width: int, height: int, packages: int, players: int = 8, seed: int = 1
) -> _native.RobotsRecipe:
    size = whole("width", width), whole("height", height), whole("packages", packages)
    return _native.RobotsRecipe(word("kind", kind), *size, whole("players", players), seed_of(seed))


def match(
    scenario: Scenario | Source,
    bots: Iterable[Entrant],
    *,
    seed: int = 1,
    max_turns: int | None = None,
    timeout: int = 5000,
    replay: bool = True,
) -> Outcome:
    """Plays one game. Robots are numbered from 1, in the order of `bots`.

    `timeout` is the milliseconds that a program has for each command.
    """
    _several("bots", bots)
    leash, entrants = limits(), list(bots)
    options, field = _options(seed, max_turns, timeout, replay), _posed(scenario)._native

    def play(relay: Relay) -> Outcome:
        return Outcome(*options.match(field, [_entry(bot, relay) for bot in entrants], leash))

    return run(leash, play)


def tournament(
    bots: Iterable[Entrant],
    scenarios: Iterable[Scenario | Source] = (),
    *,
    kinds: Iterable[str] = (),
    width: int = 41,
    height: int = 31,
    packages: int = 120,
    rounds: int = 5,
    duels: bool = False,
    seed: int = 1,
    max_turns: int | None = None,
    timeout: int = 5000,
    threads: int | None = None,
    checkpoint: FilePath | None = None,
    progress: Callable[[Outcome], object] | None = None,
) -> Standings:
    """Ranks bots over `scenarios` and generated ones of `kinds`: without either, of all kinds.

    With `duels` every pair plays apart. The file `checkpoint` keeps the finished games, and they
    are not played again. `progress` hears of each game.
    """
    for name, items in (("bots", bots), ("scenarios", scenarios), ("kinds", kinds)):
        _several(name, items)
    leash, entrants = limits(threads=threads), list(bots)
    options = _options(seed, max_turns, timeout, replay=False)
    fields = [_posed(scenario)._native for scenario in scenarios]
    kinds = list(kinds) or ([] if fields else _native.Robots.kinds())
    recipes = [_recipe(kind, width, height, packages) for kind in kinds]
    rules = whole("rounds", rounds, 1), bool(duels), os.fsencode(checkpoint or "")

    def play(relay: Relay) -> Standings:
        entries = [_entry(bot, relay) for bot in entrants]
        listener = relay.listener(progress, Outcome)
        return Standings(options.tournament(fields, recipes, entries, *rules, leash, listener))

    return run(leash, play)


def _replay_in(game: Outcome | File) -> File:
    if not isinstance(game, Outcome):
        return game
    if game.replay is None:
        raise InputError("this game was played without a replay")
    return game.replay


def verify(replay: Outcome | File) -> Verdict:
    """Checks every turn of a game with a second implementation of the rules."""
    return Verdict(_native.Robots.verify(document(_replay_in(replay))))


def generate(
    kind: str = "open",
    *,
    width: int = 41,
    height: int = 31,
    packages: int = 120,
    players: int = 8,
    seed: int = 1,
) -> Scenario:
    """Makes a scenario: open, maze, islands or symmetric."""
    return Scenario(_recipe(kind, width, height, packages, players, seed).generate())


def render(game: Outcome | Scenario | File, *, turn: int | None = None) -> Picture:
    """Draws a scenario, or plays a game over and over, or draws the position after one `turn`."""
    file = str(game) if isinstance(game, Scenario) else _replay_in(game)
    return Picture(*_native.Robots.render(document(file), whole("turn", turn)))
