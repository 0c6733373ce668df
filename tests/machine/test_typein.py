"""The loader, the typing checker and `typein`, on the real firmware."""

import binascii
import itertools
import random
import re

from tests.harness import MODELS, ROOT, Cpc, MachineTest, Outline, detokenize, tokenize
from tests.harness.case import SWEEP

LIFE = ROOT / "examples/typein/life"
ENGINE = random.Random(1).randbytes(2560)
LOADING_SECONDS = {"magazine": 2.5, "compact": 1.8}  # of ENGINE, with two RUNs
BOTH_ROMS_AND_STYLES = list(itertools.product(("464", "6128"), ("magazine", "compact")))


def code_of(line):
    """A line's check code, from its definition in docs/typing.md."""
    parts = line.split('"')
    parts[::2] = [part.upper() for part in parts[::2]]
    return binascii.crc_hqx('"'.join(parts).encode(), 0)


def shown(line):
    return f"[{code_of(line):04X}" + '"' * (line.count('"') % 2) + "]"


def number_of(line):
    return line.split()[0]


class TypeInTest(MachineTest):
    def typein(self, basic, code=ENGINE, style="magazine"):
        """The listing's lines, with `code` at &7000."""
        self.write("p.txt", basic)
        self.write("p.asm", " org &7000\n" + "".join(f" db {byte}\n" for byte in code))
        self.damier("typein", "p.txt", "p.asm", "--style", style, "-o", "out")
        return self.read("out/p.txt").decode().splitlines()

    def put(self, cpc, lines):
        self.write("typed.txt", "\n".join(lines))
        self.damier("tokenize", "typed.txt", "-o", "typed.bas")
        cpc.set_program(self.read("typed.bas")[128:])

    def output(self, cpc, command):
        cpc.command("CLS:" + command)
        return [line.strip() for line in cpc.screen().strip().splitlines()]


class Loader(TypeInTest):
    def test_loads_quickly_on_every_model_and_again_after_a_break(self):
        for model, style in itertools.product(MODELS, LOADING_SECONDS):
            self.typein('10 READ a:PRINT"loaded";a/2\n20 GOTO 20\n30 DATA 7\n', style=style)
            with self.subTest(model, style=style), Cpc(model) as cpc:
                cpc.set_program(self.read("out/p.bas")[128:])
                for _ in range(2):
                    cpc.poke(0x7000, bytes(len(ENGINE)))
                    cpc.type("CLS:RUN\n")
                    self.assertLess(cpc.wait_for("loaded 3.5", 5, poll=1), LOADING_SECONDS[style])
                    self.assertEqual(cpc.peek(0x7000, len(ENGINE)), ENGINE)
                    cpc.press("ESC", "ESC")
                    cpc.wait_ready()

    def test_names_the_line_of_a_slip(self):
        for model, style in BOTH_ROMS_AND_STYLES:
            lines = self.typein('10 PRINT"loaded"\n', ENGINE[:300], style)
            words = [index for index, line in enumerate(lines) if " DATA &" in line]
            loader = next(line for line in lines if "ON ERROR GOTO" in line)
            in_loader = f"Error in lines {number_of(loader)} to {number_of(lines[words[-1]])}"
            with Cpc(model) as cpc:
                cpc.overclock(4)
                for index, change, message in [
                    (-3, lambda line: line[:32] + "O" + line[33:], None),
                    (-4, lambda line: "", None),
                    (-1, lambda line: "", None),
                    (-2, lambda line: line.lower() + " ", "loaded"),
                    (-2, lambda line: re.sub('DATA ?"', ' data  " ', line), "loaded"),
                    (-3, lambda line: re.sub(r'(?<=")(\w{3})|(\w{7})', r"\g<0> ", line), "loaded"),
                    (words[0], lambda line: line.replace(",&", " , & ").lower() + " ", "loaded"),
                    (words[0], lambda line: line.replace("DATA ", " DATA"), "loaded"),
                    (words[0], lambda line: line.replace("&21D5", "&215D"), in_loader),
                    (words[0], lambda line: line.replace("&11E5", "&111E5"), in_loader),
                ]:
                    message = message or f"Error in line {number_of(lines[index])}"
                    with self.subTest(model, style=style, message=message):
                        typed = list(lines)
                        typed[index] = change(typed[index])
                        self.assertNotEqual(typed, lines)
                        self.put(cpc, typed)
                        self.assertEqual(self.output(cpc, "RUN"), [message, "Ready"])
                        self.damier("proof", "out/p.txt", "typed.bas",
                                    status=int(message != "loaded"))
                self.put(cpc, [line.replace("&21D5", "&21 D5") for line in lines])
                self.assertEqual(self.output(cpc, "RUN")[0], in_loader)
                self.damier("proof", "out/p.txt", "typed.bas", status=1)

    def test_names_the_line_of_a_slip_in_a_game(self):
        """In the magazine style, REMs stand between the lines, and may be left out."""
        for model, style in (("464", "magazine"), ("6128", "compact")):
            game = ROOT / "examples/puissance4.game"
            self.damier("build", game, "--style", style)
            lines = self.read("puissance4.txt").decode().splitlines()
            code = list(Outline(game, "--style", style).code_lines)
            wrong = str(code[len(code) * 2 // 3])
            typed = [re.sub(r'"(.)', lambda digit: '"' + "01"[digit[1] == "0"], line, count=1)
                     if number_of(line) == wrong else line for line in lines]
            with self.subTest(style), Cpc(model) as cpc:
                cpc.overclock(4)
                for text in (typed, [line for line in typed if line.split()[1] != "REM"]):
                    self.put(cpc, text)
                    cpc.command("RUN")
                    self.assertIn(f"Erreur ligne {wrong}", cpc.screen())

    def test_a_program_may_arrange_its_own_memory_and_run_twice(self):
        for start in ("SYMBOL AFTER 32", "SYMBOL AFTER 256:MEMORY &6FFF", "MEMORY &5FFF"):
            with self.subTest(start), Cpc("464") as cpc:
                self.put(cpc, self.typein(f'10 {start}:PRINT"at";PEEK(&7000)\n', b"\x2a"))
                for _ in range(2):
                    self.assertEqual(self.output(cpc, "RUN"), ["at 42", "Ready"])


class ShortRoutine(TypeInTest):
    def test_loads_or_names_the_line_of_a_slip(self):
        for model, style in BOTH_ROMS_AND_STYLES:
            lines = self.typein('10 PRINT"loaded"\n', ENGINE[:40], style)
            with Cpc(model) as cpc:
                for index, change, message in [
                    (-1, lambda line: line, "loaded"),
                    (-2, lambda line: line.replace(",&", " , & ").lower() + " ", "loaded"),
                    (-3, lambda line: line.replace("&F5", "&5F"), None),
                    (-3, lambda line: line.replace("&F5", "&F55"), None),
                    (-2, lambda line: line[:-1] + "O", None),
                    (-2, lambda line: line.replace(",", ".", 1), None),
                    (-3, lambda line: "", None),
                    (-1, lambda line: "", None),
                ]:
                    message = message or f"Error in line {number_of(lines[index])}"
                    with self.subTest(model, style=style, message=message):
                        typed = list(lines)
                        typed[index] = change(typed[index])
                        self.put(cpc, typed)
                        cpc.poke(0x7000, bytes(41))
                        self.assertEqual(self.output(cpc, "RUN"), [message, "Ready"])
                        if message == "loaded":
                            self.assertEqual(cpc.peek(0x7000, 41), ENGINE[:40] + b"\0")

    def test_the_programs_own_errors_are_not_trapped(self):
        with Cpc("464") as cpc:
            self.put(cpc, self.typein("10 ERROR 5\n", b"\xc9"))
            self.assertEqual(self.output(cpc, "RUN"), ["Improper argument in 10", "Ready"])

    def test_accents_are_drawn_at_each_run(self):
        for model in MODELS:
            with self.subTest(model), Cpc(model) as cpc:
                self.put(cpc, self.typein('10 PRINT"É"\n', b"\xc9"))
                for _ in range(2):
                    cpc.command("CLS:RUN")
                    rows = [sum(128 >> x for x in range(8) if row[x]) for row in cpc.pixels()[:8]]
                    self.assertEqual(rows, [12, 24, 126, 96, 124, 96, 126, 0])


class Example(TypeInTest):
    def test_life_runs_from_disk_and_is_what_the_rom_makes_of_its_text(self):
        self.damier("typein", f"{LIFE}.bas", f"{LIFE}.asm")
        text, program = self.read("life.txt").decode(), self.read("life.bas")[128:]
        self.assertEqual(tokenize(text, "464"), program)
        self.assertEqual(detokenize(program, "6128"), text)
        with Cpc("6128", self.folder / "life.dsk") as cpc:
            cpc.type('RUN"LIFE"\n')
            for age, alive in [(0, 5), (3, 9), (7, 12)]:  # the R-pentomino's known populations
                cpc.wait_for(re.compile(rf"Generation {age}  Alive {alive}\b"), 10, poll=2)


class Checker(TypeInTest):
    def install(self, cpc):
        self.damier("checker")
        cpc.set_program(self.read("checker.bas")[128:])
        self.assertEqual(self.output(cpc, "RUN"), ["OK", "Ready"])

    def test_shows_codes_as_lines_are_typed_and_listed_on_every_model(self):
        long_line = "300 REM " + "long " * 49 + "!!"
        program = ["10 SYMBOL AFTER 256:MEMORY &6FFF:GOTO 20", '20 INPUT"Hi";a$', long_line]
        for model in MODELS:
            with self.subTest(model), Cpc(model) as cpc:
                self.install(cpc)
                cpc.command("NEW")
                self.put(cpc, program)
                cpc.type("CLS:RUN\n12\n")
                cpc.wait_ready()
                cpc.type('5 a$="Bc\nAUTO 1090\ncls\n')
                cpc.press("ESC")
                cpc.command("EDIT 1090\n")
                self.assertIn(f"1090 CLS {shown('1090 CLS')}", cpc.screen())
                cpc.command("LIST#8")
                listed = ['5 a$="Bc', *program, "1090 CLS"]
                screen = [line.strip() for line in cpc.screen().splitlines() if line.strip()]
                self.assertEqual(screen[:5], [
                    "Hi? 12", "Ready", f"{listed[0]} {shown(listed[0])}", "AUTO 1090",
                    f"1090 cls {shown('1090 CLS')}"])
                self.assertEqual(screen[-7:], [
                    *(f"{line.split()[0]} {shown(line)}" for line in listed), "Ready",
                    f"={sum(map(code_of, listed)) % 65536:04X}"])

    def test_goes_over_a_whole_game_after_it_has_run(self):
        for model, style in (("464", "magazine"), ("6128", "compact")):
            self.damier("build", ROOT / "examples/roy.game", "--style", style)
            total = sum(map(code_of, self.read("roy.txt").decode().splitlines())) % 65536
            with self.subTest(model), Cpc(model) as cpc:
                cpc.overclock(8)
                self.install(cpc)
                cpc.set_program(self.read("roy.bas")[128:])
                cpc.type("RUN\n")
                cpc.wait(1)
                self.assertFalse(cpc.at_prompt())
                cpc.press("ESC", "ESC", frames=25, gap=25)
                cpc.wait_ready()
                cpc.command("MODE 1:LIST#8", 90)
                cpc.wait_for(f"={total:04X}", 1)

    def test_checks_its_own_data_and_may_be_run_twice(self):
        with Cpc("464") as cpc:
            self.damier("checker")
            lines = self.read("checker.txt").decode().splitlines()
            for typed, message in [
                ([re.sub("^(60 DATA )0E", r"\1OE", line) for line in lines], "Error in line 60"),
                ([line for line in lines if not line.startswith("80 ")], "Error in line 80"),
                ([line for line in lines if not line.startswith("110 ")], "Error in line 110"),
                (lines, "OK"),
                (lines, "OK"),
            ]:
                self.put(cpc, typed)
                self.assertEqual(self.output(cpc, "RUN"), [message, "Ready"])
            self.assertEqual(self.output(cpc, "LIST 10,#8")[0], f"10 {shown(lines[0])}")


class Room(TypeInTest):
    """What lies above HIMEM is left alone. Here that is AMSDOS, pushed down as a ROM pushes it."""

    def crowded(self, model, disk, himem):
        cpc = self.enterContext(Cpc(model, self.folder / disk))
        top = himem + 16 * 8
        cpc.command(f"SYMBOL AFTER 256:MEMORY {top}:SYMBOL AFTER 240")
        # ld c,7:ld de,&40:ld hl,the last byte for AMSDOS:jp KL_INIT_BACK
        cpc.poke(0x4000, bytes.fromhex("0e0711400021") + (top + 0x504).to_bytes(2, "little") +
                 bytes.fromhex("c3cebc"))
        self.assertEqual(self.output(cpc, "CALL &4000:PRINT HIMEM"), [str(himem), "Ready"])
        return cpc

    def above(self, cpc, himem):
        """The symbols and AMSDOS's workspace, less the stack pointer that RUN leaves there."""
        memory = cpc.peek(himem + 1, 0x584)
        return memory[:0x8A] + memory[0x8C:]

    def assert_saves(self, cpc):
        lines = len(cpc.program())
        cpc.overclock(1)
        cpc.command('MODE 1:SAVE"WORK"', 60)
        cpc.command("NEW")
        cpc.command('LOAD"WORK"', 60)
        self.assertEqual(cpc.screen().split(), ["Ready", "NEW", "Ready", 'LOAD"WORK"', "Ready"])
        self.assertEqual(len(cpc.program()), lines)

    def start_and_stop(self, cpc):
        cpc.overclock(4)
        cpc.type("MODE 1:RUN\n")
        cpc.press("SPACE")
        cpc.wait_for("Players", 30)
        cpc.press("ESC", "ESC", frames=8, gap=8)
        cpc.wait_ready()

    def test_the_checker_and_both_editions_share_a_crowded_machine(self):
        self.damier("checker")
        for model, himem, edition, style in [
            ("6128", 0xA477, "z80", "magazine"), ("464", 0xA300, "basic", "compact"),
            ("464", 0xA300, "z80", "compact"), ("6128", 0xA300, "basic", "magazine"),
        ][:None if SWEEP else 2]:
            self.damier("build", ROOT / "examples/tictactoe.game", "--edition", edition,
                        "--style", style)
            name = "tictactoe" + "-basic" * (edition == "basic")
            with self.subTest(model, name=name):
                cpc = self.crowded(model, "checker.dsk", himem)
                self.assertEqual(self.output(cpc, 'RUN"CHECKER"'), ["OK", "Ready"])
                above = self.above(cpc, himem)
                cpc.set_program(self.read(f"{name}.bas")[128:])
                for _ in range(2):
                    self.start_and_stop(cpc)
                cpc.command("MODE 1:LIST#8", 90)
                total = sum(map(code_of, self.read(f"{name}.txt").decode().splitlines()))
                cpc.wait_for(f"={total % 65536:04X}", 1)
                self.assertEqual(self.above(cpc, himem), above)
                self.assert_saves(cpc)
                self.start_and_stop(cpc)
                cpc.overclock(1)
                cpc.type('MODE 1:RUN"WORK"\n')
                cpc.wait_for("Press a key", 60)
                cpc.press("ESC", "ESC", frames=25, gap=25)
                cpc.wait_ready()
                self.assertEqual(self.output(cpc, 'MODE 1:RUN"CHECKER"'), ["OK", "Ready"])

    def test_a_long_game_gives_memory_back_however_it_stops(self):
        """Roy leaves no room for SAVE's buffer while it runs."""
        self.damier("checker")
        self.damier("build", ROOT / "examples/roy.game", "--no-verify")
        lines = self.read("roy.txt").decode().splitlines()

        def slip(mark, old, new, message):
            line = next(line for line in lines if mark in line)
            return ([each.replace(old, new, 1) if each == line else each for each in lines],
                    message.format(number_of(line)))

        slips = [slip("RANDOMIZE", "RANDOMIZE", "RANDOMISE", "Syntax error in {}"),
                 slip("RANDOMIZE", "RANDOMIZE TIME", "SOUND 0,-1", "Improper argument in {}"),
                 slip(' DATA"', 'DATA"', 'DATA"0', "Erreur ligne {}"),
                 slip(" DATA &", "&21D5", "&21O5", "Erreur lignes")]
        for model, disk, checker in [("464", "checker.dsk", True), ("6128", "checker.dsk", False),
                                     ("464", None, False), ("6128", "checker.dsk", True),
                                     ("464", "checker.dsk", False)][:None if SWEEP else 3]:
            with self.subTest(model, disk=disk, checker=checker), \
                    Cpc(model, disk and self.folder / disk) as cpc:
                if checker:
                    self.assertEqual(self.output(cpc, 'RUN"CHECKER"'), ["OK", "Ready"])
                cpc.overclock(4)
                for typed, message in [*slips, (lines, None), (lines, None)]:
                    self.put(cpc, typed)
                    cpc.type("MODE 1:RUN\n")
                    if not message or "Erreur" not in message:
                        cpc.wait_for("Appuyez", 30)
                        cpc.press("SPACE", frames=30)
                    wanted = (message or "Joueurs").replace(" ", "")  # it may run over a row
                    cpc.wait_until(lambda: wanted in "".join(cpc.screen().split()), 30, wanted)
                    if not message:
                        cpc.press("ESC", "ESC", frames=8, gap=8)
                    else:
                        cpc.wait_ready()
                        cpc.press("ESC")  # BASIC may have offered the line to edit
                    cpc.wait_ready()
                    himem, free = self.output(cpc, "MODE 1:PRINT HIMEM;FRE(0)")[0].split()
                    self.assertEqual(int(himem), 0x9FFF, message)
                    self.assertGreater(int(free), 4096, message)
                if disk:
                    self.assert_saves(cpc)
                else:
                    cpc.type('SAVE"WORK"\n')
                    cpc.wait_for("Press REC", 5)

    def test_the_checker_works_after_a_plain_memory_command(self):
        self.damier("checker")
        for model in MODELS:
            with self.subTest(model), Cpc(model) as cpc:
                cpc.command("MEMORY &A300")
                cpc.poke(0xA301, b"mine" * 200)
                cpc.set_program(self.read("checker.bas")[128:])
                self.assertEqual(self.output(cpc, "RUN"), ["OK", "Ready"])
                self.assertEqual(self.output(cpc, "LIST#8")[0],
                                 "10 " + shown("10 REM Typing checker"))
                self.assertEqual(cpc.peek(0xA301, 800), b"mine" * 200)
                self.assertEqual(self.output(cpc, "SYMBOL AFTER 256"), ["Ready"])

    def test_a_game_works_after_a_plain_memory_command_once_the_symbols_are_given_up(self):
        self.damier("build", ROOT / "examples/tictactoe.game")
        for model in ("464", "6128"):
            with self.subTest(model), Cpc(model) as cpc:
                cpc.command("MEMORY &A300:CALL &BBAB,256")
                cpc.set_program(self.read("tictactoe.bas")[128:])
                for _ in range(2):
                    self.start_and_stop(cpc)

    def test_with_no_room_they_say_so_and_save_still_works(self):
        self.damier("checker", "--language", "fr")
        self.damier("build", ROOT / "examples/tictactoe.game")
        for name, himem, message in [("checker", 0xA2FE, "Pas de place"),
                                     ("tictactoe", 0x9FFE, "No room in memory")]:
            with self.subTest(name):
                cpc = self.crowded("6128", f"{name}.dsk", himem)
                above = self.above(cpc, himem)
                cpc.set_program(self.read(f"{name}.bas")[128:])
                for _ in range(2):
                    self.assertEqual(self.output(cpc, "RUN"), [message, "Ready"])
                self.assertEqual(self.above(cpc, himem), above)
                self.assert_saves(cpc)
