#include "compiler/language/reader.h"

#include "compiler/language/choices.h"
#include "compiler/language/grammar.tab.h"
#include "support/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NO_FIT = -1, LARGEST_NUMBER = 1000000 };

/* Either word of a pair stands for the other, where only the other fits. */
static const char *const synonyms[][2] = {
    {"is", "are"},
    {"has", "have"},
    {"piece", "pieces"},
    {"square", "squares"},
    {"corner", "corners"},
    {"edge", "edges"},
    {"rank", "ranks"},
    {"file", "files"},
    {"centre", "center"},
    {"move", "moves"},
    {"second", "seconds"},
    {"neighbouring", "neighboring"},
    {"run", "runs"},
    {"play", "plays"},
    {"lose", "loses"},
    {"win", "wins"},
    {"draw", "draws"},
    {"take", "takes"},
    {"turn", "turns"},
    {"score", "scores"},
    {"reach", "reaches"},
    {"northeast", "north-east"},
    {"northwest", "north-west"},
    {"southeast", "south-east"},
    {"southwest", "south-west"},
    {"setup", "set-up"},
    {"colour", "color"},
    {"chequered", "checkered"},
    {"capture", "captures"},
    {"loss", "losses"},
    {"enemy", "enemies"},
    {"forward", "forwards"},
    {"backward", "backwards"},
    {"line", "lines"},
    {"group", "groups"},
    {"heap", "heaps"},
    {"pit", "heap"},
    {"connect", "connects"},
    {"anticlockwise", "counterclockwise"},
};

bool word_names(const char *word, const char *name)
{
    static const char *const endings[][2] = {{"", ""},     {"", "s"},        {"", "es"},
                                             {"", "x"},    {"y", "ies"},     {"man", "men"},
                                             {"f", "ves"}, {"oose", "eese"}, {"ouse", "ice"}};
    size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t cut = strlen(endings[i][0]), stem = length - cut;
        if (cut <= length && strcasecmp(name + stem, endings[i][0]) == 0 &&
            strncasecmp(word, name, stem) == 0 && strcasecmp(word + stem, endings[i][1]) == 0)
            return true;
    }
    return false;
}

static int find_keyword(const Choices *choices, const char *word)
{
    for (int i = 0; i < choices->count; i++) {
        const char *name = choice_keyword(choices->kinds[i]);
        if (name && strcasecmp(name, word) == 0)
            return choices->kinds[i];
    }
    return NO_FIT;
}

static int find_synonym(const Choices *choices, const char *word)
{
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        for (int one = 0; one < 2; one++)
            if (strcasecmp(synonyms[i][one], word) == 0 &&
                find_keyword(choices, synonyms[i][!one]) != NO_FIT)
                return find_keyword(choices, synonyms[i][!one]);
    return NO_FIT;
}

static int find_name(const Reader *reader, const Choices *choices, const char *word, bool plural,
                     int *index)
{
    for (int i = 0; i < choices->count; i++) {
        const char *name;
        for (*index = 0; (name = choice_name(reader->game, choices->kinds[i], (size_t)*index));
             ++*index)
            if (plural ? word_names(word, name) : strcasecmp(word, name) == 0)
                return choices->kinds[i];
    }
    return NO_FIT;
}

static int classify_number(const Choices *choices, const Token *token, GAME_STYPE *value)
{
    double number = strtod(token->text, NULL);
    number = number > LARGEST_NUMBER    ? LARGEST_NUMBER
             : number < -LARGEST_NUMBER ? -LARGEST_NUMBER
                                        : number;
    bool whole = !strchr(token->text, '.');
    if (whole && choices_have(choices, NUMBER)) {
        value->number = (int)number;
        return NUMBER;
    }
    if (choices_have(choices, THOUSANDTHS)) {
        value->number = (int)(1000 * number + 0.001);
        return THOUSANDTHS;
    }
    return NO_FIT;
}

static int classify_word(const Reader *reader, const Choices *choices, const Token *token,
                         GAME_STYPE *value)
{
    const char *word = token->text;
    int kind = find_name(reader, choices, word, false, &value->number);
    if (kind == NO_FIT)
        kind = find_name(reader, choices, word, true, &value->number);
    if (kind == NO_FIT)
        kind = find_keyword(choices, word);
    if (kind == NO_FIT)
        kind = find_synonym(choices, word);
    if (kind == NO_FIT && choices_have(choices, SQUARE) &&
        square_read(word, &value->square) == strlen(word))
        kind = SQUARE;
    return kind;
}

static bool is_one_character(const char *text)
{
    const char *end = text + strlen(text);
    utf8_next(&text, end);
    return text == end;
}

/* What the token is here, and its value. */
static int classify(const Reader *reader, const Choices *choices, const Token *token,
                    GAME_STYPE *value)
{
    int kind = NO_FIT;
    if (token->type == TOKEN_NUMBER)
        kind = classify_number(choices, token, value);
    else if (token->type == TOKEN_WORD || token->type == TOKEN_SIGN)
        kind = classify_word(reader, choices, token, value);
    if (kind != NO_FIT)
        return kind;
    value->text = (Text){token->text, token->origin};
    if (token->type == TOKEN_STRING || token->type == TOKEN_BLOCK)
        kind = token->type == TOKEN_STRING ? STRING : BLOCK;
    else if (choices_have(choices, LETTER) && is_one_character(token->text))
        kind = LETTER;
    else if (token->type != TOKEN_SIGN)
        kind = choices_have(choices, MOVE) ? MOVE : WORD;
    return choices_have(choices, kind) ? kind : NO_FIT;
}

/* `the`, `a` or `an` may stand before pieces or squares, and means nothing. */
static bool is_article(const Reader *reader, const Choices *choices, const Token *token)
{
    static const char *const nouns[] = {
        "enemy",  "empty",   "pieces", "board", "position", "first",        "last",   "edge",
        "corner", "centre",  "dark",   "light", "runs",     "neighbouring", "groups", "line",
        "score",  "highest", "lowest", "store", "heap",     "starting",     "chain"};
    if (!token_is(token, "the") && !token_is(token, "a") && !token_is(token, "an"))
        return false;
    GAME_STYPE value;
    int next = classify(reader, choices, token + 1, &value);
    for (size_t i = 0; i < COUNT_OF(nouns); i++)
        if (next == find_keyword(choices, nouns[i]) && next != NO_FIT)
            return true;
    if (!choices_have(choices, KIND) && !choices_have(choices, REGION) &&
        find_keyword(choices, "enemy") == NO_FIT)
        return false;
    /* A word that fits nowhere is the better one to blame. */
    return next == SIDE || next == KIND || next == REGION ||
           (next == NO_FIT && token[1].type == TOKEN_WORD && strlen(token[1].text) > 2);
}

/* A comma before a clause means nothing either. The grammar could not tell it from one in a list.
 */
static bool opens_clause(const Reader *reader, const Choices *choices, const Token *comma)
{
    static const char *const openers[] = {"then",   "when",  "take",     "play", "place",
                                          "remove", "shoot", "skipping", "into"};
    static const Choices names = {{SIDE, KIND, REGION}, 3};
    int index;
    for (size_t i = 0; token_is(comma, ",") && i < COUNT_OF(openers); i++)
        if (token_is(comma + 1, openers[i]))
            return find_keyword(choices, openers[i]) != NO_FIT &&
                   find_name(reader, &names, openers[i], true, &index) == NO_FIT;
    return false;
}

/* One try at parsing a sentence. */
typedef struct {
    const Token *plain;  /* is to be read as a keyword, though it is a name too */
    const Token *shadow; /* the last that was read as a name, though it is a keyword too */
    const Token *misfit; /* NULL if the sentence stopped short */
    Choices choices;     /* where it failed */
} Attempt;

static Origin end_of(const Sentence *sentence)
{
    Origin last = sentence->items[sentence->count - 1].origin;
    return (Origin){last.source, last.offset + last.length, 0};
}

static bool feed(Reader *reader, game_pstate *parser, const Sentence *sentence, Attempt *attempt)
{
    Choices *choices = &attempt->choices;
    GAME_STYPE value = {0};
    EACH (token, *sentence) {
        choices->count = grammar_expected(parser, choices->kinds, MAX_CHOICES);
        bool is_last = token + 1 == sentence->items + sentence->count;
        if (!is_last && opens_clause(reader, choices, token))
            continue;
        int kind = token == attempt->plain ? find_keyword(choices, token->text)
                                           : classify(reader, choices, token, &value);
        if ((kind == SIDE || kind == KIND || kind == REGION) &&
            find_keyword(choices, token->text) != NO_FIT)
            attempt->shadow = token;
        Origin origin = token->origin;
        if (kind != NO_FIT) {
            game_push_parse(parser, kind, &value, &origin, reader);
        } else if (is_last || !is_article(reader, choices, token)) {
            attempt->misfit = token;
            return false;
        }
    }
    choices->count = grammar_expected(parser, choices->kinds, MAX_CHOICES);
    if (!choices_have(choices, GAME_EOF))
        return false;
    Origin end = end_of(sentence);
    game_push_parse(parser, GAME_EOF, &value, &end, reader);
    return true;
}

/* Returns whether the sentence has the form of one. */
static bool try_parsing(Reader *reader, const Sentence *sentence, int opening, Attempt *attempt)
{
    game_pstate *parser = game_pstate_new();
    GAME_STYPE value = {0};
    Origin origin = sentence->items[0].origin;
    game_push_parse(parser, opening, &value, &origin, reader);
    bool fits = feed(reader, parser, sentence, attempt);
    game_pstate_delete(parser);
    return fits;
}

/* The first attempt is the one to report. */
static bool parse_as(Reader *reader, const Sentence *sentence, int opening, Attempt *attempt)
{
    int errors = reader->diag->errors;
    *attempt = (Attempt){0};
    return try_parsing(reader, sentence, opening, attempt) ||
           (attempt->shadow && reader->diag->errors == errors &&
            try_parsing(reader, sentence, opening, &(Attempt){.plain = attempt->shadow}));
}

/* A region may have the name of a side, or of any keyword. So a sentence is read as one about a
 * region, such as `throne is hostile`, only after it has failed as any other. */
static bool may_be_of_region(const Sentence *sentence, const Attempt *failed)
{
    bool has_verb = false;
    EACH (token, *sentence) {
        if (token_is(token, "hostile"))
            return !token_is(sentence->items, "empty");
        has_verb |= token_is(token, "is") || token_is(token, "are");
    }
    return has_verb && failed->misfit == sentence->items;
}

bool reader_goes_on(const Reader *reader)
{
    return reader->diag->errors <= DIAGNOSTICS_KEPT && reader->words <= MAX_WORDS;
}

void reader_parse(Reader *reader, const Sentence *sentence, Context context)
{
    if (!reader_goes_on(reader))
        return;
    reader->words += sentence->count;
    if (reader->words > MAX_WORDS) {
        refuse_more_words(reader->diag, sentence->items->origin);
        return;
    }
    static const int openings[] = {
        [CONTEXT_FILE] = IN_FILE, [CONTEXT_EXAMPLE] = IN_EXAMPLE, [CONTEXT_OPPONENT] = IN_OPPONENT};
    Attempt attempt, of_region;
    int errors = reader->diag->errors;
    if (parse_as(reader, sentence, openings[context], &attempt))
        return;
    bool may_blame_opening = true;
    if (context == CONTEXT_FILE && reader->diag->errors == errors &&
        may_be_of_region(sentence, &attempt)) {
        if (parse_as(reader, sentence, OF_REGION, &of_region))
            return;
        bool names_one = sentence->count > 2 && token_is(sentence->items + 2, "hostile");
        may_blame_opening &= !names_one;
        if (attempt.misfit && (names_one || !of_region.misfit || of_region.misfit > attempt.misfit))
            attempt = of_region;
    }
    if (context == CONTEXT_FILE && report_unsayable(reader, sentence, attempt.misfit))
        return;
    if (attempt.misfit)
        report_misfit(reader, &attempt.choices, attempt.misfit,
                      may_blame_opening && attempt.misfit == sentence->items);
    else
        report_short_sentence(reader, &attempt.choices, end_of(sentence));
    if (attempt.shadow)
        diag_note(reader->diag, attempt.shadow->origin,
                  "'%s' is read here as the name that you gave, not as the language's own word",
                  attempt.shadow->text);
    reader_suggest_forms(reader, sentence, context);
}

void reader_parse_stretch(Reader *reader, Origin stretch, Context context)
{
    Sentences sentences = {0};
    if (reader_goes_on(reader))
        sentences_scan(reader->diag, stretch, &sentences);
    EACH (sentence, sentences)
        reader_parse(reader, sentence, context);
}

int reader_range(Reader *reader, int number, int least, int most, const char *what, Origin origin)
{
    if (number >= least && number <= most)
        return number;
    diag_error(reader->diag, origin, "%s must be from %d to %d, not %.20s", what, least, most,
               origin_text(reader->arena, origin));
    return number < least ? least : most;
}

void reader_refuse_repeat(Reader *reader, bool repeated, Origin origin)
{
    if (repeated)
        diag_error(reader->diag, origin, "the sentence has already said this");
}

bool reader_once(Reader *reader, Origin earlier, Origin now, const char *what)
{
    if (earlier.source != now.source)
        return true;
    diag_error(reader->diag, now, "%s is given twice", what);
    diag_note(reader->diag, earlier, "it was first given here");
    return false;
}

void set_flag(Reader *reader, Flag *flag, Origin origin)
{
    if (flag->given) {
        diag_error(reader->diag, origin, "this has already been said");
        diag_note(reader->diag, flag->origin, "it was said here");
    }
    *flag = (Flag){true, origin};
}

Rows reader_rows(Reader *reader, Origin block)
{
    Origin inside = block_inside(block), row = {block.source, 0, 0};
    const char *text = block.source->text;
    Rows rows = {0};
    for (uint32_t at = inside.offset, end = at + inside.length;
         at <= end && reader_goes_on(reader);) {
        uint32_t blank = (uint32_t)blank_length(text + at);
        if (at == end || text[at] == '\n') {
            if (row.length)
                PUSH(reader->arena, rows, row);
            reader->words += row.length > 0;
            if (reader->words > MAX_WORDS)
                refuse_more_words(reader->diag, row);
            row.length = 0;
        } else if (!blank) {
            row.offset = row.length ? row.offset : at;
            row.length = at + 1 - row.offset;
        }
        at += blank ? blank : 1;
    }
    return rows;
}
