# The lines that `damier typein` puts round a program. compiler/program/typein/template.h gives the notation.
#
# The second RUN forgets the loader's DEFINT, its variables and its place in the DATA, so that the
# program starts as it would alone.
#
# BASIC refuses SYMBOL AFTER once HIMEM has moved below its table of symbols. So there are several
# ways to start, of which damier takes one at most.

REM Edition @@edition
...
# For a program with no SYMBOL AFTER.
@@{typein claim}MEMORY @@{typein memory}:@@{typein types}GOSUB @@load_code:RUN @@{typein start}
...
# For one with SYMBOL AFTER: the table is made again, below the code.
@@{typein claim}SYMBOL AFTER 256:MEMORY @@{typein memory}:SYMBOL AFTER 240:@@{typein types}GOSUB @@load_code:RUN @@{typein start}
...
# For one with both SYMBOL AFTER and MEMORY, which already looks after its memory.
@@{typein claim}@@{typein types}GOSUB @@load_code:RUN @@{typein start}
...
# For one with neither, but with accents.
@@{typein claim}SYMBOL AFTER 256:MEMORY @@{typein memory}:SYMBOL AFTER @@{first letter}:GOSUB @@{draw letters}:@@{typein types}GOSUB @@load_code:RUN @@{typein start}
...
# The same with no Z80.
SYMBOL AFTER @@{first letter}:GOSUB @@{draw letters}
...
# Keeps the program from running on into the subroutines.
END
...
en: [letters] Accented letters
fr: [letters] Lettres accentuees
@draw letters
...
RETURN
