; The loader: turns the hex DATA lines into machine code, and checks each of them.
;
; READ, VAL and POKE load about 110 bytes a second. This routine is forty times as fast, because it
; finds the lines in the program itself. BASIC stores a line as
;
;       length (2 bytes), number (2 bytes), &8C for DATA, then "the text" as typed, 0
;
; The text is pairs of hex digits: the bytes, then their CRC-16, high byte first. A CRC that is run
; over its own value comes to zero, so the last two pairs need no special treatment: they are stored
; like the rest, and the next line overwrites them. Each line's CRC starts from its load address, so
; a good line in the wrong place fails too. Spaces are skipped wherever they stand.
;
; The routine runs from inside a BASIC array, wherever that lies, so every jump is relative and
; there is no subroutine. damier defines DESTINATION, FIRST_LINE and LINE_STEP.
;
; In:   DE = the address of an integer variable
; Out:  that variable = the first line that is wrong or missing: if all is well, the one after the last
; Uses: AF, BC, DE, HL

PROGRAM         equ &0170
DATA_TOKEN      equ &8C
QUOTE           equ 34
POLYNOMIAL      equ &1021

load:           push de
                ld hl,DESTINATION
                push hl                 ; the stack keeps whatever the registers have no room for
                ld de,FIRST_LINE
                ld hl,PROGRAM

; Looks for line DE, from the line at HL onwards.
find_line:      ld c,(hl)
                inc hl
                ld b,(hl)               ; BC = its length
                ld a,b
                or c
                jr z,report             ; the program ends: the line is missing
                inc hl
                ld a,(hl)
                inc hl
                cp e
                jr nz,skip_line
                ld a,(hl)
                cp d
                jr z,read_line
skip_line:      add hl,bc
                dec hl
                dec hl
                dec hl
                jr find_line

; Adding the word DATA and the quote to the CRC's first value checks both for free. Without DATA, C is
; left with the high byte of the line's number, which is too small to be taken for it.
read_line:      ld c,a
before_quote:   inc hl
                ld a,(hl)
                cp ' '
                jr z,before_quote
                cp DATA_TOKEN
                jr z,read_line
                ld b,a
                ex de,hl                ; DE = the text
                ex (sp),hl              ; HL = the destination, and the line's number is kept
                push hl
                add hl,bc
                ex (sp),hl              ; the CRC is on top of the stack

read_byte:      ld b,2
read_digit:     inc de
                ld a,(de)
                sub '0'
                cp 10
                jr c,store_digit
                and &DF                 ; a small letter becomes a capital
                sub 'A'-'0'
                cp 6
                jr nc,end_line
                add a,10
store_digit:    rld                     ; shifts the digit into the byte at HL
                djnz read_digit

                ld a,(hl)
                inc hl
                ex (sp),hl
                xor h
                ld h,a
                ld b,8
crc_bit:        add hl,hl
                jr nc,crc_next
                ld a,h
                xor POLYNOMIAL/256
                ld h,a
                ld a,l
                xor POLYNOMIAL and 255
                ld l,a
crc_next:       djnz crc_bit
                ex (sp),hl
                jr read_byte

; Something that is not a digit. Unless it is a space, the line is good if it is the closing quote, no
; digit is left over (B is still 2), the CRC is zero and the line ends: all four are ORed together.
end_line:       ld a,(de)
                cp ' '
                jr z,read_digit
                xor QUOTE
                dec b
                dec b
                or b
                pop bc
                or b
                or c
                ld c,a
after_quote:    inc de
                ld a,(de)
                cp ' '
                jr z,after_quote
                inc de
                or c
                dec hl
                dec hl                  ; back over the CRC's own bytes
                ex (sp),hl
                ex de,hl                ; DE = the line's number, HL = the next line
                jr nz,report

                if LINE_STEP = 1
                inc de
                else
                ld b,LINE_STEP
next_number:    inc de
                djnz next_number
                endif
                jr find_line

report:         pop hl
                pop hl
                ld (hl),e
                inc hl
                ld (hl),d
                ret
