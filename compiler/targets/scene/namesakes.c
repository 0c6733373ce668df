/* Which built-in picture a kind of piece is named after, in English or French. */
#include "compiler/targets/scene/parts.h"

enum { MOST_NAMES = 8 };

static const char *const names[FIGURE_COUNT][MOST_NAMES] = {
    [FIGURE_FOX] = {"fox", "renard", "vixen", "wolf", "loup"},
    [FIGURE_HOUND] = {"hound", "chien", "dog"},
    [FIGURE_HEN] = {"hen", "poule", "chicken", "poulet", "coq"},
    [FIGURE_GOOSE] = {"goose", "oie", "duck", "canard"},
    [FIGURE_GOAT] = {"goat", "chèvre", "chevre", "bouc"},
    [FIGURE_TIGER] = {"tiger", "tigre", "leopard", "léopard", "jaguar", "cat", "chat"},
    [FIGURE_HARE] = {"hare", "lièvre", "lievre", "rabbit", "lapin"},
    [FIGURE_SHEEP] = {"sheep", "mouton", "brebis", "lamb", "agneau"},
    [FIGURE_FROG] = {"frog", "grenouille"},
    [FIGURE_TOAD] = {"toad", "crapaud"},
    [FIGURE_SEED] = {"seed", "graine", "bean", "haricot"},
    [FIGURE_PEG] = {"peg", "fiche", "cheville"},
    [FIGURE_PAWN] = {"pawn", "pion"},
    [FIGURE_KNIGHT] = {"knight", "cavalier"},
    [FIGURE_BISHOP] = {"bishop", "fou"},
    [FIGURE_ROOK] = {"rook", "tour", "castle"},
    [FIGURE_QUEEN] = {"queen", "dame", "reine"},
    [FIGURE_KING] = {"king", "roi"}};

Figure namesake_of(const Kind *kind)
{
    for (int figure = FIGURE_FOX; figure < FIGURE_COUNT; figure++)
        for (int i = 0; i < MOST_NAMES && names[figure][i]; i++)
            if (word_names(kind->name.text, names[figure][i]))
                return (Figure)figure;
    return FIGURE_DRAWN;
}

/* A bit for each chess man that a kind is named after, from the pawn. */
static unsigned chess_names(const Description *game)
{
    unsigned men = 0;
    EACH (kind, game->kinds)
        if (namesake_of(kind) >= FIGURE_PAWN)
            men |= 1U << (namesake_of(kind) - FIGURE_PAWN);
    return men;
}

/* Draughts and tafl have pawns, queens and kings too. So those are chess men only beside a knight,
 * a bishop or a rook, or where pieces take as in chess. */
static bool keeps_chess_company(const Scene *scene)
{
    enum { UNMISTAKABLE = 7 << (FIGURE_KNIGHT - FIGURE_PAWN) };
    const Facts *facts = &scene->rules->facts;
    return chess_names(scene->game) & UNMISTAKABLE ||
           (facts->lands_on_enemies && !facts->hops_take);
}

bool has_chess_men(const Scene *scene)
{
    return __builtin_popcount(chess_names(scene->game)) > 1 && keeps_chess_company(scene);
}

Figure portrait_of(const Scene *scene, int kind)
{
    const Kind *its = &scene->game->kinds.items[kind];
    Figure figure = namesake_of(its);
    /* In French, any counter is a `pion`. */
    bool is_counter = word_names(its->name.text, "pion") && !has_chess_men(scene);
    bool is_amazon = figure == FIGURE_QUEEN &&
                     chess_names(scene->game) == 1U << (figure - FIGURE_PAWN) &&
                     !scene->rules->facts.hops_take && !scene->rules->facts.promotes;
    if (!has_frill(scene->game, FRILL_PORTRAITS) || is_counter ||
        (figure >= FIGURE_PAWN && !is_amazon && !keeps_chess_company(scene)))
        return FIGURE_DRAWN;
    return figure;
}
