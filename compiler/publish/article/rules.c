/* The rules in prose: the board, the moves and the captures, a sentence for each of the
 * description's. A figure gets its number when it is made, so a sentence's parts are made in the
 * order in which they are read. */
#include "compiler/publish/article/parts.h"

#include <stdlib.h>
#include <string.h>

/* Such as `8 soldiers and the king`; empty if the side has nothing on the board. */
static const char *name_forces(Writer *w, const Setup *setup, int side)
{
    Phrases forces = {0};
    for (int kind = 0; kind < (int)w->game->kinds.count; kind++) {
        int count = setup_count(setup, side, 1U << kind);
        if (count)
            PUSH(w->arena, forces,
                 count == 1 ? name_kinds(w, 1U << kind, FORM_ONE)
                            : SAY(w, "counted", wording_digits(&w->wording, count),
                                  name_kinds(w, 1U << kind, FORM_PLURAL)));
    }
    return wording_list(&w->wording, "and", forces);
}

static void write_board(Writer *w)
{
    const Description *game = w->game;
    const char *sides[] = {name_side(w, FIRST), name_side(w, SECOND)};
    int missing = game->width * game->height - squares_count(&game->squares);
    WRITE(w, w->scene->manner.by_column ? "board.upright" : "board",
          wording_digits(&w->wording, game->width), wording_digits(&w->wording, game->height),
          sides[FIRST], sides[SECOND]);
    if (missing)
        WRITE(w, "board.missing", wording_digits(&w->wording, missing));
    const char *first = name_forces(w, game->setups.items, FIRST);
    const char *second = name_forces(w, game->setups.items, SECOND);
    bool empty = !*first && !*second;
    const char *figure = empty && !missing ? "" : figure_of_setup(w, game->setups.items);
    if (empty)
        WRITE(w, w->scene->manner.by_column ? "start.empty.upright" : "start.empty", figure);
    else if (strcmp(first, second) == 0)
        WRITE(w, "start.alike", figure, first);
    else
        WRITE(w, "start", figure, sides[FIRST], *first ? first : SAY(w, "start.nothing"),
              sides[SECOND], *second ? second : SAY(w, "start.nothing"));
    for (size_t i = 1; i < game->setups.count; i++)
        WRITE(w, "start.other", figure_of_setup(w, &game->setups.items[i]));
    WRITE(w, "turns", sides[FIRST]);
}

/* The ways of a move's steps, and their length; 0 if they differ in length or follow no line. */
static int length_of_steps(const MoveRule *move, Directions *directions)
{
    int common = 0;
    EACH (step, move->steps) {
        int files = abs(step->file), ranks = abs(step->rank),
            length = files > ranks ? files : ranks;
        if ((files && ranks && files != ranks) || !length || (common && common != length))
            return 0;
        common = length;
        for (int way = 0; way < WAY_COUNT; way++)
            if (way_steps[way].file * length == step->file &&
                way_steps[way].rank * length == step->rank)
                *directions |= 1U << way;
    }
    return common;
}

static const char *name_leaps(Writer *w, const MoveRule *move)
{
    Phrases shapes = {0};
    Squares seen = {{0}};
    bool forward = true, backward = true;
    EACH (step, move->steps) {
        int files = abs(step->file), ranks = abs(step->rank);
        Square shape = {files > ranks ? files : ranks, files > ranks ? ranks : files};
        forward &= step->rank > 0;
        backward &= step->rank < 0;
        if (!squares_have(&seen, shape))
            PUSH(w->arena, shapes,
                 SAY(w, "leap.shape", wording_digits(&w->wording, shape.file),
                     wording_digits(&w->wording, shape.rank)));
        squares_add(&seen, shape);
    }
    return SAY(w, "move.leap.shaped", wording_list(&w->wording, "or", shapes),
               forward    ? SAY(w, "leap.forward")
               : backward ? SAY(w, "leap.backward")
                          : "");
}

static const char *name_motion(Writer *w, const MoveRule *move)
{
    Directions directions = 0;
    int length = length_of_steps(move, &directions);
    if (!length)
        return name_leaps(w, move);
    const char *ways = name_directions(w, directions);
    switch (move->motion) {
    case MOTION_COPY: return SAY(w, "move.copy", ways);
    case MOTION_LEAP: return SAY(w, "move.leap", ways, wording_number(&w->wording, length));
    case MOTION_HOP: return SAY(w, "move.hop", ways, name_pieces(w, move->hopped, FORM_ONE, false));
    case MOTION_SLIDE:
        return SAY(w, "move.slide", ways,
                   move->range ? SAY(w, "slide.range", wording_number(&w->wording, move->range))
                               : SAY(w, "slide.free"),
                   move->passes ? SAY(w, "slide.passes", wording_number(&w->wording, move->passes))
                                : SAY(w, "slide.clear"));
    default: return SAY(w, "move.step", ways);
    }
}

/* Such as `, if it stands on the edge,`; empty for the whole board. */
static const char *name_standing(Writer *w, const char *piece, Region region)
{
    const char *where = name_where(w, region);
    return *where ? SAY(w, "where.standing", piece, where) : "";
}

static void write_placement(Writer *w, const MoveRule *move)
{
    const char *key =
        arena_printf(w->arena, "move.%s%s", move->motion == MOTION_DROP ? "drop" : "place",
                     w->game->moves.count == 1 ? ".only" : "");
    const char *where = name_where(w, move->into);
    WRITE(w, key, name_pieces(w, move->pieces, FORM_ONE, false), where,
          move->motion == MOTION_DROP ? figure_of_episode(w, &w->episodes.drop) : "");
}

static void write_stocks(Writer *w)
{
    const Description *game = w->game;
    const char *counted[2] = {0};
    for (int side = FIRST; side <= SECOND; side++) {
        int count = game->stocks[side].count;
        if (count)
            counted[side] =
                SAY(w, "counted", wording_digits(&w->wording, count),
                    name_kinds(w, w->facts.added[side], count == 1 ? FORM_BARE : FORM_PLURAL));
    }
    bool alike = counted[FIRST] && counted[SECOND] && strcmp(counted[FIRST], counted[SECOND]) == 0;
    for (int side = FIRST; side <= SECOND - alike; side++)
        if (counted[side])
            WRITE(w, "stock", alike ? SAY(w, "each.side") : name_side(w, side), counted[side]);
    if (game->places_first.given)
        WRITE(w, "stock.first");
}

static const char *name_landing(Writer *w, const MoveRule *move)
{
    static const char *const keys[] = {"onto.empty", "onto.empty", "onto.enemy", "onto.either"};
    if (move->motion == MOTION_HOP || move->motion == MOTION_COPY)
        return move->takes ? SAY(w, "hop.takes") : "";
    if (!move->prey || move->prey == ALL_KINDS)
        return SAY(w, keys[move->onto]);
    return SAY(w, move->onto == ONTO_ENEMY ? "onto.prey" : "onto.empty.or.prey",
               name_pieces(w, (Pieces){.kinds = move->prey}, FORM_ONE, true));
}

/* `last` is the rule before, if there is one. */
static void write_move(Writer *w, const MoveRule *move, const MoveRule *last)
{
    bool same = last && last->motion > MOTION_DROP && last->pieces.kinds == move->pieces.kinds &&
                last->pieces.owner == move->pieces.owner;
    const char *subject = name_pieces(w, move->pieces, FORM_ONE, false);
    const char *from = name_standing(w, subject, move->from), *into = name_where(w, move->into);
    const char *figure = move->motion == MOTION_COPY ? "" : figure_of_reach(w, move->pieces.kinds);
    if (!*figure && (move->takes || move->onto & ONTO_ENEMY))
        figure = figure_of_episode(w, &w->episodes.take);
    bool one_kind = !(move->pieces.kinds & (move->pieces.kinds - 1));
    const char *key = !same                                                        ? "move"
                      : one_kind && !*from && region_equal(move->from, last->from) ? "move.again"
                                                                                   : "move.also";
    WRITE(w, key, subject, from, name_motion(w, move), name_landing(w, move), figure);
    if (*into)
        WRITE(w, "move.into", into);
}

static void write_moves(Writer *w)
{
    const Description *game = w->game;
    const MoveRule *last = NULL;
    EACH (move, game->moves) {
        if (move->motion <= MOTION_DROP)
            write_placement(w, move);
        else
            write_move(w, move, last);
        last = move;
    }
    write_stocks(w);
    if (game->chain.given)
        WRITE(w, game->chain_is_optional ? "chain.may" : "chain.must",
              game->chain_is_straight ? SAY(w, "chain.straight") : "");
    EACH (rule, game->reservations) {
        const char *key = arena_printf(w->arena, "%s.%s", rule->allowed.kinds ? "only" : "nobody",
                                       rule->blocks ? "enter" : "stop");
        const char *where = name_where(w, rule->where);
        WRITE(w, key, rule->allowed.kinds ? name_pieces(w, rule->allowed, FORM_ONE, false) : "",
              where);
    }
    EACH (rule, game->promotions)
        WRITE(w, "promotion", name_pieces(w, rule->pieces, FORM_ONE, false),
              name_where(w, rule->where), name_kinds(w, 1U << rule->kind, FORM_ONE));
}

static const char *name_pattern(Writer *w, const CaptureRule *rule)
{
    static const char *const keys[] = {[PATTERN_BETWEEN_2] = "pattern.two",
                                       [PATTERN_BETWEEN_4] = "pattern.four",
                                       [PATTERN_SURROUNDED] = "pattern.surrounded",
                                       [PATTERN_RUN] = "pattern.run",
                                       [PATTERN_NEIGHBOUR] = "pattern.neighbour"};
    bool is_bare_four = rule->pattern == PATTERN_BETWEEN_4 && rule->directions == WAYS_ORTHOGONAL;
    return SAY(
        w,
        is_bare_four   ? "pattern.four.sides"
        : rule->length ? "pattern.run.exactly"
                       : keys[rule->pattern],
        name_pieces(w, rule->flankers, FORM_PLURAL, true), name_directions(w, rule->directions),
        name_kinds(w, rule->victims.kinds, FORM_PLURAL), wording_number(&w->wording, rule->length));
}

/* Whether the rule could account for all that the episode shows. */
static bool illustrates(const Writer *w, const Episode *episode, const CaptureRule *rule)
{
    const Squares *victims = rule->effect == EFFECT_TURN ? &episode->turned : &episode->taken;
    EACH_SQUARE (square, w->game->width, w->game->height)
        if (rule->effect != EFFECT_SACRIFICE && squares_have(victims, square) &&
            !(rule->victims.kinds >> episode->before.at[square.rank][square.file].kind & 1 &&
              squares_have(&rule->where.of[!episode->side], square)))
            return false;
    return true;
}

/* Of several rules that could, the last is the likeliest to be the special case. */
static const char *figure_of_capture(Writer *w, const CaptureRule *rule)
{
    Episode *episodes[] = {&w->episodes.take, &w->episodes.turn, &w->episodes.sacrifice};
    const CaptureRule *last = NULL;
    EACH (other, w->game->captures)
        if (other->effect == rule->effect && illustrates(w, episodes[rule->effect], other))
            last = other;
    return last == rule ? figure_of_episode(w, episodes[rule->effect]) : "";
}

static void write_captures(Writer *w)
{
    static const char *const keys[] = {"take", "turn", "sacrifice"};
    const Description *game = w->game;
    bool flanks = false, sacrifices = false;
    EACH (rule, game->captures) {
        const char *victim = name_pieces(w, rule->victims, FORM_ONE, false);
        const char *where = name_standing(w, victim, rule->where);
        WRITE(w, keys[rule->effect], victim, where, name_pattern(w, rule),
              figure_of_capture(w, rule));
        sacrifices |= rule->effect == EFFECT_SACRIFICE;
        flanks |= rule->effect != EFFECT_SACRIFICE && rule->pattern != PATTERN_NEIGHBOUR;
    }
    if (flanks)
        WRITE(w, sacrifices ? "flank.at.once" : "flank.safe");
    EACH (rule, game->hostilities)
        WRITE(w,
              rule->victims.kinds == ALL_KINDS && !rule->victims.owner ? "hostile.all" : "hostile",
              name_pieces(w, rule->victims, FORM_ONE, false), name_where(w, rule->where));
    bool turns = w->facts.flank_turns && !w->scene->manner.takes && !w->scene->manner.tramples;
    if (game->must_take.given)
        WRITE(w, turns ? "must.turn" : "must.take");
    if (game->every_move_takes.given)
        WRITE(w, turns ? "every.turn" : "every.take");
    if (game->pass_when_stuck.given)
        WRITE(w, "pass");
}

void write_rules(Writer *w)
{
    write_board(w);
    write_paragraph_end(w);
    write_moves(w);
    if (w->game->captures.count)
        write_paragraph_end(w);
    write_captures(w);
    write_paragraph_end(w);
    write_endings(w);
}
