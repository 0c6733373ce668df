; The opponent of a game in which pieces are only added, and only a row wins. It makes no move to try
; it, but asks the rules' own test whether a piece there would complete a row.

INCLUDE "targets/basic/ratings.bas"

SECTION search 9500 ' The computer thinks | L'ordinateur réfléchit
SUB think 9500 ENTRY ' Chooses `start` and `finish` | Choisit `start` et `finish`
  top=0:winning=0
  IF {stacks} THEN
    FOR i=1 TO {width}:start={top_left}-1+i:GOSUB @@check
      IF legal=1 AND winning=0 THEN GOSUB @@rate:IF rating>top THEN top=rating:column=i
    NEXT:start={top_left}-1+column:GOSUB @@check
  ELSE
    FOR start={a1} TO {last_square}:GOSUB @@check
      IF legal=1 AND winning=0 THEN GOSUB @@rate:IF rating>top THEN top=rating:best=start
    NEXT:start=best:GOSUB @@check
  END IF
END SUB

SUB rate 9600 ' Gives `finish` a `rating` | Donne une `rating` à `finish`
  rating=2+RND*50:IF page=1 THEN RETURN
  ' Can I win? | Puis-je gagner ?
  GOSUB @@row_test:IF winner<>0 THEN winning=finish:rating=99
  ' Must I block? | Dois-je bloquer ?
  side=3-side:GOSUB @@row_test:IF winner<>0 THEN rating=MAX(rating,98)
  IF {stacks} THEN
    ' Would you win just above? | Gagneriez-vous juste au-dessus ?
    finish=finish+{stride}
    IF winner=0 AND board(finish)=0 THEN GOSUB @@row_test:IF winner<>0 THEN rating=1
  END IF
  side=3-side:winner=0
END SUB
