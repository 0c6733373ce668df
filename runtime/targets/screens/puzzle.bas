; A game for one player counts its moves, in the second side's rows of the panel.

SECTION puzzle 2790 ' The count of moves | Le compteur de coups
SUB show_counter 2790
  LOCATE#2,1,legend_row(2):PRINT#2,{moves};counter;
END SUB
