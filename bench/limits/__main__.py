"""Measures how well the limits hold on the largest inputs. Exits with 1 if one does not."""

import argparse
import os
import re
import signal
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import oversized
import searches
from runner import PROGRAM, Run, run

LATENESS_SECONDS, LATENESS_SHARE = 0.2, 0.05
INTERRUPT_SECONDS = 1
PROGRAM_MIB = 64
REFUSAL_SECONDS, REFUSAL_BYTES = 1, 10**9


@dataclass
class Measure:
    group: str
    figure: str
    words: str
    value: float
    allowed: float
    ran: Run
    codes: tuple[int, ...] = (0, 1, 3)

    def holds(self) -> bool:
        return self.value <= self.allowed and self.ran.code in self.codes


def without_seconds(ran: Run) -> bytes:
    return re.sub(rb'"seconds":[^,}]*', b"", ran.output)


def measure_interrupt(group: str, words: str, after: float) -> Measure:
    ran = run(words, interrupt_after=after)
    codes = (0, 1, 3, -signal.SIGINT)  # while it reads, there is nothing to save
    late = ran.seconds - after
    return Measure(group, "seconds past Ctrl-C", words, late, INTERRUPT_SECONDS, ran, codes)


def measure_robots() -> Iterator[Measure]:
    for words in searches.robots():
        for after in (0.5, 1.5, 3):
            yield measure_interrupt("Robots, 1000 x 1000", words, after)


def measure_search(search: searches.Search) -> Iterator[Measure]:
    group, longest = search.group, search.times[-1]
    for seconds in search.times:
        ran = run(words := f"{search.words} -o answer --time {seconds}")
        late = ran.seconds - seconds
        allowed = LATENESS_SECONDS + LATENESS_SHARE * seconds
        yield Measure(group, "seconds past --time", words, late, allowed, ran)

    yield measure_interrupt(group, f"{search.words} --time 200", longest)

    for mib in search.memories:
        ran = run(words := f"{search.words} --time {longest} --memory {mib}M")
        yield Measure(group, "MiB past --memory", words, ran.peak_mib - mib, PROGRAM_MIB, ran)

    if search.work is not None:
        words = f"{search.words} --work {search.work} --threads 3 --json"
        ran, again = run(words), run(words)
        differs = without_seconds(ran) != without_seconds(again)
        yield Measure(group, "repeats of --work that differ", words, differs, 0, ran)


def measure_refusals() -> Iterator[Measure]:
    for name, text in oversized.SMALL_FILES.items():
        Path(name).write_text(text)
    path = Path("oversized")
    for case in oversized.CASES:
        case.write(path)
        ran = run(case.words.format(path), most_bytes=REFUSAL_BYTES)
        group = "Input past a limit"
        yield Measure(
            group, "seconds to refuse", case.name, ran.seconds, REFUSAL_SECONDS, ran, (2,)
        )
    path.unlink()


def measure(parts: list[str]) -> Iterator[Measure]:
    for part in parts:
        if part == "refusals":
            yield from measure_refusals()
        elif part == "robots":
            yield from measure_robots()
        else:
            for search in searches.GROUPS[part]():
                yield from measure_search(search)


def main() -> int:
    every_part = ["refusals", "robots", *searches.GROUPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=every_part, help="measure only this")
    parser.add_argument("--verbose", action="store_true", help="show every run")
    arguments = parser.parse_args()

    folder = PROGRAM.parent / "limits"
    folder.mkdir(exist_ok=True)
    os.chdir(folder)
    values: dict[tuple[str, str], list[float]] = {}
    failures = 0
    for each in measure(arguments.only or every_part):
        each.ran.output = b""  # a child's peak memory is never below what this process holds
        values.setdefault((each.group, each.figure), []).append(each.value)
        failures += not each.holds()
        if arguments.verbose or not each.holds():
            last_words = each.ran.errors.rpartition("\n")[2][:120]
            verdict = "ok" if each.holds() else "FAILS"
            print(
                f"{verdict}: {each.words}: {each.value:.2f} {each.figure},"
                f" exit code {each.ran.code}; {last_words}",
                flush=True,
            )
    print("\n| input | figure | runs | worst |\n|---|---|--:|--:|")
    for (group, figure), all_values in values.items():
        print(f"| {group} | {figure} | {len(all_values)} | {max(all_values):.2f} |")
    return 1 if failures else 0


sys.exit(main())
