#if joystick
#section keys: Keys and joystick / Clavier et manette
#else
#section keys: Keys / Clavier
#end

; Reads a question and its options, and lets the player change n, the number of the one chosen.
ask:
READ a$,j:[!menu_stacks:CLS#2:]PRINT#2:PRINT#2,a$:y=VPOS(#2):FOR i=0 TO j:READ c$(i):NEXT
option:
FOR i=0 TO j:LOCATE#2,1,y+i:PAPER#2,{option_paper}[!bar_pen_is_text::PEN#2,{option_pen}]
  :PRINT#2," "c$(i)CHR$(18);:NEXT:PAPER#2,0[!bar_pen_is_text::PEN#2,1]
GOSUB @@key:IF fire THEN PRINT#2:RETURN ELSE n=(n+dx-dy+j+1)MOD(j+1):GOTO @@option

; Waits for key k. The joystick gives codes 8 to 11, and X or Z for fire.
key:
k$=INKEY$:IF k$="" THEN @@key
k=ASC(k$):dx=(k=242[joystick: OR k=8])-(k=243[joystick: OR k=9])
  :dy=(k=241[joystick: OR k=10])-(k=240[joystick: OR k=11]):fire=k=32[joystick: OR k=88 OR k=90]:RETURN
