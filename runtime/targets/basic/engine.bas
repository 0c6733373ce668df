; Stands in for runtime/targets/screens/engine.bas, which says what each macro means. The board is the array
; b(), in which a square's number is {margin} more than the screens' own, so that no step leaves it.

#define load GOSUB @@prepare
#define new_game [several_setups:sp=%:]GOSUB @@set_up
#define check GOSUB @@check
#define play GOSUB @@play
#define think [styles_differ:sy=%:]GOSUB @@think

#define cell b(%+{margin})
#define legal mv
#define landing ts(mv)-{margin}
#define turn sd
#define result rs
#define only (nx+[wide_margin:{margin}*](nx>1))

#define each_change FOR u=nc TO 1 STEP-1:q=uq(u)-{margin}
#define taken uv(u)
#define next_change NEXT

#define open_page :pg=%
#define on_title pg
#define in_game pg=0
#define note_turn :tn=(s+me+1)AND 1
#define my_turn tn*me OR pg
