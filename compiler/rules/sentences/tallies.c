/* `move man: fly when at most 3 men are left`: moves that depend on how many pieces a side has, on
 * the board and in hand. They are counted as its move begins. */
#include "compiler/rules/sentences/movement.h"

Origin first_tally(const Rulebook *book)
{
    EACH (rule, book->moves)
        if (rule->when.number)
            return rule->origin;
    return NOWHERE;
}

static bool is_of_enemy(const Tally *tally)
{
    return tally->pieces.owner == OWNER_ENEMY;
}

static Pieces pieces_of(const Tally *tally)
{
    return (Pieces){.kinds = tally->pieces.kinds};
}

static const Saying *say_counted(const Builder *b, const Tally *tally)
{
    return (is_of_enemy(tally) ? say_enemies : say_pieces)(b, pieces_of(tally), FORM_PLURAL);
}

static int variable_of(Builder *b, const Tally *tally)
{
    const char *name = arena_printf(b->arena, "%s_left_%x", is_of_enemy(tally) ? "enemy" : "own",
                                    tally->pieces.kinds);
    return with_term(b, redundant(b, name), SAYING(b, "variable.left", say_counted(b, tally)));
}

static void count(Builder *b, const Tally *tally)
{
    int left = variable_of(b, tally);
    Pieces pieces = pieces_of(tally);
    CAPTION(b, ir_variable(b, IR_LET, left, 0), "tally.count", say_counted(b, tally));
    WITHIN (b, ir_cells(b, IR_EACH_SQUARE,
                        (is_of_enemy(tally) ? contents_enemy : contents_own)(b, pieces)))
        ir_variable(b, IR_COUNT, left, 0);
    for (int owner = FIRST; owner <= SECOND; owner++) {
        if (!b->facts->stock[owner] || !(kinds_of(b->game, pieces, owner) & b->facts->added[owner]))
            continue;
        WITHIN (b, caption(b, ir(b, IR_BLOCK), "count.hand")) {
            test_sides(b, 1U << (owner ^ is_of_enemy(tally)));
            add_hand(b, left, owner);
        }
    }
}

static void count_all(Builder *b)
{
    uint64_t done = 0;
    EACH (rule, b->game->rulebook->moves) {
        b->origin = rule->origin;
        if (!rule->when.number || done >> variable_of(b, &rule->when) & 1)
            continue;
        done |= VARIABLE_BIT(variable_of(b, &rule->when));
        count(b, &rule->when);
    }
}

static Ir *test_tally(Builder *b, const Tally *tally)
{
    Ir *test = ir_variable(b, IR_LESS, variable_of(b, tally), tally->number);
    test->negated = tally->at_least;
    return test;
}

static const char *key_of(const Tally *tally)
{
    return tally->at_least ? "tally.least" : "tally.fewer";
}

static void test_own_tally(Builder *b)
{
    const Tally *tally = &b->movement->rule->when;
    if (tally->number)
        CAPTION(b, test_tally(b, tally), key_of(tally), say_number(b, tally->number, NULL),
                say_counted(b, tally));
}

/* A piece that may fly has no other move. */
static void test_grounded(Builder *b)
{
    const Movement *move = b->movement;
    EACH (rule, b->game->rulebook->moves) {
        Contents fliers = contents_own(b, rule->pieces);
        if (rule->motion != MOTION_FLY || !rule->when.number || move->rule->motion == MOTION_FLY ||
            adds_piece(move->rule) ||
            !((fliers.of[FIRST] & move->movers.of[FIRST]) |
              (fliers.of[SECOND] & move->movers.of[SECOND])))
            continue;
        b->origin = rule->origin;
        WITHIN (b, caption(b, ir_not(ir(b, IR_FIND)), "tally.flies")) {
            test_tally(b, &rule->when);
            if (!contents_equal(contents_union(fliers, move->movers), fliers))
                ir_cells(b, IR_IS, fliers);
            test_region(b, rule->from, BOTH_SIDES);
            ir(b, IR_FOUND);
        }
    }
}

const char *name_tally(Teller *t, const MoveRule *rule)
{
    const Tally *tally = &rule->when;
    if (!tally->number)
        return "";
    const Facts *facts = &t->rules->facts;
    unsigned kinds = tally->pieces.kinds;
    bool unowned = t->game->solo || !(kinds & ~neutral_kinds(t->game)), in_hand = false;
    for (int side = FIRST; side <= SECOND; side++)
        in_hand |= facts->stock[side] && kinds & facts->added[side];
    const char *key =
        arena_printf(t->arena, "%s%s", key_of(tally), tally->number == 1 ? ".one" : "");
    const char *holder = unowned ? "tally.game" : is_of_enemy(tally) ? "tally.enemy" : "tally.own";
    return PHRASE(t, key, t->number(t, tally->number), t->kinds(t, kinds, FORM_PLURAL),
                  PHRASE(t, holder), in_hand ? PHRASE(t, "tally.hand") : "");
}

const Family family_tallies = {
    .lower = {
        [HOOK_MOVEMENT] = test_own_tally, [HOOK_START] = test_grounded, [HOOK_TALLY] = count_all}};
