; ---------------------------------------------------------------------------
; Thinking: searches one ply deep, then two, and so on until the time is up. Each search tries the
; best move of the last one first, so even one that is cut short can only improve on it.
;
; Scores are unsigned, with EVEN in the middle. Negating one gives the other side's view.
; ---------------------------------------------------------------------------

; CALL think,depth,ticks,error,style,seed: leaves its move in `best_from` and `best_to`.
think:  call enter
        if !DROPS
        push bc
        ld hl,styles
        if SEVERAL_STYLES
        ld a,(style)
        if STYLES_BY_SIDE
        add a,a
        add a,c
        else
        inc a
        endif
        ld de,worth
.style: push de                 ; each style overwrites the one before
        ld bc,STYLE_SIZE
        ldir
        pop de
        dec a
        jr nz,.style
        else
        ld de,worth
        ld bc,STYLE_SIZE
        ldir
        endif
        pop bc
        endif
        exx
        ld hl,EVEN
        exx
        if COUNTS_PIECES
        ld hl,board+LAST_SQUARE
.piece: ld a,(hl)
        and 3
        call nz,gain_worth
        dec l
        jr nz,.piece
        endif
        if HURRIES
        ld a,(only)             ; most of a chain's time goes to its first hop
        cp AGAIN+1
        jr c,.timed
        ld hl,(ticks)
        ld l,h
        ld h,0
        inc l
        rept 4
        add hl,hl
        endm
        ld (ticks),hl
.timed:
        endif
        if DROPS
        call first_choice
        else
        call any_move           ; so that there is a move, however short the time
        ld (best_to),a
        ld a,(from)
        ld (best_from),a
        ld iy,killers-KILLERS_SIZE
        endif

        ld a,(ticks+1)          ; a long search does without the firmware, to save its time
        or a
        jr z,.brief
        ld hl,tick
        ld (INTERRUPT_TARGET),hl
.brief: xor a
.deepen: inc a
        ld (depth),a
        if !DROPS
        ld hl,has_horizon
        ld (hl),0
        endif
        ld hl,1                 ; the worst score there is
        ld (alpha),hl
        ld (their_alpha),hl
        if FORCED_MOVES
        ld a,h
        ld (choices),a
        endif
        call search
        ld a,(ticks+1)
        rla
        jr c,.done
.searched: ld a,(alpha+1)       ; 255 for a win, 0 for a loss
        inc a
        cp 2
        jr c,.done
        if FORCED_MOVES
        ld a,(choices)
        dec a
        jr z,.done
        endif
        ld a,(has_horizon)
        or a
        jr z,.done
        ld a,(depth)
        if SHALLOW
        cp MOST_DEPTH           ; the log has no room for more
        jr nc,.done
        endif
        ld hl,most_depth
        cp (hl)
        jr c,.deepen
.done:  ret
