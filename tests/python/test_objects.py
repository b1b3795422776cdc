"""Pictures, pickling, the game of Queens and the documentation."""

import doctest
import inspect
import pickle
import re
from xml.etree import ElementTree

import pytest

import gridsmith
from gridsmith import InputError, pegged, queens, robots, solitaire, tour

PROBLEMS = {
    pegged: pegged.Problem("# <b>&co\nXXOX\nOXXO\n"),
    solitaire: solitaire.Problem(board="triangle5", vacate="a1", finish="a1"),
    tour: tour.Problem("E..\n...\n", end=(2, 1)),
    queens: queens.Problem("a1 a2 a3 b4", size=4, fixed="a2"),
}


def is_svg(subject):
    return ElementTree.fromstring(subject._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"


@pytest.mark.parametrize("puzzle", PROBLEMS)
def test_jupyter_gets_pictures(puzzle):
    problem = PROBLEMS[puzzle]
    result = puzzle.solve(problem)
    assert all(map(is_svg, [problem, result, puzzle.render(problem)]))
    assert result._repr_svg_() == puzzle.render(problem, result).svg != problem._repr_svg_()


def test_jupyter_gets_pictures_of_games_and_of_failures():
    scenario = robots.generate(packages=2)
    outcome = robots.match(scenario, ["greedy"], max_turns=5)
    assert all(map(is_svg, [scenario, outcome, queens.Game(), pegged.solve("XXX")]))
    assert robots.match(scenario, ["idle"], max_turns=5, replay=False)._repr_svg_() is None


@pytest.mark.parametrize("puzzle", PROBLEMS)
def test_problems_and_results_can_go_to_other_processes(puzzle):
    result = puzzle.solve(pickle.loads(pickle.dumps(PROBLEMS[puzzle])), threads=1)
    copy = pickle.loads(pickle.dumps(result))
    assert copy.solution == puzzle.solve(PROBLEMS[puzzle], threads=1).solution
    assert copy._repr_svg_() == result._repr_svg_()


@pytest.mark.parametrize("mode", ["normal", "columns", "fix-one"])
def test_hints_win_a_game_of_queens(mode):
    game = queens.Game(mode=mode, drunk=90, seed=4)
    while choice := game.hint():
        game.play(choice)
    assert game.phase == "won"
    assert queens.solve(game.yours).moves == 0


def test_an_illegal_or_undone_turn_leaves_the_game_as_it_was():
    start = "a1 b3 c3 d8 e2 f2 g7 h5"
    game = queens.Game(start, opponent="perfect")
    with pytest.raises(InputError, match="a2"):
        game.play("a2-a3")
    game.play("a1-a2")
    assert (game.moves, "a2" in str(game.yours), game.reply[-2:] in str(game.theirs)) == (
        1,
        True,
        True,
    )
    assert game.undo()
    assert not game.undo()
    assert sorted(str(game.yours).split()) == sorted(str(game.theirs).split()) == start.split()


@pytest.mark.parametrize("module", [gridsmith, pegged, queens, robots, solitaire, tour])
def test_every_public_name_has_a_docstring(module):
    assert [name for name in module.__all__ if not getattr(module, name).__doc__] == []
    functions = inspect.getmembers(module, inspect.isfunction)
    own = {name for name, function in functions if function.__module__ == module.__name__}
    assert {name for name in own if not name.startswith("_")} <= set(module.__all__)


def test_the_examples_in_the_documentation_run(examples):
    assert doctest.testmod(gridsmith) == (0, 3)
    manual = (examples.parent / "docs/python.md").read_text()
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    names = {}
    exec("\n".join(blocks), names)
    assert names["outcome"].robots[0].score > 0
