; The hand is on square h. If it carries a piece, `up` is the square that the piece came from.

#if chains
up={only}:IF up THEN h=up:GOTO @@lift
#end
#each hand_rest
x={x}:y={y}:a$=h$:GOSUB @@stamp
rest:
GOSUB @@key:IF k<>13 AND NOT fire THEN @@rest
a$=FNs$(0):GOSUB @@stamp:IF k=13 THEN @@menu
#end
u=h
; The hand is drawn on its new square before the old one is mended, so that it answers sooner.
hand:
#if carries
q=h:IF up THEN a$=p$({cell:up})+j$ ELSE a$=h$
GOSUB @@put
#else
q=h:a$=h$:GOSUB @@put
#end
  :IF u<>h THEN q=u:GOSUB @@show
wait:
u=h:t=h:GOSUB @@key:IF k=13 THEN @@menu ELSE IF fire THEN @@press
seek:
t=t+dx+{stride}*dy:IF t=h OR [!missing_squares:{cell:t}={off}]
  [missing_squares:t<{first_square} OR t>{last_square} OR t MOD {stride}>={width}] THEN @@wait
#if guided
; A hand that carries goes on to the next square where the piece may be put down.
f=up:IF f>0 AND f<>t THEN {check}:IF {legal}=0 THEN @@seek
#end
h=t:GOTO @@hand
press:
#if plays_at_once
f=h
#else
#if carries
IF up THEN @@put_down
#end
f=h:t={any}:{check}
#if drops
; Any empty square stands for its column, if the side drops and the top of the column is free.
  :IF {legal}+{cell:h}=0[lone_dropper: AND s={lone_dropper}] THEN f={top_left}+h MOD {stride}[missing_squares::{sink}]
  :IF {cell:f}=0 THEN {check}
#end
IF {legal}=0 THEN @@refuse
#if carries
  [places|drops: ELSE IF {cell:h}=0 THEN @@let_go]
lift:
up=h:u=h:q=h:GOSUB @@show[sounds::SOUND 1,120,3]:GOTO @@hand
put_down:
f=up:{check}
#if copies
; A piece carried to a neighbouring square stands for a copy of it.
  :IF {legal}=0 AND ABS(t MOD {stride}-f MOD {stride})<2 AND ABS(t\{stride}-f\{stride})<2 THEN f=t:{check}
#end
IF {legal}=0 AND h<>up THEN @@refuse
#end
let_go:
#if copies
; The piece that was carried to make a copy is still on its own square.
q=up:up=0:IF q THEN GOSUB @@show
#end
; From here on t is a real square, even if any would have done.
[places|drops:t={landing}:][carries&!copies:up=0:]q=h:GOSUB @@show[carries::IF {legal}=0 THEN @@hand]
#end
