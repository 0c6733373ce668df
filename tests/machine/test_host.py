"""The host's BASIC against a 464 in MAME. DAMIER_SWEEP=1 follows every game to its end, in each
style and edition, and DAMIER_SEED picks other games."""

import os
import random
import re
import zlib
from typing import NamedTuple

from tests.harness import ROOT, Cpc, MachineTest
from tests.harness.case import SWEEP
from tests.helpers.host import Host
from tests.machine.player import ARROWS, BASIC, COMPACT, MAGAZINE, SEED, WIDE, GameTest, Player

PROGRAMS = ROOT / "tests/data/host/programs.txt"
LAST_LINE = 65000
GAMES_TRIED = 2 if SWEEP else 1
MOST_KEYS = None if SWEEP else 40
TIMED_KEYS = 12  # the rest are pressed on an overclocked machine
EXAMPLES = sorted(path for path in (ROOT / "examples").rglob("*.game") if path.stem not in WIDE)
VERSIONS = [(MAGAZINE, "z80"), (COMPACT, "basic"), (COMPACT, "z80"), (MAGAZINE, "basic")]


class Programs(MachineTest):
    """tests/unit/test_host.c holds the host to the same answers, with no need of a ROM."""

    def answer(self, title, text):
        is_picture = title.startswith("picture")
        self.write("p.txt", text + f"{LAST_LINE} GOTO {LAST_LINE}\n" * is_picture)
        self.damier("tokenize", "p.txt", "-o", "p.bin", "--raw", "--basic", "1.0")
        with Cpc("464") as cpc:
            cpc.set_program(self.read("p.bin"))
            cpc.type("CLS:RUN\n")
            if keys := re.search("`(.*)`", title):
                cpc.wait(0.5)
                cpc.type(keys[1].replace("|", "\n"))
            if is_picture:
                cpc.wait_until(lambda: cpc.line() == LAST_LINE, 60, poll=10)
                return f"{zlib.crc32(b''.join(cpc.pixels())):08X}\n"
            cpc.wait_ready(60)
            # After a syntax error, BASIC offers the line to be edited.
            return re.sub(r"(?s)(Syntax error in \d+\n).*|Ready.*", r"\1", cpc.screen())

    def test_the_kept_answers_are_the_roms(self):
        heading, *cases = PROGRAMS.read_text().split("\n== ")
        recorded = []
        for case in cases:
            title, text, kept = re.fullmatch(r"(?s)(.*?)\n(.*?\n)--\n?(.*)", case).groups()
            answer = self.answer(title, text)
            recorded.append(f"{title}\n{text}--\n{answer}".rstrip("\n"))
            if not os.environ.get("DAMIER_RECORD"):
                with self.subTest(title):
                    self.assertEqual(answer.rstrip("\n"), kept.rstrip("\n"))
        if os.environ.get("DAMIER_RECORD"):
            PROGRAMS.write_text("\n== ".join([heading, *recorded]) + "\n")

    def test_a_type_in_loads_its_code_and_draws_with_it(self):
        life = ROOT / "examples/typein/life"
        text = life.with_suffix(".bas").read_text().replace('INKEY$=""', "age<9")
        self.write("life.bas", text.replace("120 END", "120 CALL &BB18"))
        self.damier("typein", "life.bas", life.with_suffix(".asm"), "-o", "out")
        program = self.read("out/life.bas")[128:]
        with Host(program, rom_font=True) as host, Cpc("464") as cpc:
            self.assertEqual(host.run(), "waiting")
            self.assertIn("Generation 8", host.screen())
            cpc.set_program(program)
            cpc.type("RUN\n")
            cpc.wait_for("Generation 8")
            cpc.wait(1)
            self.assertEqual(cpc.pixels(), host.pixels())


class Step(NamedTuple):
    """A key, and the screen and the clock when the program next waits for one."""

    key: str
    pixels: list[bytes]
    time: float


class HostPlayer(Player):
    """Plays on the host, and keeps each step."""

    def __init__(self, host, outline):
        super().__init__(host, outline)
        self.steps = []
        self.press(None)

    def press(self, *keys, meanwhile=None):
        for key in keys:
            if key:
                self.cpc.press(ARROWS.get(key, key))
            while (state := self.cpc.run(0.04 if meanwhile else 600)) == "running" and meanwhile:
                meanwhile()
            assert state == "waiting", f"{state}:\n{self.cpc.screen()}"
            self.steps.append(Step(key, self.cpc.pixels(), self.cpc.time))

    def start_game(self, two_players):
        """Against the computer at its first level, whose moves do not hang on the clock."""
        self.press("fire", *["down"] * two_players)
        self.choose()


class Games(GameTest):
    """Each game is played on the host, which is given the ROM's letters. MAME is then given the
    same keys, and must show the same pixels after every one."""

    def prepare(self, game, *options):
        """Takes the clock out of the program: it gets a fixed seed, and no demonstration, as the
        title page's pause becomes a wait for a key."""
        self.build(game, *options)
        labels, names = self.outline.labels, self.outline.names
        lines = dict(line.split(" ", 1) for line in self.listing.splitlines())
        lines[str(labels["linger"])] = f"GOSUB {labels['key']}:{names['quit']}=1:RETURN"
        text = "".join(f"{number} {body}\n" for number, body in lines.items())
        self.write("p.txt", text.replace("RANDOMIZE TIME", f"RANDOMIZE {SEED}"))
        self.damier("tokenize", "p.txt", "-o", "p.bin", "--raw", "--basic", "1.0")

    def on_host(self, two_players=False):
        host = self.enterContext(Host(self.read("p.bin"), rom_font=True))
        player = HostPlayer(host, self.outline)
        player.start_game(two_players)
        return player

    def compare(self, played, timed_keys=TIMED_KEYS):
        self.assertIn(played.variable("winner"), (1, 2, 3), "the game is not over")
        steps, seconds = played.steps[:MOST_KEYS], []
        with Cpc("464") as cpc:
            player = Player(cpc, self.outline)
            cpc.set_program(self.read("p.bin"))
            cpc.type("RUN\n")
            for number, (key, pixels, _) in enumerate(steps):
                if number == timed_keys:
                    cpc.overclock(4)
                if key:
                    cpc.press(ARROWS.get(key, key), frames=3, gap=0)
                seconds.append(player.settle(120))
                cpc.frames(cpc.speed > 1)  # so that the key is seen to come up
                if cpc.pixels() != pixels:
                    self.fail(f"the screens differ after key {number}, {key}:\n{cpc.screen()}")
            inks = played.cpc.colours().ljust(256, b"\0")
            self.assertEqual(player.colours(), [row.translate(inks) for row in pixels])
        self.assertAlmostEqual(steps[:timed_keys][-1].time / sum(seconds[:timed_keys]), 1,
                               delta=0.15, msg="the host's clock")

    def check_example(self, game, style, edition):
        """The shortest of the games tried against the Z80; in the BASIC edition, its moves
        between two people."""
        self.prepare(game, *style)
        games = []
        for seed in range(SEED, SEED + GAMES_TRIED):
            player = self.on_host()
            games.append((player, self.play_to_the_end(player, seed)[0]))
        player, moves = min(games, key=lambda game: game[0].cpc.time)
        if edition == "basic" and not re.search(r"(?m)^(run|define) Z80", game.read_text()):
            self.prepare(game, *style, *BASIC)
            player = self.on_host(two_players=True)
            for move in moves:
                if move != "pass":
                    player.play(move)
        self.compare(player)

    def check_share(self, share):
        """The examples are shared out among the styles and editions."""
        for game in EXAMPLES if SWEEP else EXAMPLES[share::len(VERSIONS)]:
            with self.subTest(game.stem):
                self.check_example(game, *VERSIONS[share])


class MagazineZ80(Games):
    def test_examples(self):
        self.check_share(0)


class CompactBasic(Games):
    def test_examples(self):
        self.check_share(1)


class CompactZ80(Games):
    def test_examples(self):
        self.check_share(2)


class MagazineBasic(Games):
    def test_examples(self):
        self.check_share(3)

    def test_the_basic_edition_chooses_the_same_moves(self):
        self.prepare("puissance4", *BASIC)
        player, chance = self.on_host(), random.Random(SEED)
        while not player.variable("winner"):
            player.press(chance.choice("12345678"))
        self.compare(player, timed_keys=None)
