; SAVE and LOAD borrow 4 KB below HIMEM. A long game uses that room while it runs, so however it stops,
; it first gives back the memory of its characters and its machine code. The next RUN takes it again.
;
; After an error, ON ERROR GOTO 0 has BASIC report it, with its own line. After ESC it does nothing.
; CONT finds the machine code gone, so it starts afresh.

SUB give_back 940 ENTRY ' Frees the memory that SAVE needs | Libère la mémoire qu'il faut à SAVE
  SYMBOL AFTER 256:MEMORY {last_address}
END SUB

LINES stopped 970 ENTRY ' After an error, or ESC | Après une erreur, ou ESC
  GOSUB @@give_back:ON ERROR GOTO 0:END:RUN
END LINES
