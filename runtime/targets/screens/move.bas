; The move is played first, and then shown.

DEF slides={animation} AND {carries}
DEF needs_piece=slides OR {tallies} AND {sacrifices}

SECTION move 3900 ' The move is played | Le coup est joué
SUB move 3900 ' From `start` to `finish` | De `start` à `finish`
  moved=side:IF {marks} THEN GOSUB @@unmark
  IF needs_piece THEN piece=cell(start):prey=cell(finish):IF {adds} AND piece=0 THEN piece=emblem(side)
  IF NOT needs_piece THEN prey=cell(finish)
  GOSUB @@play:IF {animation} AND {by_column} THEN GOSUB @@fall
  IF slides AND start<>finish AND (page=1 OR moved=computer) THEN GOSUB @@slide
  IF {carries} THEN
    AT 3960
    vacated=start:square=start:GOSUB @@show
  END IF
  last=finish:square=finish:GOSUB @@show
  IF {tallies} AND {sacrifices} AND cell(finish)=0 THEN GOSUB @@lose
  IF {tallies} AND {tramples} AND (prey AND 3)=3-moved THEN piece=prey:GOSUB @@lose
  IF {sounds} THEN SOUND 1,240+80*moved,0,12,1:IF {side_effects} THEN GOSUB @@changes
  IF NOT {sounds} AND {side_effects} THEN GOSUB @@changes
  IF {after_move} AND page=0 THEN GOSUB @@after_move
END SUB

SUB unmark 4100 ' Wipes the marks of the last move | Efface les marques du coup précédent
  IF last=0 THEN RETURN
  square=last:last=0:GOSUB @@show
  IF {carries} THEN square=vacated:vacated=0:GOSUB @@show
END SUB

SUB fall 4200 ' The piece falls from `start` to `finish` | Le pion tombe de `start` à `finish`
  FOR stage=start TO finish STEP -{stride}
    square=stage:image$=piece$(emblem(moved)):GOSUB @@put
    IF stage<start THEN square=stage+{stride}:GOSUB @@show
  NEXT
END SUB

SUB slide 4200 ' `piece` slides from `start` to `finish` | `piece` glisse de `start` à `finish`
  across=finish MOD {stride}-start MOD {stride}
  up=finish\{stride}-start\{stride}:way=SGN(across)+{stride}*SGN(up)
  IF {leaps} THEN
    ' It jumps if its way is not straight | Il saute si son chemin n'est pas droit
    IF across*up<>0 AND ABS(across)<>ABS(up) THEN way=finish-start
  END IF
  FOR stage=start+way TO finish STEP way
    square=stage:image$=piece$(piece):GOSUB @@put
    square=stage-way:GOSUB @@show:NEXT
END SUB

DEF is_another=square<>finish AND (NOT {carries} OR square<>start)

SUB changes 4400 ' Shows the other squares that have changed | Montre les autres cases modifiées
  change=first_change
  WHILE is_change(change)
    square=changed_square(change)
    IF {tallies} AND {takes} THEN
      IF is_another THEN
        GOSUB @@show:IF {sounds} THEN SOUND 1,90,3
        IF cell(square)=0 THEN piece=taken_piece(change):GOSUB @@lose
      END IF
    ELSE
      IF is_another THEN GOSUB @@show:IF {sounds} THEN SOUND 1,90,3
    END IF
    change=next_change(change)
  WEND
END SUB

SUB lose 4500 ' Counts the lost `piece`, and puts it in its tray | Compte la `piece` perdue, et la range
  owner=piece AND 3:lost(owner)=lost(owner)+1
  IF {trays} THEN
    IF page=1 THEN RETURN
    place=(lost(owner)-1) MOD by_side(owner,{first_room},{second_room})
    x={panel_left}+{tray_step}*(place MOD {per_row})
    y=by_side(owner,{first_tray},{second_tray})+{size}*(place\{per_row})
    image$=piece$(piece):GOSUB @@stamp
  END IF
END SUB
