; ---------------------------------------------------------------------------
; Alpha-beta. `alpha` is a score that the side to move is sure of getting, by some move already
; searched. `their_alpha` is the same for the other side, and so is minus beta. A move that would
; leave that side with less ends the search of a position, because it would never let the game come
; there.
; ---------------------------------------------------------------------------

; Searches `depth` plies ahead, and raises `alpha` to the best that the side to move can get.
; The two moves that last did best at this ply, its killers, are tried first. Loses A, DE and HL.
search: ld hl,(search_stack)
        push hl
        ld (search_stack),sp
        ld de,KILLERS_SIZE
        add iy,de
        if REPETITION
        ld h,seen/256
        ld a,ixh
        ld l,a
        inc (hl)
        endif
        if STANDS_PAT
        call stand_pat
        push af
        endif
        ld l,(iy+2)
        ld h,(iy+3)
        push hl
        ld l,(iy+0)
        ld a,(iy+1)
        call try_killer
        pop hl
        ld a,h
        call try_killer
        if STANDS_PAT
        ld a,iyl                ; sharp moves cut off soonest, but the first ply is never cut off
        or a
        call nz,sharp_moves
        sbc a,a
        pop de                  ; the rest are spared if `stand_pat` gave carry too
        and e
        rra
        call nc,generate
        else
        call generate
        endif
cut_off: ld sp,(search_stack)
        if REPETITION
        ld h,seen/256
        ld a,ixh
        ld l,a
        dec (hl)
        endif
        ld de,-KILLERS_SIZE
        add iy,de
        pop hl
        ld (search_stack),hl
        ret

; Tries the move from square L to square A if it is legal here.
try_killer:
        call find_move
        ret nc
        jr try_move

; Tries the move that the rules offer, unless it is a killer and so has been tried.
search_move:
        ld a,l
        cp (iy+1)
        jr nz,.second
        ld a,(from)
        cp (iy+0)
        ret z
        ld a,l
.second: cp (iy+3)
        jr nz,try_move
        ld a,(from)
        cp (iy+2)
        ret z
; Makes the move from `from` to the cursor, scores it and takes it back. Loses A.
try_move:
        ld a,(ticks+1)
        rla
        jx c,cut_off
        push hl
        push de
        push bc
        save_state
        if REPETITION
        push ix
        endif
        exx
        push hl
        exx
        ld a,iyl
        or a
        call z,misjudge
        if THREATS
        push hl
        call make_move
        pop hl
        else
        call make_move
        endif
        or a
        jx nz,.ended
        if CHAINS
        ld a,(only)
        cp PASS+1
        jx nc,.hop_on
        endif
        ld a,(depth)
        dec a
        jx z,.horizon
        ld (depth),a
        if THREATS
        dec a                   ; a threat matters only if its maker moves again
        call nz,foresee
        endif
        ld hl,(alpha)
        ld de,(their_alpha)
        push hl
        push de
        ld (their_alpha),hl
        ld (alpha),de
        call search
        ld de,(alpha)
        pop hl
        ld (their_alpha),hl
        pop hl
        ld (alpha),hl
        ld hl,depth
        inc (hl)
        ld a,(ticks+1)
        rla
        jx nc,.negate
.unfinished: ld de,0
        jx .scored

        if CHAINS
        if LONG_TURNS
.hop_on: ld hl,depth            ; the same side goes on, and each step counts as a ply
        ld a,(hl)
        dec a
        jr z,.amid
        ld (hl),a
        else
.hop_on: ld a,iyl               ; the same side goes on, within the same ply
        cp (MOST_LEVELS-MOST_DEPTH)*KILLERS_SIZE
        jr nc,.amid
        endif
        ld hl,(alpha)
        push hl
        call search
        ld de,(alpha)
        pop hl
        ld (alpha),hl
        if LONG_TURNS
        ld hl,depth
        inc (hl)
        endif
        ld a,(ticks+1)
        rla
        jx c,.unfinished
        jx .scored

; The turn is judged as far as it has gone, for the side that is still to move.
.amid:  ld a,c
        ld (has_horizon),a
        if EVALUATES
        call evaluate
        endif
        ld b,c
        jr .judged

        endif
.ended: ld de,EVEN
        cp DRAW
        jr z,.scored
        ld de,(depth)           ; the sooner the win, the better
        ld d,255
        cp b
        jr z,.scored
        jr .negate

.horizon: inc a
        ld (has_horizon),a
        if EVALUATES
        call evaluate
        endif
.judged: exx
        push hl
        exx
        pop de
        bit 0,b
        jr nz,.scored
.negate: negate d,e
.scored: call undo              ; DE is the move's score, for the side that made it
        exx
        pop hl
        exx
        if REPETITION
        pop ix
        endif
        restore_state
        pop bc
        ld hl,(alpha)
        sbc hl,de
        jr c,.better
        pop de
        pop hl
        ret

.better: ld (alpha),de
        ld hl,(their_alpha)
        add hl,de
        pop de
        pop hl
        push af
        ld a,(from)
        cp (iy+0)
        jr nz,.demote
        ld a,l
        cp (iy+1)
        jr z,.noted
.demote: ld a,(iy+0)
        ld (iy+2),a
        ld a,(iy+1)
        ld (iy+3),a
        ld a,(from)
        ld (iy+0),a
        ld (iy+1),l
.noted: pop af
        ret nc
        jx cut_off
