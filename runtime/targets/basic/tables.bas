#section tables: Arrays and tables / Tableaux
; A map is a word of DATA for each rank, from the top, with a digit for each square. A dot is 0.

#define each_square FOR iy={top_rank} TO {bottom_rank} STEP-{stride}:%FOR ix=iy TO iy+{last_file}
#define read_map {each_square:READ z$:}:%:NEXT ix,iy
#define digit INSTR("123456789ABCDEFX",MID$(z$,ix-iy+1,1))

; Runs once. An array that is used by ply has room enough without a DIM.
prepare:
DIM b({last_mark}),fs({all_moves}),ts({all_moves}),[hops:vs({all_moves}),]va!({most_moves}),uq({all_changes}),uv({all_changes})
  [dooms_taken:,qk({most_doomed})][dooms_turned:,qf({most_doomed})][near_only:,nb({last_cell})]
  [worths:,wt({last_worth})][weights:,wg({last_weight})][classes:,cs({last_cell})]
#if repeats
  ,hp!(508),ky!({last_mark})
FOR ix=0 TO {last_cell}:ky!(ix)=INT(RND*{key_range}000):NEXT
#end
ww!=1E6:FOR ix=0 TO {last_cell}:b(ix)={off}:NEXT:RESTORE @@table_data
table_data:
#each numbers
DIM dr({count}):FOR ix=1 TO {count}:READ dr(ix):NEXT
#each data
DATA {items}
#end
#end
#each regions
DIM r{number}({last_cell}):{read_map:r{number}(ix)={digit}}
#each data
DATA {items}
#end
#end
#if classes
#each class_map
{read_map:cs(ix)={cells}*{digit}}
#each data
DATA {items}
#end
#end
#end
#if styles_differ|!styles
RETURN
#end
#if styles

; Reads what the opponent values: wt() for each piece on each class of square, and wg().
weigh:
[styles_differ:RESTORE @@weigh:FOR iz=1 TO sw:]
  [worths:FOR iy=0 TO {last_class} STEP {cells}:FOR ix=1 TO {largest_cell}:READ wt(iy+ix):NEXT ix,iy:]
  [weights:FOR ix=0 TO {last_weight}:READ wg(ix):NEXT:][styles_differ:NEXT:]RETURN
#each styles
#each data
DATA {items}
#end
#end
#end

; Sets up position sp.
set_up:
sd=1:en=2:rs=0:ck=0[repeats::nh=999:hm=0]
#each saved
& {name}=0
#end
#if near_only
& ERASE nb:DIM nb({last_cell}):nb({middle})=1
#end
#if foresees
FOR ix={marks} TO {last_mark}:b(ix)=0:NEXT
#end
#if bare
{each_square:}:b(ix)=0:NEXT ix,iy
#else
RESTORE @@set_up:[several_setups:FOR ix=1 TO {height}*sp:READ z$:NEXT:]{read_map:b(ix)={digit}}
#end
#each positions
#if several_setups
#each starts
IF sp={number} THEN {name}={value}
#end
#else
#each starts
& {name}={value}
#end
#end
#if !bare
#each data
DATA {items}
#end
#end
#end
& RETURN
