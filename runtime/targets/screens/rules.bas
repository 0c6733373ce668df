; Whoever calls `rules` draws the screen again afterwards.

SECTION help 8000 ' Rules and keys | Règle et touches
SUB rules 8000 ' The rules, your side and the keys | La règle, votre camp et les touches
  CLS
  FOR EACH {rule_prints}
    IF {blank} THEN PRINT ELSE PRINT EACH({lines},{text})
  NEXT
  IF {two_pages} THEN GOSUB @@turn_page ELSE PRINT
  IF {tells_side} THEN
    IF {ask_first} THEN
      IF computer=1 THEN PRINT {you_have_second}; ELSE PRINT {you_have_first};
      IF computer=0 THEN PRINT " "+{if_first};
      PRINT:PRINT
    ELSE
      IF pair=0 THEN PRINT EITHER({your_side}=1,{you_have_first},{you_have_second}):PRINT
    END IF
  END IF
  FOR EACH {key_prints}
    PRINT EACH({lines},{text})
  NEXT
  GOSUB @@turn_page
END SUB

SUB turn_page 8800 ' Waits for a key, and clears the screen | Attend une touche, et efface l'écran
  text$={start}:GOSUB @@say
  WHILE INKEY$="":WEND:CLS
END SUB
