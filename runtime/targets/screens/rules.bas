; Whoever calls `rules` draws the screen again afterwards.

SECTION help 17900 ' Rules and keys | Règle et touches
SUB rules 17900 ' Shows them, and waits for a key | Les affiche, et attend une touche
  CLS:PRINT {start}
  WHILE INKEY$="":WEND:CLS
END SUB
