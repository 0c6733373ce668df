; A game's program, from top to bottom. docs/templates.md explains the notation, and
; variables.txt what each variable holds.
;
; Streams: #1 is the square being drawn, #2 the panel, #3 the message line.

; A message that may name the side whose number is given.
#define about [names_side:[before:"{before}"+]n$(%)[after:+"{after}"]][!names_side:"{before}"]
; A pause of so many milliseconds, near enough.
#define pause FOR i=1 TO %:NEXT
; The same in the demonstration, in 200ths of a second.
#define linger FOR i=1 TO %:GOSUB @@watch:NEXT
; The sides of the computer and of its opponent.
#define mine [ask_first:me][!ask_first:{my_side}]
#define yours [ask_first:3-me][!ask_first:{your_side}]
#define flush WHILE INKEY$>"":WEND
; Lowers f to the highest square of its column that is not missing.
#define sink WHILE {cell:f}={off} AND f>={second_rank}:f=f-{stride}:WEND
#define drawing [layers:[!first:+]FNp$({pen},{from},{count})][!layers:""]

REM damier @@edition
; The game stops at once if some of its memory is another's: see listings/claim.h.
; SYMBOL AFTER 256 gives back the characters of an earlier RUN, without which MEMORY would leave
; no way to have new ones. The whole font then lies just below the engine.
{claim_memory}SYMBOL AFTER 256:MEMORY {himem}:SYMBOL AFTER 32:DEFINT a-z
MODE 1:BORDER {border}[inks::INK {pen},{colour}]
WINDOW#2,{panel_window}:WINDOW#3,1,40,25,25
  [bar_paper::PAPER#3,{bar_paper}][!bar_pen_is_text::PEN#3,{bar_pen}]
#if by_column
; A French keyboard needs SHIFT for its digits, so what those keys give without it will do too.
; Its ROM is known by the shape of character 124, a bar elsewhere.
d$="{column_keys}":IF PEEK({font_probe})<>24 THEN d$=d$+[azerty:[!first:+CHR$(34)+]"{keys}"]
#end
#each letters
& SYMBOL {code},{rows}
#end
#if totals
GOSUB @@decor
#else
#include decor.bas
#end
#include pictures.bas
#include title.bas
#include menu.bas
#include turn.bas
#if by_column
#include columns.bas
#else
#include hand.bas
#end
#include move.bas
#include end.bas
#include drawing.bas
#include keys.bas
