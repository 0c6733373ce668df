; ---------------------------------------------------------------------------
; Repetition. The log holds the whole game, so going back through it tells exactly how often a
; position has occurred. That is slow, and seldom needed: IXH is a hash of the position, and `seen`
; has for each hash a count that is never below the true one.
; ---------------------------------------------------------------------------

; Fills `keys` with a scrambled byte for each square. Loses A, E and HL.
make_keys:
        ld hl,keys
        xor a
.key:   ld (hl),a
        ld e,a
        add a,a
        add a,a
        add a,e
        add a,59
        inc l
        jr nz,.key
        ret

; Notes the position before a move of the real game. When the log is nearly full, starts it afresh.
remember:
        call count_earlier
        ex de,hl
        cp (hl)
        jr c,.counted
        inc a
        ld (hl),a
.counted: ex de,hl
        exx
        ld a,b
        exx
        cp (log+LOG_RESERVE)/256+1
        ret nc
; Empties the log. Side 255 marks the start of time. Loses A.
forget: exx
        ld bc,log_end-1
        ld a,255
        ld (bc),a
        dec bc
        xor a
        ld (bc),a
        exx
        ret

; Has this position occurred at least A times before? Out: no carry if so. Loses DE.
repeated:
        ld d,seen/256
        ld e,ixh
        ex de,hl
        dec a
        cp (hl)
        ex de,hl
        ccf
        ret c
        push af
        call count_earlier
        pop de
        scf
        sbc a,d
        ret

; Out: A how often this position, with this side to move, occurred before; DE its place in `seen`.
; `differences` holds each square XOR what it was then, and B counts those that are not 0.
count_earlier:
        push hl
        push bc
        ld hl,differences+LAST_SQUARE
        xor a
.clear: ld (hl),a
        dec l
        jr nz,.clear
        ld b,a
        ld ixl,a
        exx
        push bc
        exx
        pop de
.entry: ld a,(de)
        inc de
        ld l,a
        or a
        ld a,(de)
        inc de
        jr z,.move
        inc (hl)
        dec (hl)
        jr nz,.flip
        inc b
.flip:  xor (hl)
        ld (hl),a
        jr nz,.entry
        dec b
        jr .entry
.move:  inc a
        jr z,.done
        dec a
        xor c
        or b
        jr nz,.entry
        inc ixl
        jr .entry
.done:  ld a,ixl
        ld d,seen/256
        ld e,ixh
        pop bc
        pop hl
        ret
