#section move: Play the move / Le coup est joué
; The move is played first and then shown. mt and mf are the squares that carry its marks.

#define unmark IF mt THEN q=mt:mt=0:GOSUB @@show[carries::q=mf:mf=0:GOSUB @@show]
#define refusal [sounds:SOUND 1,900,9:]GOTO [by_column:@@hover][!by_column:@@wait]

move:
#if plays_at_once
{play}:IF {legal}=0 THEN {refusal}
{unmark}
#else
{unmark}
; v is the piece that moves or comes in, and n what it lands on.
[animation|tallies:v={cell:f}:][tallies&tramples:n={cell:t}:]{play}[drops|places&tallies&sacrifices::IF v=0 THEN v={dropped}]
#end
#if by_column
t={landing}
#if animation
  :FOR u=f TO t STEP-{stride}:q=u:a$=p$({dropped}):GOSUB @@put:IF u<f THEN q=u+{stride}:GOSUB @@show
NEXT
#end
#end
#if !plays_at_once&animation
; The computer's piece slides there, or jumps if the way is not straight.
x=t MOD {stride}-f MOD {stride}:y=t\{stride}-f\{stride}:d=SGN(x)+{stride}*SGN(y)
  [leaps::IF x*y*(ABS(x)-ABS(y))THEN d=t-f]
IF f=t OR(s AND me)=0 THEN @@arrived
FOR u=f+d TO t STEP d:q=u:a$=p$(v):GOSUB @@put:q=u-d:GOSUB @@show:NEXT
arrived:
#end
[carries:mf=f:q=f:GOSUB @@show:]mt=t:q=t:GOSUB @@show[sounds::SOUND 1,240+80*s,0,12,1]
#if tallies&sacrifices
IF {cell:t}=0 THEN [plays_at_once:v={dropped}:]GOSUB @@lose
#end
#if tallies&tramples
IF n AND 3 AND NOT s THEN v=n:GOSUB @@lose
#end
#if side_effects
{each_change}:IF q<>t[carries: AND q<>f] THEN GOSUB @@show[sounds::SOUND 1,90,3]
  [tallies&takes::IF {cell:q}=0 THEN v={taken}:GOSUB @@lose]
{next_change}
#end
#if after_move
IF {in_game} THEN GOSUB @@after_move
#end
#if !by_column
IF {on_title} THEN {linger:99}
#end
GOTO @@turn
#if !plays_at_once
refuse:
{refusal}
#end
