; ---------------------------------------------------------------------------
; Alpha-beta for falling discs. Each side has its alpha: a score that it is sure of getting by some
; move already searched. A move that would push the other side below its alpha ends the search of a
; position, because that side would never let the game come there: it cuts off.
;
; IXL counts the plies to go. A threat forces the reply, and the last two plies are worked out from
; the weights without making a move.
; ---------------------------------------------------------------------------

; Chooses a column to begin with, so that there is a move however short the time.
first_choice:
        exx
        ld d,0
        exx
        ld hl,tops-1
        ld d,weights/256
.column: inc hl
        ld e,(hl)
        ld a,(de)
        or a
        jr z,.column
; Notes the column of HL as the best so far. Loses A.
note_best:
        ld (best_column),hl
        ld a,(hl)
        ld (best_to),a
.rise:  ld (best_from),a
        add a,STRIDE
        ret c
        cp LAST_SQUARE+1
        jr c,.rise
        ret

; Searches `depth` plies ahead, and raises `alpha` to the best that the side to move can get.
search: ld a,(depth)
        ld ixl,a
        ld hl,free
        sub (hl)
        ld (has_horizon),a
        ld hl,(best_column)
; Tries the column of HL, then the others.
every_column:
        call try_column
        ret c
        ld e,l
        ld l,tops & 255
.column: ld a,l
        cp e
        push de
        call nz,try_column
        pop de
        ret c
        inc l
        ld a,l
        cp (tops+WIDTH) & 255
        jr nz,.column
        ret

; The same below the root. A threat's weight is above any other, so one look at the columns finds
; both the threats and the most promising move: IYH its weight, HL its column, IXH the next weight.
search_below:
        push bc
        ld hl,tops
        ld d,weights/256
        ld bc,WIDTH*256
        ld iyh,c
.column: ld e,(hl)
        ld a,(de)
        cp c
        jr c,.next
        ld c,a
        scf
        sbc a,iyh
        jr c,.next
        ld a,c
        ld c,iyh
        ld iyh,a
        ld a,l
        ld iyl,a
.next:  inc l
        djnz .column
        ld a,iyl
        ld l,a
        ld a,c
        ld ixh,a
        pop bc
        cp 64
        jx nc,every_column
        ld a,(has_horizon)
        or a
        jr z,.deeper
        ld a,ixl
        cp 2
        jx z,two_plies
        jx c,every_column
.deeper: ld a,iyh
        cp 64
        jx c,every_column
; Makes the move in the column of HL, scores it and takes it back. Out: carry if it cuts off.
try_column:
        ld a,(ticks+1)
        rla
        ret c
        ld e,(hl)
        ld d,weights/256
        ld a,(de)
        or a
        ret z
        push hl
        ld l,e
        call own_threat
        ld de,255*256           ; the sooner the win, the better
        ld e,ixl
        pop hl
        jx nz,consider
        push hl
        exx
        push hl
        exx
        ld a,(depth)
        cp e
        call z,misjudge
        call make_move
        dec ixl
        jr z,.horizon
        exx
        negate h,l
        exx
        ld a,b
        ld b,c
        ld c,a
        ld hl,(alpha)
        ld de,(their_alpha)
        push hl
        push de
        ld (their_alpha),hl
        ld (alpha),de
        call search_below
        ld de,(alpha)
        negate d,e
        pop hl
        ld (their_alpha),hl
        pop hl
        ld (alpha),hl
        ld a,b
        ld b,c
        ld c,a
        jr .undo
.horizon: ld de,EVEN
        ld a,(has_horizon)
        or a
        jr z,.undo
        exx
        push hl
        exx
        pop de
.undo:  inc ixl
        exx
        ld h,weights/256
        jr .logged
.unmark: ld l,a
        ld a,(bc)
        inc bc
        ld (hl),a
.logged: ld a,(bc)
        inc bc
        or a
        jr nz,.unmark
        pop hl
        exx
        pop hl
        ld a,(hl)
        sub STRIDE
        ld (hl),a
        push hl
        ld l,a
        ld h,board/256
        ld (hl),0
        pop hl
; DE is the score of the column of HL. Out: carry if it cuts off.
consider:
        ld a,(alpha)
        sub e
        ld a,(alpha+1)
        sbc a,d
        ret nc
        ld a,(ticks+1)
        rla
        ret c
        ld (alpha),de
        ld a,(depth)
        cp ixl
        call z,note_best
        push hl
        ld hl,(their_alpha)
        add hl,de
        pop hl
        ret

; The last two plies: the reply to any move is the heaviest square that it leaves free.
two_plies:
        ld a,iyh
        rlca
        rlca
        and c
        jx nz,try_column
        call weigh_column
        ret c
        ld a,iyh
        cp 64
        ret nc
        ld e,ixh                ; no other move gains more than the two weights' difference
        ld ixh,a
        ld a,e
        sub ixh
        call score_plus
        ld a,(alpha)
        sub e
        ld a,(alpha+1)
        sbc a,d
        ret nc
        ld l,tops & 255
.column: ld a,l
        cp iyl
        call nz,weigh_column
        ret c
        inc l
        ld a,l
        cp (tops+WIDTH) & 255
        jr nz,.column
        ret

; Scores the column of HL and its reply, IXH being the best reply elsewhere. Carry if it cuts off.
weigh_column:
        push hl
        ld l,(hl)
        ld d,b
        call worth_of
        or a
        jr z,.full
        ld e,a
        ld a,l
        add a,STRIDE
        ld l,a
        ld a,b
        rrca
        rrca
        ld h,weights/256
        and (hl)
        jr nz,.loses
        ld d,c
        call worth_of
        pop hl
        cp ixh
        jr nc,.reply
        ld a,ixh
.reply: neg
        add a,e
        call score_plus
        jx consider
.loses: ld de,-(255*256+1) & &FFFF
        pop hl
        jx consider
.full:  pop hl
        ret

; Out: DE the score plus the signed byte A.
score_plus:
        ld e,a
        rla
        sbc a,a
        ld d,a
        ld a,e
        exx
        add a,l
        exx
        ld e,a
        ld a,d
        exx
        adc a,h
        exx
        ld d,a
        ret
