"""Bots written in Python, and programs."""

import functools
import shlex
import sys

import pytest

from gridsmith import InputError, Interrupted, robots
from gridsmith.robots import Command, Package

QUAY = robots.Scenario(
    "#.~\n@..\n",
    "[((1,1),[Mk {uid=4, dest=(2,2), weight=7}])]",
    starts=[(1, 1), (3, 1)],
    money=100,
)


class Scripted(robots.Bot):
    def __init__(self, commands, views):
        self.commands = iter(commands)
        self.views = views

    def decide(self, view):
        self.views.append(view)
        return next(self.commands)


class Porter(robots.Bot):
    """Delivers the package of the quay, and so plays one game only."""

    def __init__(self):
        self.plan = [Command.drop(4), Command.move("N"), Command.move("E"), Command.pick(4)]

    def decide(self, view):
        return self.plan.pop() if self.plan else Command.drop(bid=0)


def test_a_bot_sees_what_the_protocol_tells():
    views = []
    plan = [Command.pick(4, bid=-5), Command.move("E"), Command.move("N"), Command.drop(4)]
    rival = [Command.move("N"), Command.drop()]
    bots = [functools.partial(Scripted, plan, views), lambda: Scripted(rival, [])]
    outcome = robots.match(QUAY, bots)

    package = Package(4, (2, 2), 7)
    first, second, *_ = views
    assert (first.id, first.capacity, first.here, first.cargo) == (1, 50, (package,), ())
    assert first.robots == {1: (1, 1), 2: (3, 1)}
    assert (first.tiles[1, 1], first.tiles[1, 2], first.tiles[3, 2]) == ("@", "#", "~")
    assert (second.here, second.cargo) == ((), (package,))
    assert second.reports == {1: ("P 4",), 2: ("N",)}
    assert second.robots == {1: (1, 1)}
    assert [(view.turn, view.position, view.money) for view in views] == [
        (1, (1, 1), 100),
        (2, (1, 1), 95),
        (3, (2, 1), 94),
        (4, (2, 2), 93),
    ]
    ends = [(robot.name, robot.score, robot.death) for robot in outcome.robots]
    assert ends[0] == ("Scripted", 7, None)
    assert ends[1][1:] == (0, "drowned")
    assert robots.verify(outcome).valid


def test_a_bot_knows_when_it_was_pushed_and_robbed():
    views = []
    plan = [Command.pick(4), Command.drop(), Command.drop(bid=0)]
    rival = [Command.move("W"), Command.move("W", bid=9), Command.drop(bid=0)]
    packs = "[((2,1),[Mk {uid=4, dest=(4,1), weight=7}])]"
    lane = robots.Scenario(".@..\n", packs, starts=[(2, 1), (4, 1)])
    robots.match(lane, [lambda: Scripted(plan, views), lambda: Scripted(rival, [])])
    assert [(view.position, len(view.cargo)) for view in views[1:]] == [((2, 1), 1), ((1, 1), 0)]


def test_each_game_of_a_tournament_has_a_new_bot():
    quay = robots.Scenario(str(QUAY), starts=[(1, 1)])
    games = []
    standings = robots.tournament([Porter], [quay], rounds=6, threads=3, progress=games.append)
    assert (standings.games, len(games), standings.bots[0].mean_score) == (6, 6, 7)


def test_a_tournament_resumes_from_its_checkpoint():
    robots.tournament([Porter, "idle"], [QUAY], rounds=1, checkpoint="cup.json")
    standings = robots.tournament([Porter, "idle"], [QUAY], rounds=2, checkpoint="cup.json")
    assert standings.games == 2 * standings.resumed > 0


@pytest.mark.parametrize(
    ("decide", "error"),
    [
        (lambda: 1 / 0, ZeroDivisionError),
        (lambda: "1 Move N", TypeError),
        (lambda: Command.move("up"), InputError),
        (lambda: Command.pick(-1), InputError),
    ],
)
def test_a_fault_in_a_bot_reaches_the_caller(decide, error):
    class Faulty(robots.Bot):
        def decide(self, view):
            return decide()

    with pytest.raises(error):
        robots.match(QUAY, [Faulty])
    with pytest.raises(error):
        robots.tournament([Faulty, Faulty], [QUAY], threads=3)


def test_ctrl_c_in_a_bot_keeps_the_game_so_far():
    class Stuck(robots.Bot):
        def decide(self, view):
            if view.turn == 3:
                raise KeyboardInterrupt
            return Command.drop()

    with pytest.raises(Interrupted) as caught:
        robots.match(QUAY, [Stuck])
    assert caught.value.result.ending == "interrupted"
    assert robots.verify(caught.value.result).valid


def test_a_bot_may_be_a_program(examples):
    program = shlex.join([sys.executable, str(examples / "robots/client.py")])
    assert robots.match(QUAY, [program], timeout=300_000).robots[0].score == 7
