; `targets$` has a character for each square that is to bear a dot. A piece may have dozens, so
; those are drawn one by one while no key is pressed, and the hand never waits for them.

SECTION targets 21400 ' Where it may go | Les cases permises
SUB mark_targets 21400 ' Finds the squares where the move may end | Trouve les cases où le coup peut finir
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
  targets$=targets$+square_code:IF {marks_places} THEN GOSUB @@dot
END SUB

SUB dot 21530 ' Draws a dot on `square` | Dessine un point sur `square`
  image$=dot$:GOSUB @@put
END SUB

DEF nth_target(n)=ASC(MID$(targets$,n))+code_base

SUB dots_then_key 21600 ' Draws more dots, until a key is pressed | Dessine d'autres points, jusqu'à une touche
  WHILE dotted<LEN(targets$)
    press$=INKEY$:IF press$<>"" THEN GOSUB @@decode:RETURN
    dotted=dotted+1:square=nth_target(dotted):GOSUB @@dot
    IF square=hand THEN GOSUB @@show_hand
  WEND
  GOSUB @@key
END SUB

SUB wipe_targets 21700 ' Wipes the dots | Efface les points
  FOR nth=1 TO EITHER({marks_targets},dotted,LEN(targets$))
    square=nth_target(nth):GOSUB @@show
  NEXT:targets$="":IF {marks_targets} THEN dotted=0
END SUB
