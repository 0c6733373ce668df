/* What is known of a game at one point of a routine, whichever position it is run on. */
#ifndef RULES_PASSES_SITUATION_H
#define RULES_PASSES_SITUATION_H

#include "compiler/rules/ir/rules.h"

/* A square's number; or an unknown square, plus an offset. Two places that are offsets from one
 * unknown square can be told apart, and subtracted. */
typedef int Place;
Place place_unknown(int number);
bool place_is_known(Place place);
bool places_are_related(Place a, Place b);

/* A variable that holds a place has it at both ends. */
typedef struct {
    int least, most;
    Cells gaps; /* values between the two that it cannot have */
} Range;
#define ANY_VALUE ((Range){0, UINT16_MAX, 0})
#define JUST(value) ((Range){value, value, 0})
/* The numbers that it may stand for. */
Range range_of_numbers(Range range);

/* The place holds one of these cells. */
typedef struct {
    Place place;
    Cells cells;
} Sighting;

enum { MOST_SIGHTINGS = 40 };

/* All of it is true whenever the routine gets here. */
typedef struct {
    bool reached; /* if not, it never does, and the rest means nothing */
    bool exact;   /* the converse holds too: it gets here on any board that fits the sightings */
    bool board_changed;
    int side, direction; /* the direction is 0 outside any loop over directions */
    Place cursor;
    Place victim; /* the one that the innermost loop over victims is on */
    Range variables[MAX_VARIABLES];
    Cells victims[VICTIM_LISTS]; /* what each list's squares may hold; 0 if it is empty */
    int sighting_count;
    Sighting sightings[MOST_SIGHTINGS];
} Situation;

/* Nothing is known but the side to move and the cursor. */
Situation situation_new(const Rules *rules, int side, Place cursor);

/* What the place may hold. */
Cells situation_cells(const Rules *rules, const Situation *s, Place place);
/* Learns that it holds one of these, which may show that this point is never reached. */
void situation_learn(const Rules *rules, Situation *s, Place place, Cells cells);
/* The cursor's square is given one of these cells. */
void situation_write(const Rules *rules, Situation *s, Cells cells);
/* What an instruction that changes the cursor's square may put there. */
Cells situation_written(const Rules *rules, const Situation *s, const Ir *ir);

/* Drops the sightings that say nothing. */
void situation_tidy(const Rules *rules, Situation *s);

/* Keeps what is true of both, which have the same side to move. Returns whether `into` changed. */
bool situation_join(Situation *into, const Situation *other);
/* The same, but a variable that differs becomes unknown, so that a loop soon settles. */
bool situation_widen(Situation *into, const Situation *other);

#endif
