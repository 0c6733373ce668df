; A picture is a string that prints layers of redefined characters over each other, in a window of
; its own size.

DEF layers=SUM({layers},FNlayer$({pen},{char},{count}))

SECTION pictures 19500 ' The pictures | Les dessins
SUB pictures 19500
  IF {last_character}<160 THEN
    FOR i=128 TO {last_character}
      chars$=chars$+CHR$(i):NEXT
  ELSE
    ; There are many, and two at a time is quicker.
    FOR i=128 TO {last_character} STEP 2:chars$=chars$+CHR$(i)+CHR$(i+1):NEXT
  END IF
  ' Overprints `i` characters from `char`, in pen `p`
  | Superpose `i` caractères depuis `char`, au stylo `p`
  DEF FNlayer$(p,char,i)=CHR$(15)+CHR$(p)+MID$(chars$,char-127,i)+CHR$(30)
  DEF FNwipe$(p)=CHR$(14)+CHR$(p)+CHR$(12)
  DIM piece$({highest_piece}),tile$({highest_tile}),look({last_square})
  PRINT#1,CHR$(22);CHR$(1);:IF {sounds} THEN ENV 1,12,-1,1
  FOR EACH {pictures}
    AT 19600+{offset}
    IF {is_tile} THEN
      IF {is_missing} THEN
        ' A gap in the board | Un trou dans le plateau
      ELSE IF {squares} THEN
        ' A special square | Une case particulière
      ELSE IF {is_hole} THEN
        ' A hole, and the shape of a disc | Un trou, et la forme d'un pion
      ELSE
        ' An empty square | Une case vide
      END IF
    ELSE IF {is_piece} THEN
      ' {side_name}: {kind_name} | {side_name} : {kind_name}
    ELSE IF {is_hand} THEN
      ' The hand | La main
    ELSE IF {is_fist} THEN
      ' The closed hand | La main fermée
    ELSE
      ' The mark of the last move | La marque du dernier coup
    END IF
    FOR EACH {glyphs}
      SYMBOL {char},{rows}
    NEXT
    {picture}=EITHER({wipes},FNwipe$({paper}),"")+layers
    FOR EACH {squares}:look({square})={tile}:NEXT
  NEXT
END SUB

; It waits until it is shown, so that keys are accepted sooner.
FOR EACH {poster}
  SUB late_picture 19600+{offset} ' The title page's picture | L'image de la page de titre
    FOR EACH {glyphs}
      SYMBOL {char},{rows}
    NEXT
    {picture}=layers
  END SUB
NEXT
