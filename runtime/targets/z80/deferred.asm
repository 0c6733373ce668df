; ---------------------------------------------------------------------------
; Squares that are put off until later, the latest first. A byte of 0 lies beneath them all.
; ---------------------------------------------------------------------------

; Forgets them all. Loses A.
clear_deferred:
        xor a
        exx
        ld de,deferred
        jr defer.store

; Puts off the cursor's square. Loses A.
defer:  ld a,l
        exx
        ld de,(last_deferred)
        inc de
.store: ld (de),a
        ld (last_deferred),de
        exx
        ret

; Takes the cursor to the latest. Out: zero if there is none. Loses A.
resume: ld hl,(last_deferred)
        ld a,(hl)
        or a
        ret z
        dec hl
        ld (last_deferred),hl
        ld l,a
        ld h,board/256
        ret
