#section search: The computer's move / Le coup de l'ordinateur
; A first look gives each move a value, and stops at one that wins. A second takes the moves from
; the best down and tries every reply to each, until one is found that does not lose; then it goes
; on for as long as the level allows. Values are the computer's, and a win is worth ww!, a million.

; With more moves than this, the computer has no fear of being stuck after one reply.
#define free 20
; TIME counts 300ths of a second: the two looks end after 30 s and 60 s whatever they have found.
#define first_limit 9000
#define second_limit 18000
#define longest_extra 900
; Where the first look is over within 6 s, nothing optional starts later than that.
#define brisk 1800

think:
tm!=TIME:ck=0:nm=0:mx={most_moves}:GOSUB @@generate:nr=nm:mb=1+INT(RND*nr):IF pg OR nr=1 THEN @@chose
#if styles_differ
IF sw<>2*sy+sd THEN sw=2*sy+sd:GOSUB @@weigh
#end
sc!=0
#if weighs_board
  :FOR ix={bottom_rank} TO {last_corner}:IF b(ix)AND 3 THEN sc!=sc!+wt([classes:cs(ix)+]b(ix))
NEXT
#end
  :sa=sd:sg=en-sd:nc=0:py=0:GOSUB @@save:wq=0:rp=0
FOR ma=1 TO nr:vm!=-ww!/2:IF TIME<tm!+{first_limit} THEN mv=ma:GOSUB @@try:IF vm!=ww! THEN wq=ts(ma):mb=ma
va!(ma)=vm!+RND*(er+1):IF wq THEN @@chose
NEXT:rp=1:vb!=-ww!:te!=tm!+{second_limit}:tq!=tm!+{brisk}:IF TIME>tq! THEN tq!=te!

; A reply seldom does the computer good, so a move that is no better even before it is left alone.
candidate:
vm!=vb!:ma=0:FOR ix=1 TO nr:IF va!(ix)>vm! THEN vm!=va!(ix):ma=ix
#if fills
; While every move has lost, the one that takes the winning reply's square comes next.
IF rp=2 AND vb!=-ww! THEN IF ts(ix)=kt AND va!(ix)>vb! THEN ma=ix:ix=nr
#end
NEXT:IF ma=0 THEN @@chose ELSE IF rp=1 THEN mb=ma:rp=2
[!may_chain:vf!=va!(ma):]va!(ma)=-ww!:mv=ma:GOSUB @@try:IF vm!>vb! THEN vb!=vm!:mb=ma:te!=MIN(te!,tq!,TIME-(dp>1)*MIN(tk,{longest_extra}))
IF TIME<te! THEN @@candidate
chose:
f=fs(mb)+{inside:fs(mb)}:t=ts(mb)+{inside:ts(mb)}:RETURN

; Sets vm! to the value of move mv. A reply is worth only what it changes of the score.
try:
[may_chain:umv(py)=mv:]{make}:IF rs THEN vm!=ww!*((rs=3-sa)-(rs=sa)):GOTO @@restore
#if may_chain
IF nx>1 THEN vm!=sg*sc!:ON 1-(py<{chain_levels})GOTO @@restore,@@deeper
#end
IF sd=sa THEN vm!=sg*sc!:GOTO @@restore
#if may_chain
[evaluates:GOSUB @@evaluate:]vm!=sg*sc!:IF rp=0 THEN @@restore
#else
; The second look starts from the value that the first one found.
IF rp=0 THEN [foresees:f1=p1:GOSUB @@foresee:][evaluates:GOSUB @@evaluate:]vm!=sg*sc!:GOTO @@restore
sc!=sg*vf!
#end
deeper:
py=py+1:GOSUB @@save:GOSUB @@replies:py=py-1:nm=unm(py)
restore:
nu=unc(py):GOSUB @@take_back:rs=0:sd=usd(py):en=3-sd:sc!=usc!(py)[may_chain::mv=umv(py)]
#each saved
& {name}=u{name}(py)
#end
  :RETURN
save:
unc(py)=nc:unm(py)=nm:usd(py)=sd:usc!(py)=sc!
#each saved
& u{name}(py)={name}
#end
  :RETURN

; Sets vm! to the value after the best reply, or after any that leaves the move no better than vb!.
; The reply from kf to kt was the best against the last move, and is tried first.
replies:
#if may_chain
; Amid its own chain, the computer takes the best way on.
IF sd<>sa THEN @@enemy
mx=nm+{most_moves}:GOSUB @@generate:unm(py)=nm:uvb!(py)=-ww!
  :FOR mv=unm(py-1)+1 TO nm:GOSUB @@try:uvb!(py)=MAX(uvb!(py),vm!):NEXT:vm!=uvb!(py):RETURN
enemy:
#end
mx=nm+{most_moves}:m1=kf:GOSUB @@moves_from:unm(py)=nm:FOR mv=unm(py-1)+1 TO nm
IF ts(mv)=kt THEN GOSUB @@try:IF vm!<=vb! THEN RETURN
NEXT:nm=unm(py-1):mx=nm+{most_moves}:GOSUB @@generate:unm(py)=nm:uvb!(py)=ww!
#if lively
; A quiet reply leaves the score as it is, and is not tried.
  :IF nr>{free} THEN uvb!(py)=sg*sc!
FOR mv=unm(py-1)+1 TO nm:p1=ts(mv):IF({lively} OR nr<={free})=0 THEN @@tried
GOSUB @@try
#else
FOR mv=unm(py-1)+1 TO nm:GOSUB @@try
#end
  :IF vm!<uvb!(py)THEN uvb!(py)=vm!:[may_chain:IF py=1 THEN ]kf=fs(mv):kt=ts(mv)
IF uvb!(py)<=vb! OR TIME>tm!+{second_limit} THEN mv=nm
tried:
NEXT:vm!=uvb!(py):RETURN
