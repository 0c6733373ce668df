; The typing checker, as a type-in of its own. It is typed unchecked, so it is always compact.
;
; Memory above HIMEM is another's, unless the mark at address 62 says that an earlier RUN took it:
; see claim.bas.
;
; BASIC refuses SYMBOL AFTER once HIMEM has moved below its table of symbols. So the table is given
; up and made again under the checker, and a game finds the machine as it would after a reset. The
; firmware's TXT SET M TABLE, at &BBAB, gives it up even if HIMEM has moved already.
; WIDTH 255 keeps LIST #8 from cutting long lines.
;
; Each byte is taken off its line's sum, times its position. What is left must be the next address,
; which finds a missing line too. The 0 after the & keeps VAL from stopping with an error of its own
; at a letter O.

VAR address ' where the next byte goes | l'adresse du prochain octet
VAR number  ' the DATA line being read | la ligne de DATA que l'on lit
VAR digits$ ' its bytes | ses octets
VAR sum     ' its sum | sa somme
VAR i       ' a byte's place in it | la place d'un octet dans la ligne
VAR value   ' a byte | un octet

SECTION checker 10 ' Typing checker | Vérificateur de saisie
LINES checker 10 ENTRY
  TITLE "Typing checker"|"Vérificateur de saisie"
  IF HIMEM>={last_address} THEN
    WIDTH 255:POKE 62,1:CALL &BBAB,256:MEMORY {himem}:SYMBOL AFTER 240
  ELSE IF PEEK(62)=0 THEN
    PRINT "No room in memory"|"Pas de place":END
  END IF
  address={start}
  FOR number=@@first_data TO @@last_data STEP 10
    READ digits$,sum
    FOR i=1 TO LEN(digits$) STEP 2
      value=VAL("&0"+MID$(digits$,i,2)):POKE address,value
      address=address+1:sum=sum-value*i
    NEXT
    IF sum<>address THEN PRINT "Error in line"|"Erreur ligne";number:END
  NEXT
  CALL {start}:PRINT "OK"
END LINES
