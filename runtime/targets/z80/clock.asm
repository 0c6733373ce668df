; The engine's interrupt, 300 times a second. It lets the firmware's run, which reads the keys and
; must find its own BC' there. Either set of registers may be in use, so one is put aside.
listen: push bc
        push de
        push hl
        ld bc,(stack_end-2)     ; where `enter` has pushed it
        call to_firmware
        exx
        pop hl
        pop de
        pop bc
; The clock. The time is up when `ticks` goes below zero.
tick:   push hl
        ld hl,(ticks)
        dec hl
        ld (ticks),hl
        pop hl
        ei
        ret
to_firmware:
        ld hl,(firmware)
        push hl
        exx
        ret
