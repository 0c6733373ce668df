; The opponent of a game in which pieces are only added, and only a row wins. It makes no move to try
; it, but asks the rules' own test whether a piece there would complete a row.

TEMP rating | note  ' what the computer thinks of a move | ce que l'ordinateur pense d'un coup
TEMP best | mieux   ' the best rating so far | la meilleure note obtenue
TEMP choice | elu   ' the move that has it | le coup qui l'a obtenue

DEF starts_at(c)=EITHER({stacks},{top_left}-1+c,c)
DEF tried=EITHER({stacks},column,start)

SECTION search 9500 ' The computer thinks | L'ordinateur réfléchit
SUB think 9500 ENTRY ' Chooses `start` and `finish` | Choisit `start` et `finish`
  best=0:winning=0
  FOR tried=EITHER({stacks},1,{a1}) TO EITHER({stacks},{width},{last_square})
    IF {stacks} THEN start=starts_at(column):GOSUB @@check ELSE GOSUB @@check
    IF legal=1 AND winning=0 THEN GOSUB @@rate:IF rating>best THEN best=rating:choice=tried
  NEXT
  IF {stacks} THEN column=choice:start=starts_at(column) ELSE start=choice
  GOSUB @@check
END SUB

SUB rate 9600 ' The `rating` of `finish` | La `rating` de `finish`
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
