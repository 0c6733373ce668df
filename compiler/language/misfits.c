/* Sentences that are no slip of the pen: they ask for what the language leaves out, or says in
 * quite another way. */
#include "compiler/language/choices.h"

#include "compiler/language/grammar.tab.h"

#include <ctype.h>

static const struct {
    const char *words[8];
    const char *what;
} left_out[] = {
    {{"dice", "die", "roll", "throw", "random", "randomly"}, "dice, and no other chance in play"},
    {{"card", "deck", "deal"}, "cards"},
    {{"hidden", "hide", "secret", "secretly", "reveal", "conceal", "face"}, "hidden pieces"},
    {{"stack", "stacked", "stacking", "unstack"}, "stacks of pieces"},
};

static bool is_declared(const Description *game, const Token *token)
{
    static const int sorts[] = {SIDE, KIND, REGION};
    for (size_t sort = 0; sort < COUNT_OF(sorts); sort++) {
        const char *name;
        for (size_t i = 0; (name = choice_name(game, sorts[sort], i)); i++)
            if (word_names(token->text, name))
                return true;
    }
    return false;
}

static const char *left_out_by(const Description *game, const Token *token)
{
    for (size_t i = 0; token->type == TOKEN_WORD && i < COUNT_OF(left_out); i++)
        for (const char *const *word = left_out[i].words; *word; word++)
            if (word_names(token->text, *word) && !is_declared(game, token))
                return left_out[i].what;
    return NULL;
}

/* Such as `black moves first`, `black starts` or `white plays second`. */
static bool report_who_starts(Reader *reader, const Sentence *sentence)
{
    const Description *game = reader->game;
    const Token *last = &sentence->items[sentence->count - 1];
    bool second = sentence->count == 3 && token_is(last, "second");
    bool says_so = sentence->count == 2 ? token_is(last, "starts") || token_is(last, "begins")
                                        : sentence->count == 3 && token_is(last, "first");
    for (int named = FIRST; named <= SECOND && (says_so || second) && !game->solo; named++) {
        if (!game->sides[named].text || !token_is(sentence->items, game->sides[named].text))
            continue;
        int side = named ^ second;
        diag_error(reader->diag, sentence_origin(sentence),
                   "the side that 'sides' names first is the one that moves first");
        diag_note(reader->diag, game->sides[FIRST].origin, "%s: sides %s, %s",
                  side == FIRST ? "so this says it already" : "so write", game->sides[side].text,
                  game->sides[!side].text);
        if (side == SECOND)
            diag_note(reader->diag, NOWHERE, "%s's 'forward' is then up the page",
                      game->sides[side].text);
        return true;
    }
    return false;
}

/* Where the words around the misfit show what was meant. */
static const char *advice_for(const Description *game, const Sentence *sentence,
                              const Token *misfit)
{
    const Token *first = sentence->items, *last = first + sentence->count - 1;
    if (misfit > first && token_is(misfit - 1, "onto") && token_is(misfit, "own"))
        return "damier's games have no stacks of pieces";
    if (misfit == first + 1 && token_is(first, "take") && isdigit((unsigned char)*misfit->text) &&
        description_has_numbers(game))
        return "write the most that may be taken, as 'up to 3'";
    if (misfit == first + 2 && token_is(first, "picture") && token_is(first + 1, "title"))
        return "the title's picture has to be drawn, in braces";
    if (misfit < last && token_is(misfit, "any") && token_is(misfit + 1, "direction"))
        return "write 'in any direction'";
    return NULL;
}

bool report_unsayable(Reader *reader, const Sentence *sentence, const Token *misfit)
{
    if (report_who_starts(reader, sentence))
        return true;
    const char *advice = misfit ? advice_for(reader->game, sentence, misfit) : NULL;
    if (advice) {
        diag_error(reader->diag, misfit->origin, "%s", advice);
        return true;
    }
    for (const Token *token = misfit; token && token < sentence->items + sentence->count; token++) {
        const char *what = left_out_by(reader->game, token);
        if (what) {
            diag_error(reader->diag, token->origin, "damier's games have no %s", what);
            return true;
        }
    }
    return false;
}
