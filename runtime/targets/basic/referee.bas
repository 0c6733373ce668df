#section referee: The referee / L'arbitre
; The rules add moves to a list, fs() ts() vs(), whose length is nm. They stop when it reaches mx.

; Minus the margin if % is a square, and 0 if it stands for a pass.
#define inside [wide_margin:{margin}*](%>1)
; Makes move mv of the list.
#define make fr=fs(mv):[hops:vr=vs(mv):]p1=ts(mv):GOSUB @@make
#define foresee [foresees::f1=p1:GOSUB @@foresee]

; Sets mv to the move from f to t, or to 0 if there is none. The list is kept while f stays the same.
check:
IF f<>ck THEN ck=f:nm=0:mx={most_moves}:m1=f-{inside:f}:GOSUB @@moves_from
m1=t-{inside:t}:mv=0:FOR ix=nm TO 1 STEP-1:IF ts(ix)=m1 OR t={any} THEN mv=ix
NEXT:RETURN

; Plays the move from f to t if it is legal.
play:
GOSUB @@check:IF mv=0 THEN RETURN
#if repeats
; The table of positions starts afresh before it is full.
IF nh>450 THEN nh=0:hm=0:ERASE hp!:DIM hp!(508)
[may_chain:IF nx<2 THEN ]GOSUB @@seen:hp!(ih)=hs!+sd:nh=nh+1:hm=MAX(hm,sn)
#end
ck=0:nc=0:{make}{foresee}
#if near_only
  :FOR ix=p1-{stride} TO p1+{stride} STEP {stride}:nb(ix-1)=1:nb(ix)=1:nb(ix+1)=1:NEXT
#end
  :RETURN

; Puts cv on square cq, and notes the change.
change:
nc=nc+1:uq(nc)=cq:uv(nc)=b(cq):[repeats:hs!=hs!+ky!(cq)*(cv-b(cq)):]b(cq)=cv:RETURN
; Takes back all but the first nu changes.
take_back:
FOR iu=nc TO nu+1 STEP-1:b(uq(iu))=uv(iu):NEXT:nc=nu:RETURN
#if asks_for_move

; Sets cm if the side to move has a move. The square that last gave it one is tried first.
can_move:
mx=nm+1:m1=cw(sd):GOSUB @@moves_from:IF nm<mx THEN GOSUB @@generate
cm=nm=mx:IF cm THEN cw(sd)=fs(nm):nm=nm-1
RETURN
#end
#if repeats

; Sets sn to how often this position has now occurred, and ih to a free place for it in hp!().
; A position is known by the sum hs!, in which each square counts for a random number.
seen:
sn=1:ih=hs!-INT(hs!/509)*509:WHILE hp!(ih):sn=sn-(hp!(ih)=hs!+sd):ih=(ih+1)MOD 509:WEND:RETURN
#end
