; Turns of several steps: what to ask for next, and the steps that are no moves. The rules number
; those, as phases.

SECTION steps 6700 ' The steps of a turn | Les étapes d'un tour
SUB next_step 6700 ' `text$` asks for what is to be chosen next | `text$` demande ce qu'il faut choisir
  IF {goes_again} THEN
    ' `only` is 2 when the turn goes on | `only` vaut 2 quand le tour continue
    IF only={again} THEN text$={play_again}
  END IF
  IF {picks_more} AND only<>0 THEN text$={take_more}
  IF {covers} AND held<>0 THEN text$={other_half}
  IF {leaves} AND held<>0 THEN
    start=held:finish={out}:GOSUB @@check
    IF legal<>0 THEN text$={leave}
  END IF
  IF {phased} THEN
    ' Each step that may follow a move has a number | Chaque étape qui peut suivre un coup a son numéro
  END IF
  IF {loads} THEN cargo=0
  FOR EACH {phases}
    IF phase={number} THEN
      text$={prompt}:IF {brings} THEN cargo=by_side(side,{first_cell},{second_cell})
      IF {choices} THEN options={count}
      FOR EACH {choices}:crowns({index})=by_side(side,{first_cell},{second_cell}):NEXT
    END IF
  NEXT
END SUB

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
