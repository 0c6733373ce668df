# The subroutine that loads a listing's machine code. compiler/program/typein/template.h gives the notation.
#
# BASIC loads only the small routine of loader.asm, which then reads the other DATA lines. READ puts
# it straight into an integer array, two bytes at a time, with no VAL and no POKE. Each word counts
# in the sum by its position, so two that have changed places are noticed too. A word that
# cannot be read leaves the sum wrong as well, and BASIC's own message would often blame another line.
#
# RUN and ERASE both walk through the whole program, six times as fast between quotes as outside.
# That is why the hex is quoted, and why the array is not erased.

en: [loader] Load the machine code
fr: [loader] Chargement du code machine
@load_code
ON ERROR GOTO @@{loader check}:RESTORE @@{loader first}:DIM mc(@@{loader words}):sum!=0:FOR n=1 TO @@{loader words}:READ mc(n):sum!=sum!+mc(n)*n:NEXT
@loader check
en: IF sum!<>@@{loader sum} THEN PRINT"Error in lines";@@load_code;"to";@@{loader last}:END
fr: IF sum!<>@@{loader sum} THEN PRINT"Erreur lignes";@@load_code;"-";@@{loader last}:END
en: ON ERROR GOTO 0:CALL @mc(1),@n:IF n=@@{code end} THEN RETURN ELSE PRINT"Error in line";n:END
fr: ON ERROR GOTO 0:CALL @mc(1),@n:IF n=@@{code end} THEN RETURN ELSE PRINT"Erreur ligne";n:END
...
en: [code] Machine code
fr: [code] Code machine
