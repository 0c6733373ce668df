/* What the grammar's actions call. Each checks one sentence, or one phrase of it, against what has
 * been declared, and adds it to the description. */
#ifndef LANGUAGE_SENTENCES_H
#define LANGUAGE_SENTENCES_H

#include "compiler/language/reader.h"
#include "compiler/language/rulebook.h"

/* declarations.c */
void declare_game(Reader *reader, Text title, Text file_name);
void declare_board(Reader *reader, int width, Origin width_at, int height, Origin height_at,
                   Origin origin);
/* Makes hexagons of the board that has just been declared, and keeps those of that outline. */
typedef enum { OUTLINE_RHOMBUS, OUTLINE_HEXAGON, OUTLINE_TRIANGLE } Outline;
void declare_hexagons(Reader *reader, Outline outline);
void declare_outline(Reader *reader, Outline outline, int side, Origin side_at, Origin origin);
void declare_one_player(Reader *reader, Origin origin);
void declare_sides(Reader *reader, Text first, Text second);
void declare_kind(Reader *reader, Text name, Kind kind);
void declare_region(Reader *reader, Text name, Region region);
void declare_missing(Reader *reader, Region region, Origin origin);
/* Sides and pieces stand in the same places, so they can share a name only if they are alike. */
void check_shared_names(Reader *reader);
Kind kind_owned(Reader *reader, Kind kind, int side, Origin side_at, Text letter);
Kind kind_neutral(Reader *reader, Nature nature, Text letter);
/* Those of `any piece`, which may be neutral. */
unsigned every_kind(const Description *game);
Pieces pieces_named(Reader *reader, Owner owner, unsigned kinds, Origin origin);
/* In most sentences the pieces' side follows from their part in it. */
void refuse_own_and_enemy(Reader *reader, Pieces pieces);

/* lines.c */
void declare_line(Reader *reader, Text text);
void declare_straight_line(Reader *reader, Square from, Square to, Origin origin);
void declare_every_line(Reader *reader, Directions ways, Origin origin);
/* The squares from one to the other; none, after an error, if they are not in line. */
Path straight_path(Reader *reader, Square from, Square to, Origin origin);
/* On a board with lines, the other squares are missing. */
void keep_squares_on_lines(Description *game);

/* directions.c. As it is parsed, a set of directions has those of the page in its second byte. */
#define ON_THE_PAGE(ways) ((Directions)(ways) << WAY_COUNT)
/* What a word for these ways means on this board. */
Directions ways_named(Reader *reader, Directions ways, Origin origin);
/* As that side sees them. */
Directions directions_for(Directions directions, int side);
/* For a sentence that has no way to tell the sides apart. */
Directions own_directions(Reader *reader, Directions directions, Origin origin);
/* For a group: the same both ways, and those in which squares touch if none are given. */
Directions joining_directions(Reader *reader, Directions directions, Origin origin);

/* regions.c */
typedef enum { SHAPE_EDGE, SHAPE_CORNER, SHAPE_CENTRE, SHAPE_DARK, SHAPE_LIGHT } Shape;
Region region_named(Reader *reader, int index);
Region region_rectangle(Reader *reader, Square corner, Origin corner_at, Square opposite,
                        Origin opposite_at);
/* From one to the other, each counted from 0 as its side sees the board. */
Region region_own_ranks(Reader *reader, int one, int other);
Region region_line(Reader *reader, Square from, Square to, Origin origin);
Region region_files(Reader *reader, Text one, Text other);
Region region_shaped(Reader *reader, Shape shape);
/* The region without missing squares; reports it if nothing is left. */
Region region_checked(Reader *reader, Region region, Origin origin);
Squares squares_with(Reader *reader, Squares squares, Square square, Origin origin);

/* positions.c */
void declare_setup(Reader *reader, Text name, bool shuffled, Origin block, Origin origin);
void add_setup(Reader *reader, const Setup *setup);
const Setup *position_drawn(Reader *reader, Origin block, Origin origin);
void declare_example(Reader *reader, Text name, Origin block, Origin origin);
void example_place(Reader *reader, Pieces pieces, Squares squares, Origin origin);
/* Adds one more thing that follows from a move. */
Expectation expectation_with(Reader *reader, Expectation so_far, Expectation more, Origin origin);
void example_expect(Reader *reader, Expectation expectation, int side, Text move, Origin origin);

/* move_sentences.c */
typedef struct {
    unsigned onto, prey; /* as in a MoveRule */
} Landing;
#define EMPTY_LANDING ((Landing){ONTO_EMPTY, 0})
MoveRule motion_along(Motion motion, Directions directions, int length, Landing landing);
MoveRule motion_of_step(Reader *reader, int length, Origin length_at, Directions directions,
                        Landing landing);
/* `passing` has what the slide may pass over. */
MoveRule motion_of_slide(MoveRule passing, SlideLength length, Directions directions, int range,
                         Landing landing);
MoveRule motion_with_leap(Reader *reader, MoveRule move, int one_way, int other_way, Origin origin);
/* Keeps the leaps that gain ranks (1), lose them (-1), or all (0). */
MoveRule motion_leaning(MoveRule move, int lean, Landing landing);
void add_move(Reader *reader, MoveRule move, Pieces pieces, Region from, Region into,
              Origin origin);
void add_placement(Reader *reader, MoveRule move, Pieces pieces, Region into, Action then,
                   Origin origin);
MoveRule motion_covering(Reader *reader, int squares, Origin squares_at, Directions directions);
Tally tally_of(Reader *reader, int number, Origin number_at, Pieces pieces, bool at_least);
/* `sides` has a bit for each side that the sentence speaks of. */
void set_stock(Reader *reader, unsigned sides, int count, Origin count_at, Pieces pieces,
               Origin origin);
void add_promotion(Reader *reader, Pieces pieces, unsigned kinds, Origin kinds_at, Region where,
                   Origin origin);
void guard_pieces(Reader *reader, Pieces pieces, Origin origin);
void add_reservation(Reader *reader, Pieces allowed, Region where, bool blocks, Origin origin);

/* turn_sentences.c */
Action action_on(Reader *reader, Act act, Pieces pieces, Region where);
Action action_with(Reader *reader, Act act, int kind, Origin kind_at, Region where,
                   Directions directions);
Sequel after_row(Reader *reader, int length, Origin length_at, Pieces pieces,
                 Directions directions);
void add_sequel(Reader *reader, Sequel sequel, Action action, Origin origin);
void set_turn(Reader *reader, Turn *turn, Turn said, Origin count_at, Origin origin);
Turn turn_then(Reader *reader, Turn turn, Pieces pieces);

/* heap_sentences.c */
void require_heaps(Reader *reader, int kind, Origin kind_at);
void set_sowing(Reader *reader, Sowing sowing, Region from, Origin origin);
unsigned counts_with(Reader *reader, unsigned counts, int count, Origin origin);
void add_harvest(Reader *reader, unsigned counts, Region where, Extent extent, Origin origin);
void set_picking(Reader *reader, Effect effect, int most, Region where, Origin origin);
void declare_even_heaps(Reader *reader, int number, Origin number_at, Origin origin);

/* capture_sentences.c */
void add_hostility(Reader *reader, Pieces victims, Region where, bool while_empty, Origin origin);
CaptureRule capture_any(Pattern pattern);
CaptureRule capture_between(Reader *reader, int count, Origin count_at, Pieces flankers);
CaptureRule capture_run(Reader *reader, CaptureRule flanking, Origin origin, int length);
CaptureRule capture_of(CaptureRule capture, Pieces victims, Region where);
void add_capture(Reader *reader, CaptureRule capture, Effect effect, Directions directions,
                 Origin origin);

/* ending_sentences.c */
Ending verdict_by_count(Reader *reader, Verdict verdict, unsigned kinds, Origin kinds_at);
Condition condition_plain(ConditionType type, int number);
Condition condition_line(Reader *reader, int length, Origin length_at, Pieces pieces,
                         Directions directions);
/* A condition that one piece is enough for. `verb` is the `is` of `king is taken`. */
Condition condition_of_one(Reader *reader, Condition condition, Origin verb);
Condition condition_count(Reader *reader, ConditionType type, int number, Origin number_at,
                          Pieces pieces, Region where);
/* Fewer than so many, on the board and in hand. */
Condition condition_left(Reader *reader, int number, Origin number_at, Pieces pieces);
Condition condition_square(Reader *reader, int number, Origin number_at, Pieces pieces);
Condition condition_stuck(Reader *reader, Pieces side);
Condition condition_joining(Reader *reader, Condition so_far, Region end, Origin end_at);
Condition condition_of_group(Reader *reader, Condition condition, Pieces pieces,
                             Directions directions, Origin origin);
void add_ending(Reader *reader, Ending ending, Condition condition, Origin origin);

/* opponents.c */
void declare_opponent(Reader *reader, Text name, Origin block);
void add_term(Reader *reader, TermType type, Pieces pieces, const Region *where, int worth,
              Origin worth_at, Origin origin);
Level level_timed(Reader *reader, Level level, int milliseconds, Origin origin);
void declare_level(Reader *reader, Text name, Level level, Origin origin);
/* Gives a description that names no opponent or no level the built-in ones. */
void default_opposition(Reader *reader);

#endif
