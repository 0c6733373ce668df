; Conway's Game of Life on 40 by 24 cells, for life.bas. A cell is a byte, 1 if it is alive. A frame
; of dead cells goes round the field, so that every cell has eight neighbours.

WIDTH           equ 40
HEIGHT          equ 24
STRIDE          equ WIDTH+1             ; one dead cell serves two rows
FIELD           equ STRIDE*(HEIGHT+2)+1
SCREEN          equ &C000
PIXEL_LINE      equ &800                ; from one line of a character to the next

                org &8000

; Kills every cell.
clear:          ld hl,field
                ld de,field+1
                ld bc,FIELD-1
                ld (hl),0
                ldir
                ret

; CALL show,@alive: draws the cells in MODE 1, and counts the living.
show:           push de
                ld hl,SCREEN
                ld ix,cells
                ld de,0
                ld c,HEIGHT
show_row:       ld b,WIDTH
show_cell:      ld a,(ix+0)
                or a
                jr z,paint
                inc de
                ld a,&F0                ; four pixels of pen 1
paint:          push hl
                push de
                ld de,PIXEL_LINE
paint_line:     ld (hl),a
                inc l
                ld (hl),a
                dec l
                add hl,de
                jr nc,paint_line        ; the eighth line is the last before the top of memory
                pop de
                pop hl
                inc hl
                inc hl
                inc ix
                djnz show_cell
                inc ix
                dec c
                jr nz,show_row
                pop hl
                ld (hl),e
                inc hl
                ld (hl),d
                ret

; Works out the next generation. A cell lives if its neighbours number 3, or 2 and it is alive:
; that is, if their count ORed with the cell is 3.
grow:           ld ix,cells
                ld hl,next
                ld c,HEIGHT
grow_row:       ld b,WIDTH
grow_cell:      ld a,(ix-STRIDE-1)
                add a,(ix-STRIDE)
                add a,(ix-STRIDE+1)
                add a,(ix-1)
                add a,(ix+1)
                add a,(ix+STRIDE-1)
                add a,(ix+STRIDE)
                add a,(ix+STRIDE+1)
                or (ix+0)
                ld (hl),0
                cp 3
                jr nz,grown
                inc (hl)
grown:          inc hl
                inc ix
                djnz grow_cell
                ld (hl),b               ; the frame stays dead
                inc hl
                inc ix
                dec c
                jr nz,grow_row
                ld hl,next
                ld de,cells
                ld bc,STRIDE*HEIGHT
                ldir
                ret

; These take no room in the DATA lines.
field           equ &9000
cells           equ field+STRIDE+1
next            equ field+FIELD
