"""The loader, the typing checker and `typein`, on the real firmware."""

import binascii
import random
import re

from tests.harness import MODELS, ROOT, Cpc, MachineTest, detokenize, tokenize

LIFE = ROOT / "examples/typein/life"
ENGINE = random.Random(1).randbytes(2560)


def code_of(line):
    """A line's check code, from its definition in docs/typing.md."""
    parts = line.split('"')
    parts[::2] = [part.upper() for part in parts[::2]]
    return binascii.crc_hqx('"'.join(parts).encode(), 0)


def shown(line):
    return f"[{code_of(line):04X}" + '"' * (line.count('"') % 2) + "]"


class TypeInTest(MachineTest):
    def typein(self, basic, code=ENGINE):
        """The listing's lines, with `code` at &7000."""
        self.write("p.txt", basic)
        self.write("p.asm", " org &7000\n" + "".join(f" db {byte}\n" for byte in code))
        self.damier("typein", "p.txt", "p.asm", "-o", "out")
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
        self.typein('10 READ a:PRINT"loaded";a/2\n20 GOTO 20\n30 DATA 7\n')
        for model in MODELS:
            with self.subTest(model), Cpc(model) as cpc:
                cpc.set_program(self.read("out/p.bas")[128:])
                for _ in range(2):
                    cpc.poke(0x7000, bytes(len(ENGINE)))
                    cpc.type("CLS:RUN\n")
                    self.assertLess(cpc.wait_for("loaded 3.5", 5, poll=1), 1.8)  # with two RUNs
                    self.assertEqual(cpc.peek(0x7000, len(ENGINE)), ENGINE)
                    cpc.press("ESC", "ESC")
                    cpc.wait_ready()

    def test_names_the_line_of_a_slip(self):
        lines = self.typein('10 PRINT"loaded"\n', ENGINE[:200])
        for model in ("464", "6128"):
            with Cpc(model) as cpc:
                for index, change, message in [
                    (-3, lambda line: line[:30] + "O" + line[31:], "Error in line 120"),
                    (-4, lambda line: "", "Error in line 110"),
                    (-1, lambda line: "", "Error in line 140"),
                    (-2, lambda line: line.lower() + " ", "loaded"),
                    (-2, lambda line: line.replace('DATA"', ' data  " '), "loaded"),
                    (-3, lambda line: re.sub(r"(\w{7})", r"\1 ", line), "loaded"),
                    (-8, lambda line: line.replace(",&", " , & ").lower() + " ", "loaded"),
                    (-8, lambda line: line.replace("DATA ", " DATA"), "loaded"),
                    (-8, lambda line: line.replace("&21D5", "&215D"), "Error in lines 40 to 90"),
                    (-8, lambda line: line.replace("&11E5", "&111E5"), "Error in lines 40 to 90"),
                ]:
                    with self.subTest(model, message=message):
                        typed = list(lines)
                        typed[index] = change(typed[index])
                        self.put(cpc, typed)
                        self.assertEqual(self.output(cpc, "RUN"), [message, "Ready"])
                        self.damier("proof", "out/p.txt", "typed.bas",
                                    status=int(message != "loaded"))
                self.put(cpc, [line.replace("&21D5", "&21 D5") for line in lines])
                self.assertEqual(self.output(cpc, "RUN")[0], "Error in lines 40 to 90")
                self.damier("proof", "out/p.txt", "typed.bas", status=1)

    def test_a_program_may_arrange_its_own_memory_and_run_twice(self):
        for start in ("SYMBOL AFTER 32", "SYMBOL AFTER 256:MEMORY &6FFF", "MEMORY &5FFF"):
            with self.subTest(start), Cpc("464") as cpc:
                self.put(cpc, self.typein(f'10 {start}:PRINT"at";PEEK(&7000)\n', b"\x2a"))
                for _ in range(2):
                    self.assertEqual(self.output(cpc, "RUN"), ["at 42", "Ready"])


class ShortRoutine(TypeInTest):
    def test_loads_or_names_the_line_of_a_slip(self):
        lines = self.typein('10 PRINT"loaded"\n', ENGINE[:40])
        for model in ("464", "6128"):
            with Cpc(model) as cpc:
                for index, change, message in [
                    (-1, lambda line: line, "loaded"),
                    (-2, lambda line: line.replace(",&", " , & ").lower() + " ", "loaded"),
                    (-3, lambda line: line.replace("&F5", "&5F"), "Error in line 120"),
                    (-3, lambda line: line.replace("&F5", "&F55"), "Error in line 120"),
                    (-2, lambda line: line[:-1] + "O", "Error in line 130"),
                    (-2, lambda line: line.replace(",", ".", 1), "Error in line 130"),
                    (-3, lambda line: "", "Error in line 120"),
                    (-1, lambda line: "", "Error in line 140"),
                ]:
                    with self.subTest(model, message=message):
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
        self.damier("build", ROOT / "examples/roy.game")
        total = sum(map(code_of, self.read("roy.txt").decode().splitlines())) % 65536
        for model in ("464", "6128"):
            with self.subTest(model), Cpc(model) as cpc:
                self.install(cpc)
                cpc.set_program(self.read("roy.bas")[128:])
                cpc.type("RUN\n")
                cpc.wait(6)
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
        cpc.command('MODE 1:SAVE"WORK"', 60)
        cpc.command("NEW")
        cpc.command('LOAD"WORK"', 60)
        self.assertEqual(cpc.screen().split(), ["Ready", "NEW", "Ready", 'LOAD"WORK"', "Ready"])
        self.assertEqual(len(cpc.program()), lines)

    def start_and_stop(self, cpc):
        cpc.type("MODE 1:RUN\n")
        cpc.press("SPACE")
        cpc.wait_for("Players", 30)
        cpc.press("ESC", "ESC", frames=25, gap=25)
        cpc.wait_ready()

    def test_the_checker_and_both_editions_share_a_crowded_machine(self):
        self.damier("checker")
        for edition in ("z80", "basic"):
            self.damier("build", ROOT / "examples/tictactoe.game", "--edition", edition)
        for model, himem, name in [("6128", 0xA477, "tictactoe"), ("464", 0xA300, "tictactoe"),
                                   ("6128", 0xA300, "tictactoe-basic"),
                                   ("464", 0xA477, "tictactoe-basic")]:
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
                cpc.type('MODE 1:RUN"WORK"\n')
                cpc.wait_for("Press a key", 60)
                cpc.press("ESC", "ESC", frames=25, gap=25)
                cpc.wait_ready()
                self.assertEqual(self.output(cpc, 'MODE 1:RUN"CHECKER"'), ["OK", "Ready"])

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
