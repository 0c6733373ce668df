/* `promote man to king on last rank`. */
#include "compiler/rules/sentences/family.h"

static const char *const forms[] = {"promote man to king on last rank", NULL};

static void check(const Review *review)
{
    REFUSE_BEYOND(review, review->book->promotions, MOST_RULES / 2);
}

static void declare(const Description *game, Facts *facts)
{
    EACH (promotion, game->rulebook->promotions) {
        facts->promotes = true;
        for (int side = FIRST; side <= SECOND; side++) {
            if (kinds_of(game, promotion->pieces, side) & facts->present[side]) {
                facts->present[side] |= 1U << promotion->kind;
                facts->multiple[side] |= 1U << promotion->kind;
            }
        }
    }
}

static void warn(const Review *review)
{
    const Description *game = review->game;
    EACH (promotion, game->rulebook->promotions) {
        Pieces pieces = promotion->pieces;
        bool forestalled = false;
        for (const Promotion *earlier = game->rulebook->promotions.items; earlier < promotion;
             earlier++)
            forestalled |= pieces_include(review, earlier->pieces, pieces) &&
                           region_covers(earlier->where, promotion->where);
        if (!kinds_arriving(review, pieces, FIRST) && !kinds_arriving(review, pieces, SECOND))
            never_applies(review, promotion->origin, "no such piece ever moves");
        else if (!may_stop(review, pieces, promotion->where))
            never_applies(review, promotion->origin, "no such piece may stop there");
        else if (forestalled)
            never_applies(review, promotion->origin, "an earlier promotion always comes first");
    }
}

static void offer(Builder *b, Features *features)
{
    EACH (promotion, b->game->rulebook->promotions) {
        for (int side = FIRST; side <= SECOND; side++) {
            PieceFeatures *pieces = features->of[side];
            pieces[promotion->kind].comes_by_promotion = true;
            for (int kind = 0; kind < MAX_KINDS; kind++)
                if (kinds_of(b->game, promotion->pieces, side) >> kind & 1 &&
                    !squares_count(&pieces[kind].promoted_on))
                    pieces[kind].promoted_on = promotion->where.of[side];
        }
    }
}

static void lower_each(Builder *b)
{
    EACH (promotion, b->game->rulebook->promotions) {
        Contents pieces = contents_own(b, promotion->pieces);
        int cells[2];
        for (int side = FIRST; side <= SECOND; side++)
            cells[side] = b->rules->cell[pieces.of[side] ? side : !side][promotion->kind];
        b->origin = promotion->origin;
        Ir *block =
            CAPTION(b, ir(b, IR_BLOCK), "promotion", say_pieces(b, promotion->pieces, FORM_ONE),
                    say_kinds(b, 1U << promotion->kind, FORM_ONE), say_where(b, promotion->where));
        WITHIN (b, block) {
            ir_cells(b, IR_IS, pieces);
            test_region(b, promotion->where, contents_sides(pieces));
            lower_worth(b, -1);
            ir_values(b, IR_SET, cells[FIRST], cells[SECOND]);
            lower_worth(b, 1);
            if (b->game->rulebook->promotions.count > 1)
                ir(b, IR_FOUND);
        }
    }
}

/* The first promotion that applies is the only one. */
static void lower(Builder *b)
{
    if (b->game->rulebook->promotions.count <= 1) {
        lower_each(b);
        return;
    }
    WITHIN (b, ir(b, IR_BLOCK))
        WITHIN (b, ir(b, IR_FIND))
            lower_each(b);
}

static void tell(Teller *t)
{
    EACH (rule, t->game->rulebook->promotions)
        TELL(t, "promotion", t->pieces(t, rule->pieces, FORM_ONE, false), t->where(t, rule->where),
             t->kinds(t, 1U << rule->kind, FORM_ONE));
}

const Family family_promotions = {
    forms, check, declare, warn, offer, .lower = {[HOOK_END_OF_TURN] = lower}, .tell = tell};
