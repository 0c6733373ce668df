; ---------------------------------------------------------------------------
; The route: the steps that lead from here to a win, from `next_step` up to `route_end`. A step is
; two bytes, its start and its end. The player may leave the route at any time, so it is played
; through before each hint, and no hint is given unless it wins.
; ---------------------------------------------------------------------------

; Takes the route of set-up number `last_argument` from `routes`. Loses A, BC, DE and HL.
first_route:
        ld hl,routes
        if SEVERAL_SETUPS
        ld a,(last_argument)
.route: call read_route         ; each overwrites the one before
        sub 1
        jr nc,.route
        ret

        endif
; Takes the route at HL: where it goes, its size, then its bytes. Out: HL after it. Loses BC and DE.
read_route:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld (next_step),de
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ldir
        ret

        if UNDOABLE
; Keeps the route up with the step from square E to square D. The route's own next step is taken
; off it, and any other adds its way back. Loses A and HL.
note_step:
        if STOPS
        ld a,e                  ; the route leaves out the ends of chains
        cp d
        ret z
        endif
        ld hl,(next_step)
        ld a,(hl)
        inc hl
        cp e
        jr nz,.stray
        ld a,(hl)
        cp d
        jr nz,.stray
        inc hl
        jr .noted
.stray: ld a,h
        ld (strayed),a
        cp route/256+1          ; it is full, and is now wrong
        ret c
        dec hl
        dec hl
        ld (hl),e
        dec hl
        ld (hl),d
.noted: ld (next_step),hl
        ret
        else
; Strikes the step from square E to square D out of the route, wherever it is: steps can often be
; made in another order. Loses A, DE and HL.
note_step:
        ld hl,(next_step)
.look:  ld a,(hl)
        or a
        ret z
        inc hl
        cp e
        ld a,(hl)
        inc hl
        jr nz,.look
        cp d
        jr nz,.look
        push bc
        ld bc,(next_step)
        push hl
        sbc hl,bc
        ld b,h
        ld c,l
        pop de
        dec de
        ld h,d
        ld l,e
        dec hl
        dec hl
        lddr                    ; those before it close the gap
        pop bc
        ld hl,(next_step)
        inc hl
        inc hl
        ld (next_step),hl
        ret
        endif

; Finds the step of the route that IY points at, and moves IY on.
; Out: as find_move; no carry at the route's end.
route_step:
        ld a,(iy+0)
        ld l,a
        or a
        ld a,(iy+1)
        call nz,find_move
        if STOPS
        jr c,.found
        ld a,(only)             ; the step may only be waiting for the chain to stop
        ld l,a
        or a
        ret z
        jx find_move
.found:
        endif
        inc iy
        inc iy
        ret

; Plays the route through. Out: carry if it wins. Loses DE, HL and IY.
check_route:
        call go_back
        ld iy,(next_step)
.step:  call route_step
        jr nc,.done
        call make_move
        call clear_log
        or a
        jr z,.step
        cp 2                    ; result 1 is a win
.done:  push af
        call go_back
        pop af
        ret

; Goes back to the position of the real game. Loses DE and HL.
go_back:
        if REPETITION
        exx
        ld bc,(log_pointer)
        exx
        ld ix,(hash)
        endif
        ld hl,origin
; Takes a position from HL, and leaves HL after it. Loses DE.
load_position:
        ld de,state
        ld bc,STATE_SIZE
        ldir
        ld de,board+FIRST_SQUARE
        ld c,SPAN
        jr save_position.copy

; Keeps the position of the real game. Loses DE and HL.
keep_origin:
        ld de,origin
; Copies the position to DE: the rules' variables, then the board. Loses DE and HL.
save_position:
        ld hl,state
        ld bc,STATE_SIZE
        ldir
        ld hl,board+FIRST_SQUARE
        ld c,SPAN
.copy:  ldir
        ld bc,2*256+1           ; the player is always to move
        ret

; Forgets the changes that have been made, since the position will not be taken back but loaded.
clear_log:
        exx
        if REPETITION
        ld hl,(log_pointer)     ; and the game so far: a new start of time, as in `forget`
        dec hl
        ld (hl),255
        dec hl
        ld (hl),0
        ld b,h
        ld c,l
        else
        ld bc,log_end
        endif
        exx
        ret

; Out: A a random byte, by shifting `dice` against itself. It must not be 0. Loses HL.
random: ld hl,(dice)
        ld a,h
        rra
        ld a,l
        rra
        xor h
        ld h,a
        ld a,l
        rra
        ld a,h
        rra
        xor l
        ld l,a
        xor h
        ld h,a
        ld (dice),hl
        ret
