10 REM The Game of Life
20 MODE 1:DEFINT a-z:INK 0,0:INK 1,24:BORDER 1
30 REM Sow the pattern
40 CALL @@clear:READ count:alive=0
50 FOR i=1 TO count:READ x,y:POKE @@cells+y*@@STRIDE+x,1:NEXT
60 REM Show it and let it grow
70 WHILE INKEY$=""
80 CALL @@show,@alive
90 LOCATE 1,25:PRINT"Generation";age;" Alive";alive;" ";
100 CALL @@grow:age=age+1
110 WEND
120 END
130 REM The R-pentomino
140 DATA 5,20,11,21,11,19,12,20,12,20,13
