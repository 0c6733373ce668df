"""Whatever goes wrong, every command that writes leaves earlier files as they were, and no others.
"""

import fcntl
import os
import resource
import shutil
import signal
import subprocess
import time

from tests.harness import DAMIER, ROOT, CliTest, scratch_disk
from tests.harness.case import HANG, SANITIZERS

GAME = (ROOT / "examples/tictactoe.game").read_text()
INPUTS = {
    "x.game": GAME, "x.asm": " org &8000\n print 1\n ld a,42\n ret\n", "x.lst": "10 CALL &8000\n",
    "in.dsk": scratch_disk({"A": b"first", "B": b"second"}), "emulator": "#!/bin/sh\n",
}
# Each writes in the folder `out`, and all but one then have something to say.
REPORTERS = [
    "build x.game -o out --no-verify --wav",
    "build x.game -o out --edition basic",
    "run x.game -o out --edition basic --emulator ./emulator",
    "typein x.lst x.asm -o out",
    "checker -o out",
    "asm x.asm -o out/x.cdt --listing out/x.txt --symbols out/x.sym",
    "pack x.lst -o out/x.wav",
    "pack x.lst --add -o out/old.dsk",
    "pack --remove A -o out/old.dsk",
    "unpack in.dsk -o out",
    "print x.game --edition basic -o out/x.txt",
    "print x.lst --listing-only -o out/x.pdf",
    "explain x.game --edition basic -o out/x.html",
    "balance x.game --player random --against random --games 2 --record out/x.txt",
]
WRITERS = [*REPORTERS, "tokenize x.lst -o out/x.bas"]
EARLIER = ["x.txt", "x.bas", "x.wav", "x.pdf", "x.html", "x-basic.txt", "checker.txt", "A"]
NOBODY = 65534
STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Writing(CliTest):
    def setUp(self):
        super().setUp()
        for name, content in INPUTS.items():
            self.write(name, content)
        (self.folder / "emulator").chmod(0o755)
        for name in EARLIER:
            self.write(f"out/{name}", "earlier")
        self.write("out/old.dsk", INPUTS["in.dsk"])

    def state(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def start(self, words, program=DAMIER, **options):
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL} | options
        process = subprocess.Popen(
            [program, *(words.split() if isinstance(words, str) else words)], cwd=self.folder,
            stderr=subprocess.PIPE, text=True, env=os.environ | SANITIZERS, **options,
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def assert_fails(self, words, reason, **options):
        with self.subTest(words):
            before = self.state()
            process = self.start(words, **options)
            self.assertRegex(process.communicate(timeout=HANG)[1], f"cannot write .*: {reason}")
            self.assertEqual(process.returncode, 1)
            self.assertEqual(self.state(), before)

    def pipe(self):
        ends = [open(end, mode, 0) for end, mode in zip(os.pipe(), ("rb", "wb"))]
        return [self.enterContext(end) for end in ends]


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))


class Failures(Writing):
    def test_a_full_disk(self):
        for words in WRITERS:
            self.assert_fails(words, "File too large", preexec_fn=limit_file_size)
        self.assert_fails("checker -o new/folder", "File too large", preexec_fn=limit_file_size)
        self.assert_fails("asm x.asm -o out/x.dsk --listing /dev/full", "No space left")

    def test_a_read_only_folder(self):
        options = {}
        if os.geteuid() == 0:  # who may write anywhere
            self.folder.chmod(0o755)
            for name in ("damier", "damier-press"):
                shutil.copy(DAMIER.with_name(name), self.folder)
            options = {"program": self.folder / "damier", "user": NOBODY, "group": NOBODY}
        for path in self.folder.glob("out/*"):
            path.chmod(0o666)
        (self.folder / "out").chmod(0o555)
        self.addCleanup((self.folder / "out").chmod, 0o755)
        for words in [*WRITERS, "checker -o out/new"]:
            self.assert_fails(words, "Permission denied", **options)

    def test_a_closed_pipe(self):
        reader, writer = self.pipe()
        reader.close()
        for words in [*REPORTERS, "ls in.dsk", "--help", "play x.game", "build x.game --watch"]:
            self.assert_fails(words, "Broken pipe", stdout=writer)
        self.assert_fails("checker -o out", "Bad file descriptor", preexec_fn=lambda: os.close(1))

    def test_a_place_that_cannot_be_taken(self):
        (self.folder / "out/x.cdt").mkdir()
        self.assert_fails("typein x.lst x.asm -o out", "Is a directory")
        (self.folder / "loop").symlink_to("loop")
        self.assert_fails("asm x.asm -o loop", "Too many levels of symbolic links")
        for place, reason in (
            ("new/", "Is a directory"), ("new/" + "x" * 300, "File name too long"),
            ("x.lst/x", "Not a directory"), ("new/../out/x.txt", "another of this command's"),
        ):
            self.assert_fails(f"asm x.asm -o out/x.txt --listing {place}", reason)


def heed_signals():
    """Under nohup, or in a shell's background, some are ignored, and a child inherits that."""
    for number in STOPS:
        signal.signal(number, signal.SIG_DFL)


class Kills(Writing):
    def stall(self, words, folder="out", **options):
        """The report goes to a full pipe, which holds the command between drafts and renaming."""
        self.reader, writer = self.pipe()
        writer.write(bytes(fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ)))
        process = self.start(words, stdout=writer, **options)
        writer.close()
        deadline = time.monotonic() + HANG
        while not any((self.folder / folder).glob(".damier-*")):
            self.assertIsNone(process.poll())
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.005)
        return process

    def assert_stops(self, words, number, folder="out"):
        with self.subTest(words, signal=number):
            before = self.state()
            process = self.stall(words, folder, preexec_fn=heed_signals)
            process.send_signal(number)
            self.assertEqual(process.wait(HANG), -number)
            if number == signal.SIGKILL:
                for draft in (self.folder / folder).glob(".damier-*"):
                    draft.unlink()
            self.assertEqual(self.state(), before)

    def test_a_signal_to_stop(self):
        for i, words in enumerate([*REPORTERS, "build x.game -o out --watch"]):
            self.assert_stops(words, STOPS[i % len(STOPS)])

    def test_many_files_in_a_new_folder(self):
        names = [self.write(f"many/{i}", "some").relative_to(self.folder) for i in range(100)]
        self.damier("pack", *names, "-o", "many.cdt")
        self.assert_stops("unpack many.cdt -o new", signal.SIGTERM, "new")
        self.damier("unpack", "many.cdt", "--raw", "-o", "new")
        self.assertEqual([path.read_text() for path in self.folder.glob("new/*")], ["some"] * 100)

    def test_sigkill_leaves_drafts_and_changes_nothing_else(self):
        for words in REPORTERS:
            self.assert_stops(words, signal.SIGKILL)

    def test_a_signal_that_is_ignored_stops_nothing(self):
        process = self.stall(
            "checker -o out", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        process.send_signal(signal.SIGHUP)
        self.reader.readall()
        self.assertEqual(process.wait(HANG), 0)
        self.assertNotEqual(self.read("out/checker.txt"), b"earlier")


class Inputs(Writing):
    REASON = "it is one of this command's inputs"

    def test_by_any_path(self):
        (self.folder / "soft").symlink_to("x.asm")
        (self.folder / "hard").hardlink_to(self.folder / "x.asm")
        (self.folder / "here").symlink_to(".")
        for path in (
            "x.asm", "./x.asm", self.folder / "x.asm", "out/../x.asm", "new/../x.asm", "soft",
            "hard", "here//x.asm",
        ):
            self.assert_fails(["asm", "x.asm", "-o", path], self.REASON)
        self.assert_fails("asm soft -o x.asm", self.REASON)
        with open(self.folder / "x.asm") as source:
            self.assert_fails("asm - -o x.asm", self.REASON, stdin=source)

    def test_of_any_kind(self):
        self.write("outer.asm", ' include "x.asm"\n incbin "out/A"\n')
        self.write("child.txt", GAME)
        self.write("child.game", 'variant of "child.txt"\n')
        self.write("shot.png", (ROOT / "docs/images/roy.png").read_bytes())
        self.write("disk/A", INPUTS["in.dsk"])
        self.write("game.html", GAME)
        self.write("text.dsk", INPUTS["x.lst"])
        for words in (
            "asm outer.asm -o x.asm", "asm outer.asm -o out/A", "asm x.asm --listing x.asm",
            "asm x.asm --symbols x.asm", "build child.game", "build child.txt",
            "run child.game --emulator ./emulator", "tokenize x.lst -o x.lst",
            "typein text.dsk x.asm", "pack text.dsk --ascii -o text.dsk",
            "unpack disk/A -o disk", "print child.game -o child.txt",
            "print x.game --edition basic --screenshot shot.png --dpi 30 -o shot.png",
            "explain game.html -o game.html",
            "balance x.game --player random --against random --games 2 --record x.game",
        ):
            self.assert_fails(words, self.REASON)

    def test_a_link_leads_on_even_to_a_file_that_is_not_there(self):
        (self.folder / "out/link").symlink_to("../new.bin")
        self.damier("asm", "x.asm", "-o", "out/link")
        self.assertEqual(self.read("new.bin"), b"\x3e\x2a\xc9")


class Paths(Writing):
    def test_spaces_accents_quotes_and_a_leading_dash(self):
        odd = "-l'été \"1\" $x;"
        for name in INPUTS:
            shutil.copy(self.folder / name, self.folder / f"{odd}{name}")
        for words in WRITERS:
            with self.subTest(words):
                shutil.rmtree(self.folder / odd, ignore_errors=True)
                shutil.copytree(self.folder / "out", self.folder / odd)
                before = self.state()
                command, *rest = words.split()
                inputs = [odd + word for word in rest if word in INPUTS]
                options = [
                    word.replace("out", odd).replace("./", f"./{odd}")
                    for word in rest if word not in INPUTS
                ]
                self.damier(command, *options, "--", *inputs)
                changed = {path.parent.name for path, _ in self.state().items() - before.items()}
                self.assertEqual(changed, {odd})

    def test_a_named_pipe_is_written_to_and_stays_a_pipe(self):
        os.mkfifo(self.folder / "pipe")
        process = self.start("asm x.asm -o pipe")
        self.assertEqual(self.read("pipe"), b"\x3e\x2a\xc9")
        self.assertEqual(process.wait(HANG), 0)
        self.assertTrue((self.folder / "pipe").is_fifo())

    def test_an_included_file_may_be_called_dash(self):
        self.write("-", " db 7\n")
        self.write("dash.asm", ' org 0\n include "-"\n')
        self.damier("asm", "dash.asm", "-o", "dash.bin", stdin=" db 8\n")
        self.assertEqual(self.read("dash.bin"), b"\7")
