; What lies above HIMEM belongs to someone else, such as the disk drive. But a program that is RUN
; again finds HIMEM where it put it itself. So the first RUN leaves a mark, which stands for the last
; address that it was granted, and is never 0. The mark is in the last byte of the page of restarts,
; which the firmware does not use and a reset clears. The typing checker has the byte before.
;
; HIMEM is never negative, as hex from &8000 up is, so it is compared with a decimal number.

IF HIMEM<{last_address} AND PEEK(63)<>1+{last_address} MOD 255 THEN PRINT "No room in memory"|"Pas de place":END
POKE 63,1+{last_address} MOD 255 ' a mark for the next RUN | une marque pour le prochain RUN
