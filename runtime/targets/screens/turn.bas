#section game: New game / Nouvelle partie

new_game:
{new_game:[ask_setup:su][!ask_setup:0]}:mt=0:h={first_hand}[carries::mf=0:up=0][tallies::c(1)=0:c(2)=0]
#each setup_pieces
FOR q={lowest} TO {highest}:IF {cell:q}AND 3 THEN a$=p$({cell:q}):GOSUB @@put
NEXT
#end
IF {in_game} THEN CLS#2:GOSUB @@players:LOCATE#2,{menu_column},{menu_row}:PRINT#2,"{menu}";
#if trays
  :PAPER#1,{tray_paper}[trays::WINDOW#1,{window}:CLS#1]
#end

#section turn: Whose turn? / Tour de jeu

turn:
#if counts
#if title_picture
IF {on_title} THEN @@counted
#end
FOR i=0 TO 2:n(i)=0:NEXT:FOR q={first_square} TO {last_square}:v={cell:q} AND 3:n(v)=n(v)+1:NEXT
  :FOR i=1 TO 2:LOCATE#2,{count_column},{count_row}:PRINT#2,n(i);:NEXT
counted:
#end
s={turn}{note_turn}:r={result}:IF r THEN @@over
#if passes
IF {only}=1 THEN a$=[pass:{about:s}]:GOSUB @@say:{pause:1500}:f=1:t=1:{play}:GOTO @@turn
#end
; The engine stops the firmware's clock while it thinks, so a note still playing would hang on.
IF {my_turn} THEN a$="{thinking}":GOSUB @@say[sounds::WHILE SQ(1)>127:WEND]
  :{think:[ask_opponent:adv][!ask_opponent:0]}:GOTO @@move

#section player: Your move / Coup du joueur

IF me THEN a$="{your_move}" ELSE a$=[side_to_move:{about:s}]
; Keys pressed before this moment make no move.
GOSUB @@say:{flush}
