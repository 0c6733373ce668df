"""Only support/posix calls the operating system. A port writes those few files again."""

import re
import unittest

from tests.cli.test_includes import MAY_USE
from tests.harness import ROOT

POSIX_FILES = ["process.c", "reading.c", "stops.c", "stops.h", "system.c", "workers.c", "writing.c"]

ISO_HEADERS = """assert ctype errno float inttypes limits math setjmp stdalign stdarg stdbool stddef
                 stdint stdio stdlib string time""".split()
# strings.h gives strcasecmp, which the C libraries for Windows and WebAssembly have too.
LIBRARIES = "strings|iconv|png|utf8proc|zlib|minizip/.*|z80ex/.*|cairo.*|pango/.*|qpdf/.*"
# What those headers declare that reaches files or processes, or that only POSIX systems have.
CALLS = """fopen freopen remove rename tmpfile system popen fdopen fileno fmemopen open_memstream
           getline mkstemp mkdtemp realpath setenv nanosleep clock_gettime localtime_r""".split()


def portable_sources():
    for top in MAY_USE:
        for path in sorted((ROOT / top).rglob("*.[chly]")):
            if path.parent != ROOT / "support/posix":
                yield path.relative_to(ROOT), path.read_text()


class Portability(unittest.TestCase):
    def test_the_files_that_need_posix(self):
        names = sorted(path.name for path in (ROOT / "support/posix").iterdir())
        self.assertEqual(names, POSIX_FILES)

    def test_no_other_includes_a_header_of_the_system(self):
        self.assertEqual([
            f"{path} includes {header}.h" for path, text in portable_sources()
            for header in re.findall(r"#\s*include\s*<(.*)\.h>", text)
            if header not in ISO_HEADERS and not re.fullmatch(LIBRARIES, header)
        ], [])

    def test_no_other_calls_the_system(self):
        self.assertEqual([
            f"{path} calls {name}" for path, text in portable_sources()
            for name in re.findall(rf"(?<![\w.>])({'|'.join(CALLS)})\(", text)
        ], [])
