SECTION keys 6000 ' The keys | Le clavier
SUB key 6000 ' Waits for the key `press$`; RETURN sets `quit`
             | Attend la touche `press$` ; RETURN donne `quit`
  REPEAT:press$=INKEY$:UNTIL press$<>""
  code=ASC(press$):IF code=13 THEN quit=1
  IF {cursor} OR NOT {by_column} THEN
    ; The joystick gives the codes 8 to 11, and X or Z for fire.
    ' Arrows give `dx` and `dy`, and SPACE gives `fire`
    | Les flèches donnent `dx` et `dy`, et ESPACE donne `fire`
    dx=0:dy=0:fire=0
    IF code=240 OR {joystick} AND code=11 THEN dy=1
    IF code=241 OR {joystick} AND code=10 THEN dy=-1
    IF code=242 OR {joystick} AND code=8 THEN dx=-1
    IF code=243 OR {joystick} AND code=9 THEN dx=1
    IF code=32 OR {joystick} AND (code=88 OR code=90) THEN fire=1
  END IF
END SUB

IF {cursor} THEN
  SUB ask 6200 ' Reads a question, and lets you change `answer`
               | Lit une question, et vous laisse changer `answer`
    READ text$,options:IF NOT {menu_stacks} THEN CLS#2
    PRINT#2:PRINT#2,text$:y=VPOS(#2)
    FOR i=0 TO options-1:READ option$(i):NEXT
    REPEAT
      FOR i=0 TO options-1
        IF i=answer THEN PAPER#2,{bar_paper}:IF {bar_pen}<>1 THEN PEN#2,{bar_pen}
        LOCATE#2,1,y+i:PRINT#2," ";option$(i);CHR$(18);
        PAPER#2,0:IF {bar_pen}<>1 THEN PEN#2,1
      NEXT
      GOSUB @@key
      answer=(answer+dx-dy+options) MOD options
    UNTIL fire=1
    PRINT#2
  END SUB
ELSE
  SUB ask 6200 ' Reads a question, and gives `answer`, from 0
               | Lit une question, et donne `answer`, à partir de 0
    READ text$,options:CLS#2:PRINT#2,text$
    FOR i=1 TO options
      IF {names_opponent} THEN READ option$(i-1):text$=option$(i-1) ELSE READ text$
      PRINT#2,HEX$(i);" ";text$
    NEXT
    REPEAT:GOSUB @@key:answer=code-49:UNTIL answer>=0 AND answer<options
  END SUB
END IF

SUB linger 6400 ' Waits `delay` turns; a key sets `quit` | Attend `delay` tours ; une touche donne `quit`
  WHILE delay>0 AND quit=0
    delay=delay-1:IF INKEY$<>"" THEN quit=1
  WEND
END SUB
