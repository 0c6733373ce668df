#section menu: Menu / Menu
; Each question starts from its last answer.

menu:
#if totals
IF r>0 AND {in_game} THEN CLS:GOSUB @@decor
#end
me=0{open_page:0}:CLS#2:a$="{choose}":GOSUB @@say:GOSUB @@grid:RANDOMIZE TIME
RESTORE @@questions:n=pair:GOSUB @@ask:pair=n
  :IF pair THEN n$(1)="{first_side}":n$(2)="{second_side}":GOTO [ask_setup:@@setup][!ask_setup:@@new_game]
[ask_first:n=sec:GOSUB @@ask:sec=n:me=2-n][!ask_first:me={my_side}]:n$({yours})="{you}"
  [!names_opponent::n$({mine})="{me}"]
  [ask_opponent::n=adv:GOSUB @@ask:adv=n[names_opponent::n$({mine})=c$(n)]]
#if ask_level
& n=sk:GOSUB @@ask:sk=n:FOR i=0 TO n:READ dp,tk,er:NEXT
#else
& [levels:dp={depth}:tk={ticks}:er={error}]
#end
questions:
#each questions
#if is_setup
setups:
#end
DATA "{heading}",{last}[options:,"{text}"]
#if is_level
DATA [levels:[!first:,]{depth},{ticks},{error}]
#end
#end
#if ask_setup
setup:
RESTORE @@setups:n=su:GOSUB @@ask:su=n
#end
