; The typing checker: shows a line's check code as it is entered, and for LIST #8.
;
; BASIC reaches the line editor and the printer through the firmware's jump block, which is in RAM.
; The checker puts itself in both places. From the editor it gets each line that is typed; as the
; printer it gets the stored program, already spelt out by LIST.
;
; The code is a CRC-16 of the line, number included, with letters outside quotes made capitals.

TXT_OUTPUT      equ &BB5A               ; prints A, and keeps every register
KL_PROBE_ROM    equ &B915
MC_PRINT_CHAR   equ &BD2B
EDIT_464        equ &BD3A
EDIT_664        equ &BD5B
EDIT_6128       equ &BD5E
JUMP            equ &C3                 ; the opcode of JP
QUOTE           equ 34
POLYNOMIAL      equ &1021

; At the prompt, BASIC's stack reaches no lower than &BFF8. It is deeper during an INPUT.
PROMPT_STACK    equ &F8
; The low byte of the editor's return address, &C11C, under AUTO in BASIC 1.0.
AUTO_RETURN     equ &1C

; The table of 16 symbols just fits between a game and the checker.
workspace       equ &A200               ; one page, for the line that LIST is sending
                org &A080

; Hooks the editor and the printer, unless that is already done.
; Uses: AF, BC, DE, HL
install:        ld c,0
                call KL_PROBE_ROM       ; H = BASIC's version: 0 on a 464, 1 on a 664
                ld a,h
                cp 1
                ld hl,EDIT_464
                jr c,hook
                ld l,EDIT_664-&BD00
                jr z,hook
                ld l,EDIT_6128-&BD00
hook:           ld a,(hl)
                cp JUMP
                ret z
                push hl
                ld de,editor
                ld bc,3
                ldir
                pop hl
                ld de,on_edit
                call patch
                ld hl,MC_PRINT_CHAR
                ld de,on_print

; Writes JP DE at HL.
; Uses: HL
patch:          ld (hl),JUMP
                inc hl
                ld (hl),e
                inc hl
                ld (hl),d
                ret

; Stands in for the editor. Before a line is typed, it shows the total of a LIST that has just
; ended; afterwards, the line's code.
; In:   HL = the buffer
; Out:  as the editor: carry if a line was entered, and BC, DE and HL kept
on_edit:        push hl
                ld hl,(total)
                ld a,h
                or l
                call nz,show_total
                pop hl
                call editor
                ret nc
                push af
                push bc
                push de
                push hl
                ld hl,8                 ; what has just been pushed
                add hl,sp
                ld a,l
                cp PROMPT_STACK
                jr c,edited             ; the answer to an INPUT is not a line
                ld a,(hl)
                ld hl,0
                ld c,l
                xor AUTO_RETURN         ; a comparison that clears the carry
                jr nz,typed
                call add_number         ; 1.0 leaves AUTO's number in DE, and out of the text
                ld a,' '
                call add_character
                scf
typed:          pop de
                push de
                jr c,numbered
                ld a,(de)
                sub '0'
                cp 10
numbered:       call c,add_text         ; nor is a command
edited:         pop hl
                pop de
                pop bc
                pop af
                ret

; Adds the text at DE, up to its 0, to the code, and shows that between brackets.
; In:   HL = the code so far, C = how many quotes it holds
; Out:  HL = the code
; Uses: AF, BC, DE
add_text:       ld a,(de)
                inc de
                or a
                jr z,show_code
                call add_character
                jr add_text

show_code:      ld a,' '
                call TXT_OUTPUT
                ld a,'['
                call show_word
                ld a,QUOTE              ; a quote was left open
                bit 0,c
                call nz,TXT_OUTPUT
                ld a,']'
                jr print

; Shows HL, the sum of the listed lines' codes, and starts it afresh.
; Uses: AF, HL
show_total:     ld a,'='
                call show_word
                ld hl,0
                ld (total),hl
new_line:       ld a,13
                call TXT_OUTPUT
                ld a,10
                jr print

; Shows the character A, then HL in hex. For a digit from 10 up the first DAA carries, and the second
; then skips the seven characters between 9 and A.
; Uses: AF
show_word:      call TXT_OUTPUT
                ld a,h
                call show_byte
                ld a,l
show_byte:      push af
                rra
                rra
                rra
                rra
                call show_digit
                pop af
show_digit:     and 15
                add a,&90
                daa
                adc a,&40
                daa
print:          jp TXT_OUTPUT

; Adds the number DE to the code, in decimal. Dividing by ten gives the last digit first, so that
; one waits on the stack while the routine calls itself for the others.
; In and out: as for add_character
; Uses: AF, B, DE
add_number:     xor a
                ld b,16
divide:         ex de,hl
                add hl,hl
                ex de,hl
                rla
                cp 10
                jr c,divide_next
                sub 10
                inc e
divide_next:    djnz divide
                push af
                ld a,d
                or e
                call nz,add_number
                pop af
                add a,'0'

; Adds the character A to the code.
; In and out: HL = the code, C = how many quotes it holds
; Uses: AF, B
add_character:  cp QUOTE
                jr nz,fold_case
                inc c
fold_case:      bit 0,c
                jr nz,crc
                cp 'a'
                jr c,crc
                cp 'z'+1
                jr nc,crc
                sub 'a'-'A'
crc:            xor h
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
                ret

; Stands in for the printer: gathers a line, and at its line feed shows its number and its code.
; In:   A = a character
; Out:  carry, for "printed"; BC, DE and HL kept
on_print:       push bc
                push de
                push hl
                ld hl,(next_free)
                cp 10
                jr z,check_listed
                ld (hl),a
                inc l
                jr printed
check_listed:   xor a
                dec l
                ld (hl),a               ; over the carriage return
                ld l,a
                push hl
                push hl
show_number:    ld a,(hl)
                cp ' '+1
                call nc,TXT_OUTPUT
                inc hl
                jr nc,show_number
                pop de                  ; the start of a page, so E = 0
                ld h,e
                ld l,e
                ld c,e
                call add_text
total           equ $+1                 ; kept inside the instruction
                ld de,0
                add hl,de
                ld (total),hl
                call new_line
                pop hl
printed:        ld (next_free),hl
                pop hl
                pop de
                pop bc
                scf
                ret

next_free:      dw workspace

; The editor's own three bytes from the jump block. They lie beyond what the DATA lines hold, so
; that running the checker a second time leaves them alone.
editor:         assert editor+3 <= workspace
