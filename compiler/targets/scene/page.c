/* Lays out the page of rules and keys, and says which keys this game has. */
#include "compiler/targets/scene/page.h"

#include "compiler/language/geometry.h"
#include "compiler/rules/referee/referee.h"
#include "compiler/targets/scene/aids.h"
#include "support/unicode.h"

#include <ctype.h>
#include <string.h>

Names *page_names(Diagnostics *diag, const Rules *rules)
{
    const Description *game = rules->game;
    Wording *wording = NEW(diag->arena, Wording);
    *wording = (Wording){diag, .language = game->presentation->language};
    wording_load(wording, "runtime/rules/prose/words.txt");
    wording_load(wording, "runtime/rules/prose/glossary.txt");
    wording_load(wording, "runtime/targets/scene/page.txt");
    bool crossed = game->presentation->grid == GRID_CROSSED && !game->hexagonal;
    wording_prefer(wording, rules->facts.sows                  ? "pits"
                            : board_is_linked(game) || crossed ? "lines"
                            : game->hexagonal                  ? "hexagons"
                                                               : "squares");
    if (game->solo)
        wording_prefer(wording, "solo");
    Names *names = NEW(diag->arena, Names);
    *names = (Names){diag->arena, wording, game, &rules->facts, .on_screen = true};
    return names;
}

/* French sets a space before some signs, and no line starts with them. */
static bool may_break_at(const char *at)
{
    return !*at || (*at == ' ' && !(at[1] && strchr(":;!?", at[1])));
}

bool page_wrap(Arena *arena, Text paragraph, PageLines *lines)
{
    const char *start = paragraph.text, *end = start + strlen(start);
    bool whole = true;
    while (*(start += strspn(start, " "))) {
        const char *at = start, *cut = NULL;
        for (int column = 0; column < PAGE_COLUMNS && at < end; column++) {
            utf8_next(&at, end);
            cut = may_break_at(at) && at[-1] != ' ' ? at : cut;
        }
        whole &= cut != NULL;
        cut = cut ? cut : at;
        PUSH(arena, *lines,
             (Text){arena_copy(arena, start, (size_t)(cut - start)), paragraph.origin});
        start = cut;
    }
    return whole;
}

static PageLines authors_lines(Diagnostics *diag, const Paragraphs *paragraphs, bool spaced,
                               size_t room)
{
    PageLines lines = {0};
    EACH (paragraph, *paragraphs) {
        if (spaced && lines.count)
            PUSH(diag->arena, lines, (Text){"", paragraph->origin});
        if (!page_wrap(diag->arena, *paragraph, &lines)) {
            diag_error(diag, paragraph->origin,
                       "a word of this text is longer than a line of %d characters", PAGE_COLUMNS);
            break;
        }
        if (lines.count > room) {
            diag_error(diag, paragraph->origin,
                       "this text ends on line %zu, and the page has room for %zu lines of %d "
                       "characters",
                       lines.count, room, PAGE_COLUMNS);
            break;
        }
    }
    return lines;
}

PageLines page_rules(Diagnostics *diag, const Scene *scene, const Names *names)
{
    const Paragraphs *given = &scene->game->presentation->rules;
    return given->count ? authors_lines(diag, given, true, PAGE_ROWS)
                        : summary_of_rules(scene, names);
}

/* A step that can open the game, as it is typed; or NULL. */
static const char *first_step(Arena *arena, const Rules *rules)
{
    Referee *referee = referee_new(arena, rules);
    Moves moves = {0};
    referee_start(referee, rules->game->setups.items, FIRST);
    referee_moves(referee, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        Move move = moves.items[(i + moves.count / 2) % moves.count];
        if (!rules_has_square(rules, move.from) || !rules_has_square(rules, move.to))
            continue;
        Square from = rules_square(rules, move.from), to = rules_square(rules, move.to);
        bool one = move.from == move.to || rules->facts.sows || rules->facts.picks;
        char *typed = arena_printf(arena, "%s%s", square_name(arena, from),
                                   one ? "" : square_name(arena, to));
        for (char *at = typed; *at; at++)
            *at = (char)toupper((unsigned char)*at);
        return typed;
    }
    return NULL;
}

static const char *key_of_space(const Scene *scene)
{
    const Facts *facts = &scene->rules->facts;
    return facts->sows                                    ? "keys.sow"
           : facts->picks                                 ? "keys.pick"
           : facts->moving[FIRST] | facts->moving[SECOND] ? "keys.carry"
           : facts->covers                                ? "keys.cover"
                                                          : "keys.place";
}

static Phrases keys_of_moves(const Scene *scene, const Names *names)
{
    const Description *game = scene->game;
    Wording *wording = names->wording;
    Arena *arena = names->arena;
    Phrases keys = {0};
    const char *arrows =
        WORDS(wording, has_frill(game, FRILL_JOYSTICK) ? "keys.joystick" : "keys.arrows");
    if (scene->manner.by_column) {
        const char *digits = WORDS(wording, "keys.digits", arena_printf(arena, "%X", game->width));
        if (has_frill(game, FRILL_CURSOR)) {
            PUSH(arena, keys, WORDS(wording, "keys.column", arrows));
            PUSH(arena, keys, WORDS(wording, "keys.drop"));
        }
        PUSH(arena, keys, WORDS(wording, "keys.digit", digits));
        return keys;
    }
    if (game->presentation->hand_rests.given)
        PUSH(arena, keys, WORDS(wording, "keys.rest"));
    PUSH(arena, keys, WORDS(wording, "keys.hand", arrows));
    PUSH(arena, keys, WORDS(wording, key_of_space(scene)));
    if (scene->rules->facts.picks && scene->rules->facts.pins)
        PUSH(arena, keys, WORDS(wording, "keys.done"));
    if (scene->rules->display.chains_may_stop)
        PUSH(arena, keys, WORDS(wording, "keys.stop"));
    const char *step = aids_type(scene) ? first_step(arena, scene->rules) : NULL;
    if (step)
        PUSH(arena, keys, WORDS(wording, "keys.type", step));
    return keys;
}

PageLines page_keys(Diagnostics *diag, const Scene *scene, const Names *names)
{
    const Description *game = scene->game;
    Wording *wording = names->wording;
    Arena *arena = diag->arena;
    if (game->presentation->keys.count)
        return authors_lines(diag, &game->presentation->keys, false, PAGE_ROWS - SIDE_ROWS);
    Phrases keys = keys_of_moves(scene, names);
    Phrases short_ones = {0};
    if (has_frill(game, FRILL_UNDO))
        PUSH(arena, short_ones, WORDS(wording, "keys.undo"));
    if (aids_hint(game))
        PUSH(arena, short_ones, WORDS(wording, "keys.hint"));
    bool restarts = game->solo && game->setups.count == 1 && !aids_resume(game);
    if (has_frill(game, FRILL_MENU_KEY))
        PUSH(arena, short_ones, WORDS(wording, restarts ? "keys.restart" : "keys.menu"));
    PUSH(arena, keys, wording_list(wording, "comma", short_ones));
    PageLines lines = {0};
    EACH (key, keys)
        page_wrap(arena, (Text){.text = phrase_without_traits(*key)}, &lines);
    return lines;
}
