"""First inputs for description.c: the examples, the manual's games, and the wrong sentences."""

import re
from pathlib import Path

from tests.fuzz.shared.seeds import write_seeds
from tests.harness import ROOT

PARENT = re.compile(r'variant of "(.*)"')


def with_ancestors(text: str, known: dict[str, str]) -> bytes:
    files: list[str] = []
    while parent := PARENT.search(text):
        files.append(PARENT.sub(f'variant of "{len(files) + 1}"', text))
        if Path(parent[1]).name not in known:
            break
        text = known[Path(parent[1]).name]
    return "\x1e".join([*files, text]).encode()


def main() -> None:
    paths = [*ROOT.glob("examples/*.game"), *ROOT.glob("tests/data/**/*.game")]
    known = {path.name: path.read_text() for path in sorted(paths)}
    texts = list(known.values())
    for page in sorted(ROOT.glob("docs/*.md")):
        for block in re.findall(r"(?ms)^```game.*?\n(.*?)^```", page.read_text()):
            texts.append(block)
            if name := re.match(r"# (\S+\.game)", block):
                known[name[1]] = block
    cases = (ROOT / "tests/data/language/messages.txt").read_text().split("\n\n")
    for path in [ROOT / "compiler/language/forms.c", *ROOT.glob("compiler/rules/sentences/*.c")]:
        for forms in re.findall(r"(?s)forms\[\] = \{(.*?)NULL\}", path.read_text()):
            cases += [form.replace('\\"', '"') for form in re.findall(r'"(.*?[^\\])",', forms)]
    for case in cases:
        lines = [line for line in case.splitlines() if not re.match(r"\S*\d: |note: ", line)]
        texts.append("\n".join(['variant of "base.game"', *lines, ""]))
    write_seeds([with_ancestors(text, known) for text in texts])


if __name__ == "__main__":
    main()
