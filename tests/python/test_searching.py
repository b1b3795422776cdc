"""Limits, progress, threads and Ctrl-C."""

import signal
import threading

import numpy as np
import pytest

from gridsmith import Interrupted, pegged, queens, robots, solitaire, tour

FRENCH = solitaire.Problem(board="french", vacate="d4")
DAY = 86_400

# Each would outlast the tests, and reports progress soon.
ENDLESS = {
    "pegged": lambda **more: pegged.solve(pegged.generate("sparse"), time=DAY, **more),
    "tour": lambda **more: tour.solve(tour.generate(floors=20, rubble=0.4), time=DAY, **more),
    "census": lambda **more: solitaire.count(FRENCH, census=True, **more),
    "survey": lambda **more: solitaire.survey(FRENCH, **more),
    "stats": lambda **more: queens.stats(10**15, **more),
    "tournament": lambda **more: robots.tournament(["greedy"], packages=3, rounds=10_000, **more),
}


@pytest.fixture(autouse=True)
def _with_ctrl_c():
    """A job in the background starts with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_a_limit_gives_unknown():
    count = solitaire.count(FRENCH, census=True, work=np.int64(1000), memory="1.5GiB")
    assert count.status == "unknown"
    assert solitaire.count(FRENCH, census=True, time=0).status == "unknown"
    assert "memory" in solitaire.count(FRENCH, census=True, memory="1M").reason


def test_a_start_is_never_made_worse():
    board = pegged.generate("sparse", rows=10, columns=10)
    good = pegged.solve(board, work=1e6)
    assert pegged.solve(board, from_=good, time=0).moves <= good.moves


def test_progress_hears_valid_results_on_the_calling_thread():
    board = pegged.generate("sparse")
    heard = []

    def hear(best):
        if best.solution:
            heard.append((threading.current_thread(), pegged.verify(board, best).valid))
            raise StopIteration

    with pytest.raises(StopIteration):
        pegged.solve(board, time=DAY, progress=hear)
    assert heard == [(threading.current_thread(), True)]


def test_progress_hears_each_row_of_a_survey():
    rows = []
    survey = solitaire.survey(solitaire.Problem(board="triangle5"), progress=rows.append)
    assert [row.to_json() for row in rows] == [row.to_json() for row in survey.problems]


@pytest.mark.parametrize("name", ENDLESS)
def test_an_exception_from_progress_ends_the_search(name):
    threads = threading.active_count()
    with pytest.raises(ZeroDivisionError):
        ENDLESS[name](progress=lambda _: 1 / 0)
    assert threading.active_count() == threads


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_ends_the_search_and_keeps_its_result(name):
    is_running = threading.Event()

    def press():
        # This thread gets its turn only if the search has released the GIL.
        is_running.wait()
        signal.raise_signal(signal.SIGINT)

    finger = threading.Thread(target=press, daemon=True)
    finger.start()
    with pytest.raises(KeyboardInterrupt) as caught:
        ENDLESS[name](progress=lambda _: is_running.set())
    finger.join()
    assert isinstance(caught.value, Interrupted)
    assert '"format_version":1' in caught.value.result.to_json()


def test_other_threads_run_during_a_search_that_calls_no_python():
    def press():
        while not any(each.name.startswith("gridsmith") for each in threading.enumerate()):
            pass
        assert pegged.solve("XXO").moves == 1
        signal.raise_signal(signal.SIGINT)

    finger = threading.Thread(target=press, daemon=True)
    with pytest.raises(KeyboardInterrupt):
        finger.start()
        ENDLESS["stats"](threads=1)
    finger.join()
