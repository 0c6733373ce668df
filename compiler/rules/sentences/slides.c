/* `slide`: any distance, up to a limit, as far as possible, or as far as the line has pieces. */
#include "compiler/rules/sentences/movement.h"

/* One that is retraced is the other side's, and may be so while one of this side's is under way. */
typedef struct {
    const Movement *move;
    bool retraced;
    Region closed;
} Slide;

static Slide slide_of(const Builder *b, const Movement *move, bool retraced)
{
    return (Slide){move, retraced, region_without(description_whole_board(b->game), move->open)};
}

static Contents passable(const Builder *b, const Slide *slide)
{
    Pieces pieces = slide->move->rule->hopped;
    Contents contents = contents_union(contents_own(b, pieces), contents_enemy(b, pieces));
    return contents_union(EMPTY_SQUARE, slide->retraced ? contents_swapped(contents) : contents);
}

static int counter(Builder *b, const Slide *slide, bool of_pieces)
{
    if (slide->retraced)
        return scratch(b, of_pieces ? "passed_back" : "travelled_back");
    return redundant(b, of_pieces ? "passed" : "travelled");
}

/* Leaves the enclosing IR_FIND the `limit`th time that it is reached, and returns the instruction
 * that decides so. */
static Ir *stop_at(Builder *b, const Slide *slide, bool of_pieces, int limit,
                   const RuleNumber *number)
{
    if (limit == 1)
        return ir(b, IR_FOUND);
    ir_variable(b, IR_COUNT, counter(b, slide, of_pieces), 0);
    Ir *test = ir_following(ir_variable(b, IR_EQUAL, counter(b, slide, of_pieces), limit), number);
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

static void stop_at_piece(Builder *b, const Slide *slide)
{
    const MoveRule *rule = slide->move->rule;
    const RuleNumber *most = rule->passes ? number_of_slide(b, rule, "passes", rule->passes) : NULL;
    const Saying *caption =
        rule->hopped.kinds
            ? SAYING(b, "slide.over", say_pieces(b, rule->hopped, FORM_ONE))
            : SAYING(b, most ? "slide.passes" : "slide.stops", say_number(b, rule->passes, most));
    WITHIN (b, caption_with(b, ir(b, IR_BLOCK), caption)) {
        ir_not(ir_cells(b, IR_IS, passable(b, slide)));
        stop_at(b, slide, true, rule->passes + 1, most);
    }
}

static void stop_at_range(Builder *b, const Slide *slide)
{
    const MoveRule *rule = slide->move->rule;
    const RuleNumber *most =
        rule->range > 1 ? number_of_slide(b, rule, "range", rule->range) : NULL;
    if (rule->range)
        CAPTION(b, stop_at(b, slide, false, rule->range, most), "slide.range",
                say_number(b, rule->range, most));
}

static void stop_if_closed(Builder *b, const Slide *slide)
{
    if (region_is_empty(slide->closed))
        return;
    WITHIN (b, CAPTION(b, ir(b, IR_BLOCK), "slide.closed", say_place(b, slide->closed))) {
        test_region(b, slide->closed, BOTH_SIDES);
        ir(b, IR_FOUND);
    }
}

static bool is_plain(const Slide *slide)
{
    const MoveRule *rule = slide->move->rule;
    return !rule->range && !rule->passes && !rule->hopped.kinds && rule->slide == SLIDE_FREELY &&
           region_is_empty(slide->closed);
}

static void start_counting(Builder *b, const Slide *slide)
{
    if (slide->move->rule->range > 1)
        ir_variable(b, IR_LET, counter(b, slide, false), 0);
    if (slide->move->rule->passes)
        ir_variable(b, IR_LET, counter(b, slide, true), 0);
}

static void lower_plain_slide(Builder *b, const Movement *move)
{
    WITHIN (b, ir_walk(b, 1, EMPTY_SQUARE))
        if (move->rule->onto & ONTO_EMPTY)
            offer_move(b, move);
    if (move->rule->onto & ONTO_ENEMY) {
        ir_cells(b, IR_IS, contents_landed_on(b, move->rule, ONTO_ENEMY));
        offer_move(b, move);
    }
}

static void count_line(Builder *b)
{
    int distance = scratch(b, "distance");
    caption(b, ir_variable(b, IR_LET, distance, 1), "slide.count");
    for (int way = 1; way >= -1; way -= 2) {
        WITHIN (b, ir(b, IR_BLOCK)) {
            WITHIN (b, ir_walk(b, way, ANY_SQUARE(b))) {
                ir_not(ir_cells(b, IR_IS, EMPTY_SQUARE));
                ir_variable(b, IR_COUNT, distance, 0);
            }
        }
    }
}

static void land(Builder *b, const Movement *move)
{
    WITHIN (b, ir(b, IR_BLOCK)) {
        ir_cells(b, IR_IS, contents_landed_on(b, move->rule, move->rule->onto));
        if (move->rule->slide == SLIDE_FURTHEST) {
            WITHIN (b, caption(b, ir_not(ir(b, IR_FIND)), "slide.furthest")) {
                ir_number(b, IR_STEP, 1);
                ir_cells(b, IR_IS, EMPTY_SQUARE);
                test_region(b, move->open, BOTH_SIDES);
                ir(b, IR_FOUND);
            }
        }
        offer_move(b, move);
    }
}

static void land_by_count(Builder *b, const Movement *move)
{
    ir_variable(b, IR_LOWER, scratch(b, "distance"), 0);
    WITHIN (b, ir(b, IR_BLOCK)) {
        ir_variable(b, IR_EQUAL, scratch(b, "distance"), 0);
        land(b, move);
        ir(b, IR_FOUND);
    }
}

void lower_slide(Builder *b, const Movement *move)
{
    Slide slide = slide_of(b, move, false);
    bool counted = move->rule->slide == SLIDE_BY_COUNT;
    if (is_plain(&slide)) {
        lower_plain_slide(b, move);
        return;
    }
    if (counted)
        count_line(b);
    start_counting(b, &slide);
    WITHIN (b, ir(b, IR_FIND)) {
        WITHIN (b, ir_walk(b, 1, ANY_SQUARE(b))) {
            stop_if_closed(b, &slide);
            (counted ? land_by_count : land)(b, move);
            stop_at_piece(b, &slide);
            stop_at_range(b, &slide);
        }
    }
}

void retrace_slide(Builder *b, const Movement *move, LowerMovement *reach)
{
    Slide slide = slide_of(b, move, true);
    if (is_plain(&slide)) {
        ir_walk(b, 1, EMPTY_SQUARE);
        reach(b, move);
        return;
    }
    start_counting(b, &slide);
    WITHIN (b, ir(b, IR_FIND)) {
        WITHIN (b, ir_walk(b, 1, ANY_SQUARE(b))) {
            WITHIN (b, ir(b, IR_BLOCK))
                reach(b, move);
            stop_if_closed(b, &slide);
            stop_at_piece(b, &slide);
            stop_at_range(b, &slide);
        }
    }
}

static const char *const length_keys[] = {[SLIDE_FREELY] = "slide.free",
                                          [SLIDE_FURTHEST] = "slide.as.far",
                                          [SLIDE_BY_COUNT] = "slide.by.count"};

const Saying *say_slide(const Builder *b, const MoveRule *rule, const Saying *ways)
{
    return SAYING(b, "move.slide", ways,
                  rule->slide == SLIDE_FREELY ? NULL : say(b, length_keys[rule->slide]));
}

const char *name_slide(Teller *t, const MoveRule *rule, const char *ways)
{
    const char *length = rule->range ? PHRASE(t, "slide.range", t->number(t, rule->range))
                                     : PHRASE(t, length_keys[rule->slide]);
    const char *passing = PHRASE(t, "slide.clear");
    if (rule->passes)
        passing = PHRASE(t, "slide.passes", t->number(t, rule->passes));
    else if (rule->hopped.kinds)
        passing = PHRASE(t, "slide.over", t->pieces(t, rule->hopped, FORM_PLURAL, false));
    return PHRASE(t, "move.slide", ways, length, passing);
}
