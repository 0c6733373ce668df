; What only some boards need: bands along their edges, lines, very small hexagons, heaps, and scores.

SECTION surface 17000 ' The board | Le plateau
SUB bands 17000 ' Marks the edges that are to be joined | Marque les bords qu'il faut relier
  FOR EACH {bands}
    FOR i=0 TO {last} STEP 2
      IF {right}=0 THEN
        MOVE {x},EITHER({up}>0,{y}+i,{y}-i):DRAWR {wide},{high},{pen}
      ELSE
        MOVE EITHER({right}>0,{x}+i,{x}-i),{y}:DRAWR {wide},{high},{pen}
      END IF
    NEXT
  NEXT
END SUB

; TAG obeys no control codes, and on a 464 it is never transparent. So a layer first sets its pixels
; to pen 3 with OR, and then brings them to its own pen with XOR.
IF {fine} THEN
  SUB tag 17300 ' Draws `image$` at any pixel, a layer at a time
                | Dessine `image$` au point près, couche par couche
    FOR item=2 TO LEN(image$) STEP 4
      p=ASC(MID$(image$,item)):char=ASC(MID$(image$,item+1))
      IF item=2 AND LEFT$(image$,4)=LEFT$(tile_numbered(0),4) THEN
        GOSUB @@tag_layer
      ELSE
        ' OR, then XOR, changes only the shape's own pixels
        | OR puis XOR ne changent que les points du motif
        PRINT CHR$(23);CHR$(3);:heap=p:p=3:GOSUB @@tag_layer
        PRINT CHR$(23);CHR$(1);:p=3-heap:IF p>0 THEN GOSUB @@tag_layer
        PRINT CHR$(23);CHR$(0);
      END IF
    NEXT
  END SUB

  SUB tag_layer 17450 ' Draws `char` at `x`,`y`, in pen `p` | Dessine `char` en `x`,`y`, au stylo `p`
    PLOT -9,0,p:MOVE x,y:TAG:PRINT CHR$(char);:TAGOFF
  END SUB
END IF

IF {lined} THEN
  SUB trace 17500 ' Draws the lines of `square`, and gives its point in `image$`
                  | Trace les traits de `square`, et donne son point dans `image$`
    image$=tile_numbered(its_look):GOSUB @@put
    image$=lines$(square):left=16*x:base=-16*y
    FOR EACH {strokes}
      IF INSTR(image$,{letter})<>0 THEN MOVE left+{x},base+{y}:DRAWR {wide},{high},{line_pen}
    NEXT
    IF RIGHT$(image$,1)="*" THEN image$=point$ ELSE image$=""
  END SUB
END IF

IF {pits} THEN
  SUB show_heap 17500 ' Draws `square` with `piece` seeds | Dessine `square` avec `piece` graines
    image$=tile_numbered(its_look):IF {missing_squares} AND piece=wall THEN GOSUB @@put:RETURN
    IF {marks} AND square=last THEN image$=image$+mark$
    GOSUB @@put:heap=piece:GOSUB @@seeds
    IF {facing} AND square>={top_left} THEN y=y-1 ELSE y=y+{figure_top}
    x=x+{figure_left}:GOSUB @@figure
  END SUB

  SUB seeds 17600 ' Adds `heap` seeds, if there is room | Ajoute `heap` graines, s'il y a la place
    PEN#1,{neutral_pen}:PRINT#1,LEFT$(seeds$,4*MIN(heap,{seed_count}));
  END SUB
END IF

IF {piles} THEN
  SUB show_heap 17500 ' Draws `square` with `piece` pieces | Dessine `square` avec `piece` pièces
    image$=tile_numbered(its_look):IF {marks} AND square=last THEN image$=image$+mark$
    GOSUB @@put:IF {missing_squares} AND piece=wall THEN RETURN
    left=x+{pile_left}:base=y+{pile_top}
    x=x+{figure_left}:y=y+{figure_top}:heap=piece:GOSUB @@figure
    ' Only the pieces that come or go are drawn | On ne dessine que les pièces qui changent
    FOR item=MIN(piece,shown(square)) TO MAX(piece,shown(square))-1
      x=left+{pile_right}*(item MOD {pile_across}):y=base-{pile_up}*(item\{pile_across})
      WINDOW#1,x,x+({unit_width}-1),y,y+({unit_height}-1)
      CLS#1:IF item<piece THEN PRINT#1,unit$;
    NEXT:shown(square)=piece
  END SUB
END IF

SUB figure 17700 ' Writes the number `heap` at `x`,`y` | Écrit le nombre `heap` en `x`,`y`
  WINDOW#1,x,x+1,y,y:PEN#1,{figure_pen}
  PRINT#1,FNwipe$({board_paper});RIGHT$(STR$(heap),2);
END SUB

SUB stores 17750 ' A store is a pit, drawn again and again | Un grenier est un trou, dessiné plusieurs fois
  IF {stores_shown} THEN
    image$=MID$(tile_numbered(0),4)
    FOR y={store_top} TO {store_top}+{square_rows}
      x={first_store}:GOSUB @@stamp:x={second_store}:GOSUB @@stamp
    NEXT
  END IF
END SUB

IF {keeps_score} THEN
  SUB scores 17850 ' Shows the scores | Affiche les scores
    FOR scorer=1 TO {legends}
      heap=score_of(scorer)
      IF page=0 OR NOT {title_picture} THEN LOCATE#2,{size}+2,legend_row(scorer)+{score_line}:PRINT#2,"Score";heap;
      IF {stores_shown} THEN
        x=by_side(scorer,{first_store},{second_store}):y={store_top}+{square_rows}\2
        image$="":GOSUB @@stamp:GOSUB @@seeds
        x=x+{figure_left}:y={store_top}+2*{square_rows}:GOSUB @@figure
      END IF
    NEXT
  END SUB
END IF

SUB standing 17950 ' Shows the pieces that decide the game | Affiche les pièces qui décident de la partie
  IF {survivors} THEN
    total(1)=0:total(2)=0
    FOR square={a1} TO {last_square}:piece=cell(square)
      IF ANY({survivors},piece={cell}) THEN total(piece AND 3)=total(piece AND 3)+1
    NEXT
  END IF
  FOR EACH {tolls}
    LOCATE#2,{size}+2,legend_row({whose})+{toll_line}
    IF {is_taken} THEN
      PRINT#2,{toll_word};EITHER({machine_code},PEEK(EITHER({whose}=1,adtoll1,adtoll2)),{count});
    ELSE IF {with_hand} THEN
      PRINT#2,{toll_word};total({whose})+{in_hand}-EITHER({machine_code},PEEK(EITHER({whose}=1,adtoll1,adtoll2)),{count});
    ELSE
      PRINT#2,{toll_word};total({whose});
    END IF
  NEXT
END SUB
