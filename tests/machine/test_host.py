"""The host's BASIC against a 464 in MAME."""

import os
import re
import zlib

from tests.harness import ROOT, Cpc, MachineTest
from tests.machine.player import CURRENT_LINE

PROGRAMS = ROOT / "tests/data/host/programs.txt"
LAST_LINE = 65000


def running_line(cpc):
    return cpc.word(cpc.word(CURRENT_LINE["464"]))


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
                cpc.wait_until(lambda: running_line(cpc) == LAST_LINE or cpc.at_prompt(), 60, poll=10)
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
