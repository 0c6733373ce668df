; A game for one player: the count of moves, and the hint. Both use the second side's rows of the
; panel.

SECTION puzzle 2600 ' Counting and hinting | Le compteur et l'indice
SUB show_counter 2600 ' The moves so far, and the key for a hint
                      | Le nombre de coups, et la touche de l'indice
  LOCATE#2,1,legend_row(2):PRINT#2,{moves};counter
  IF counter=0 THEN PRINT#2,{hint};
END SUB

; The hand is left as if it had made the move but for the last key.
SUB hint 2650 ' The computer shows what it would play | L'ordinateur montre ce qu'il jouerait
  GOSUB @@computer
  IF start=0 THEN text$={no_hint}:GOSUB @@say:RETURN
  IF {by_column} THEN
    column=1+file_of(start)
  ELSE
    IF {lifts} AND held<>0 THEN square=held:held=0:GOSUB @@show
    square=hand:GOSUB @@show
    IF {leaves} OR {picks_more} THEN
      ' There is no square to point at: we play it | Il n'y a pas de case à montrer : nous jouons
      IF finish={out} THEN chosen=1:RETURN
    END IF
    IF {carries} AND (NOT {adds} OR cell(start)<>0) AND NOT in_phase THEN held=start:square=start:GOSUB @@show
    IF {covers} AND start<>finish THEN held=start:square=start:GOSUB @@show_half
    hand=finish:GOSUB @@show_hand
  END IF
  IF {cursor} OR NOT {by_column} THEN text$={hinted}:GOSUB @@say
END SUB
