#include "compiler/targets/scene/aids.h"

#include <string.h>

enum { HIGHEST_DIGIT = 9 };

bool aids_resume(const Description *game)
{
    return has_frill(game, FRILL_RESUMING) && has_frill(game, FRILL_MENU_KEY);
}

/* A puzzle has hints in place of an opponent, so it loses them only to a sentence about them. */
bool aids_hint(const Description *game)
{
    bool by_name = game->presentation->left_out[FRILL_HINTS].origin.source && !is_plain(game);
    return has_frill(game, FRILL_HINTS) || (game->solo && !by_name);
}

bool aids_type(const Scene *scene)
{
    return has_frill(scene->game, FRILL_TYPING) && !scene->manner.by_column;
}

static bool moves_pieces(const Rules *rules)
{
    const Facts *facts = &rules->facts;
    return rules->proved.moves.may_carry && (facts->moving[FIRST] || facts->moving[SECOND]);
}

static bool adds_pieces(const Rules *rules)
{
    const Display *display = &rules->display;
    return display->places || display->copies[FIRST] || display->copies[SECOND] ||
           rules->facts.drops[FIRST] || rules->facts.drops[SECOND] || rules->facts.covers;
}

bool aids_mark_targets(const Rules *rules)
{
    const Facts *facts = &rules->facts;
    return has_frill(rules->game, FRILL_DESTINATIONS) && !facts->sows && !facts->picks &&
           (moves_pieces(rules) || facts->covers);
}

bool aids_mark_places(const Rules *rules)
{
    const Facts *facts = &rules->facts;
    return has_frill(rules->game, FRILL_DESTINATIONS) && rules->display.places &&
           facts->all_moves_take && !moves_pieces(rules) && !facts->covers && !facts->phased;
}

static int variable_named(const Rules *rules, const char *name)
{
    EACH (variable, rules->variables)
        if (strcmp(variable->name, name) == 0)
            return (int)(variable - rules->variables.items);
    return 0;
}

int aids_duty_variable(const Rules *rules)
{
    int variable = variable_named(rules, "forced");
    return variable && rules->effects[ROUTINE_MOVES_FROM].variables_read >> variable & 1 ? variable
                                                                                         : 0;
}

int aids_danger_variable(const Rules *rules)
{
    return rules->routines[ROUTINE_GUARD] ? variable_named(rules, "attacked") : 0;
}

Message aids_duty(const Rules *rules)
{
    const EffectProperties *effects = &rules->proved.effects;
    if (effects->may_turn)
        return effects->may_take || effects->may_trample ? MESSAGE_REFUSED : MESSAGE_MUST_TURN;
    return rules->facts.takes_most ? MESSAGE_MUST_TAKE_MOST : MESSAGE_MUST_TAKE;
}

/* The cases of runtime/targets/screens/reasons.bas. */
static bool is_reason(const Scene *scene, Message message)
{
    const Rules *rules = scene->rules;
    const Description *game = scene->game;
    const Manner *manner = &scene->manner;
    bool heaps = rules->facts.sows || rules->facts.picks, adds = adds_pieces(rules);
    bool has_duty = aids_duty_variable(rules) || (rules->facts.all_moves_take && adds);
    bool has_gaps =
        rules->facts.removes || squares_count(&game->squares) < game->width * game->height;
    if (has_duty && message == aids_duty(rules))
        return true;
    switch (message) {
    case MESSAGE_COLUMN_FULL: return manner->by_column;
    case MESSAGE_REFUSED:
        return manner->by_column ? !rules->proved.moves.dropping_always_legal || has_gaps
                                 : adds || heaps || has_gaps || rules->facts.phased;
    case MESSAGE_NOTHING_THERE: return heaps || !adds;
    case MESSAGE_NOT_YOURS: return manner->carries && !description_has_numbers(game) && !game->solo;
    case MESSAGE_SQUARE_TAKEN: return !manner->by_column && !manner->carries && !heaps;
    case MESSAGE_CANNOT_MOVE: return manner->carries;
    case MESSAGE_CANNOT_GO: return manner->carries || (rules->facts.covers && !manner->by_column);
    case MESSAGE_PLACE_FIRST:
        return manner->carries && rules->facts.places_first &&
               (rules->used[FIRST] || rules->used[SECOND]);
    case MESSAGE_IN_CHECK: return manner->carries && aids_danger_variable(rules);
    default: return false;
    }
}

bool aids_say(const Scene *scene, Message message)
{
    const Description *game = scene->game;
    bool explains = has_frill(game, FRILL_RULES);
    switch (message) {
    case MESSAGE_HELP: return explains;
    case MESSAGE_YOU_PLAY: return explains && !game->solo && !scene->rules->facts.picks;
    case MESSAGE_CALL_HAND:
        return explains && game->presentation->hand_rests.given && !scene->manner.by_column;
    case MESSAGE_CONFIRM: return aids_type(scene) && game->height > HIGHEST_DIGIT;
    case MESSAGE_UNFINISHED:
    case MESSAGE_RESUME:
    case MESSAGE_NEW_GAME: return aids_resume(game);
    case MESSAGE_HINTED: return aids_hint(game);
    case MESSAGE_HINT:
    case MESSAGE_NO_HINT: return aids_hint(game) && game->solo;
    default: return has_frill(game, FRILL_REASONS) && is_reason(scene, message);
    }
}
