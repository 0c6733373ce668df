; Turns of several steps: what to ask for next, and the steps that are no moves. The rules number
; those, as phases.

SECTION steps 6700 ' The steps of a turn | Les étapes d'un tour
SUB prompt 6700 ' Says what is to be chosen next | Dit ce qu'il faut choisir maintenant
  IF {solo} OR computer<>0 THEN text$={your_move} ELSE text$=side_to_move
  IF {goes_again} AND only={again} THEN text$={play_again}
  IF {picks_more} AND only<>0 THEN text$={take_more}
  IF {covers} AND held<>0 THEN text$={other_half}
  IF {leaves} AND held<>0 THEN
    start=held:finish={out}:GOSUB @@check
    IF legal<>0 THEN text$={leave}
  END IF
  IF {loads} THEN cargo=0
  FOR EACH {phases}
    IF phase={number} THEN
      text$={prompt}:IF {brings} THEN cargo=by_side(side,{first_cell},{second_cell})
      IF {choices} THEN options={count}
      FOR EACH {choices}:crowns({index})=by_side(side,{first_cell},{second_cell}):NEXT
    END IF
  NEXT
  GOSUB @@say
END SUB

IF {promotes} THEN
  SUB crown 6800 ' Left and right show each of the `options` in turn
                 | Gauche et droite montrent tour à tour les `options`
    hand=only:held=only:answer=options-1
    REPEAT
      cargo=crowns(answer):square=hand:GOSUB @@show:GOSUB @@show_hand
      GOSUB @@key:answer=(answer+dx+options) MOD options
      IF asks_hint THEN GOSUB @@think:IF start<>0 THEN answer=finish-{choice}
    UNTIL fire=1 OR leaving
    ' Squares 4 and up stand for the choices | Les cases 4 et suivantes désignent les choix
    held=0:start=only:finish={choice}+answer
  END SUB
END IF

IF {phased} THEN
  SUB action 6900 ' Plays and shows a step that follows the move
                  | Joue et montre une étape qui suit le coup
    stage=finish:IF {promotes} AND finish<{a1} THEN stage=start
    IF {animation} AND (page=1 OR side=computer) THEN square=stage:GOSUB @@point
    prey=cell(stage):GOSUB @@play
    square=stage:GOSUB @@show:IF {sounds} THEN SOUND 1,90,3
    IF {tallies} AND {claims} AND cell(stage)=0 THEN piece=prey:GOSUB @@lose
    IF {chain_marks} THEN GOSUB @@changes
    IF {after_move} AND page=0 THEN GOSUB @@after_move
  END SUB
END IF
