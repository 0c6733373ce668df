        org &4000
say     macro letter
        ld a,letter
        call &BB5A
        endm

start:  ld b,3
.again  say '*'
        djnz .again
        jx $
