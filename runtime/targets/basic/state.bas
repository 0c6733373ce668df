; A search makes moves on the board itself, and must be able to take them back.

SUB save 15700 ' Keeps the state of the game at depth `ply` | Garde l'état du jeu à la profondeur `ply`
  undo(ply)=changes:IF NOT {has_route} THEN exside(ply)=side
  IF {scores} THEN exscore!(ply)=score!
  FOR EACH {saved}:{kept}(ply)={variable}:NEXT
END SUB

SUB restore 15800 ' Goes back to that state | Revient à cet état
  keep=undo(ply):GOSUB @@take_back:winner=0
  IF NOT {has_route} THEN side=exside(ply):other=3-side:sign=other-side
  IF {scores} THEN score!=exscore!(ply)
  IF {may_chain} AND NOT {has_route} THEN trial=extrial(ply)
  FOR EACH {saved}:{variable}={kept}(ply):NEXT
END SUB
