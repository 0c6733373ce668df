"""What the release accepted still works, and what it wrote still opens: see tests/release."""

import csv
import gzip
import json
import os
import re
import shlex
import shutil
import subprocess
import threading
from unittest import mock

from tests.cli.game_tools import GameTest
from tests.harness import DAMIER, ROOT
from tests.harness.case import HANG

RELEASE = ROOT / "tests/release"
FOUNDING_GAMES = {"puissance4": "P4", "roy": "ROY"}
WATCH = "build examples/tictactoe.game --watch"


def rows(name):
    with open(RELEASE / name, encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def sessions():
    """Each command line of commands.txt, with the lines under it."""
    text = (RELEASE / "commands.txt").read_text()
    return [(line, re.findall(r"  (.*)\n", notes))
            for line, notes in re.findall(r"(?m)^([^#\s].*)\n((?:  .*\n)*)", text)]


def members(value, path=""):
    """The path and type of every value in some JSON."""
    if isinstance(value, dict):
        return {found for key in value for found in members(value[key], f"{path}.{key}")}
    if isinstance(value, list):
        return {found for item in value for found in members(item, f"{path}[]")}
    return {(path, "number" if type(value) in (int, float) else type(value).__name__)}


class ReleaseTest(GameTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASE, self.folder, dirs_exist_ok=True)

    def unzipped(self, name):
        return self.write(name, gzip.decompress(self.read(f"{name}.gz")))


class Descriptions(ReleaseTest):
    def editions(self, game):
        has_own_z80 = re.search(rb"(?m)^(run|define) Z80", self.read(game))
        return ("z80",) if has_own_z80 else ("z80", "basic")

    def test_every_one_is_listed(self):
        self.assertEqual({row["game"] for row in rows("games.tsv")},
                         {str(path.relative_to(RELEASE)) for path in RELEASE.rglob("*.game")})

    def test_they_pass_check_with_all_their_examples(self):
        for row in rows("games.tsv"):
            with self.subTest(row["game"]):
                said = self.damier("check", row["game"]).stdout
                self.assertIn("no errors", said)
                self.assertEqual((re.findall(r"(\d+) example", said) or ["0"])[0], row["examples"])

    def test_they_build_in_both_editions(self):
        for row in rows("games.tsv"):
            for edition in self.editions(row["game"]):
                with self.subTest(row["game"], edition=edition):
                    built = self.damier("build", row["game"], "--edition", edition, "--no-verify")
                    self.assertIn('RUN"', built.stdout)

    def test_perft_counts(self):
        for row in rows("games.tsv"):
            counts = [int(count) for count in row["perft"].split()]
            with self.subTest(row["game"]):
                self.assertEqual(self.perft(row["game"], len(counts)), counts)

    def test_recorded_games_end_as_they_did(self):
        recorded = {}
        for row in rows("playouts.tsv"):
            recorded.setdefault(row["game"], {})[row["moves"]] = row["result"]
        for game, results in recorded.items():
            for engine in ("host", *self.editions(game)):
                with self.subTest(game, engine=engine):
                    self.assertEqual(self.replay(game, results, engine), list(results.values()))


class Commands(ReleaseTest):
    def expect(self, line, notes):
        def marked(mark):
            return [note[2:] for note in notes if note.startswith(mark)]

        said = self.damier(*shlex.split(line), stdin="".join(f"{text}\n" for text in marked("< ")),
                           status=int(*marked("! ")))
        for pattern in marked("> "):
            self.assertRegex(said.stdout, re.compile(pattern, re.M | re.S))
        for name, pattern in re.findall(r"(?m)^(\w\S*) ~ (.*)", "\n".join(notes)):
            self.assertRegex(self.read(name).decode("latin-1"), re.compile(pattern, re.S))

    def test_every_flag_is_tried(self):
        lines = [line.replace("=basic", " basic") + " " for line, _ in sessions()] + [WATCH + " "]
        for flag in (RELEASE / "flags.txt").read_text().splitlines():
            command, words = flag.split(" ", 1)
            self.assertTrue(any(line.startswith(f"{command} ") and f" {words} " in line
                                for line in lines), flag)

    def test_they_do_what_they_did(self):
        mame = self.write("mame", '#!/bin/sh\necho "$@"\n')
        mame.chmod(0o755)
        self.enterContext(mock.patch.dict(os.environ, DAMIER_MAME=str(mame),
                                          DAMIER_ROMS=str(self.folder / "no-roms")))
        for line, notes in sessions():
            with self.subTest(line):
                self.expect(line, notes)

    def test_watch_builds_again(self):
        with subprocess.Popen([DAMIER, *WATCH.split()], cwd=self.folder, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            alarm = threading.Timer(HANG, process.kill)
            alarm.start()
            try:
                self.assertTrue(any("watching" in line.lower() for line in process.stdout))
                self.write("examples/tictactoe.game", self.read("manual/four.game"))
                self.assertTrue(any('RUN"FOUR"' in line for line in process.stdout))
            finally:
                alarm.cancel()
                process.kill()

    def test_balance_keeps_its_members(self):
        game = "examples/tictactoe.game"
        for name, words in (("study", f"{game} --depths 0,1 --work 0.01"),
                            ("match", "--player level=1 --against level=1 --engine z80")):
            report = self.damier("balance", game, *words.split(), "--games", 4, "--json").stdout
            released = members(json.loads(self.read(f"balance-{name}.json")))
            self.assertEqual(released - members(json.loads(report)), set())


class Files(ReleaseTest):
    def test_sources_give_the_same_bytes(self):
        for source in (self.folder / "sources/stars.asm", self.folder / "examples/typein/life.asm",
                       *(self.unzipped(f"sources/{game}.asm") for game in FOUNDING_GAMES)):
            with self.subTest(source.name):
                self.damier("asm", source, "-o", "new.bin")
                self.assertEqual(self.read("new.bin"), self.read(f"sources/{source.stem}.bin"))

    def test_listings_tokenise_as_they_did(self):
        for game in FOUNDING_GAMES:
            self.damier("tokenize", f"built/{game}.txt", "-o", "new.bas")
            program = self.unzipped(f"built/{game}.bas")
            self.assertEqual(self.read("new.bas")[128:], self.read(program)[128:])
            self.assertEqual(self.damier("list", program).stdout.encode(),
                             self.read(f"built/{game}.txt"))

    def test_images_open_whole(self):
        for game, name in FOUNDING_GAMES.items():
            listing = f"built/{game}.txt"
            program = self.read(self.unzipped(f"built/{game}.bas"))[128:]
            for kind in ("dsk", "cdt", "wav"):
                with self.subTest(game, kind=kind):
                    image, files = self.unzipped(f"built/{game}.{kind}"), self.folder / game / kind
                    self.assertIn(name, self.damier("ls", f"{image}.gz").stdout)
                    self.assertEqual(self.damier("list", image).stdout.encode(), self.read(listing))
                    self.assertIn("lines match", self.damier("proof", listing, image).stdout)
                    self.damier("unpack", image, "--raw", "-o", files)
                    self.assertEqual([path.read_bytes() for path in files.iterdir()], [program])

    def test_printed_pages_keep_their_codes(self):
        for game in FOUNDING_GAMES:
            listing = f"built/{game}.txt"
            codes = dict(map(str.split, self.read(f"built/{game}.codes").decode().splitlines()))
            edition, total = codes.pop("edition"), codes.pop("total")
            self.damier("print", listing, "--listing-only", "-o", "page.txt")
            page = self.read("page.txt").decode()
            printed = re.findall(r"(?m)^([0-9A-F]{4}) +(\d+) ", page)
            self.assertEqual({number: code for code, number in printed}, codes)
            self.assertRegex(page, rf"LIST #8\W+{total}")
            self.assertIn(edition, page)
            self.assertIn(edition, self.damier("proof", listing, listing).stdout)
