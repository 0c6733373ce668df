; On a chequered board, the dark squares have picture 1. So has a1.
DEF parity(q)=q+EITHER({stride} MOD 2=0,q\{stride},0)
DEF shade=(parity(square)+(parity({a1})+1) MOD 2) MOD 2
DEF its_look=EITHER({special_squares},EITHER({chequered},MAX(look(square),shade),look(square)),shade)
DEF tile_numbered(t)=EITHER({tile_kinds},tile$(t),tile$)

SECTION drawing 5500 ' Drawing | Affichage
SUB show 5500 ' Draws `square` as it now is | Dessine `square` telle qu'elle est
  IF {carries} THEN
    image$=tile_numbered(its_look)
    IF {marks} AND (square=vacated OR square=last) THEN image$=image$+mark$
    IF square<>held THEN image$=image$+piece$(cell(square))
  ELSE
    image$=tile_numbered(its_look)+piece$(cell(square))
    IF {marks} AND square=last THEN image$=image$+mark$
  END IF
  GOSUB @@put
END SUB

SUB put 5600 ' Draws `image$` on `square` | Dessine `image$` sur `square`
  x=({board_left}-{size}*({a1} MOD {stride}))+{size}*(square MOD {stride})
  y=({below_board}+{size}*({a1}\{stride}-1))-{size}*(square\{stride})
  GOSUB @@stamp
END SUB

SUB stamp 5700 ' Draws `image$` at `x`,`y` | Dessine `image$` en `x`,`y`
  WINDOW#1,x,x+({size}-1),y,y+({size}-1):PRINT#1,image$;
END SUB

; Its commonest square is drawn in the quickest way, and then the others one by one.
SUB grid 5800 ' Draws the empty board | Dessine la grille vide
  WINDOW#1,{board_window}:PRINT#1,FNwipe$({board_paper});
  FOR EACH {rulings}
    FOR i=0 TO {last_x} STEP {square_units}
      MOVE {x}+i,{bottom}:DRAWR 0,{high},{pen}
      IF {last_x}={last_y} THEN MOVE {left},{y}+i:DRAWR {wide},0
    NEXT
    IF {last_x}<>{last_y} THEN
      FOR i=0 TO {last_y} STEP {square_units}
        MOVE {left},{y}+i:DRAWR {wide},0
      NEXT
    END IF
  NEXT
  FOR EACH {tiling}
    PEN#1,{pen}:FOR i=0 TO {last_row}
      image$=MID$(chars$,({tile_char}-127)+{size}*(i MOD {size}),{size})
      PRINT#1,EACH({files},image$);
    NEXT
  NEXT
  IF {tile_kinds} OR {square_by_square} THEN
    FOR square={a1} TO {last_square}
      IF file_of(square)<{width} AND ({square_by_square} OR its_look>0) THEN image$=tile_numbered(its_look):GOSUB @@put
    NEXT
  END IF
END SUB

DEF shows_wins={counts_wins} AND NOT {totals}

SUB players 6000 ' Each side's piece and name | Le pion et le nom de chaque camp
  FOR i=1 TO 2
    x={panel_left}:y=by_side(i,{legend_top},{legend_top}+{legend_step})
    image$=tile_numbered({legend_tile})+piece$(emblem(i)):GOSUB @@stamp
    LOCATE#2,{size}+2,legend_row(i):PRINT#2,name$(i);
    IF shows_wins AND page=0 THEN LOCATE#2,{size}+2,legend_row(i)+EITHER({counts},2,1):PRINT#2,{wins};wins(i XOR computer);
  NEXT
END SUB

SUB say 6100 ' Shows the message `text$` | Affiche le message `text$`
  CLS#3:LOCATE#3,21-LEN(text$)\2,1:PRINT#3,text$;
END SUB
