#!/usr/bin/env python3
"""A complete Robots client to start from: python3 client.py HOST PORT."""

import socket
import sys
from collections import deque
from typing import NamedTuple, TextIO

Tile = tuple[int, int]
STEPS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}


class Package(NamedTuple):
    destination: Tile
    weight: int


class Robot:
    def __init__(self, server: TextIO) -> None:
        _width, height = map(int, server.readline().split())
        rows = [server.readline().strip() for _ in range(height)]  # south first
        tiles = {(x, y): sign for y, row in enumerate(rows, 1) for x, sign in enumerate(row, 1)}
        self.ground = {tile for tile, sign in tiles.items() if sign in ".@"}
        self.stocks = {tile for tile, sign in tiles.items() if sign == "@"}  # may have packages
        self.id, self.capacity, _money = map(int, server.readline().split())
        self.tile = (0, 0)
        self.seen: dict[int, Package] = {}
        self.cargo: set[int] = set()
        self.observe(server.readline())
        self.ground = set(self.ways())  # only what we can reach

    def ways(self) -> dict[Tile, str]:
        """The first step towards each tile, nearest tiles first."""
        ways = {self.tile: ""}
        wave = deque([self.tile])
        while wave:
            x, y = tile = wave.popleft()
            for step, (dx, dy) in STEPS.items():
                if (beside := (x + dx, y + dy)) in self.ground and beside not in ways:
                    ways[beside] = ways[tile] or step
                    wave.append(beside)
        return ways

    def decide(self, line: str) -> str:
        """Answers the list of packages on our tile with a command."""
        numbers = [int(word) for word in line.split()]
        here = []
        for index in range(0, len(numbers), 4):
            package, x, y, weight = numbers[index : index + 4]
            self.seen[package] = Package((x, y), weight)
            if weight <= self.capacity and (x, y) in self.ground:
                here.append(package)
        self.stocks = self.stocks | {self.tile} if here else self.stocks - {self.tile}

        if due := [p for p in self.cargo if self.seen[p].destination == self.tile]:
            return "1 Drop " + " ".join(map(str, due))
        room = self.capacity - sum(self.seen[p].weight for p in self.cargo)
        if fitting := [p for p in here if self.seen[p].weight <= room]:
            return "1 Pick " + " ".join(map(str, fitting))  # the server skips what overflows
        goals = {self.seen[p].destination for p in self.cargo} or self.stocks
        step = next((step for tile, step in self.ways().items() if tile in goals), None)
        return f"1 Move {step}" if step else "0 Drop"  # a bid of 0 resigns

    def observe(self, reply: str) -> None:
        """Follows what happened to us, which is not always what we asked for."""
        for report in reply.split("#")[1:]:
            words = iter(report.split())
            if int(next(words)) != self.id:
                continue
            for word in words:
                if word in STEPS:
                    dx, dy = STEPS[word]
                    self.tile = (self.tile[0] + dx, self.tile[1] + dy)
                elif word == "P":
                    self.cargo.add(int(next(words)))
                elif word == "D":
                    self.cargo.discard(int(next(words)))
                    self.stocks.add(self.tile)
                elif word == "X":
                    x, _, y = next(words), next(words), next(words)
                    self.tile = (int(x), int(y))


def main(host: str, port: str) -> None:
    with socket.create_connection((host, int(port))) as link, link.makefile() as server:
        link.sendall(b"Player\n")
        robot = Robot(server)
        # A game ends with the end of the file, or with a line of prose.
        while (line := server.readline()) and not line[0].isalpha():
            link.sendall(f"{robot.decide(line)}\n".encode())
            robot.observe(server.readline())


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
