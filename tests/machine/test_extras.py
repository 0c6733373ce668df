"""An author's own BASIC and Z80, running in a game on the real firmware."""

import re

from tests.harness import ROOT
from tests.machine.player import BASIC, COMPACT, MAGAZINE, GameTest

# `s`, `t` and `me` are names that the game needs for itself, in one style or the other.
REPORTER = """game "Report"
board 3 by 3
sides white, black
piece disc
drop disc
win when 3 in a row
draw when stuck
run BASIC at the start { me=100 }
run BASIC after each move {
    s=s+1:t=@@side_on(@@file,1)
    PRINT#8,"move";s+me;@@side;@@file;@@rank;t;@@side_on(3,3)
}
run BASIC after each game { PRINT#8,"end";@@result;@@computer }
"""
IN_Z80 = """run Z80 at the start {
        ld hl,seen
        inc (hl)
}
run Z80 after each move {
        ld a,e
        ld (seen+1),a
        ld a,(ix+4)
        ld (seen+2),a
        ld a,(ix+2)
        ld (seen+3),a
}
run Z80 after each game {
        ld a,(BOARD+STRIDE*2+1)
        and 3
        add a,a
        add a,a
        add a,e
        ld (seen+4),a
}
define Z80 {
seen:   ds 5
}
run BASIC after each game { PRINT#8,"z80";:FOR i=0 TO 4:PRINT#8,PEEK(@@seen+i);:NEXT:PRINT#8 }
"""
REPORT = ["move 101 1 1 1 1 0", "move 102 2 2 1 2 0", "move 103 1 1 2 1 0", "move 104 2 2 2 2 0",
          "move 105 1 1 3 1 0", "end 1 0"]


class Extras(GameTest):
    overclock = 4

    def report_of(self, description, *options):
        """What a game between two people prints, in which white fills the first column."""
        player = self.start(self.write("report.game", description), options=options)
        player.cpc.wait(3)  # the demonstration plays, and must report nothing
        player.leave_title()
        player.press("down", "fire", *"12121")
        return [" ".join(line.split()) for line in player.cpc.printer().strip().splitlines()]

    def test_basic_and_z80_run_at_each_moment(self):
        for style in (MAGAZINE, COMPACT):
            self.assertEqual(self.report_of(REPORTER + IN_Z80, *style), REPORT + ["z80 1 1 1 3 9"])

    def test_basic_runs_in_the_basic_edition(self):
        for style in (MAGAZINE, COMPACT):
            self.assertEqual(self.report_of(REPORTER, *BASIC, *style), REPORT)

    def test_the_example_counts_the_moves(self):
        player = self.at_menu(ROOT / "examples/extras/counter.game", "6128")
        player.choose("A deux")
        for count, column in enumerate("458", 1):
            player.play(column)
            self.assertRegex(player.cpc.screen(), re.compile(f"Coup {count} en {column}"))
