"""First inputs for basic_host.c: the programs of the host's tests, and lines that a ROM stored."""

import re

from tests.fuzz.shared.seeds import write_seeds
from tests.harness import ROOT
from tests.helpers.basic_answers import kept_answers, program_of


def main() -> None:
    texts = re.findall(rb"(?s)\n== .*?\n(.*?\n)--\n",
                       (ROOT / "tests/data/host/programs.txt").read_bytes())
    write_seeds(texts + [program_of([bytes.fromhex(row.tokens)]) for row in kept_answers("1.0")])


if __name__ == "__main__":
    main()
