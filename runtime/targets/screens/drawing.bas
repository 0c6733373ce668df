#section drawing: Drawing / Affichage

; The number of square q's picture. On a chequered board the dark squares have number 1.
#define parity [odd_stride:q AND 1][!odd_stride:q+q\{stride} AND 1]
#define look [special_squares&chequered:MAX(t(q),{parity})][special_squares&!chequered:t(q)][!special_squares:{parity}]
#define square s$[tile_kinds:({look})]

; Square q as it now is.
show:
#if carries
a$={square}:IF q=mt OR q=mf THEN a$=a$+m$
IF q<>up THEN a$=a$+p$({cell:q})
#else
a$={square}+p$({cell:q}):IF q=mt THEN a$=a$+m$
#end
; The picture a$, on square q or at x,y.
put:
x={board_left}+[!size_is_one:{size}*](q MOD {stride}):y={below_board}-[!size_is_one:{size}*](q\{stride})
stamp:
WINDOW#1,x,x[!size_is_one:+{last_character}],y,y[!size_is_one:+{last_character}]:PRINT#1,a$;
; Whatever the demonstration is drawing, a key ends it. That happens only once, so the subroutines
; and loops that it leaves unfinished do no harm.
watch:
IF {in_game} THEN RETURN ELSE IF INKEY$="" THEN RETURN ELSE @@menu

; The empty board: its commonest square in the quickest way, then the others one by one.
grid:
WINDOW#1,{board_window}:PRINT#1,FNs$({board_paper});
#each rulings
#if square_board
  :FOR i=0 TO {last_x} STEP {square_units}:MOVE {x}+i,{bottom}:DRAWR 0,{high},{pen}:MOVE {left},{y}+i:DRAWR {wide},0:NEXT
#else
  :FOR i=0 TO {last_x} STEP {square_units}:MOVE {x}+i,{bottom}:DRAWR 0,{high},{pen}:NEXT
  :FOR i=0 TO {last_y} STEP {square_units}:MOVE {left},{y}+i:DRAWR {wide},0:NEXT
#end
#end
#each tiling
  :PEN#1,{pen}:FOR i=0 TO {last_row}:a$=MID$(g$,{from}+{size}*(i MOD {size}),{size}):PRINT#1,[columns:a$];:GOSUB @@watch:NEXT
#end
#if tile_kinds|square_by_square
FOR q={first_square} TO {last_square}:IF q MOD {stride}<{width}[!square_by_square: AND({look})>0] THEN a$={square}:GOSUB @@put
NEXT
#end
  :RETURN

; Each side's piece and name, and perhaps its wins.
players:
FOR i=1 TO 2:x={panel_left}:y={legend_screen_row}:a$=s$[tile_kinds:({legend_tile})]+p$({emblem}):GOSUB @@stamp
  :LOCATE#2,{name_column},{name_row}:PRINT#2,n$(i);
#if counts_wins&!totals
  :IF {in_game} THEN LOCATE#2,{name_column},{wins_row}:PRINT#2,"{wins}"w(i XOR me);
NEXT:RETURN
#else
  :NEXT:RETURN
#end
#if tallies

; One more piece v has been lost.
lose:
i=v AND 3:c(i)=c(i)+1
#if trays
  :j=(c(i)-1)MOD({tray_room}):x={panel_left}+{tray_step}*(j MOD {per_row}):y={tray_row}+{size}*(j\{per_row})
  :a$=p$(v):IF {in_game} THEN GOSUB @@stamp
RETURN
#else
  :RETURN
#end
#end

; The message a$, unless the demonstration is running.
say:
IF {in_game} THEN CLS#3:LOCATE#3,21-LEN(a$)\2,1:PRINT#3,a$;
RETURN
#if totals
decor:
#include decor.bas
  :RETURN
#end
