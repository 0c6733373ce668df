; What the two opponents with no strategy share: each move gets a rating, and the best is played.

TEMP rating | note ' what the computer thinks of a move | ce que l'ordinateur pense d'un coup
TEMP top | mieux   ' the best rating so far | la meilleure note obtenue
