# The typing checker, as a type-in of its own. compiler/program/typein/template.h gives the notation.
#
# BASIC refuses SYMBOL AFTER once HIMEM has moved below its table of symbols. So the table is given
# up and made again under the checker, and a game finds the machine as it would after a reset.
# WIDTH 255 keeps LIST #8 from cutting long lines.
#
# Each byte counts in a line's sum by its position. Taking off the address finds a missing line.
# The 0 after the & keeps VAL from stopping with an error of its own at a letter O.

en: [checker] Typing checker
fr: [checker] Verificateur de saisie
SYMBOL AFTER 256:MEMORY @@{checker memory}:SYMBOL AFTER 240:WIDTH 255
a=@@{checker start}:FOR n=@@{checker first} TO @@{checker last} STEP 10:READ h$,check:sum=0
FOR i=1 TO LEN(h$) STEP 2:v=VAL("&0"+MID$(h$,i,2)):POKE a,v:a=a+1:sum=sum+v*i:NEXT
en: IF sum-a<>check THEN PRINT"Error in line";n:END
fr: IF sum-a<>check THEN PRINT"Erreur ligne";n:END
NEXT:CALL @@{checker start}:PRINT"OK"
...
# Read only if the last line of code is missing, so that it too is named.
DATA 00,0
