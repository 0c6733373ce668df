/* Names are given last, in the finished text, so the templates and the translator know nothing of
 * them. The author's names win: a variable that had one of them gets a digit after its own. */
#include "compiler/language/variable_names.h"
#include "compiler/targets/basic/edition.h"
#include "listings/basic/keywords.h"

#include <string.h>
#include <strings.h>

/* An array has its bracket: to BASIC, `c` and `c(` are different variables. */
static const char *const usual_names[HOLDINGS] = {
    [HOLDS_BOARD] = "b(",      [HOLDS_TURN] = "tn",        [HOLDS_PAGE] = "pg",
    [HOLDS_COLUMN] = "h",      [HOLDS_COLOUR] = "s",       [HOLDS_ROW_LENGTH] = "ct",
    [HOLDS_WINNER] = "rs",     [HOLDS_CONTENT] = "xp",     [HOLDS_WINNING_SQUARE] = "wq",
    [HOLDS_MOVE_COUNT] = "mc", [HOLDS_PIECE_COUNT] = "np", [HOLDS_HEIGHT] = "hg"};

typedef struct {
    Arena *arena;
    Renamings variables; /* each that has been met */
} Namer;

static Renaming *find_variable(const Renamings *variables, const char *usual)
{
    EACH (variable, *variables)
        if (strcasecmp(variable->usual, usual) == 0)
            return variable;
    return NULL;
}

/* Past whatever starts at `at` and cannot hold a variable; `at` itself if a variable starts. */
static const char *skip_other(Arena *arena, const char *at)
{
    const char *end = at + 1;
    if (*at == '"')
        return end + strcspn(end, "\"") + (strchr(end, '"') != NULL);
    if (*at == '@' && *end == '@')
        return listing_next_reference(arena, at).end;
    if (*at == '\'')
        return at + strlen(at);
    if (!basic_is_letter(*at)) {
        while ((*at == '&' || *at == '|' || basic_is_digit(*at)) && basic_is_name_character(*end))
            end++;
        return end;
    }
    const BasicKeyword *keyword = basic_match_keyword(at, BASIC_1_0, &end);
    if (!keyword)
        return at;
    if (keyword->followed_by == BASIC_FOLLOWED_BY_COMMENT)
        return at + strlen(at);
    /* The letters after DEFINT, and a function's name after FN, name no variable either. */
    if (keyword->followed_by == BASIC_FOLLOWED_BY_DATA)
        while (*end && *end != ':')
            end = *end == '"' ? skip_other(arena, end) : end + 1;
    while (keyword->token == BASIC_FN && basic_is_name_character(*end))
        end++;
    return end;
}

/* Notes a variable, and gives the name that it has so far. */
static const char *present_name(Namer *namer, const char *usual)
{
    const Renaming *known = find_variable(&namer->variables, usual);
    if (!known)
        PUSH(namer->arena, namer->variables, (Renaming){usual, usual, NOWHERE});
    return known && known->name != known->usual ? known->name : usual;
}

static const char *rename_in(void *context, const char *line)
{
    Namer *namer = context;
    Buffer renamed = {.arena = namer->arena};
    bool erasing = false; /* ERASE takes arrays without their brackets */
    for (const char *at = line, *end; *at; at = end) {
        end = skip_other(namer->arena, at);
        if (end > at) {
            if (basic_is_letter(*at) || *at == ':')
                erasing = strncasecmp(at, "ERASE", strlen("ERASE")) == 0;
            buffer_add(&renamed, at, (size_t)(end - at));
            continue;
        }
        while (basic_is_name_character(*end))
            end++;
        end += *end == '$' || *end == '!';
        end += *end == '(';
        buffer_text(&renamed,
                    present_name(namer, arena_printf(namer->arena, "%.*s%s", (int)(end - at), at,
                                                     erasing ? "(" : "")));
        renamed.size -= erasing;
    }
    return buffer_string(&renamed);
}

static bool is_taken(const Namer *namer, const Renaming *except, const char *name)
{
    EACH (variable, namer->variables)
        if (variable != except && strcasecmp(variable->name, name) == 0)
            return true;
    return false;
}

static void make_way(Namer *namer, Renaming *variable)
{
    int stem = (int)strcspn(variable->usual, "(");
    for (int number = 2; is_taken(namer, variable, variable->name); number++)
        variable->name = arena_printf(namer->arena, "%.*s%d%s", stem, variable->usual, number,
                                      variable->usual + stem);
}

Renamings edition_name_variables(Diagnostics *diag, ListingBuilder *builder, const Scene *scene)
{
    Namer namer = {.arena = diag->arena};
    listing_rewrite(builder, rename_in, &namer);
    for (Holding holding = 0; holding < HOLDINGS; holding++) {
        Text name = scene->game->variable_names[holding];
        Renaming *variable = find_variable(&namer.variables, usual_names[holding]);
        if (!name.text)
            continue;
        if (!variable || (holding == HOLDS_COLUMN && !scene->manner.by_column)) {
            diag_warning(diag, name.origin, "this game's program has no variable for the %s",
                         holding_words[holding]);
            continue;
        }
        variable->name =
            arena_printf(diag->arena, "%s%s", name.text, strchr(variable->usual, '(') ? "(" : "");
        variable->origin = name.origin;
    }
    EACH (variable, namer.variables)
        if (!variable->origin.source)
            make_way(&namer, variable);
    listing_rewrite(builder, rename_in, &namer);
    return namer.variables;
}
