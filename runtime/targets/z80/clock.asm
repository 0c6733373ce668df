; The engine's clock, in place of the firmware's interrupt, 300 times a second. The time is up when
; `ticks` goes below zero.
tick:   push hl
        ld hl,(ticks)
        dec hl
        ld (ticks),hl
        pop hl
        ei
        ret
