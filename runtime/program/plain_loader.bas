# The subroutine that loads a short routine, with READ and POKE so that a pupil can follow it.
# compiler/program/typein/template.h gives the notation.
#
# A line's sum starts from its number, which finds a missing line. Each byte counts by its position,
# so two that have changed places are noticed too.
#
# An item that cannot be read is a mistake in the same line. BASIC's own message might blame another,
# and RESUME keeps it from offering that one to edit.

en: [loader] Load the machine code
fr: [loader] Chargement du code machine
@load_code
ON ERROR GOTO @@{loader error}:n=@@{code first}:RESTORE @@{code first}:addr=@@{code address}
FOR size=@@{code size} TO 1 STEP-@@{line bytes}:sum=n
FOR i=1 TO MIN(size,@@{line bytes}):READ byte:POKE addr,byte
addr=addr+1:sum=sum+byte*i:NEXT
READ check:IF sum=check THEN n=n+10:NEXT:RETURN
@loader message
en: PRINT"Error in line";n:END
fr: PRINT"Erreur ligne";n:END
@loader error
RESUME @@{loader message}
en: [code] Machine code: bytes, then their sum
fr: [code] Code machine : octets, puis somme
