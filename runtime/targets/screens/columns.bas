; The piece waits above column h. A digit drops it at once; the arrows move it, and fire drops it.

hover:
x={board_left}+{size}*h:y={hover_row}:a$=[dark_piece:FNs$({tray_paper})+]p$({dropped}):GOSUB @@stamp
  :GOSUB @@key:a$=FNs$(0):GOSUB @@stamp:IF k=13 THEN @@menu
d=INSTR(d$,[letter_keys:UPPER$(k$)][!letter_keys:k$]):IF d THEN h=(d-1)MOD {width}
   ELSE h=(h+dx+{width})MOD {width}:IF NOT fire THEN @@hover
f={top_left}+h:t={any}[missing_squares::{sink}]
