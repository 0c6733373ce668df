; ---------------------------------------------------------------------------
; Finding moves. No list of them is ever made: the rules call `offer` for each. A search tries it
; there and then, and whoever has seen enough leaves at once by resetting the stack pointer.
; ---------------------------------------------------------------------------

        if KNOWN_STEP
; The same as any_move, without saying which. A move of one step is still there if its two squares
; hold what they held, so the last one found is noted: each square, and its cell.
can_move:
        push hl
        ld a,c
        add a,a
        add a,a
        ld l,a
        ld h,hints/256
        ld d,board/256
        ld e,(hl)
        inc l
        ld a,(de)
        cp (hl)
        jr nz,.look
        inc l
        ld e,(hl)
        inc l
        ld a,(de)
        cp (hl)
        jr nz,.look
        pop hl
        scf
        ret
.look:  ld a,l
        or 3
        ld l,a
        call any_move
        jr nc,.done
        ld d,board/256
        ld e,a
        ld a,(last_step)
        push hl
        ld hl,from
        add a,(hl)
        cp e
        ld a,(hl)
        pop hl
        jr nz,.found
        push af
        ld a,(de)
        ld (hl),a
        dec l
        ld (hl),e
        dec l
        pop af
        ld e,a
        ld a,(de)
        ld (hl),a
        dec l
        ld (hl),e
.found: scf
.done:  pop hl
        ret

        else
can_move:
        endif
; Has the side to move any move? The square that gave it one last time usually does again.
; Out: carry if so, and it goes from `from` to square A. Loses DE.
any_move:
        push hl
        ld h,hints/256
        ld l,c
        push hl
        ld l,(hl)
        ld de,.anywhere
        ld a,ANY
        call find_with
        if KNOWN_STEP
        ld a,e
        ld (last_step),a
        endif
        ld e,l
        pop hl
        ld a,(from)
        ld (hl),a
        ld a,e
        pop hl
        ret
.anywhere: call moves_from
        jx generate

; Is there a move from square L to square A, which may be ANY?
; Out: carry if so, with HL on its end and `from` set for make_move. Loses DE.
find_move:
        ld de,moves_from
find_with:
        ld (wanted),a
        ld (find_stack),sp
        ld h,board/256
        call .routine
        or a
.done:  ld a,0
        ld (wanted),a
        ret
.routine: push de
        ret

; The rules offer the move from `from` to the cursor. Loses A.
offer:  ld a,(wanted)
        or a
        jx z,search_move
        cp l
        jr z,.found
        inc a
        if LISTS
        jr z,.found
        push hl                 ; the others are listed for BASIC, after their count
        ld a,l
        ld hl,changes
        inc (hl)
        ld l,(hl)
        ld (hl),a
        pop hl
        ret
        else
        ret nz
        endif
.found: ld sp,(find_stack)
        scf
        jr find_with.done
