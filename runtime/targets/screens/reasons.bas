; The engine says only that a move is not legal. Each reason that is given is true of the position,
; and the last that is true is the one that is said.

DEF is_forced=EITHER({machine_code},PEEK(adforced),{forced})<>0 AND (NOT {long_moves} OR only=0)
DEF used(a,v)=EITHER({machine_code},PEEK(a),v)
DEF has_stock=side=1 AND {first_stock}>0 AND used(adused1,{first_used})<{first_stock} OR side=2 AND {second_stock}>0 AND used(adused2,{second_used})<{second_stock}
DEF is_gap=({missing_squares} OR {removes}) AND piece=wall

SECTION refusal 21000 ' A refusal | Un refus
SUB refuse 21000 ' The rules do not allow that | La règle ne le permet pas
  IF {reasons} THEN GOSUB @@reason:GOSUB @@say
  IF {sounds} THEN SOUND 1,900,9
END SUB

IF {reasons} AND {by_column} THEN
  SUB reason 21040 ' `text$` says why | `text$` dit pourquoi
    text$={column_full}
    IF {says_refused} AND cell(start)=0 THEN text$={refused}
    IF {says_refused} AND {missing_squares} AND cell(start)=wall THEN text$={refused}
    IF ({always_forced} OR {may_be_forced} AND is_forced) AND cell(start)=0 THEN text$={duty}
  END SUB
ELSE IF {reasons} THEN
  SUB reason 21040 ' `text$` says why | `text$` dit pourquoi
    piece=cell(hand)
    IF {heaps} THEN
      text$={refused}
    ELSE IF {carries} THEN
      text$={cannot_move}:IF {says_not_yours} AND (piece AND 3-side)<>0 THEN text$={not_yours}
    ELSE
      text$={square_taken}
    END IF
    IF piece=0 THEN text$=EITHER({says_nothing_there},{nothing_there},EITHER({always_forced},{duty},{refused}))
    IF is_gap OR in_phase THEN text$={refused}
    IF {lifts} AND held<>0 THEN text$={cannot_go}
    IF ({may_be_forced} OR {places_first} OR {guards}) AND NOT in_phase THEN GOSUB @@duty
    ; The second square of a typed move keeps the reason of the first.
    IF keeps_reason AND why$<>"" AND held=0 AND EITHER({says_not_yours},piece AND side,piece)=0 THEN text$=why$
  END SUB

  SUB duty 21120 ' A rule may forbid what would else be a move | Une règle peut interdire un coup par ailleurs possible
    IF {carries} AND held=0 AND (piece AND side)=0 AND (piece<>0 OR {says_nothing_there}) THEN RETURN
    IF NOT {carries} AND piece<>0 THEN RETURN
    IF {may_be_forced} AND is_forced THEN text$={duty}
    IF {places_first} AND held=0 AND piece<>0 THEN IF has_stock THEN text$={place_first}
    IF {guards} THEN
      IF held=0 AND piece=0 OR held<>0 AND (is_gap OR (piece AND side)<>0) THEN RETURN
      start=hand:finish=any:IF held<>0 THEN start=held:finish=hand
      GOSUB @@expose:IF danger<>0 THEN text$={in_check}
    END IF
  END SUB
END IF
