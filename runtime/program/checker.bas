# The typing checker, as a type-in of its own. compiler/program/typein/template.h gives the notation.
#
# Memory above HIMEM is another's, unless the mark at address 62 says that an earlier RUN took it:
# see listings/claim.h.
#
# BASIC refuses SYMBOL AFTER once HIMEM has moved below its table of symbols. So the table is given
# up and made again under the checker, and a game finds the machine as it would after a reset. The
# firmware's TXT SET M TABLE, at &BBAB, gives it up even if HIMEM has moved already.
# WIDTH 255 keeps LIST #8 from cutting long lines.
#
# Each byte v is taken off its line's sum s, times its position. What is left must be the next
# address a, which finds a missing line too.
# The 0 after the & keeps VAL from stopping with an error of its own at a letter O.

en: [checker] Typing checker
fr: [checker] Verificateur de saisie
en: IF HIMEM>=@@{checker end} THEN WIDTH 255:POKE 62,1:CALL &BBAB,256:MEMORY @@{checker memory}:SYMBOL AFTER 240 ELSE IF PEEK(62)=0 THEN PRINT"No room in memory":END
fr: IF HIMEM>=@@{checker end} THEN WIDTH 255:POKE 62,1:CALL &BBAB,256:MEMORY @@{checker memory}:SYMBOL AFTER 240 ELSE IF PEEK(62)=0 THEN PRINT"Pas de place":END
a=@@{checker start}:FOR n=@@{checker first} TO @@{checker last} STEP 10:READ h$,s
FOR i=1 TO LEN(h$) STEP 2:v=VAL("&0"+MID$(h$,i,2)):POKE a,v:a=a+1:s=s-v*i:NEXT
en: IF s=a THEN NEXT:CALL @@{checker start}:PRINT"OK"ELSE PRINT"Error in line";n
fr: IF s=a THEN NEXT:CALL @@{checker start}:PRINT"OK"ELSE PRINT"Erreur ligne";n
...
# Read only if the last line of code is missing, so that it too is named.
DATA 0,0
