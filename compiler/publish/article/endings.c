/* How the game ends, in prose. An ending that treats both sides alike is said once, of "a side";
 * any other is said of each side that it concerns. */
#include "compiler/rules/endings.h"
#include "compiler/publish/article/parts.h"

static const char *const verdict_keys[] = {[VERDICT_WIN] = "end.win",
                                           [VERDICT_LOSE] = "end.lose",
                                           [VERDICT_DRAW] = "end.draw",
                                           [VERDICT_MOST] = "end.most",
                                           [VERDICT_FEWEST] = "end.fewest"};

/* Whether a side lacks a move only once the board is full. */
static bool fills_up(const Writer *w)
{
    bool freely = w->facts.only_fills && !w->game->reservations.count &&
                  !rules_limit_stock(w->game) && w->facts.added[FIRST] && w->facts.added[SECOND] &&
                  squares_count(&w->game->squares) == w->game->width * w->game->height;
    EACH (move, w->game->moves)
        freely &= move->motion == w->game->moves.items->motion && move->motion <= MOTION_DROP &&
                  region_equal(move->into, description_whole_board(w->game));
    return freely;
}

static const char *name_state(Writer *w, const Condition *condition)
{
    static const char *const keys[] = {
        [CONDITION_STUCK] = "when.nobody.moves", [CONDITION_BOTH_STUCK] = "when.both.stuck",
        [CONDITION_FULL] = "when.full",          [CONDITION_REPEATED] = "when.repeated",
        [CONDITION_MOVES] = "when.moves",        [CONDITION_QUIET_MOVES] = "when.quiet"};
    if (condition->type <= CONDITION_FULL && fills_up(w))
        return SAY(w, w->scene->manner.by_column ? "when.full.upright" : "when.full");
    return SAY(w, keys[condition->type], wording_number(&w->wording, condition->number));
}

static const char *name_claim(Writer *w, const Condition *condition, Claim claim,
                              const char *subject)
{
    bool own = claim.owner == claim.subject;
    if (condition->type == CONDITION_STUCK)
        return SAY(w, own ? "when.stuck" : "when.enemy.stuck", subject);
    unsigned kinds = claim.kinds;
    const char *all =
        SAY(w, own ? "theirs.own" : "theirs.enemy", name_kinds(w, kinds, FORM_PLURAL), subject);
    const char *one = is_unique(w, kinds) ? name_kinds(w, kinds, FORM_ONE) : SAY(w, "one.of", all);
    const char *number = wording_number(&w->wording, condition->number);
    Directions ways = condition->directions | directions_reversed(condition->directions);
    switch (condition->type) {
    case CONDITION_TAKEN:
        return condition->number == 1 ? SAY(w, "when.taken", one)
                                      : SAY(w, "when.many.taken", all, number);
    case CONDITION_SQUARE: return SAY(w, "when.square", all);
    case CONDITION_LINE:
        return SAY(w, condition->exactly ? "when.row.exactly" : "when.row", all, number,
                   name_directions(w, ways));
    case CONDITION_FEWER:
        return SAY(w, condition->number == 1 ? "when.none" : "when.fewer", all, number,
                   name_where(w, condition->where));
    default: break;
    }
    const char *where = name_where(w, condition->where);
    where = *where ? where : SAY(w, "where.board");
    if (condition->type == CONDITION_ALL_ON)
        return SAY(w, "when.all.on", all, where);
    if (condition->type == CONDITION_ON || condition->number == 1)
        return SAY(w, "when.on", one, where);
    return SAY(w, "when.least", all, number, where);
}

static void write_ending(Writer *w, const Ending *ending, const char *subject,
                         const char *condition)
{
    const char *key = verdict_keys[ending->verdict];
    if (!subject)
        key = arena_printf(w->arena, "%s.impersonal", key);
    WRITE(w, key, subject ? subject : "", condition,
          figure_of_episode(w, &w->episodes.endings[ending - w->game->endings.items]),
          ending->counted ? name_kinds(w, ending->counted, FORM_PLURAL) : "");
}

static void write_personal(Writer *w, const Ending *ending)
{
    Claim claims[] = {ending_claim(w->game, ending, FIRST), ending_claim(w->game, ending, SECOND)};
    bool alike = claims[FIRST].owner != claims[SECOND].owner && claims[FIRST].kinds &&
                 claims[SECOND].kinds &&
                 (claims[FIRST].kinds == claims[SECOND].kinds ||
                  ending->condition.pieces.kinds == ALL_KINDS);
    if (alike) {
        claims[FIRST].kinds |= claims[SECOND].kinds;
        claims[SECOND].kinds = 0;
    }
    if (alike && ending->condition.type == CONDITION_STUCK && ending->verdict >= VERDICT_DRAW) {
        write_ending(w, ending, NULL, name_state(w, &ending->condition));
        return;
    }
    for (int side = FIRST; side <= SECOND; side++) {
        const char *subject = alike ? SAY(w, "a.side") : name_side(w, side);
        if (claims[side].kinds)
            write_ending(w, ending, subject,
                         name_claim(w, &ending->condition, claims[side], subject));
    }
}

void write_endings(Writer *w)
{
    bool covers_stuck = false, speaks_of_stuck = false;
    EACH (ending, w->game->endings) {
        ConditionType type = ending->condition.type;
        covers_stuck |= (type == CONDITION_STUCK && ending->sides == BOTH_SIDES &&
                         ending->condition.pieces.owner < OWNER_FIRST) ||
                        type == CONDITION_BOTH_STUCK || (type == CONDITION_FULL && fills_up(w));
        speaks_of_stuck |= type == CONDITION_STUCK;
        if (type <= CONDITION_STUCK)
            write_personal(w, ending);
        else
            write_ending(w, ending,
                         ending->sides == BOTH_SIDES ? NULL : name_side(w, (int)ending->sides >> 1),
                         name_state(w, &ending->condition));
    }
    Condition stuck = {.type =
                           w->game->pass_when_stuck.given ? CONDITION_BOTH_STUCK : CONDITION_STUCK};
    if (!covers_stuck)
        WRITE(w, speaks_of_stuck ? "end.otherwise" : "end.draw.impersonal", "",
              name_state(w, &stuck));
}
