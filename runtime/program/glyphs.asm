; Redefines a run of characters, to save typing or memory: as hex they take less than half the
; typing of their SYMBOL statements, and the loader checks them.
;
; Each character is a byte with a bit for each of its rows, from the top, and then the rows whose bits
; are set. Any other row is the same as the one above it, or blank if it is the first.
;
; The routine and its data are loaded into the engine's workspace, and are not needed again. damier
; defines ADDRESS; MATRIX, where the firmware keeps the first character; and STOP, a byte with which no
; character starts.
;
; Uses: AF, BC, DE, HL

                org ADDRESS
                ld hl,characters
                ld de,MATRIX
character:      ld a,(hl)
                cp STOP
                ret z
                ld c,a
                xor a                   ; A = the row above
                ld b,8
row:            rl c
                jr nc,store
                inc hl
                ld a,(hl)
store:          ld (de),a
                inc de
                djnz row
                inc hl
                jr character
characters:
