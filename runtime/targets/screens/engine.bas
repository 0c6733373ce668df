; All that the BASIC knows of the engine (see compiler/targets/z80/engine.h). An edition without machine
; code replaces this file, and nothing else.
;
; A square is a number, and so is what stands on it, its cell: 0 for nothing, {off} beyond the
; board, otherwise the side (1 or 2) plus four times the piece's number within its side.

; Statements. A move goes from square f to square t, which may be {any}.
#define load GOSUB @@load_code:b={board_address}
#define new_game CALL {new_game_address},%
#define check CALL {check_move_address},f,t
#define play CALL {play_move_address},f,t
#define think CALL {think_address},dp,tk,er,%,RND*255:f=PEEK({best_from_address}):t=PEEK({best_to_address})

; Expressions. `legal` and `landing` speak of the last check or play.
#define cell PEEK(b+%)
#define legal PEEK({answer_address})
#define landing PEEK({move_to_address})
#define turn PEEK({turn_address})
#define result PEEK({result_address})
#define only PEEK({only_address})

; A loop that sets q to each square that the last move changed. If q is now empty, `taken` is the
; cell that it held.
#define each_change u={changes_address}:WHILE PEEK(u):q=PEEK(u)
#define taken PEEK(u+1)
#define next_change u=u+2:WEND

; Whether this is the title page (1) or a game (0), and whether the computer is to move. `me` tells
; both here; an edition may keep variables for them, set by `open_page` and `note_turn`.
#define open_page
#define on_title me=3
#define in_game me<3
#define note_turn
#define my_turn s AND me
