#section end: End of the game / Fin de partie
; w() counts wins: those of sides 1 and 2 between two people, yours in w(3) and mine in w(0).

over:
#each line
v={cell:t}[ways::d={step}:GOSUB @@row]
#end
IF {on_title} THEN {linger:600}:GOTO @@demonstration
IF r=3 THEN a$="{draw}" ELSE [counts_wins:w(r XOR me)=w(r XOR me)+1:]
  IF me=0 THEN a$=[side_wins:{about:r}] ELSE IF r=me THEN a$="{i_win}" ELSE a$="{you_win}"
GOSUB @@say
#if counts_wins&!totals
  :GOSUB @@players
#end
#if sounds
; Harmonics of one note: rising, or falling if the computer has won.
  :FOR i=4 TO 8:SOUND 1,956\ABS(i+12*(r=me)),0,15,1:NEXT
#end
#if totals
WINDOW#1,1,40,1,2:PAPER#1,{bar_paper}:PEN#1,{bar_pen}:CLS#1
  :FOR i=1 TO 2:LOCATE#1,2,i:PRINT#1,n$(i)TAB({wins_column})"{wins}"w(i XOR me)
  TAB({losses_column})"{losses}"w(3-i XOR me);:NEXT
#end
#if comments
; The comments are tried from the last to the first, so the first that fits is the one that stays.
; The player has taken c(me) pieces, and lost c(3-me).
a$="":IF me=0 THEN @@again
#each comments
IF r=[won:{yours}][lost:{mine}][drawn:3][bounds: AND c([of_losses:{yours}][!of_losses:{mine}])[at_most:<][!at_most:>]{beyond}]
   THEN a$="{text}"
#end
#if comment_row
PEN 1:LOCATE 21-LEN(a$)\2,{comment_row}:PRINT a$;
#else
IF a$>"" THEN {pause:2500}:GOSUB @@say
#end
again:
#end
[at_end:GOSUB @@at_end:]{flush}:GOSUB @@key[comments&comment_row&!totals::LOCATE 1,{comment_row}:PRINT CHR$(18);]:GOTO @@menu
#each line

; Marks the pieces in line with square t, by steps of d, if there are enough of them.
; Where only some kinds make a row, `members` has a 1 for each of their cells.
#define in_row [one_kind:{cell:%}=v][!one_kind:MID$(a$,{cell:%}+1,1)="1"]
row:
#if may_vanish
IF(v AND 3)=0 THEN RETURN
#end
#if !one_kind
a$="{first_members}":IF v AND 2 THEN a$="{second_members}"
IF NOT({in_row:t})THEN RETURN
#end
q=t:u=t:WHILE {in_row:q-d}:q=q-d:WEND:WHILE {in_row:u+d}:u=u+d:WEND
IF u-q[exactly:=][!exactly:>=]{steps}*d THEN FOR q=q TO u STEP d:a$=m$:GOSUB @@put[sounds::SOUND 1,60,4]:NEXT
RETURN
#end
