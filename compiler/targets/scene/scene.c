/* Reads from the rules how a game is played, then has each part of the scene made. */
#include "compiler/targets/scene/parts.h"

/* The kind that the side brings in, or else its commonest. */
static int emblem_of(const Rules *rules, int side)
{
    const Description *game = rules->game;
    unsigned added = rules->facts.added[side];
    unsigned kinds = added ? added : pieces_kinds_of(game, ANY_PIECES, side, side);
    int emblem = 0, most = -1;
    for (int kind = 0; kind < MAX_KINDS; kind++) {
        int count = setup_count(game->setups.items, FIRST, 1U << kind) +
                    setup_count(game->setups.items, SECOND, 1U << kind);
        if (kinds >> kind & 1 && count > most) {
            emblem = kind;
            most = count;
        }
    }
    return emblem;
}

static Manner manner_of(const Rules *rules)
{
    const Presentation *shown = rules->game->presentation;
    const Display *display = &rules->display;
    const MoveProperties *moves = &rules->proved.moves;
    const EffectProperties *effects = &rules->proved.effects;
    Manner manner = {.carries = moves->may_carry,
                     .guided = moves->always_orthogonal && !moves->may_add,
                     .leaps = display->leaps,
                     .places = display->places,
                     .drops = rules->facts.drops[FIRST] || rules->facts.drops[SECOND],
                     .copies = display->copies[FIRST] || display->copies[SECOND],
                     .passes = effects->may_pass,
                     .chains = effects->may_chain,
                     .turns = effects->may_turn,
                     .takes = effects->may_take,
                     .tramples = effects->may_trample,
                     .sacrifices = effects->may_sacrifice,
                     .counts = shown->counts.given || display->counts,
                     .emblems = {emblem_of(rules, FIRST), emblem_of(rules, SECOND)},
                     .computer = shown->computer_has_side.given ? shown->computer_side : SECOND};
    manner.by_column = manner.drops && !manner.places && !manner.carries;
    EACH (ending, rules->endings)
        manner.line = manner.line ? manner.line : ending->row;
    return manner;
}

static Grid grid_of(const Scene *scene)
{
    const Description *game = scene->game;
    if (game->presentation->grid != GRID_DEFAULT)
        return game->presentation->grid;
    EACH (picture, game->presentation->pictures)
        if (picture->subject == SUBJECT_SQUARE)
            return GRID_PLAIN;
    if (scene->manner.by_column)
        return GRID_HOLES;
    /* Pieces of 8 pixels would be lost on a chequer. */
    bool diagonal = game->width <= 12 && game->height <= 12 && !scene->manner.places &&
                    !scene->manner.drops && scene->rules->proved.moves.always_diagonal;
    return diagonal ? GRID_CHEQUERED : GRID_RULED;
}

/* Nothing that a description says may be without effect. */
static void check_use(Diagnostics *diag, const Scene *scene)
{
    const Presentation *shown = scene->game->presentation;
    const Manner *manner = &scene->manner;
    bool loses_pieces = manner->takes || manner->tramples || manner->sacrifices;
    if (shown->captures.given && !loses_pieces)
        diag_warning(diag, shown->captures.origin, "no rule takes a piece, so none is shown");
    if (shown->hand_rests.given && manner->by_column)
        diag_warning(diag, shown->hand_rests.origin, "a game of drops alone has no hand");
    EACH (picture, shown->pictures)
        if ((picture->subject == SUBJECT_HAND && manner->by_column) ||
            (picture->subject == SUBJECT_CLOSED_HAND && !manner->carries))
            diag_warning(diag, picture->origin, "this game never shows this hand");
}

/* Smaller squares need fewer glyphs. */
static int draw_at_best_size(Diagnostics *diag, Scene *scene)
{
    int best = layout_best_size(diag, scene), size = best;
    Origin culprit = NOWHERE, first_culprit = NOWHERE;
    for (; size && !artwork_draw(diag->arena, scene, size, &culprit); size--)
        first_culprit = size == best ? culprit : first_culprit;
    const Presentation *shown = scene->game->presentation;
    if (!size)
        diag_error(diag, culprit, "the pictures need more than the %d characters that are free",
                   MAX_GLYPHS);
    else if (size < best && (shown->square_size || shown->pictures.count))
        diag_warning(diag, first_culprit,
                     "the pictures need more than the %d characters that are free, so the squares "
                     "shrink to %d pixels",
                     MAX_GLYPHS, size * CHARACTER_PIXELS);
    return size;
}

const Scene *scene_build(Diagnostics *diag, const Rules *rules)
{
    const Description *game = rules->game;
    int errors = diag->errors;
    Scene *scene = NEW(diag->arena, Scene);
    scene->game = game;
    scene->rules = rules;
    scene->manner = manner_of(rules);
    scene->grid = grid_of(scene);
    check_use(diag, scene);
    palette_choose(diag, scene);
    /* A black piece would not show in a black hole. */
    if (scene->grid == GRID_HOLES && !game->presentation->grid &&
        scene->palette.hole != PEN_BACKGROUND)
        scene->grid = GRID_RULED;
    words_choose(diag, scene);
    int size = diag->errors == errors ? draw_at_best_size(diag, scene) : 0;
    if (!size)
        return NULL;
    artwork_check_sides(diag, scene);
    layout_arrange(diag, scene, size);
    return diag->errors == errors ? scene : NULL;
}
