; What `damier typein` puts after a program. Its second line calls `prepare`. With a routine, a second
; RUN then forgets the loader's DEFINT, its variables and its place in the DATA, so that the program
; starts as it would alone.
;
; BASIC refuses SYMBOL AFTER once HIMEM has moved below its table of symbols. So for a program that
; needs that table, it is given up and made again below the code.

SECTION start 0 ' Getting ready | Préparation
SUB prepare 0 ENTRY
  IF {has_routine} THEN INCLUDE "program/claim.bas"
  IF {sets_memory} THEN
    IF {needs_symbols} THEN SYMBOL AFTER 256:MEMORY {himem} ELSE MEMORY {himem}
  END IF
  IF {needs_symbols} THEN SYMBOL AFTER {first_character}
  IF {draws_letters} THEN GOSUB @@draw_letters
  IF {has_routine} THEN
    IF {fast_loader} THEN DEFINT A-Z
    GOSUB @@load_code
  END IF
END SUB
