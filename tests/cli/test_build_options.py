"""damier build: its quick verification, the general engine, and the table of keystrokes."""

import os
import re

from tests.harness import DAMIER, ROOT, CliTest

GAME = ROOT / "examples/puissance4.game"


class Options(CliTest):
    def test_verification_changes_no_file(self):
        self.damier("build", GAME, "-o", "checked")
        self.damier("build", GAME, "-o", "unchecked", "--no-verify")
        for name in os.listdir(self.folder / "checked"):
            self.assertEqual(self.read("checked/" + name), self.read("unchecked/" + name))

    def test_a_faulty_engine_is_not_written(self):
        """The fault is put into the runtime's text, within a copy of the program."""
        sound = DAMIER.read_bytes()
        text = (ROOT / "runtime/targets/z80/entries.asm").read_bytes()
        spoilt = self.write("spoilt", sound.replace(text, re.sub(rb"\binc\b", b"dec", text)))
        self.assertNotEqual(spoilt.read_bytes(), sound)
        spoilt.chmod(0o755)
        refusal = self.tool(spoilt, "build", GAME, "-o", "out", status=1)
        self.assertRegex(refusal.stderr, r"puissance4.game:\d+:\d+: error: .*engine")
        self.assertFalse((self.folder / "out").exists())
        self.tool(spoilt, "build", GAME, "-o", "out", "--no-verify")
        self.assertTrue((self.folder / "out/puissance4.dsk").exists())

    def test_no_fast_paths_lists_the_engine_that_think_then_runs(self):
        sizes = set()
        for options in ([], ["--no-fast-paths"]):
            size = re.search(r"(\d+) Z80 bytes", self.damier("build", GAME, *options).stdout)[1]
            thought = self.damier("think", GAME, "--depth", 1, *options).stdout
            self.assertIn(f"bytes={size}", thought.split())
            sizes.add(size)
        self.assertEqual(len(sizes), 2)

    def test_the_sections_share_out_every_line_and_keystroke(self):
        report = self.damier("build", GAME, "--keystrokes").stdout
        rows = {name: (int(lines), int(keys))
                for name, lines, keys in re.findall(r"(?m)^(\w+) +(\d+) +(\d+) .*%", report)}
        text = self.read("puissance4.txt").decode()
        whole = text.count("\n"), len(text)
        self.assertEqual(rows.pop("total"), whole)
        self.assertEqual(tuple(map(sum, zip(*rows.values()))), whole)
        code = text[re.search(r"(?m)^\d+ REM \W*CODE MACHINE", text).start():]
        self.assertEqual(rows["code"], (code.count("\n"), len(code)))
