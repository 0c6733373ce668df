/* The sentences that move a piece: `move ...: step`, `slide`, `leap` and `hop`. */
#include "compiler/rules/sentences/movement.h"

#include <stdlib.h>

static const char *const forms[] = {
    "move soldier, king: slide orthogonally",
    "move pawn: step diagonally forward onto enemy",
    "move rook: slide orthogonally up to 3 squares over at most 1 piece",
    "move knight: leap 1 by 2 onto empty or enemy",
    "move man: hop diagonally over enemy and take it",
    "move blob: copy in all directions",
    NULL};

/* Checks */

static bool land_alike(const Review *review, const MoveRule *a, const MoveRule *b, int side)
{
    return a->onto & b->onto & ONTO_EMPTY ||
           kinds_of(review->game, (Pieces){.kinds = a->prey & b->prey}, !side);
}

/* Whether what stands halfway keeps two rules from ever giving the same move. */
static bool exclude_each_other(const Review *review, const MoveRule *a, const MoveRule *b, int side)
{
    if (a->motion == MOTION_HOP && b->motion == MOTION_HOP) {
        for (int owner = FIRST; owner <= SECOND; owner++)
            if (!((a->takes || b->takes) && owner == side) &&
                pieces_kinds_of(review->game, a->hopped, owner, side) &
                    pieces_kinds_of(review->game, b->hopped, owner, side))
                return false;
        return true;
    }
    const MoveRule *other = a->motion == MOTION_HOP ? b : b->motion == MOTION_HOP ? a : NULL;
    return other && other->motion == MOTION_SLIDE && !other->passes;
}

static bool check_pair(const Review *review, const MoveRule *earlier, const MoveRule *rule,
                       int side)
{
    const Description *game = review->game;
    if (adds_piece(earlier) || adds_piece(rule) || !land_alike(review, earlier, rule, side) ||
        !(kinds_of(review->game, earlier->pieces, side) &
          kinds_of(review->game, rule->pieces, side)) ||
        exclude_each_other(review, earlier, rule, side))
        return true;
    EACH_SQUARE (from, game->width, game->height) {
        Region both = region_common(region_of(rule_reach(game, earlier, side, from)),
                                    region_of(rule_reach(game, rule, side, from)));
        for (int rank = 0; rank < game->height; rank++) {
            if (!both.of->ranks[rank])
                continue;
            Square to = {__builtin_ctz(both.of->ranks[rank]), rank};
            diag_error(
                review->diag, rule->origin, "two sentences give the same move, such as %s-%s",
                square_name(review->diag->arena, from), square_name(review->diag->arena, to));
            diag_note(review->diag, earlier->origin, "this is the other");
            if (earlier->origin.source != rule->origin.source)
                diag_note(review->diag, NOWHERE,
                          "to replace it, add 'instead of' and some of its words");
            return false;
        }
    }
    return true;
}

static void check(const Review *review)
{
    const Rulebook *book = review->book;
    if (book->moves.count > MOST_RULES)
        return;
    EACH (rule, book->moves)
        for (const MoveRule *earlier = book->moves.items; earlier < rule; earlier++)
            if (!check_pair(review, earlier, rule, FIRST) ||
                !check_pair(review, earlier, rule, SECOND))
                break;
}

static void declare(const Description *game, Facts *facts)
{
    EACH (rule, game->rulebook->moves) {
        for (int side = FIRST; side <= SECOND; side++) {
            if (adds_piece(rule) || !kinds_of(game, rule->pieces, side))
                continue;
            facts->moving[side] |= kinds_of(game, rule->pieces, side);
            if (rule->takes)
                facts->taken[!side] |= pieces_kinds_of(game, rule->hopped, !side, side);
            if (rule->onto & ONTO_ENEMY)
                facts->taken[!side] |= kinds_of(game, (Pieces){.kinds = rule->prey}, !side);
            facts->hops_take |= rule->takes;
            facts->lands_on_enemies |= rule->onto & ONTO_ENEMY;
        }
    }
}

static bool has_hurdle(const Review *review, const MoveRule *rule)
{
    for (int side = FIRST; side <= SECOND; side++)
        for (int owner = FIRST; owner <= SECOND; owner++)
            if (kinds_present(review, rule->pieces, side) && !(rule->takes && owner == side) &&
                pieces_kinds_of(review->game, rule->hopped, owner, side) &
                    review->facts->present[owner])
                return true;
    return false;
}

static bool has_prey(const Review *review, const MoveRule *rule)
{
    Pieces prey = {.kinds = rule->prey};
    return (kinds_present(review, rule->pieces, FIRST) && kinds_present(review, prey, SECOND)) ||
           (kinds_present(review, rule->pieces, SECOND) && kinds_present(review, prey, FIRST));
}

static void warn(const Review *review)
{
    EACH (rule, review->book->moves) {
        const char *why = NULL;
        if (rule->motion == MOTION_HOP && !has_hurdle(review, rule))
            why = "there is never such a piece to hop over";
        else if (rule->onto == ONTO_ENEMY && !has_prey(review, rule))
            why = "there is never such a piece to land on";
        if (!adds_piece(rule))
            warn_of_idle_move(review, rule, why);
    }
}

static void offer_gait(Builder *b, const MoveRule *rule, Features *features)
{
    Gait gait = {rule->motion == MOTION_SLIDE ? GAIT_SLIDE
                 : rule->motion == MOTION_HOP ? GAIT_HOP
                                              : GAIT_STEP,
                 rule->steps.items,
                 rule->steps.count,
                 .takes_hopped = rule->takes,
                 .ends_on_empty = rule->onto & ONTO_EMPTY,
                 .passes_pieces = rule->passes};
    for (int side = FIRST; side <= SECOND; side++)
        for (int kind = 0; kind < MAX_KINDS; kind++)
            if (kinds_of(b->game, rule->pieces, side) >> kind & 1)
                PUSH(b->arena, features->of[side][kind].gaits, gait);
}

static void offer(Builder *b, Features *features)
{
    b->rules->display.moves = b->game->rulebook->moves.items->origin;
    EACH (rule, b->game->rulebook->moves) {
        if (adds_piece(rule))
            continue;
        offer_gait(b, rule, features);
        features->has_peaceful_move |= !always_takes(rule);
        b->rules->display.leaps |= rule->motion == MOTION_LEAP;
    }
}

/* Captions */

/* How far a sentence's leaps go, the longer way first, and the key for the way that they all go. */
typedef struct {
    LIST(Square) shapes;
    const char *way; /* NULL if they go both forward and backward */
} Leaps;

static Leaps leaps_of(Arena *arena, const MoveRule *rule)
{
    Leaps leaps = {0};
    Squares seen = {{0}};
    bool forward = true, backward = true;
    EACH (step, rule->steps) {
        int files = abs(step->file), ranks = abs(step->rank);
        Square shape = {files > ranks ? files : ranks, files > ranks ? ranks : files};
        forward &= step->rank > 0;
        backward &= step->rank < 0;
        if (!squares_have(&seen, shape))
            PUSH(arena, leaps.shapes, shape);
        squares_add(&seen, shape);
    }
    leaps.way = forward ? "leap.forward" : backward ? "leap.backward" : NULL;
    return leaps;
}

static const Saying *say_leaps(const Builder *b, const MoveRule *rule)
{
    Leaps leaps = leaps_of(b->arena, rule);
    const Saying *shapes = NULL;
    EACH (shape, leaps.shapes)
        shapes = say_both(b, "or", shapes,
                          SAYING(b, "leap.shape", say_number(b, shape->file, NULL),
                                 say_number(b, shape->rank, NULL)));
    return SAYING(b, "move.leap.shaped", shapes, leaps.way ? say(b, leaps.way) : NULL);
}

static const Saying *say_victim(const Builder *b, Pieces pieces)
{
    return pieces.kinds == ALL_KINDS && pieces_side(pieces) == NO_SIDE_NAMED
               ? say(b, "an.enemy")
               : say_enemies(b, pieces, FORM_ONE);
}

static const Saying *say_motion(const Builder *b, const MoveRule *rule)
{
    Directions directions = 0;
    int length = length_of_steps(rule, &directions);
    if (!length)
        return say_leaps(b, rule);
    const Saying *ways = say_directions(b, directions);
    if (rule->motion == MOTION_LEAP)
        return SAYING(b, "move.leap", say_number(b, length, NULL), ways);
    if (rule->motion != MOTION_HOP)
        return SAYING(b, rule->motion == MOTION_STEP ? "move.step" : "move.slide", ways);
    if (rule->takes)
        return SAYING(b, "move.hop.takes", say_victim(b, rule->hopped), ways);
    return SAYING(b, "move.hop", say_pieces(b, rule->hopped, FORM_ONE), ways);
}

static const Saying *say_deed(const Builder *b, const MoveRule *rule)
{
    if (!(rule->onto & ONTO_ENEMY))
        return say_motion(b, rule);
    return SAYING(b, rule->onto == ONTO_ENEMY ? "onto.enemy" : "onto.either", say_motion(b, rule),
                  say_victim(b, (Pieces){.kinds = rule->prey}));
}

/* Lowering */

static Contents landing(const Builder *b, const MoveRule *rule, unsigned onto)
{
    Contents contents = contents_always(onto & ONTO_EMPTY ? CELLS(CELL_EMPTY) : 0);
    return onto & ONTO_ENEMY
               ? contents_union(contents, contents_enemy(b, (Pieces){.kinds = rule->prey}))
               : contents;
}

static void lower_step(Builder *b, const Movement *move)
{
    ir_number(b, IR_STEP, 1);
    ir_cells(b, IR_IS, landing(b, move->rule, move->rule->onto));
    offer_move(b, move);
}

static void lower_plain_slide(Builder *b, const Movement *move)
{
    WITHIN (b, ir_walk(b, 1, EMPTY_SQUARE))
        if (move->rule->onto & ONTO_EMPTY)
            offer_move(b, move);
    if (move->rule->onto & ONTO_ENEMY) {
        ir_cells(b, IR_IS, landing(b, move->rule, ONTO_ENEMY));
        offer_move(b, move);
    }
}

/* Leaves the enclosing IR_FIND the `limit`th time that it is reached, and returns the instruction
 * that decides so. */
static Ir *stop_at(Builder *b, const char *counter, int limit, const RuleNumber *number)
{
    if (limit == 1)
        return ir(b, IR_FOUND);
    ir_variable(b, IR_COUNT, redundant(b, counter), 0);
    Ir *test = ir_following(ir_variable(b, IR_EQUAL, redundant(b, counter), limit), number);
    ir(b, IR_FOUND);
    return test;
}

static const RuleNumber *number_of_slide(Builder *b, const MoveRule *rule, const char *key,
                                         int value)
{
    const Saying *term =
        SAYING(b, arena_printf(b->arena, "number.%s", key), say_pieces(b, rule->pieces, FORM_ONE));
    return rule_number(b, (RuleNumber){key, value, rule->origin, term});
}

static void stop_at_piece(Builder *b, const MoveRule *rule)
{
    const RuleNumber *most = rule->passes ? number_of_slide(b, rule, "passes", rule->passes) : NULL;
    Ir *block = CAPTION(b, ir(b, IR_BLOCK), most ? "slide.passes" : "slide.stops",
                        say_number(b, rule->passes, most));
    WITHIN (b, block) {
        ir_not(ir_cells(b, IR_IS, EMPTY_SQUARE));
        stop_at(b, "passed", rule->passes + 1, most);
    }
}

static void stop_at_range(Builder *b, const MoveRule *rule)
{
    const RuleNumber *most =
        rule->range > 1 ? number_of_slide(b, rule, "range", rule->range) : NULL;
    CAPTION(b, stop_at(b, "travelled", rule->range, most), "slide.range",
            say_number(b, rule->range, most));
}

static void lower_slide(Builder *b, const Movement *move)
{
    const MoveRule *rule = move->rule;
    Region closed = region_without(description_whole_board(b->game), move->open);
    if (!rule->range && !rule->passes && region_is_empty(closed)) {
        lower_plain_slide(b, move);
        return;
    }
    if (rule->range > 1)
        ir_variable(b, IR_LET, redundant(b, "travelled"), 0);
    if (rule->passes)
        ir_variable(b, IR_LET, redundant(b, "passed"), 0);
    WITHIN (b, ir(b, IR_FIND)) {
        WITHIN (b, ir_walk(b, 1, contents_always(b->rules->cells & ~CELLS(CELL_OFF)))) {
            if (!region_is_empty(closed)) {
                WITHIN (b, CAPTION(b, ir(b, IR_BLOCK), "slide.closed", say_place(b, closed))) {
                    test_region(b, closed, BOTH_SIDES);
                    ir(b, IR_FOUND);
                }
            }
            WITHIN (b, ir(b, IR_BLOCK)) {
                ir_cells(b, IR_IS, landing(b, rule, rule->onto));
                offer_move(b, move);
            }
            stop_at_piece(b, rule);
            if (rule->range)
                stop_at_range(b, rule);
        }
    }
}

static void lower_hop(Builder *b, const Movement *move)
{
    const MoveRule *rule = move->rule;
    lower_hook(b, HOOK_DIRECTION);
    Contents hopped = contents_enemy(b, rule->hopped);
    ir_number(b, IR_STEP, 1);
    ir_cells(b, IR_IS,
             rule->takes ? hopped : contents_union(hopped, contents_own(b, rule->hopped)));
    if (rule->takes)
        ir_variable(b, IR_NOTE, VARIABLE_OVER, 0);
    lower_step(b, move);
}

/* A leap wider than the gap between ranks would come out on another rank. Those are tried apart,
 * each from the files that it can leave. */
static void lower_leaps(Builder *b, const Movement *move)
{
    const Description *game = b->game;
    int gap = b->rules->stride - game->width;
    for (int across = 1 - game->width; across < game->width; across++) {
        LIST(Square) steps = {0};
        EACH (step, move->rule->steps)
            if ((abs(step->file) <= gap ? 0 : step->file) == across &&
                abs(step->rank) < game->height)
                PUSH(b->arena, steps, *step);
        if (!steps.count)
            continue;
        Region from;
        for (int side = FIRST, shift = across; side <= SECOND; side++, shift = -shift)
            from.of[side] = squares_between((Square){-shift, 0},
                                            (Square){game->width - 1 - shift, game->height - 1});
        WITHIN (b, ir(b, IR_BLOCK)) {
            caption(b, test_region(b, from, contents_sides(move->movers)), "leap.fits");
            WITHIN (b, ir_steps(b, steps.items, steps.count))
                lower_step(b, move);
        }
    }
}

static void lower_movement(Builder *b, const Movement *move)
{
    static void (*const along[])(Builder *, const Movement *) = {
        [MOTION_STEP] = lower_step, [MOTION_SLIDE] = lower_slide, [MOTION_HOP] = lower_hop};
    const MoveRule *rule = move->rule;
    ir_cells(b, IR_IS, move->movers);
    lower_hook(b, HOOK_START);
    test_region(b, rule->from, contents_sides(move->movers));
    if (rule->motion == MOTION_LEAP) {
        lower_leaps(b, move);
        return;
    }
    WITHIN (b, ir_steps(b, rule->steps.items, rule->steps.count))
        along[rule->motion](b, move);
}

/* Hops that take come last, since they leave VARIABLE_OVER set. */
static void lower(Builder *b)
{
    for (int taking = 0; taking < 2; taking++)
        EACH (rule, b->game->rulebook->moves)
            if (!adds_piece(rule) && rule->takes == taking)
                lower_movements(b, rule, say_deed(b, rule), lower_movement);
}

/* Telling */

static const char *name_leaps(Teller *t, const MoveRule *rule)
{
    Leaps leaps = leaps_of(t->arena, rule);
    Phrases shapes = {0};
    EACH (shape, leaps.shapes)
        PUSH(t->arena, shapes,
             PHRASE(t, "leap.shape", t->digits(t, shape->file), t->digits(t, shape->rank)));
    return PHRASE(t, "move.leap.shaped", t->any_of(t, shapes),
                  leaps.way ? PHRASE(t, leaps.way) : "");
}

static const char *name_motion(Teller *t, const MoveRule *rule)
{
    Directions directions = 0;
    int length = length_of_steps(rule, &directions);
    if (!length)
        return name_leaps(t, rule);
    const char *ways = t->directions(t, directions);
    if (rule->motion == MOTION_STEP)
        return PHRASE(t, "move.step", ways);
    if (rule->motion == MOTION_LEAP)
        return PHRASE(t, "move.leap", ways, t->number(t, length));
    if (rule->motion == MOTION_HOP)
        return PHRASE(t, "move.hop", ways, t->pieces(t, rule->hopped, FORM_ONE, false));
    return PHRASE(t, "move.slide", ways,
                  rule->range ? PHRASE(t, "slide.range", t->number(t, rule->range))
                              : PHRASE(t, "slide.free"),
                  rule->passes ? PHRASE(t, "slide.passes", t->number(t, rule->passes))
                               : PHRASE(t, "slide.clear"));
}

static const char *name_landing(Teller *t, const MoveRule *rule)
{
    static const char *const keys[] = {"onto.empty", "onto.empty", "onto.enemy", "onto.either"};
    if (rule->motion == MOTION_HOP)
        return rule->takes ? PHRASE(t, "hop.takes") : "";
    if (!rule->prey || rule->prey == ALL_KINDS)
        return PHRASE(t, keys[rule->onto]);
    return PHRASE(t, rule->onto == ONTO_ENEMY ? "onto.prey" : "onto.empty.or.prey",
                  t->pieces(t, (Pieces){.kinds = rule->prey}, FORM_ONE, true));
}

static void tell(Teller *t)
{
    const MoveRule *last = NULL;
    EACH (rule, t->game->rulebook->moves)
        if (adds_piece(rule))
            last = rule->motion == MOTION_COPY ? rule : NULL;
    EACH (rule, t->game->rulebook->moves) {
        if (adds_piece(rule))
            continue;
        tell_move(t, rule, last, name_motion(t, rule), name_landing(t, rule));
        last = rule;
    }
}

const Family family_moves = {
    forms, check, declare, warn, offer, .lower = {[HOOK_MOVES] = lower}, .tell = tell};
