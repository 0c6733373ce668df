; A move is made with a hand, which points at a square or carries a piece to one.

SECTION player 2800 ' Your move | Le coup du joueur
SUB person 2800 ' Gives the move, from `start` to `finish` | Donne le coup, de `start` à `finish`
  IF computer<>0 THEN text$={your_move} ELSE text$=side_to_move
  GOSUB @@say:WHILE INKEY$<>"":WEND
  IF {chains} AND only<>0 THEN
    ' Amid a chain, the hand keeps its piece | Dans une rafle, la main garde sa pièce
    hand=only:GOSUB @@lift
  ELSE
    IF {hand_rest} THEN GOSUB @@rest
    GOSUB @@show_hand
  END IF
  chosen=0
  WHILE chosen=0 AND NOT leaving
    GOSUB @@key
    IF fire=0 THEN GOSUB @@steer ELSE IF {carries} AND held<>0 THEN GOSUB @@put_down ELSE GOSUB @@pick
  WEND
  IF {copies} THEN
    ' A piece that was copied is still on its square | Une pièce copiée est restée sur sa case
    square=held:held=0:IF square<>0 THEN GOSUB @@show
  END IF
  held=0:square=hand:GOSUB @@show
END SUB

FOR EACH {hand_rest}
  SUB rest 3000 ' The hand rests until it is called | La main se repose jusqu'à ce qu'on l'appelle
    x={x}:y={y}:image$=hand$:GOSUB @@stamp
    REPEAT:GOSUB @@key:UNTIL fire=1 OR leaving
    image$=FNwipe$(0):GOSUB @@stamp
  END SUB
NEXT

DEF is_outside(q)=EITHER({missing_squares},q<{a1} OR q>{last_square} OR file_of(q)>={width},cell(q)=wall)

SUB steer 3100 ' Moves `hand` by `dx` and `dy` | Déplace `hand` selon `dx` et `dy`
  finish=hand
  REPEAT
    finish=finish+dx+{stride}*dy
    IF finish=hand OR is_outside(finish) THEN RETURN
    IF {guided} THEN
      ' A piece is carried only where it may go | On ne porte une pièce que là où elle peut aller
      legal=1:IF held<>0 AND held<>finish THEN start=held:GOSUB @@check
    END IF
  UNTIL NOT {guided} OR legal<>0
  ; The hand is drawn on its new square before the old one is mended, so that it answers sooner.
  stage=hand:hand=finish:GOSUB @@show_hand
  square=stage:GOSUB @@show
END SUB

DEF may_drop=cell(hand)=0 AND ({lone_dropper}=0 OR side={lone_dropper})

SUB pick 3200 ' Fire on square `hand`, if the rules allow it
              | Tir sur la case `hand`, si la règle le permet
  start=hand:IF {checks_finish} THEN finish=EITHER({carries} OR {drops},any,hand)
  GOSUB @@check
  IF {drops} AND legal=0 AND may_drop THEN
    ' An empty square stands for its column | Une case vide désigne sa colonne
    start={top_left}+file_of(hand):IF {missing_squares} THEN GOSUB @@sink
    IF cell(start)=0 THEN GOSUB @@check
  END IF
  IF legal=0 THEN
    IF {sounds} THEN SOUND 1,900,9
    RETURN
  END IF
  IF NOT {carries} OR ({adds} AND cell(hand)=0) THEN
    chosen=1:IF {carries} AND NOT {drops} THEN finish=hand
  ELSE
    GOSUB @@lift
  END IF
END SUB

SUB put_down 3400 ' Puts down the piece `held`, and may set `chosen`
                  | Pose la pièce `held`, et peut donner `chosen`
  start=held:finish=hand:GOSUB @@check
  IF {copies} THEN
    ' Next to its own square, it makes a copy | À côté de sa case, elle fait une copie
    across=file_of(hand)-file_of(held):up=hand\{stride}-held\{stride}
    IF legal=0 AND ABS(across)<2 AND ABS(up)<2 THEN start=hand:GOSUB @@check
  END IF
  IF legal<>0 THEN chosen=1:RETURN
  IF hand<>held THEN
    IF {sounds} THEN SOUND 1,900,9
    RETURN
  END IF
  held=0:square=hand:GOSUB @@show:GOSUB @@show_hand
END SUB

SUB lift 3600 ' Takes up the piece under the hand | Soulève la pièce qui est sous la main
  held=hand:square=hand:GOSUB @@show:IF {sounds} THEN SOUND 1,120,3
  GOSUB @@show_hand
END SUB

SUB show_hand 3700 ' Draws the hand on square `hand` | Dessine la main sur la case `hand`
  IF {carries} AND held<>0 THEN image$=piece$(cell(held))+fist$ ELSE image$=hand$
  square=hand:GOSUB @@put
END SUB

INCLUDE "targets/screens/sink.bas"
