#section pictures: Pictures / Dessins
; A picture is a string that prints layers of redefined characters over each other, in a window of
; its own size. FNp$ is a layer: a pen, n characters from the ith, and the way back to the corner.
; FNs$ wipes the window.

#each glyphs
& SYMBOL {code},{rows}
#end
#if title_picture
; There are many, and two at a time is quicker.
FOR i=128 TO {last_glyph} STEP 2:g$=g$+CHR$(i)+CHR$(i+1):NEXT
#else
FOR i=128 TO {last_glyph}:g$=g$+CHR$(i):NEXT
#end
  :PRINT#1,CHR$(22)CHR$(1);
DEF FNp$(p,i,n)=CHR$(15)+CHR$(p)+MID$(g$,i,n)+CHR$(30)
DEF FNs$(p)=CHR$(14)+CHR$(p)+CHR$(12)
#if arrays
DIM [arrays:[!first:,]{array}]
#end
#each tiles
& s$[tile_kinds:({number})]=[tile_covers_all:{drawing}][!tile_covers_all:FNs$({paper})[layers:+FNp$({pen},{from},{count})]]
#end
#each special_squares
& t({at})={tile}
#end
#each pieces
& p$({value})={drawing}
#end
& [last_move:m$={drawing}]
& [hand:h$={drawing}]
& [closed_hand:j$={drawing}]
#if sounds
& ENV 1,12,-1,1
#end
