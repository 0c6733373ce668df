; The subroutine that loads a short routine, with READ and POKE so that a pupil can follow it.
;
; A line's sum starts from its number, which finds a missing line. Each byte counts by its position,
; so two that have changed places are noticed too.
;
; An item that cannot be read is a mistake in the same line. BASIC's own message might blame another,
; and RESUME keeps it from offering that one to edit.

VAR n                ' the DATA line being read | la ligne de DATA que l'on lit
VAR addr | adr       ' where the next byte goes | l'adresse du prochain octet
VAR rest | reste     ' how many bytes are left | le nombre d'octets qui restent
VAR i                ' a byte's place in its line | la place d'un octet dans sa ligne
VAR byte | octet     ' a byte | un octet
VAR sum | somme      ' the sum of the line | la somme de la ligne
VAR check | controle ' what that sum should be | ce que doit valoir cette somme

SECTION loader {loader_line} ' Loading the machine code | Chargement du code machine
SUB load_code {loader_line} ENTRY
  n=@@code_first:addr={address}:ON ERROR GOTO @@unreadable:RESTORE @@code_first
  FOR rest={size} TO 1 STEP -{line_bytes}:sum=n
    FOR i=1 TO MIN(rest,{line_bytes})
      READ byte:POKE addr,byte:addr=addr+1:sum=sum+byte*i
    NEXT:READ check
    @@compare:
    IF sum<>check THEN PRINT "Error in line"|"Erreur ligne";n:END
  n=n+10:NEXT
END SUB

LINES unreadable 0
  sum=-1:RESUME @@compare ' unreadable DATA | DATA illisible
END LINES
