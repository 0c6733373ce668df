#include "compiler/language/choices.h"

#include "compiler/language/grammar.tab.h"
#include "support/spelling.h"

#include <ctype.h>
#include <string.h>

enum { CHOICES_SHOWN = 12 };

/* What newcomers write, and the language's word for it. These are suggested, and never accepted. */
static const char *const near_words[][2] = {{"jump", "hop"},
                                            {"jumping", "hopping"},
                                            {"capture", "take"},
                                            {"captures", "takes"},
                                            {"captured", "taken"},
                                            {"remove", "take"},
                                            {"flip", "turn"},
                                            {"flips", "turns"},
                                            {"put", "place"},
                                            {"if", "when"},
                                            {"line", "row"},
                                            {"back", "backward"},
                                            {"repeats", "occurs"},
                                            {"opponent", "enemy"},
                                            {"friendly", "own"},
                                            {"my", "own"},
                                            {"x", "by"},
                                            {"and", "or"},
                                            {"in", "on"},
                                            {"middle", "centre"},
                                            {"column", "file"},
                                            {"row", "rank"},
                                            {"players", "sides"},
                                            {"tie", "draw"},
                                            {"less", "fewer"},
                                            {"blocked", "stuck"},
                                            {"walk", "step"},
                                            {"grid", "board"},
                                            {"adjacent", "neighbouring"},
                                            {"far", "last"},
                                            {"turns", "moves"},
                                            {"blocked", "missing"},
                                            {"title", "game"},
                                            {"every", "any"},
                                            {"straight", "orthogonally"}};

static const char *const number_words[] = {"zero", "one",   "two",   "three", "four", "five",
                                           "six",  "seven", "eight", "nine",  "ten"};

bool choices_have(const Choices *choices, int kind)
{
    for (int i = 0; i < choices->count; i++)
        if (choices->kinds[i] == kind)
            return true;
    return false;
}

const char *choice_keyword(int kind)
{
    const char *name = grammar_token_name(kind);
    return kind != GAME_EOF && !strchr(name, ' ') ? name : NULL;
}

const char *choice_name(const Description *game, int kind, size_t index)
{
    if (kind == SIDE)
        return index < 2U - game->solo ? game->sides[index].text : NULL;
    if (kind == KIND)
        return index < game->kinds.count ? game->kinds.items[index].name.text : NULL;
    return kind == REGION && index < game->regions.count ? game->regions.items[index].name.text
                                                         : NULL;
}

static const char *list_choices(Reader *reader, const Choices *choices)
{
    Buffer list = {.arena = reader->arena};
    for (int i = 0; i < choices->count; i++) {
        const char *quote = choice_keyword(choices->kinds[i]) ? "'" : "";
        if (i)
            buffer_text(&list, i + 1 < choices->count ? ", " : " or ");
        buffer_printf(&list, "%s%s%s", quote, grammar_token_name(choices->kinds[i]), quote);
    }
    return buffer_string(&list);
}

static const char *nearest_choice(Reader *reader, const Choices *choices, const Token *token)
{
    Spelling spelling = {.typed = token->text};
    size_t digits = strspn(token->text, "0123456789");
    if (digits && choices_have(choices, NUMBER) &&
        tolower((unsigned char)token->text[digits]) == 'x')
        return arena_printf(reader->arena, "%.*s by %s", (int)digits, token->text,
                            token->text + digits + 1);
    for (size_t n = 0; n < COUNT_OF(number_words); n++)
        if (choices_have(choices, NUMBER) && token_is(token, number_words[n]))
            return arena_printf(reader->arena, "%zu", n);
    for (int i = 0; i < choices->count; i++) {
        const char *name;
        for (size_t n = 0; (name = choice_name(reader->game, choices->kinds[i], n)); n++)
            spelling_consider(&spelling, name);
        if (!(name = choice_keyword(choices->kinds[i])))
            continue;
        for (size_t n = 0; n < COUNT_OF(near_words); n++)
            if (token_is(token, near_words[n][0]) && strcmp(name, near_words[n][1]) == 0)
                return name;
        if (strlen(token->text) > 2)
            spelling_consider(&spelling, name);
    }
    return spelling.best;
}

static void list_names(Reader *reader, int kind, const char *what)
{
    Buffer list = {.arena = reader->arena};
    const char *name;
    for (size_t n = 0; n < CHOICES_SHOWN && (name = choice_name(reader->game, kind, n)); n++)
        buffer_printf(&list, "%s%s", n ? ", " : "", name);
    if (list.size)
        diag_note(reader->diag, NOWHERE, "the %ss so far are: %s", what, buffer_string(&list));
}

/* Such a word is more likely to be out of place than to be meant as a name. */
static bool is_keyword(const Token *token)
{
    for (int kind = 0; kind < grammar_token_count(); kind++)
        if (choice_keyword(kind) && token_is(token, choice_keyword(kind)))
            return true;
    return false;
}

void report_misfit(Reader *reader, const Choices *choices, const Token *token, bool opens_sentence)
{
    Diagnostics *diag = reader->diag;
    bool is_word = token->type == TOKEN_WORD;
    const char *what = token->type == TOKEN_STRING ? "a string"
                       : token->type == TOKEN_BLOCK
                           ? "a block"
                           : arena_printf(diag->arena, "'%.40s'", token->text);
    const char *nearest = is_word ? nearest_choice(reader, choices, token) : NULL;
    const char *hint = nearest ? arena_printf(diag->arena, "; did you mean '%s'?", nearest) : "";
    int names = choices_have(choices, KIND) ? KIND : REGION;
    const char *named = names == KIND ? "piece" : "region";
    if (opens_sentence) {
        diag_error(diag, token->origin, "no sentence starts with %s%s", what, hint);
    } else if (choices_have(choices, GAME_EOF) && (token_is(token, ".") || token_is(token, ";"))) {
        diag_error(diag, token->origin, "a sentence ends with its line, and without %s", what);
    } else if (is_word && !nearest && !is_keyword(token) && choices_have(choices, names)) {
        diag_error(diag, token->origin, "no %s is called %s", named, what);
        list_names(reader, names, named);
    } else if (!nearest && choices->count <= CHOICES_SHOWN) {
        diag_error(diag, token->origin, "expected %s, not %s", list_choices(reader, choices), what);
    } else {
        diag_error(diag, token->origin, "%s does not fit here%s", what, hint);
    }
}

void report_short_sentence(Reader *reader, const Choices *choices, Origin end)
{
    if (choices->count <= CHOICES_SHOWN)
        diag_error(reader->diag, end, "the sentence stops short: expected %s",
                   list_choices(reader, choices));
    else
        diag_error(reader->diag, end, "the sentence stops short");
}
