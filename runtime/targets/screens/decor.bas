; What stays on the screen: the title, two rules for the panel, and the board's frame.

#each small_title
& LOCATE {x},{y}:PRINT"{text}"
#end
#each large_title
; The title is there at once, and then grows: each half of a letter is read from the font, and
; printed with its rows doubled.
a$="{text}":LOCATE {x},{bottom}:PRINT a$:FOR y={top} TO {bottom}:LOCATE {x},y:PEN {pen}:FOR i=1 TO {length}
a={half_font}+8*ASC(MID$(a$,i))+4*y:p=PEEK(a):q=PEEK(a+1):u=PEEK(a+2):v=PEEK(a+3)
  :SYMBOL 255,p,p,q,q,u,u,v,v:PRINT CHR$(255);:NEXT i,y
#end
; Clearing the graphics window is the quickest way to fill a box.
ORIGIN 0,0,0,639,19,0:CLG {bar_paper}:ORIGIN 0,0,{panel_box}:CLG[!frame_like_bar: {frame_pen}]:CLS#2
#if by_column
; TAG prints at any pixel, so each number can be centred under its column.
& ORIGIN 0,0,{plinth_box}:CLG:PLOT 0,0,{number_pen}
  :TAG:FOR i=1 TO {width}:MOVE {number_x}+{square_units}*i,{number_y}:PRINT HEX$(i);:NEXT:TAGOFF
#end
& ORIGIN 0,0,{frame_box}:CLG
