/* Lines are paired by number. Two that differ as typed may still be the same to BASIC, so they are
 * compared again as LIST would spell them. */
#include "listings/proof.h"

#include "listings/basic/line.h"
#include "listings/basic/spell.h"
#include "listings/codes.h"
#include "listings/data_lines.h"
#include "support/unicode.h"

#include <string.h>

/* A longer difference is shown by its caret alone. */
enum { LONGEST_QUOTED = 16 };

/* The line with capitals outside quotes, and no spaces after its last string. */
static const char *folded(Arena *arena, const char *text)
{
    char *copy = arena_copy(arena, text, strlen(text)), *at = copy;
    bool quoted = false;
    for (; *at; at++) {
        quoted ^= *at == '"';
        *at = (char)(quoted ? *at : basic_upper(*at));
    }
    while (!quoted && at > copy && at[-1] == ' ')
        *--at = '\0';
    return copy;
}

static const char *as_listed(Arena *arena, const char *text)
{
    BasicLine line;
    basic_tokenise_line(text, BASIC_1_1, &line);
    if (line.fate != BASIC_LINE_STORED)
        return text;
    BasicSpeller speller = {.program = {line.bytes, line.size},
                            .version = BASIC_1_1,
                            .mend = true,
                            .text = {.arena = arena}};
    basic_spell_line(&speller, 0);
    return speller.fault ? text : buffer_string(&speller.text);
}

static size_t common_start(const char *a, const char *b)
{
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

/* How far two lines agree; SIZE_MAX if all the way. */
static size_t agreement(Arena *arena, const char *one, const char *other)
{
    const char *a = folded(arena, one), *b = folded(arena, other);
    return strcmp(a, b) == 0 ? SIZE_MAX : common_start(a, b);
}

/* The spelling that agrees for longer is the one whose first difference is the real slip. */
static void compare_line(Arena *arena, Slip slip, Slips *slips)
{
    size_t as_typed = agreement(arena, slip.printed, slip.typed);
    if (as_typed == SIZE_MAX)
        return;
    Slip listed = {slip.number, as_listed(arena, slip.printed), as_listed(arena, slip.typed)};
    size_t respelt = agreement(arena, listed.printed, listed.typed);
    if (respelt != SIZE_MAX)
        PUSH(arena, *slips, respelt > as_typed ? listed : slip);
}

Slips proof_find_slips(Arena *arena, const Listing *listing, NumberedLines typed)
{
    Slips slips = {0};
    unsigned loader = data_find_loader(listing);
    for (size_t p = 0, t = 0; p < listing->lines.count || t < typed.count;) {
        unsigned printed_number = p < listing->lines.count ? listing->lines.items[p].number : ~0U;
        unsigned typed_number = t < typed.count ? typed.items[t].number : ~0U;
        Slip slip = {.number = printed_number < typed_number ? printed_number : typed_number};
        const ListingLine *line = printed_number == slip.number ? &listing->lines.items[p++] : NULL;
        const char *body = typed_number == slip.number ? typed.items[t++].body : NULL;
        if (line && body)
            body = data_as_loaded(arena, line->body, body, slip.number > loader);
        slip.printed = line ? line->text : NULL;
        slip.typed = body ? arena_printf(arena, "%u %s", slip.number, body) : NULL;
        if (slip.printed && slip.typed)
            compare_line(arena, slip, &slips);
        else
            PUSH(arena, slips, slip);
    }
    return slips;
}

static const char *shown(Arena *arena, const char *text, size_t length)
{
    return unicode_printable(arena, (Bytes){(const uint8_t *)text, length});
}

/* In words, since O for 0 is as hard to see here as it was on the screen. */
static const char *named(Arena *arena, const char *text, size_t length)
{
    static const struct {
        char character;
        const char *name;
    } names[] = {{' ', "a space"},      {'0', "the digit 0"},   {'1', "the digit 1"},
                 {'O', "the letter O"}, {'o', "the letter o"},  {'I', "the letter I"},
                 {'l', "the letter l"}, {'\'', "an apostrophe"}};
    for (size_t i = 0; length == 1 && i < COUNT_OF(names); i++) {
        if (*text == names[i].character)
            return names[i].name;
    }
    return arena_printf(arena, "'%s'", shown(arena, text, length));
}

/* `printed` and `typed` are folded, and agree up to `start`. */
static const char *describe(Arena *arena, Slip slip, const char *printed, const char *typed,
                            size_t start)
{
    size_t wanted = strlen(printed) - start, found = strlen(typed) - start;
    while (wanted && found && printed[start + wanted - 1] == typed[start + found - 1]) {
        wanted--;
        found--;
    }
    if (wanted > LONGEST_QUOTED || found > LONGEST_QUOTED)
        return "it differs from here";
    const char *right = named(arena, slip.printed + start, wanted);
    const char *wrong = named(arena, slip.typed + start, found);
    if (!found)
        return arena_printf(arena, "%s is missing", right);
    if (!wanted)
        return arena_printf(arena, "%s should not be there", wrong);
    return arena_printf(arena, "%s should be %s", wrong, right);
}

static void write_line(Buffer *report, const char *heading, const char *text)
{
    if (text)
        buffer_printf(report, "  %-9s%s\n", heading, shown(report->arena, text, strlen(text)));
}

/* Under the first difference; under each of them if nothing has been dropped or added. */
static const char *carets(Arena *arena, const char *printed, const char *typed, size_t start)
{
    char *marks = arena_printf(arena, "%*s^%*s", (int)start, "", (int)strlen(printed), "");
    size_t end = start + 1;
    for (size_t i = end; strlen(printed) == strlen(typed) && i < strlen(printed); i++) {
        if (printed[i] != typed[i]) {
            marks[i] = '^';
            end = i + 1;
        }
    }
    marks[end] = '\0';
    return marks;
}

static void write_slip(Buffer *report, Slip slip)
{
    Arena *arena = report->arena;
    const char *marks = NULL;
    if (slip.printed && slip.typed) {
        const char *printed = folded(arena, slip.printed), *typed = folded(arena, slip.typed);
        size_t start = common_start(printed, typed);
        buffer_printf(report, "Line %u, character %zu: %s\n", slip.number, start + 1,
                      describe(arena, slip, printed, typed, start));
        marks = carets(arena, printed, typed, start);
    } else {
        buffer_printf(report, "Line %u %s\n", slip.number,
                      slip.printed ? "is missing" : "should not be there");
    }
    write_line(report, "printed", slip.printed);
    write_line(report, "typed", slip.typed);
    write_line(report, "", marks);
}

void proof_write_slips(Buffer *report, Slips slips)
{
    EACH (slip, slips)
        write_slip(report, *slip);
}

static const struct {
    const char *heading, *from, *to, *retype, *remove, *total;
} erratum_words[] = {
    {"Erratum:", "from edition", "to edition", "Type these lines. Each follows its check code.",
     "Delete these lines, by typing each number alone:", "After LIST #8, the checker's total is"},
    {"Erratum :", "de l'édition", "à l'édition",
     "Tapez ces lignes. Chacune est précédée de son code de contrôle.",
     "Supprimez ces lignes, en tapant chaque numéro seul :",
     "Après LIST #8, le total du vérificateur est"},
};

size_t proof_write_erratum(Buffer *report, const char *title, const Listing *old,
                           const Listing *new, bool french)
{
    Buffer retype = {.arena = report->arena}, remove = {.arena = report->arena};
    size_t count = 0;
    EACH (line, new->lines) {
        const ListingLine *before = listing_find(old, line->number);
        if (!before || strcmp(before->text, line->text) != 0) {
            buffer_printf(&retype, "%-5s %s\n", check_code(line->text).text, line->text);
            count++;
        }
    }
    EACH (line, old->lines) {
        if (!listing_find(new, line->number)) {
            buffer_printf(&remove, " %u", line->number);
            count++;
        }
    }
    if (!count)
        return 0;
    const __typeof__(*erratum_words) *words = &erratum_words[french];
    buffer_printf(report, "%s %s, %s %s %s %s\n\n", words->heading,
                  shown(report->arena, title, strlen(title)), words->from, old->edition_code,
                  words->to, new->edition_code);
    if (retype.size)
        buffer_printf(report, "%s\n\n%s\n", words->retype, buffer_string(&retype));
    if (remove.size)
        buffer_printf(report, "%s%s\n\n", words->remove, buffer_string(&remove));
    buffer_printf(report, "%s %s.\n", words->total, check_total(new, 0, new->lines.count).text);
    return count;
}
