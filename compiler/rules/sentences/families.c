/* The list of the families, and the loops over it. */
#include "compiler/rules/sentences/family.h"

/* Each hook runs them in this order, and the article tells them in it. */
static const Family *const families[] = {
    &family_solo,       &family_heaps,   &family_sowing,  &family_harvests, &family_placements,
    &family_moves,      &family_tallies, &family_stock,   &family_chains,   &family_reservations,
    &family_promotions, &family_trails,  &family_sequels, &family_again,    &family_captures,
    &family_hostility,  &family_groups,  &family_duty,    &family_longest,  &family_check,
    &family_rows,       &family_goals,   &family_links,   &family_scores,   &family_counts,
    &family_limits,     &family_stuck,   &family_endings};

#define EACH_FAMILY(member, ...)                    \
    for (size_t i = 0; i < COUNT_OF(families); i++) \
        if (families[i]->member)                    \
    families[i]->member(__VA_ARGS__)

Forms sentences_forms(Arena *arena)
{
    Forms forms = {0};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const char *const *form = families[i]->forms; form && *form; form++)
            PUSH(arena, forms, *form);
    return forms;
}

bool sentences_check(Diagnostics *diag, const Description *game)
{
    Review review = {diag, game, game->rulebook, .earlier_errors = diag->errors};
    EACH_FAMILY(check, &review);
    return !has_errors(&review);
}

static void count_pieces(const Description *game, const Setup *setup, Facts *facts)
{
    unsigned seen[2] = {0};
    EACH_SQUARE (square, game->width, game->height) {
        Occupant piece = setup->at[square.rank][square.file];
        if (!piece.present)
            continue;
        facts->multiple[piece.side] |= seen[piece.side] & 1U << piece.kind;
        seen[piece.side] |= 1U << piece.kind;
        facts->present[piece.side] |= 1U << piece.kind;
    }
}

/* Whatever one side can do to a neutral kind is true of both sides' pieces of that kind. */
static void share_neutral_kinds(const Description *game, Facts *facts)
{
    unsigned *const shared[] = {facts->present, facts->multiple, facts->taken};
    for (size_t i = 0; i < COUNT_OF(shared); i++) {
        unsigned kinds = (shared[i][FIRST] | shared[i][SECOND]) & neutral_kinds(game);
        shared[i][FIRST] |= kinds;
        shared[i][SECOND] |= kinds;
    }
}

static void warn_of_unused_names(const Review *review)
{
    const Description *game = review->game;
    EACH (region, game->regions)
        if (!region->used)
            diag_warning(review->diag, region->name.origin, "the region '%s' is never used",
                         region->name.text);
    for (size_t kind = 0; kind < game->kinds.count; kind++)
        if (!((review->facts->present[FIRST] | review->facts->present[SECOND]) >> kind & 1))
            diag_warning(review->diag, game->kinds.items[kind].name.origin,
                         "no %s is ever on the board: none is set up, placed or promoted",
                         game->kinds.items[kind].name.text);
}

/* Pieces come into being by promotion and by turning, which can lead to each other. */
Facts sentences_declare(Diagnostics *diag, const Description *game)
{
    Facts facts = {0};
    EACH (setup, game->setups)
        count_pieces(game, setup, &facts);
    EACH (example, game->examples)
        count_pieces(game, &example->position, &facts);
    for (int round = 0; round < 2 * MAX_KINDS; round++) {
        EACH_FAMILY(declare, game, &facts);
        share_neutral_kinds(game, &facts);
    }
    Review review = {diag, game, game->rulebook, .facts = &facts};
    warn_of_unused_names(&review);
    EACH_FAMILY(warn, &review);
    return facts;
}

const Features *sentences_offer(Builder *b)
{
    Features *features = NEW(b->arena, Features);
    EACH_FAMILY(offer, b, features);
    return features;
}

void lower_hook(Builder *b, Hook hook)
{
    Origin origin = b->origin;
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (families[i]->lower[hook])
            families[i]->lower[hook](b);
        b->origin = origin;
    }
}

void confine_movement(const Builder *b, struct Movement *movement)
{
    EACH_FAMILY(confine, b, movement);
}

/* A routine is lowered before those that run it. */
void sentences_lower(Builder *b)
{
    lower_judge(b);
    lower_attack(b);
    lower_guard(b);
    lower_longest(b);
    lower_generation(b);
    lower_making(b);
}

void sentences_tell(Teller *t)
{
    EACH_FAMILY(tell, t);
}
