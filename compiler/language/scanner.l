/* Cuts a description into sentences and tokens. A block in braces is one token, because only its
 * sentence knows whether it holds a picture, where # and " are drawing, or more sentences. */
%top{
#include "compiler/language/tokens.h"
struct Scan;
}

%{
#include <string.h>

enum { LONGEST_WORD = 200, LONGEST_STRING = 4096 };

typedef struct Scan {
    Diagnostics *diag;
    Sentences *sentences;
    Sentence sentence;
    Origin here, brace;
    size_t words;
    bool faulty;
} Scan;

#define YY_USER_ACTION                                                                             \
    yyextra->here.offset += yyextra->here.length;                                                  \
    yyextra->here.length = (uint32_t)yyleng;

static void add_token(Scan *scan, TokenType type, const char *text, Origin origin);
static void add_plain(Scan *scan, TokenType type);
static void add_string(Scan *scan);
static void rejoin_sentence(Scan *scan);
static bool opens_prose(const Scan *scan);
static void fault(Scan *scan, Origin origin, const char *message);
static bool end_sentence(Scan *scan);
%}

%option reentrant prefix="game_" extra-type="struct Scan *" 8bit
%option noyywrap nounput noinput nodefault never-interactive warn
%x BLOCK PROSE

BLANK   [ \t\f\x1A]|\xC2\xA0|\xE2\x80[\x87\x89\x8B\xAF]|\xE3\x80\x80
MORE    [\x80-\xBF]
LETTER  [A-Za-z_]|[\xC3-\xDF]{MORE}
CURLY   \xE2\x80[\x9C\x9D\x9E]
NOT_CURLY [^"\\\n\xE2]|\xE2[^\x80]|\xE2\x80[^\x9C\x9D\x9E]
ESCAPE  \\[^\n\xE2]|\\\xE2{MORE}{MORE}
INSIDE  ([^"\\\n]|{ESCAPE})*

%%

({BLANK})+|#.*                  ;
\n                              if (!end_sentence(yyextra)) return 0;
-?[0-9]+(\.[0-9]+)?             add_plain(yyextra, TOKEN_NUMBER);
({LETTER}|[0-9])(-?({LETTER}|[0-9]))* add_plain(yyextra, TOKEN_WORD);
[A-Za-z]?[0-9]+([-/=]({LETTER}|[0-9])+)+ add_plain(yyextra, TOKEN_WORD);

\"{INSIDE}\"                                  |
{CURLY}({NOT_CURLY}|{ESCAPE})*({CURLY}|\")    |
\xC2\xAB([^\xC2\n]|\xC2[^\xBB])*\xC2\xBB    add_string(yyextra);
\"{INSIDE}|{CURLY}({NOT_CURLY}|{ESCAPE})*|\xC2\xAB([^\xC2\n]|\xC2[^\xBB])* {
    fault(yyextra, yyextra->here, "this string has no closing quote");
}

"{" {
    yyextra->brace = yyextra->here;
    rejoin_sentence(yyextra);
    BEGIN(opens_prose(yyextra) ? PROSE : BLOCK);
}
<BLOCK>[^"{}]+                  ;
<PROSE>[^"#{}]+|#.*             ;
<BLOCK,PROSE>\"{INSIDE}\"       ;
<BLOCK,PROSE>\"{INSIDE} {
    /* A quote that is not closed leaves the line's last brace to end the block. Going back any
     * further would read the line again for each quote in it. */
    const char *brace = strrchr(yytext, '}');
    if (brace) {
        yyextra->here.length = (uint32_t)(brace - yytext);
        yyless((int)yyextra->here.length);
    }
}
<BLOCK,PROSE>"}" {
    add_token(yyextra, TOKEN_BLOCK, "{", origin_span(yyextra->brace, yyextra->here));
    BEGIN(INITIAL);
}
<BLOCK,PROSE>"{" {
    fault(yyextra, yyextra->brace, "this { is not closed before the next one");
}
<BLOCK,PROSE><<EOF>> {
    fault(yyextra, yyextra->brace, "this { is never closed");
    return 0;
}

[\x01-\x1F\x7F] {
    fault(yyextra, yyextra->here, "this is a control character, such as a terminal's colours leave");
}
.|[\xC2-\xF4]{MORE}+            add_plain(yyextra, TOKEN_SIGN);
<<EOF>>                         { end_sentence(yyextra); return 0; }

%%

static void fault(Scan *scan, Origin origin, const char *message)
{
    if (!scan->faulty)
        diag_error(scan->diag, origin, "%s", message);
    scan->faulty = true;
}

static void add_token(Scan *scan, TokenType type, const char *text, Origin origin)
{
    if (scan->sentence.count == MAX_TOKENS)
        fault(scan, origin, "this sentence is too long: the limit is 500 words and signs");
    else
        PUSH(scan->diag->arena, scan->sentence, (Token){type, text, origin, token_key(text)});
}

static void add_plain(Scan *scan, TokenType type)
{
    if (!scan->faulty && scan->here.length > LONGEST_WORD)
        fault(scan, scan->here, "this word is too long: the limit is 200 bytes");
    if (!scan->faulty)
        add_token(scan, type, origin_text(scan->diag->arena, scan->here), scan->here);
}

/* A brace that starts a line belongs to the sentence above. */
static void rejoin_sentence(Scan *scan)
{
    if (scan->sentence.count || scan->faulty || !scan->sentences->count)
        return;
    scan->sentence = scan->sentences->items[--scan->sentences->count];
    scan->words -= scan->sentence.count;
}

/* Whether the block holds sentences, and so may have comments, with braces in them. */
static bool opens_prose(const Scan *scan)
{
    const Token *first = scan->sentence.items;
    return first && (token_is(first, "example") || token_is(first, "opponent"));
}

static size_t quote_length(const char *at)
{
    return *at == '"' ? 1 : *at == '\xC2' ? 2 : 3;
}

/* A word processor curls the quote of \" too, and puts spaces inside guillemets. */
static void add_string(Scan *scan)
{
    const char *at = scan->here.source->text + scan->here.offset, *end = at + scan->here.length;
    bool guillemets = *at == '\xC2';
    end -= end[-1] == '"' ? 1 : quote_length(at);
    at += quote_length(at);
    at += guillemets ? blank_length(at) : 0;
    if (end - at > LONGEST_STRING)
        fault(scan, scan->here, "this string is too long: the limit is 4096 bytes");
    if (scan->faulty)
        return;
    Buffer text = {.arena = scan->diag->arena};
    while (at < end && !scan->faulty) {
        size_t blank = blank_length(at);
        if (blank && !(guillemets && at + blank == end))
            buffer_byte(&text, ' ');
        if (blank) {
            at += blank;
        } else if (*at != '\\') {
            buffer_byte(&text, (unsigned char)*at++);
        } else if (at[1] == '\\' || at[1] == '"' || strncmp(at + 1, "\u201C", 3) == 0 ||
                   strncmp(at + 1, "\u201D", 3) == 0) {
            buffer_byte(&text, at[1] == '\\' ? '\\' : '"');
            at += at[1] == '\xE2' ? 4 : 2;
        } else {
            fault(scan, (Origin){scan->here.source, (uint32_t)(at - scan->here.source->text), 1},
                  "in a string, write \\\" for a quote and \\\\ for a backslash");
        }
    }
    add_token(scan, TOKEN_STRING, buffer_string(&text), scan->here);
}

/* Returns false when there is no point in reading on. */
static bool end_sentence(Scan *scan)
{
    scan->words += scan->sentence.count;
    bool full = scan->sentence.count && scan->words > MAX_WORDS;
    if (full)
        refuse_more_words(scan->diag, scan->sentence.items[0].origin);
    else if (scan->sentence.count && !scan->faulty)
        PUSH(scan->diag->arena, *scan->sentences, scan->sentence);
    scan->sentence = (Sentence){0};
    scan->faulty = false;
    return !full && scan->diag->errors <= DIAGNOSTICS_KEPT;
}

void sentences_scan(Diagnostics *diag, Origin stretch, Sentences *sentences)
{
    /* NULs may pad the end of a file. flex takes quadratic time over any that it meets. */
    const char *text = stretch.source->text + stretch.offset;
    while (stretch.length && !text[stretch.length - 1])
        stretch.length--;
    const char *nul = memchr(text, 0, stretch.length);
    if (nul) {
        diag_error(diag, (Origin){stretch.source, stretch.offset + (uint32_t)(nul - text), 1},
                   "this is a NUL byte, so the file is not a text");
        return;
    }
    Scan scan = {diag, sentences, .here = {stretch.source, stretch.offset, 0}};
    yyscan_t scanner;
    game_lex_init_extra(&scan, &scanner);
    game__scan_bytes(text, (int)stretch.length, scanner);
    game_lex(scanner);
    game_lex_destroy(scanner);
}
