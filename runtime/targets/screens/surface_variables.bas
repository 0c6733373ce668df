; The variables of surfaces.bas, and of the pictures that go with it.

VAR lines$() | traits$  ' the lines that cross each square, with * if it is a point
                        | les traits qui passent par chaque case, avec * si c'est un point
VAR point$              ' the picture of a point | le dessin d'un point
VAR dot$ | repere$      ' the dot on a square where a piece may go
                        | le repère d'une case où une pièce peut aller
VAR badge$ | cerne$     ' a rim for the pieces in the panel | un cerne pour les pions du panneau
VAR unit$ | objet$      ' the picture of one piece | le dessin d'une seule pièce
VAR seeds$ | graines$   ' draws the seeds of a pit, one after another
                        | dessine les graines d'un trou, l'une après l'autre
VAR shown() | affiche   ' how many pieces of each heap are on the screen
                        | le nombre de pièces de chaque tas qui sont à l'écran
VAR FNdigit$ | FNchiffre$ ' writes a digit on a tile | écrit un chiffre sur une pièce
VAR FNstrip$ | FNbande$ ' writes the top or the foot of a large digit
                        | écrit le haut ou le bas d'un grand chiffre
TEMP heap | tas         ' how many pieces a heap has | le nombre de pièces d'un tas
TEMP item | element     ' one of the things being drawn | l'un des éléments que l'on dessine
TEMP scorer | titulaire ' the side whose score is shown | le camp dont on affiche le score
TEMP left | gauche      ' the column that a drawing starts from | la colonne d'où part un dessin
TEMP base | socle       ' the row that a drawing starts from | la ligne d'où part un dessin
