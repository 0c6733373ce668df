/* Three passes over the lines: to reserve the signs that are in use, to replace the letters, and to
 * have them drawn again wherever the program makes a new table of symbols. */
#include "compiler/program/typein/accents.h"

#include "compiler/program/typein/scan.h"
#include "compiler/targets/scene/letters.h"
#include "listings/basic/number.h"
#include "support/unicode.h"

#include <string.h>

enum { FIRST_ACCENTED = 0xA0, NO_SYMBOLS = 256 };

typedef enum { IN_CODE, IN_TEXT, IN_REMARK } Setting;

/* A line with one byte for each character, so that it is as long as it will be once written. */
typedef struct {
    Scan scan;
    Setting *settings; /* by character of the body */
} Outline;

static bool is_accented(uint32_t character)
{
    return character >= FIRST_ACCENTED && character != UNICODE_INVALID;
}

static void mark_text(const Outline *outline, const BasicItem *keyword)
{
    bool is_remark = keyword->keyword->followed_by == BASIC_FOLLOWED_BY_COMMENT;
    const char *text = outline->scan.text;
    for (size_t i = keyword->end; text[i]; i++) {
        Setting *setting = &outline->settings[i - LISTING_BLANKED_BODY];
        if (!is_remark && *setting == IN_CODE && text[i] == ':')
            return;
        *setting = is_remark ? IN_REMARK : IN_TEXT;
    }
}

static void outline_line(Arena *arena, const NumberedLine *line, Outline *outline)
{
    Buffer body = {.arena = arena};
    const char *end = line->body + strlen(line->body);
    outline->settings = NEW_ARRAY(arena, Setting, (size_t)(end - line->body) + 1);
    bool quoted = false;
    for (const char *at = line->body; at < end;) {
        uint32_t character = utf8_next(&at, end);
        quoted ^= character == '"';
        outline->settings[body.size] = quoted ? IN_TEXT : IN_CODE;
        buffer_byte(&body, character < ASCII_COUNT ? character : '~');
    }
    NumberedLine *plain = NEW(arena, NumberedLine);
    *plain = (NumberedLine){line->number, buffer_string(&body), line->origin};
    scan_line(arena, plain, &outline->scan);
    for (size_t i = 0; i < outline->scan.tokens.item_count; i++) {
        const BasicItem *item = &outline->scan.tokens.items[i];
        if (item->keyword && (item->keyword->followed_by == BASIC_FOLLOWED_BY_DATA ||
                              item->keyword->followed_by == BASIC_FOLLOWED_BY_COMMENT))
            mark_text(outline, item);
    }
}

/* The whole number that follows the item, perhaps after a bracket; -1 if there is none. */
static long number_after(const Scan *scan, const BasicItem *item, const char **end)
{
    const char *text = scan->text + item->end;
    text += strspn(text, " (");
    if (!basic_is_digit(*text) && *text != '&')
        return -1;
    BasicNumber number = basic_read_number(text);
    *end = number.end;
    return number.fate == BASIC_NUMBER_READ && number.token != BASIC_REAL ? (long)number.integer
                                                                          : -1;
}

static void reserve_code(Alphabet *alphabet, long code)
{
    if (code >= 0 && code < ASCII_COUNT)
        alphabet->shows[code] = (uint32_t)code;
}

/* A sign is in use if a text holds it, if CHR$ or SYMBOL names it, or if USING would obey it. */
static void reserve_signs(Alphabet *alphabet, const Outline *outline)
{
    const Scan *scan = &outline->scan;
    for (size_t i = 0; scan->line->body[i]; i++) {
        if (outline->settings[i] == IN_TEXT)
            reserve_code(alphabet, scan->line->body[i]);
    }
    for (size_t i = 0; i < scan->tokens.item_count; i++) {
        const BasicItem *item = &scan->tokens.items[i];
        const char *end;
        if (scan_is_keyword(item, "CHR$") || scan_is_keyword(item, "SYMBOL"))
            reserve_code(alphabet, number_after(scan, item, &end));
        if (!scan_is_keyword(item, "USING"))
            continue;
        for (const char *sign = "\\_#$&*+"; *sign; sign++)
            reserve_code(alphabet, *sign);
    }
}

/* A letter outside any text is left for the listing to refuse. */
static const char *with_signs(Alphabet *alphabet, const NumberedLine *line, const Setting *setting)
{
    Arena *arena = alphabet->diag->arena;
    Buffer body = {.arena = arena};
    const char *end = line->body + strlen(line->body);
    for (const char *at = line->body, *next = at; at < end; at = next, setting++) {
        if (!is_accented(utf8_next(&next, end)) || *setting == IN_CODE) {
            buffer_add(&body, at, (size_t)(next - at));
            continue;
        }
        Text letter = {arena_copy(arena, at, (size_t)(next - at)), line->origin};
        buffer_text(&body, *setting == IN_REMARK ? scene_plain_text(arena, letter.text)
                                                 : alphabet_write(alphabet, letter).typed);
    }
    return buffer_string(&body);
}

static bool ends_statement(const char *text)
{
    const char *end;
    text = basic_skip_blanks(text);
    const BasicKeyword *keyword = basic_match_keyword(text, BASIC_1_1, &end);
    return strchr(":'", *text) || (keyword && keyword->token == BASIC_ELSE);
}

/* SYMBOL AFTER gives every character its usual shape back, so each is followed by a GOSUB. */
static const char *with_calls(Diagnostics *diag, const Scan *scan, Accents *accents, Origin *claim)
{
    Buffer body = {.arena = diag->arena};
    size_t done = 0;
    for (size_t i = 0; i < scan->tokens.item_count; i++) {
        const BasicItem *item = &scan->tokens.items[i];
        bool is_table = i && scan_is_keyword(item - 1, "SYMBOL") && scan_is_keyword(item, "AFTER");
        if (is_table || scan_is_keyword(item, "MEMORY"))
            *claim = scan_origin(scan, item);
        const char *end = "";
        long first = is_table ? number_after(scan, item, &end) : NO_SYMBOLS;
        if (first == NO_SYMBOLS)
            continue;
        accents->is_called = true;
        if (first < 0 || first > accents->first_code || !ends_statement(end)) {
            diag_error(diag, *claim, "the accented letters need a plain number up to %d here",
                       accents->first_code);
            continue;
        }
        size_t place = (size_t)(end - scan->text) - LISTING_BLANKED_BODY;
        buffer_add(&body, scan->line->body + done, place - done);
        buffer_text(&body, ":GOSUB @@{" ACCENTS_LABEL "}");
        buffer_text(&body, basic_is_letter(*end) ? " " : "");
        done = place;
    }
    buffer_text(&body, scan->line->body + done);
    return buffer_string(&body);
}

static void add_calls(Diagnostics *diag, NumberedLines lines, Accents *accents)
{
    Origin claim = NOWHERE;
    EACH (line, lines) {
        Scan scan;
        scan_line(diag->arena, line, &scan);
        line->body = with_calls(diag, &scan, accents, &claim);
    }
    if (claim.source && !accents->is_called)
        diag_error(diag, claim,
                   "a program that arranges its memory must make room for its accented letters: "
                   "write SYMBOL AFTER 256:MEMORY ...:SYMBOL AFTER %d",
                   accents->first_code);
}

static bool has_accents(NumberedLines lines)
{
    EACH (line, lines) {
        for (const char *at = line->body; *at; at++) {
            if ((uint8_t)*at >= ASCII_COUNT)
                return true;
        }
    }
    return false;
}

Accents accents_write(Diagnostics *diag, NumberedLines lines)
{
    Accents accents = {.first_code = NO_SYMBOLS};
    if (!has_accents(lines))
        return accents;
    Alphabet alphabet = {diag, .words = &accents.words};
    const Setting **settings = NEW_ARRAY(diag->arena, const Setting *, lines.count);
    EACH (line, lines) {
        Outline outline;
        outline_line(diag->arena, line, &outline);
        reserve_signs(&alphabet, &outline);
        settings[line - lines.items] = outline.settings;
    }
    for (size_t i = 0; i < lines.count && diag->errors <= DIAGNOSTICS_KEPT; i++)
        lines.items[i].body = with_signs(&alphabet, &lines.items[i], settings[i]);
    EACH (glyph, accents.words.letters)
        accents.first_code = glyph->code < accents.first_code ? glyph->code : accents.first_code;
    if (accents.words.letters.count)
        add_calls(diag, lines, &accents);
    return accents;
}
