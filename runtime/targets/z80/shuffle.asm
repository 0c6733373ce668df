; ---------------------------------------------------------------------------
; Shuffling. The set-up is one that damier has shuffled and solved. Each random step that is added
; has a way back, which goes on the route, so the puzzle can still be solved.
; ---------------------------------------------------------------------------

; Makes up to `stirs` random steps, or none if the seed is 0. Loses A, DE, HL and IY.
shuffle:
        ld hl,(last_argument+2)
        ld (dice),hl
        ld a,h
        or l
        ret z
        ld iy,SHUFFLE_TRIES
.keep:  call keep_origin
.undo:  ld hl,origin
        call load_position
        if REPETITION
        call forget
        else
        call clear_log
        endif
.try:   ld a,(stirs)
        or a
        ret z
        dec iy
        ld a,iyh
        or a
        ret z
.empty: call random             ; a step ends on an empty square...
        and SQUARE_BITS
        ld e,a
        ld d,board/256
        ld a,(de)
        or a
        jr nz,.empty
        ld d,e
.start: call random             ; ...and may start anywhere
        and SQUARE_BITS
        jr z,.start
        ld e,a
        ld (best_from),de
        ld hl,(next_step)       ; it must not undo the one before
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        sbc hl,de
        jx z,.try
        ld l,e
        ld a,d
        call find_move
        jx nc,.try
        call make_move
        if CHAINS
        ld hl,only
        or (hl)
        else
        or a
        endif
        jx nz,.undo             ; nor end the game, or leave a turn unfinished
        clear_counts
        ld hl,(best_from)
        ld a,l
        ld l,h
        call find_move
        jx nc,.undo
        ld de,(best_from)
        call note_step
        ld hl,stirs
        dec (hl)
        jx .keep
