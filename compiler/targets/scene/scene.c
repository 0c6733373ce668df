/* Reads from the rules how a game is played, then has each part of the scene made. */
#include "compiler/targets/scene/parts.h"

static void note_move(Manner *manner, const MoveRule *move)
{
    switch (move->motion) {
    case MOTION_DROP: manner->drops = true; break;
    case MOTION_COPY: manner->copies = manner->places = true; break;
    case MOTION_PLACE: manner->places = true; break;
    default: manner->carries = true;
    }
    bool adds = move->motion <= MOTION_COPY;
    manner->leaps |= move->motion == MOTION_LEAP;
    manner->guided &= !adds;
    EACH (step, move->steps)
        manner->guided &= !step->file || !step->rank;
    manner->takes |= move->takes;
    manner->tramples |= !adds && (move->onto & ONTO_ENEMY);
}

/* The kind that the side brings in, or else its commonest. */
static int emblem_of(const Description *game, int side)
{
    unsigned kinds = pieces_kinds_of(game, ANY_PIECES, side, side);
    EACH (move, game->moves)
        if (move->motion <= MOTION_COPY && pieces_kinds_of(game, move->pieces, side, side))
            kinds = pieces_kinds_of(game, move->pieces, side, side);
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

static Manner manner_of(const Description *game)
{
    const Presentation *shown = game->presentation;
    Manner manner = {.guided = true,
                     .emblems = {emblem_of(game, FIRST), emblem_of(game, SECOND)},
                     .computer = shown->computer_has_side.given ? shown->computer_side : SECOND,
                     .passes = game->pass_when_stuck.given,
                     .chains = game->chain.given,
                     .counts = shown->counts.given};
    EACH (move, game->moves)
        note_move(&manner, move);
    manner.by_column = manner.drops && !manner.places && !manner.carries;
    EACH (capture, game->captures) {
        manner.takes |= capture->effect == EFFECT_TAKE;
        manner.sacrifices |= capture->effect == EFFECT_SACRIFICE;
    }
    EACH (ending, game->endings) {
        manner.counts |= ending->counted && !(((1U << game->kinds.count) - 1) & ~ending->counted);
        if (!manner.line && ending->condition.type == CONDITION_LINE)
            manner.line = ending;
    }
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
    bool diagonal =
        game->width <= 12 && game->height <= 12 && !scene->manner.places && !scene->manner.drops;
    EACH (move, game->moves)
        EACH (step, move->steps)
            diagonal &= step->file && step->rank;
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

const Scene *scene_build(Diagnostics *diag, const Description *game)
{
    int errors = diag->errors;
    Scene *scene = NEW(diag->arena, Scene);
    scene->game = game;
    scene->manner = manner_of(game);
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
