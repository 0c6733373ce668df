; To type a square is to take the hand there and press fire.

; No move ends on a piece of the mover's, nor on any piece if none is taken by landing on it.
DEF is_liftable={carries} AND EITHER({tramples},(cell(hand) AND side)<>0,cell(hand)<>0)
DEF figures=EITHER(is_tall,10,9)
DEF rank_text(r)=EITHER(is_tall,MID$(STR$(r),2),CHR$(48+r))

SECTION typing 21200 ' Typed moves | Les coups tapés
SUB spell 21200 ' A `letter`, then a `figure`, name a square | Une `letter`, puis un `figure`, désignent une case
  digit=INSTR({file_keys},UPPER$(press$))
  IF digit<>0 THEN
    IF is_tall AND figure=1 THEN GOSUB @@reach:digit=INSTR({file_keys},UPPER$(press$))
    letter=digit:figure=0:GOSUB @@echo
  END IF
  ' Without SHIFT, a French keyboard has signs for digits | Sans SHIFT, un clavier français a des signes pour chiffres
  digit=INSTR(EITHER(is_tall,"1234567890&{","123456789&{")+CHR$(34)+EITHER(is_tall,"'(]}!\@","'(]}!\"),press$)
  IF letter=0 OR digit=0 OR digit>figures AND INKEY(21)>=0 THEN RETURN
  IF is_tall THEN digit=10*figure+digit MOD 10 ELSE digit=1+(digit-1) MOD 9
  IF {ranks_high}=9 OR digit<={ranks_high} THEN
    figure=digit:GOSUB @@echo:IF NOT is_tall OR figure>1 THEN GOSUB @@reach
  END IF
END SUB

SUB echo 21300 ' Shows what has been typed | Affiche ce qui a été tapé
  text$=CHR$(64+letter):IF figure>0 THEN text$=text$+rank_text(figure)
  IF {lifts} AND held<>0 THEN text$=CHR$(65+file_of(held))+rank_text(rank_of(held))+text$
  IF is_tall AND figure=1 THEN text$=text$+", "+{confirm}
  GOSUB @@say
END SUB

SUB reach 21350 ' Fire on the square that has been typed | Tir sur la case tapée
  stage=hand:hand=square_at(letter,figure):letter=0:IF is_tall THEN figure=0
  IF {lifts} AND held<>0 AND NOT ({chains} AND is_pinned) THEN
    ' Another piece of yours starts the move afresh | Une autre de vos pièces fait recommencer le coup
    IF hand=held OR is_liftable THEN GOSUB @@put_back
  END IF
  GOSUB @@mend:GOSUB @@pick
  IF chosen=0 THEN
    IF NOT {lifts} OR held<>hand THEN hand=stage
    GOSUB @@show_hand
  END IF
END SUB
