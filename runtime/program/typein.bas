# The lines that `damier typein` puts round a program. compiler/program/typein/template.h gives the notation.
#
# The second RUN forgets the loader's DEFINT, its variables and its place in the DATA, so that the
# program starts as it would alone.
#
# BASIC refuses SYMBOL AFTER once HIMEM has moved below its table of symbols. So there are three
# ways to start, of which damier takes one.

REM Edition @@edition
...
# For a program with no SYMBOL AFTER.
@@{typein claim}:MEMORY @@{typein memory}:DEFINT a-z:GOSUB @@load_code:RUN @@{typein start}
...
# For one with SYMBOL AFTER: the table is made again, below the code.
@@{typein claim}:SYMBOL AFTER 256:MEMORY @@{typein memory}:SYMBOL AFTER 240:DEFINT a-z:GOSUB @@load_code:RUN @@{typein start}
...
# For one with both SYMBOL AFTER and MEMORY, which already looks after its memory.
@@{typein claim}:DEFINT a-z:GOSUB @@load_code:RUN @@{typein start}
...
# Keeps the program from running on into the loader.
END
