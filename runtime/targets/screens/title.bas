#section title: Title page / Page de titre
; The demonstration is an ordinary game in which the computer has both sides.

#if !title_picture
#include credit.bas
#end
#if reads_board
DEF FNw(x,y)={cell:x-1+{stride}*y}AND 3
#end
{load}[at_start::GOSUB @@at_start]:a$="{start}":GOSUB @@say:me=3{open_page:1}:dp=2:tk={demo_ticks}:er={demo_error}
#if title_picture
; A picture takes its time, so keys come first.
  :GOSUB @@watch
#each title_picture
WINDOW#1,{window}:PRINT#1,{drawing};
#end
#include credit.bas
#else
  :n$({your_side})="{you}":n$({my_side})="{me}":GOSUB @@players
#end
demonstration:
GOSUB @@grid:GOTO @@new_game
