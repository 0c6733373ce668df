"""Reading a listing in either style."""

import re

STYLES = ("magazine", "compact")


def statements_of(listing):
    """Without its strings, its REMs and its DATA."""
    return re.sub(r"\bREM.*|'.*|\bDATA[^:\n]*", " ", re.sub(r'"[^"\n]*"?', " ", listing))


def variables_of(test, listing):
    """In capitals, and an array with `()`. The listing is typed in small letters, which LIST
    leaves only in names."""
    test.write("small.txt", listing.lower())
    test.damier("tokenize", "small.txt", "-o", "small.bas")
    code = statements_of(test.damier("list", "small.bas").stdout).replace("DEFINT a-z", "")
    code = re.sub(r"(?<=ERASE )[^:\n]*", lambda names: names[0].replace(",", "(") + "(", code)
    return {(name + "()" if bracket and not name.startswith("FN") else name).upper()
            for name, bracket in re.findall(r"((?:FN)?[a-z][a-z0-9]*[$!%]?)(\(?)", code)}


def machine_code_of(listing):
    """The bytes of the checked DATA lines."""
    return b"".join(bytes.fromhex(digits)[:-2]
                    for digits in re.findall(r'(?m)^\d+ DATA ?"([0-9A-F ]{6,})"$', listing))
