; `targets$` has a character for each square that bears a dot.

SECTION targets 21400 ' Where it may go | Les cases permises
SUB mark_targets 21400 ' Puts a dot on each square where the move may end
                       | Met un point sur chaque case où le coup peut finir
  GOSUB @@list_targets
  FOR nth=1 TO target_count
    square=listed_target(nth):IF (NOT {leaves} OR square<>{out}) AND (NOT {chains} OR square<>held) THEN GOSUB @@add_target
  NEXT
  IF ({copies} OR {covers}) AND held<>0 THEN
    ' The rules know some of its moves by the square beside it
    | La règle connaît certains de ses coups par la case voisine
    FOR nth=0 TO 8
      square=held+{stride}*(nth\3-1)+nth MOD 3-1:legal=0
      IF square<>held AND cell(square)=0 THEN start=square:finish=EITHER({covers},held,square):GOSUB @@check
      IF legal<>0 THEN square=start:GOSUB @@add_target
    NEXT
  END IF
END SUB

SUB add_target 21500 ' Adds `square` to `targets$` | Ajoute `square` à `targets$`
  targets$=targets$+square_code:GOSUB @@dot
END SUB

SUB dot 21530 ' Draws a dot on `square` | Dessine un point sur `square`
  image$=dot$:GOSUB @@put
END SUB

SUB wipe_targets 21560 ' Wipes the dots | Efface les points
  FOR nth=1 TO LEN(targets$)
    square=ASC(MID$(targets$,nth))+code_base:GOSUB @@show
  NEXT:targets$=""
END SUB
