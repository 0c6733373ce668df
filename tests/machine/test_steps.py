"""The examples with turns of several steps, lines, hexagons, heaps or one player, each played to
its end by keys on a 464: at random against the computer, or by following a puzzle's hints.

Only the shortest are played, unless DAMIER_SWEEP=1. If $DAMIER_SHOTS names a folder, each game's
title page, middle and end are left there as pictures."""

import json
import os
import random
import unittest
from pathlib import Path

from tests.harness.case import DAMIER, SWEEP
from tests.machine.player import PRESS_A_KEY, SEED, WIDE, GameTest

AGAIN, OUT, CHOICE = 2, 3, 4  # as squares: see compiler/rules/ir/ir.h
SHORT = ("marienbad", "gardner", "taquin")
SHOTS = os.environ.get("DAMIER_SHOTS")
TITLE_SECONDS = 12  # for the board to be drawn, and a few moves shown
PUZZLES = ("solitaire", "taquin")
WAYS = {"left": (-1, 0), "right": (1, 0), "down": (0, -1), "up": (0, 1)}

# Notes the arguments of each CALL to the routine that plays a step.
TAP = """played = {} local memory = cpu.spaces["program"]
    tap = memory:install_read_tap(%d, %d, "played", function(address)
      if cpu.state["CURPC"].value == address then
        local at = cpu.state["IX"].value
        played[#played + 1] = peek(at + 2, 1):byte() .. " " .. peek(at, 1):byte()
      end
    end)"""


class Steps(GameTest):
    overclock = 4

    def position(self, player):
        """The referee's, after the steps that the machine has played. Its board must agree."""
        steps = player.cpc.lua('return table.concat(played, " ")').decode().split()
        position = json.loads(self.tool(DAMIER.parent / "drivers/steps", self.game, *steps).stdout)
        self.assertEqual(player.board(), {square: position["board"][self.outline.index(square)]
                                          for square in self.outline.squares})
        return position | {"played": [*map(int, steps)]}

    def go_to(self, player, position, index):
        """Off a grid of squares, the hand skips those that are missing."""
        goal, here = self.outline.square(index), player.square_in("hand")
        if position["grid"]:
            player.go_to(goal)
            return
        points = [square for square in self.outline.squares
                  if position["board"][self.outline.index(square)] != position["off"]]
        ways, queue = {here: []}, [here]
        for file, rank in queue:
            for key, (across, up) in WAYS.items():
                line = ((file + across * n, rank + up * n) for n in range(1, 15))
                point = next((square for square in line if square in points), here)
                if point not in ways:
                    ways[point] = [*ways[file, rank], key]
                    queue.append(point)
        player.press(*ways[goal])

    def give(self, player, position, start, finish):
        if finish == OUT:
            player.press("up")
        elif finish < self.outline.a1:
            player.press(*["right"] * (finish - CHOICE + 1), "fire")
        else:
            for index in [start] * (start != finish and position["only"] <= AGAIN) + [finish]:
                self.go_to(player, position, index)
                player.press("fire")

    def follow_hint(self, player):
        player.press("h")
        self.assertIn(player.message(), ("SPACE plays this move", "ESPACE joue ce coup"))
        player.press("fire")

    def photograph(self, player):
        if SHOTS:
            player.cpc.screenshot(self.folder / "shot.png")
            self.shots.append((self.folder / "shot.png").read_bytes())

    def play_out(self, name):
        player, chance, self.shots = self.start(name), random.Random(SEED), []
        player.cpc.wait_for(PRESS_A_KEY, 300, poll=25)
        if SHOTS:
            player.cpc.wait(TITLE_SECONDS)
        self.photograph(player)
        player.leave_title()
        address = self.outline.addresses["play_move"]
        player.cpc.lua(TAP % (address, address))
        if self.outline.questions:
            player.choose()
        while (position := self.position(player))["result"] == "unfinished":
            self.assertEqual(position["side"], 1)
            self.photograph(player)
            if name in PUZZLES:
                self.follow_hint(player)
                continue
            step, count = chance.choice(position["steps"]), len(position["played"])
            self.give(player, position, *step)
            self.assertEqual(self.position(player)["played"][count:count + 2], step)
        self.check_end(player, name, position)
        player.cpc.close()

    def check_end(self, player, name, position):
        if SHOTS:
            self.photograph(player)
            for suffix, number in ("-title", 0), ("", len(self.shots) // 2), ("-end", -1):
                Path(SHOTS, f"{name}{suffix}.png").write_bytes(self.shots[number])
            print(f"{name}: {position['result']} after {len(position['played']) // 2} steps")
        if name in PUZZLES:
            self.assertEqual(position["result"], "first")
            count = len(position["played"]) // 2
            self.assertRegex(player.cpc.screen(), rf"(Moves|Coups) {count}\b")
        self.assertEqual(player.variable("winner"),
                         1 + ("first", "second", "draw").index(position["result"]))


def add_test(name):
    test = unittest.skipUnless(SWEEP or name in SHORT, "set DAMIER_SWEEP=1 for the longer games")
    setattr(Steps, f"test_{name}", test(lambda self: self.play_out(name)))


for example in WIDE:
    add_test(example)
