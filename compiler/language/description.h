/* A game as its description states it, with every name resolved: its board, pieces, set-ups,
 * examples and opponents. The sentences of its rules are apart, in rulebook.h. */
#ifndef LANGUAGE_DESCRIPTION_H
#define LANGUAGE_DESCRIPTION_H

#include "compiler/language/squares.h"
#include "support/files.h"

enum { FIRST, SECOND, BOTH_SIDES = 3 };
enum { KINDS_PER_SIDE = 4, MAX_KINDS = 2 * KINDS_PER_SIDE, MAX_DEPTH = 24 };

enum { LEAST_TIME = 100, MOST_TIME = 100000 }; /* that a level thinks, in milliseconds */

/* A name or a string of the author's, in UTF-8. `text` is NULL if it was not given. */
typedef struct {
    const char *text;
    Origin origin;
} Text;

typedef struct {
    Text name;
    unsigned sides;     /* a bit for each side that has it */
    uint32_t letter[2]; /* in pictures, for each side; 0 if none */
} Kind;

typedef enum { OWNER_ANY, OWNER_OWN, OWNER_ENEMY, OWNER_FIRST, OWNER_SECOND } Owner;

/* Such as `enemy soldiers`, `king` or `pieces`. */
typedef struct {
    Owner owner;
    unsigned kinds; /* a bit for each index in Description.kinds */
    Origin origin;
} Pieces;

enum { ALL_KINDS = (1 << MAX_KINDS) - 1 };
#define ANY_PIECES ((Pieces){.kinds = ALL_KINDS})

/* What stands on a square: nothing if `present` is false. */
typedef struct {
    bool present;
    uint8_t side, kind;
} Occupant;

typedef struct {
    Text name;
    Origin origin;
    Occupant at[BOARD_MAX][BOARD_MAX]; /* by rank, then file */
} Setup;

typedef struct {
    Text name;
    Region region;
    bool used;
} NamedRegion;

typedef enum { VERDICT_WIN, VERDICT_LOSE, VERDICT_DRAW, VERDICT_MOST, VERDICT_FEWEST } Verdict;

/* A sentence that is either there or not. */
typedef struct {
    bool given;
    Origin origin;
} Flag;

/* One line of an example: a move, and all that must follow from it. */
typedef struct {
    Origin origin;
    int side;
    Text move;
    bool illegal;
    Squares taken, turned;
    bool ends;
    Verdict verdict; /* for the side that moves */
} Expectation;

typedef struct {
    Text name;
    bool has_position; /* otherwise it starts from the first set-up */
    Setup position;
    LIST(Expectation) expectations;
} Example;

typedef enum {
    TERM_PIECE,
    TERM_ADVANCE,
    TERM_CENTRALITY,
    TERM_FREEDOM,
    TERM_ROUTE,
    TERM_SIEGE,
    TERM_THREAT,
    TERM_ROW,
    TERM_HUNT,
    TERM_TYPES
} TermType;

/* `own` and `enemy` are the computer's. */
typedef struct {
    Origin origin;
    TermType type;
    Pieces pieces;
    bool has_region;
    Region where;
    int worth;
} OpponentTerm;

typedef struct {
    Text name;
    LIST(OpponentTerm) terms; /* on top of those derived from the endings */
} Opponent;

typedef struct {
    Text name;
    int depth;        /* in plies */
    int milliseconds; /* the search stops at whichever limit comes first */
    int error;        /* each move's score is off by up to this much */
} Level;

/* What the variables that an author may name hold. */
typedef enum {
    HOLDS_BOARD,
    HOLDS_TURN,
    HOLDS_PAGE,
    HOLDS_COLUMN,
    HOLDS_COLOUR,
    HOLDS_ROW_LENGTH,
    HOLDS_WINNER,
    HOLDS_CONTENT,
    HOLDS_WINNING_SQUARE,
    HOLDS_MOVE_COUNT,
    HOLDS_PIECE_COUNT,
    HOLDS_HEIGHT,
    HOLDINGS
} Holding;

/* When the author's own code can run. The demonstration has none of them but the first. */
typedef enum {
    MOMENT_START,
    MOMENT_AFTER_MOVE,
    MOMENT_END,
    MOMENT_COUNT,
    MOMENT_NONE = MOMENT_COUNT /* it runs only when it is called */
} Moment;

/* A block of it. */
typedef struct {
    Origin origin, block;
    bool is_z80;
    Moment moment;
    LIST(Origin) rows; /* of BASIC, without the blanks round them */
} Extra;

/* Only compiler/rules/sentences looks inside. All that comes later knows the rules by their IR. */
typedef struct Rulebook Rulebook;

typedef struct {
    Origin origin; /* the start of the file */
    Text title;
    Text file_name; /* on disk and tape, in capitals */
    int width, height;
    Origin board_origin;
    Squares squares; /* those of the board that are not missing */
    Text sides[2];
    LIST(Kind) kinds;
    LIST(NamedRegion) regions;
    LIST(Setup) setups; /* at least one, which may be an empty board */

    Rulebook *rulebook;

    LIST(Extra) extras;
    LIST(Example) examples;
    LIST(Opponent) opponents; /* at least one */
    LIST(Level) levels;       /* at least one, weakest first; those built in have no name */

    struct Presentation *presentation; /* see presentation.h */
    Text variable_names[HOLDINGS];     /* in the BASIC edition */
    struct ArticleNotes *article;      /* see article.h; NULL if there are none */
} Description;

typedef LIST(const char *) Forms;

/* Returns NULL after reporting what is wrong. Parents of a variant are read from `files`. After a
 * wrong sentence of the rules, the likeliest of `forms` is shown. */
const Description *description_parse(Files *files, const Source *source, Forms forms);

/* The kinds among `pieces` that `side` has, where `own` means the side `viewer`. */
unsigned pieces_kinds_of(const Description *game, Pieces pieces, int side, int viewer);
/* The side that `pieces` names, as in `white pawns`; or NO_SIDE_NAMED. */
enum { NO_SIDE_NAMED = -1 };
int pieces_side(Pieces pieces);
/* How many pieces of these kinds `side` has in the position. */
int setup_count(const Setup *setup, int side, unsigned kinds);
/* Every square that is not missing. */
Region description_whole_board(const Description *game);

#endif
