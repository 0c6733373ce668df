"""An author's own BASIC and Z80: what goes into the listing, and what is refused."""

import itertools
import re
import shutil

from tests.cli.listings import STYLES, machine_code_of, statements_of, variables_of
from tests.harness import ROOT, CliTest
from tests.helpers.host import Host

HEAD = 'variant of "puissance4.game"\n'
AFTER_MOVE = "run BASIC after each move {\n"

# The sentences, then where the error is and some of its words.
MISTAKES = [
    (AFTER_MOVE + "  10 CLS\n}", "3:3", "leave this number out"),
    (AFTER_MOVE + "  GOTO 100\n}", "3:8", "write @@name here"),
    (AFTER_MOVE + "  x=1:CLEAR\n}", "3:7", "CLEAR would upset"),
    (AFTER_MOVE + "  PRINT @@rnak\n}", "3:9", "did you mean 'rank'"),
    (AFTER_MOVE + "  PRINT @@result\n}", "3:9", "@@result has no value after a move"),
    (AFTER_MOVE + "  @@a:\n  @@a:\n}", "4:3", "already a label"),
    (AFTER_MOVE + "  FRAME\n}", "3:3", "1.0"),
    (AFTER_MOVE + '  PRINT"é"\n}', "3:9", "key"),
    (AFTER_MOVE + "  " + "CLS:" * 70 + "\n}", "3:3", "too long"),
    (AFTER_MOVE + "}", "2:27", "empty"),
    (AFTER_MOVE + "  CLS\n", "2:27", "never closed"),
    ("run BASIC after each turn { CLS }", "2:22", "expected"),
    ("run BASIC at the start { PRINT @@side_on(1,1) }", "2:32", "no value at the start"),
    ("run Z80 at the start {\n  nop\n  jp nowhere\n}", "4:6", "nowhere"),
    ("define Z80 { nop }\ndefine Z80 { ld a,300 }", "3:19", "300"),
    ("define Z80 {\n  org &4000\n  nop\n}", "4:3", "leave out org"),
    ("define Z80 {\n  ds 8193\n}", "2:1", "the limit is 8192"),
    ('define Z80 {\n  include "puissance4.game"\n}', "3:", "error"),
    ("define Z80 {\n  nop\n  end\n}\nrun Z80 at the start { nop }", "6:1", "never assembled"),
]


class Extras(CliTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "examples/puissance4.game", self.folder)

    def listing(self, sentences, *options):
        self.damier("build", self.write("own.game", HEAD + sentences), *options)
        return self.read("own-basic.txt" if "basic" in options else "own.txt").decode()

    def test_mistakes_are_located_by_check_and_build(self):
        for sentences, place, words in MISTAKES:
            self.write("own.game", HEAD + sentences)
            for command in ("check", "build"):
                with self.subTest(sentences=sentences, command=command):
                    message = self.damier(command, "own.game", status=1).stderr
                    self.assertTrue(message.startswith(f"own.game:{place}"), message)
                    self.assertIn(words, message)
        self.assertFalse((self.folder / "own.txt").exists())

    def test_variables_are_the_authors_alone_and_strings_are_left_as_they_are(self):
        for edition, style in itertools.product(("z80", "basic"), STYLES):
            options = "--edition", edition, "--style", style, "--no-verify"
            games = variables_of(self, self.listing(AFTER_MOVE + "PRINT @@side\n}", *options))
            own = min(name for name in games if name.isalpha()).lower()
            listing = self.listing(
                AFTER_MOVE + f'mine={own}+1:PRINT"{own} @@t {{}}";{own};@@side:REM {own}\n}}',
                *options)
            name = re.search(rf'mine=({own}\d+)\+1:PRINT"{own} @@t {{}}";\1;\(\w+\):REM {own}\n',
                             listing)[1]
            self.assertEqual(len(re.findall(rf"(?i)\b{name}\b", statements_of(listing))), 2)

    def test_labels_become_line_numbers_and_addresses(self):
        listing = self.listing(AFTER_MOVE + "@@again:\nIF PEEK(@@flag)=@@TEN THEN @@again\n}\n"
                               "define Z80 {\nTEN equ 10\nflag: db 1\n ds 2\n}")
        self.assertRegex(listing, r"\n(\d+) IF PEEK\(&6FFD\)=\(10\) ?THEN \1\n")
        self.assertIn("MEMORY &6FFC", listing)
        self.assertEqual(machine_code_of(listing)[:3], b"\1\0\0")

    def test_a_block_of_very_many_lines_runs_and_knows_the_move(self):
        block = (AFTER_MOVE + "n=n+1\n" * 1000 +
                 "POKE &BE80,@@file:POKE &BE81,@@rank:POKE &BE82,n/10:END\n}")
        for edition, name in ("z80", "own.bas"), ("basic", "own-basic.bas"):
            self.listing(block, "--edition", edition)
            with Host(self.read(name)[128:]) as host:
                host.run(20)
                for key in "    3":
                    host.press(key)
                    host.run(20)
                self.assertEqual(list(host.peek(0xBE80, 3)), [3, 1, 100])

    def test_a_long_list_of_labels_gets_short_line_numbers(self):
        labels = [f"@@{letter}{end}" for end in ("", 2) for letter in "abcdefghijklmnopqrstuvwxy"]
        self.write("own.game", HEAD + AFTER_MOVE + f"ON @@file GOTO {','.join(labels)}\n" + "".join(
            f"{label}:\nPOKE &BE80,{n}:END\n" for n, label in enumerate(labels)) + "}")
        for edition, name in ("z80", "own.bas"), ("basic", "own-basic.bas"):
            self.assertIn("compact", self.damier("build", "own.game", "--edition", edition).stderr)
            with Host(self.read(name)[128:]) as host:
                host.run(20)
                for key in "    3":
                    host.press(key)
                    host.run(20)
                self.assertEqual(list(host.peek(0xBE80, 1)), [2])

    def test_aligned_code_finds_a_place(self):
        listing = self.listing(AFTER_MOVE + "CALL @@page\n}\n"
                               "define Z80 {\n nop\n align 256\npage: ret\n}")
        self.assertIn("CALL &6F00\n", listing)

    def test_the_basic_edition_refuses_z80_unless_a_variant_leaves_it_out(self):
        self.write("parent.game", HEAD + "define Z80 { nop }\nrun Z80 at the start { nop }\n")
        message = self.damier("build", "parent.game", "--edition", "basic", status=1).stderr
        self.assertIn("parent.game:2:1: error: the BASIC edition has no machine code", message)
        self.write("child.game", 'variant of "parent.game"\nwithout every Z80\n')
        self.damier("build", "child.game", "--edition", "basic")

    def test_a_file_saved_on_windows_gives_the_same_listing(self):
        text = (ROOT / "examples/extras/counter.game").read_text().replace("../", "")
        self.damier("build", self.write("plain.game", text))
        saved = text.replace("    ", "\t").replace("\n", " \r\n").encode("utf-16")
        self.damier("build", self.write("saved.game", saved))
        self.assertEqual(self.read("saved.txt"), self.read("plain.txt"))

    def test_proof_takes_either_edition(self):
        self.listing(AFTER_MOVE + "CLS#3\n}", "--edition", "basic")
        report = self.damier("proof", "own.game", "own-basic.dsk", "--edition", "basic").stdout
        self.assertIn("lines match", report)
        self.damier("proof", "own.game", "own-basic.dsk", status=1)
