; The opponent of a game that has no strategy, few moves and no chains. It has the time to try every
; reply to any move that it likes, so it needs none of the ordering of search.bas.

INCLUDE "targets/basic/ratings.bas"

SECTION search 14000 ' The computer thinks | L'ordinateur réfléchit
SUB think 14000 ENTRY ' Chooses `start` and `finish` | Choisit `start` et `finish`
  listed=0:moves=0:room=ceiling:GOSUB @@generate
  choices=moves:me=side:top=-1:winning=0
  FOR choice=1 TO choices:rating=1+RND*50
    IF page=0 AND winning=0 THEN GOSUB @@rate
    IF rating>top THEN top=rating:best=choice
  NEXT:start=starts(best):finish=ends(best)
END SUB

SUB rate 14200 ' A `rating` of 99 if move `choice` wins, and 0 if it loses
               | `rating` vaut 99 si le coup `choice` gagne, 0 s'il perd
  changes=0:ply=0:GOSUB @@save:trial=choice:GOSUB @@try
  IF winner=me THEN winning=finish:rating=99
  IF winner=0 AND rating>top THEN
    ' Could you then win? | Pourriez-vous alors gagner ?
    ply=1:GOSUB @@save
    moves=choices:room=moves+ceiling:GOSUB @@generate
    FOR trial=choices+1 TO moves
      GOSUB @@try:GOSUB @@restore
    NEXT:ply=0
  END IF
  GOSUB @@restore
END SUB

SUB try 14400 ' Makes move `trial`; `rating` is 0 if I lose by it
              | Porte le coup `trial` ; `rating` vaut 0 s'il me fait perdre
  start=starts(trial):finish=ends(trial):IF {hops} THEN over=overs(trial)
  GOSUB @@make:IF winner=3-me THEN rating=0
END SUB

INCLUDE "targets/basic/state.bas"
