/* `each side has 4 men` and `place all pieces before moving`. A variable for each side counts the
 * pieces that it has used. */
#include "compiler/rules/sentences/movement.h"

#include <string.h>

static const char *const forms[] = {"place all pieces before moving", "each side has 4 men", NULL};

/* Checks */

static void check_position(const Review *review, const Setup *setup, int side)
{
    const Stock *stock = &review->book->stocks[side];
    int count = setup_count(setup, side, kinds_of(review->game, stock->pieces, side));
    if (count <= stock->count)
        return;
    diag_error(review->diag, setup->origin, "%s has %d such pieces here, and only %d in all",
               review->game->sides[side].text, count, stock->count);
    diag_note(review->diag, stock->origin, "that number is given here");
}

static void check_stock(const Review *review, int side)
{
    const Description *game = review->game;
    const Stock *stock = &game->rulebook->stocks[side];
    const MoveRule *adding = rule_of_side(game, side, true);
    if (!stock->count)
        return;
    if (!adding) {
        diag_error(review->diag, stock->origin,
                   "%s never places, drops or copies a piece, so it has none in hand",
                   game->sides[side].text);
    } else if (kinds_of(review->game, stock->pieces, side) !=
               kinds_of(review->game, adding->pieces, side)) {
        diag_error(review->diag, stock->pieces.origin, "name just the kind that %s brings in",
                   game->sides[side].text);
        diag_note(review->diag, adding->origin, "it does so here");
    } else if (kinds_of(game, stock->pieces, side) & neutral_kinds(game) && !game->solo) {
        diag_error(review->diag, stock->pieces.origin, "a side has no stock of a neutral piece");
    } else {
        EACH (setup, game->setups)
            check_position(review, setup, side);
        EACH (example, game->examples)
            check_position(review, &example->position, side);
    }
}

static void check(const Review *review)
{
    const Rulebook *book = review->book;
    for (int side = FIRST; side <= SECOND && !has_errors(review); side++)
        check_stock(review, side);
    if (book->places_first.given && !book->stocks[FIRST].count && !book->stocks[SECOND].count) {
        diag_error(review->diag, book->places_first.origin,
                   "say how many pieces there are to place");
        diag_note(review->diag, NOWHERE, "for example: each side has 4 men");
    }
}

static void declare(const Description *game, Facts *facts)
{
    for (int side = FIRST; side <= SECOND; side++)
        facts->stock[side] = game->rulebook->stocks[side].count;
    facts->places_first = game->rulebook->places_first.given;
}

static void warn(const Review *review)
{
    bool moves_later = false;
    for (int side = FIRST; side <= SECOND; side++)
        moves_later |= review->facts->stock[side] && review->facts->moving[side];
    if (review->book->places_first.given && !moves_later)
        never_applies(review, review->book->places_first.origin,
                      "no side with pieces in hand has any to move");
}

/* Lowering */

static int pieces_used(Builder *b, int side)
{
    return b->rules->used[side] = with_term(
               b, kept(b, side == FIRST ? "first_used" : "second_used"),
               SAYING(b, "variable.used", say_side(b, side), say_number(b, side + 1, NULL)));
}

/* Whether one sentence gives both sides their pieces. */
static bool is_shared(const Rulebook *book)
{
    Origin first = book->stocks[FIRST].origin, second = book->stocks[SECOND].origin;
    return first.source == second.source && first.offset == second.offset;
}

static const Saying *say_holder(const Builder *b, int side)
{
    return is_shared(b->game->rulebook) ? say(b, "each.side") : say_side(b, side);
}

/* NULL if an ending has a test for each piece in hand, since a larger stock would need more;
 * and if a move depends on how many pieces are left. */
static const RuleNumber *number_of_stock(Builder *b, int side)
{
    const Stock *stock = &b->game->rulebook->stocks[side];
    if (first_tally(b->game->rulebook).source)
        return NULL;
    EACH (ending, b->game->rulebook->endings)
        if (ending->condition.counts_hand && ending->condition.number > stock->count)
            return NULL;
    return b->rules->stock_numbers[side] =
               rule_number(b, (RuleNumber){"stock", stock->count, stock->origin,
                                           SAYING(b, "number.stock", say_holder(b, side))});
}

static const Saying *say_stock(Builder *b, int side)
{
    const RuleNumber *number = number_of_stock(b, side);
    int count = b->facts->stock[side];
    unsigned kinds =
        b->facts->added[side] | (is_shared(b->game->rulebook) ? b->facts->added[!side] : 0);
    return SAYING(b, "stock", say_holder(b, side), say_number(b, count, number),
                  say_kinds(b, kinds, number || count > 1 ? FORM_PLURAL : FORM_BARE));
}

Ir *test_hand_exceeds(Builder *b, int side, int pieces)
{
    Ir *test = ir_variable(b, IR_LESS, pieces_used(b, side), b->facts->stock[side] - pieces);
    return ir_following(test, number_of_stock(b, side));
}

void add_hand(Builder *b, int variable, int side)
{
    int hand = scratch(b, "in_hand");
    ir_variable(b, IR_LET, hand, b->facts->stock[side]);
    ir_variable(b, IR_SUBTRACT, hand, pieces_used(b, side));
    ir_variable(b, IR_ADD, variable, hand);
}

/* A new piece needs one in hand, and a move may need there to be none. */
static void test_hand(Builder *b)
{
    const Rulebook *book = b->game->rulebook;
    bool adds = adds_piece(b->movement->rule);
    for (int side = FIRST; side <= SECOND && (adds || book->places_first.given); side++) {
        if (!book->stocks[side].count)
            continue;
        b->origin = adds ? book->stocks[side].origin : book->places_first.origin;
        const Saying *rule = adds ? say_stock(b, side) : say(b, "stock.first");
        WITHIN (b, caption_with(b, ir_not(ir(b, IR_FIND)), rule)) {
            test_sides(b, 1U << side);
            test_hand_exceeds(b, side, 0)->negated = adds;
            ir(b, IR_FOUND);
        }
    }
}

static void use_piece(Builder *b)
{
    for (int side = FIRST; side <= SECOND; side++) {
        if (!b->facts->stock[side])
            continue;
        b->origin = b->game->rulebook->stocks[side].origin;
        WITHIN (b, CAPTION(b, ir(b, IR_BLOCK), "stock.used", say_holder(b, side))) {
            ir_cells(b, IR_IS, contents_of(b, side, b->facts->added[side]));
            ir_variable(b, IR_COUNT, pieces_used(b, side), 0);
        }
    }
}

/* Telling */

static void tell(Teller *t)
{
    const Description *game = t->game;
    const char *counted[2] = {0};
    for (int side = FIRST; side <= SECOND; side++) {
        int count = game->rulebook->stocks[side].count;
        if (count)
            counted[side] = PHRASE(
                t, "counted", t->digits(t, count),
                t->kinds(t, t->rules->facts.added[side], count == 1 ? FORM_BARE : FORM_PLURAL));
    }
    bool alike = counted[FIRST] && counted[SECOND] && strcmp(counted[FIRST], counted[SECOND]) == 0;
    for (int side = FIRST; side <= SECOND - alike; side++)
        if (counted[side])
            TELL(t, "stock", alike ? PHRASE(t, "each.side") : t->side(t, side), counted[side]);
    if (game->rulebook->places_first.given)
        TELL(t, "stock.first");
}

const Family family_stock = {forms,
                             check,
                             declare,
                             warn,
                             .lower = {[HOOK_START] = test_hand, [HOOK_NEW_PIECE] = use_piece},
                             .tell = tell};
