SECTION letters 0 ' Accented letters | Lettres accentuées
SUB draw_letters 0 ENTRY
  FOR EACH {letters}
    SYMBOL {char},{rows}
  NEXT
END SUB
