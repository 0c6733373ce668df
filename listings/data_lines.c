/* Each check here mirrors a few lines of runtime/, which explain it. */
#include "listings/data_lines.h"

#include "listings/basic/keywords.h"
#include "support/crc.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

/* The token of DATA and the quote after it, read as a word. */
enum { DATA_AND_QUOTE = 0x228C };
/* The digits of one byte and its CRC. */
enum { SHORTEST_CHECKED = 6 };

DataBlock data_take(DataBlock *block, size_t size)
{
    DataBlock line = *block;
    line.code.size = size < block->code.size ? size : block->code.size;
    block->code = (Bytes){block->code.data + line.code.size, block->code.size - line.code.size};
    block->address += line.code.size;
    return line;
}

static const char *in_hex(DataBlock line)
{
    char *hex = arena_alloc(line.arena, 2 * line.code.size + 1);
    for (size_t i = 0; i < 2 * line.code.size; i++)
        hex[i] = "0123456789ABCDEF"[line.code.data[i / 2] >> (i % 2 ? 0 : 4) & 15];
    return hex;
}

static long as_signed(unsigned word)
{
    return (long)(word & 0x7FFF) - (long)(word & 0x8000);
}

/* In bytes. A line with no groups has no space at all. */
typedef struct {
    size_t line, group;
} HexForm;

static HexForm form_of(ListingStyle style, HexSpacing spacing)
{
    static const HexForm forms[] = {
        [HEX_AIRY] = {PLAIN_LINE_BYTES, 2}, [HEX_CLOSE] = {28, 4}, [HEX_SOLID] = {32, 0}};
    return style == STYLE_MAGAZINE ? forms[spacing] : (HexForm){DATA_LINE_BYTES, 0};
}

size_t data_count_checked(size_t size, ListingStyle style, HexSpacing spacing)
{
    size_t line = form_of(style, spacing).line;
    return (size + line - 1) / line;
}

/* Each group is followed by a space. */
static const char *in_groups(DataBlock line, size_t group)
{
    Buffer text = {.arena = line.arena};
    while (line.code.size)
        buffer_printf(&text, "%s ", in_hex(data_take(&line, group)));
    return buffer_string(&text);
}

void data_add_checked(DataBlock block, ListingStyle style, HexSpacing spacing)
{
    HexForm form = form_of(style, spacing);
    while (block.code.size) {
        DataBlock line = data_take(&block, form.line);
        unsigned crc = crc16_update((line.address + DATA_AND_QUOTE) & 0xFFFF, line.code);
        listing_line(line.builder, line.origin, "DATA%s\"%s%04X\"", form.group ? " " : "",
                     form.group ? in_groups(line, form.group) : in_hex(line), crc);
        listing_holds_code(line.builder, line.address, line.code);
    }
}

long data_add_words(DataBlock block, size_t lines)
{
    long sum = 0, position = 0;
    for (; lines; lines--) {
        size_t words = (block.code.size + 1) / 2;
        DataBlock line = data_take(&block, (words + lines - 1) / lines * 2);
        Buffer text = {.arena = block.arena};
        for (size_t i = 0; i < line.code.size; i += 2) {
            unsigned high = i + 1 < line.code.size ? line.code.data[i + 1] : 0;
            unsigned word = line.code.data[i] | high << 8;
            buffer_printf(&text, "%s&%X", i ? "," : "", word);
            sum += as_signed(word) * ++position;
        }
        listing_line(line.builder, line.origin, "DATA %s", buffer_string(&text));
        listing_holds_code(line.builder, line.address, line.code);
    }
    return sum;
}

void data_add_plain(DataBlock block)
{
    while (block.code.size) {
        DataBlock line = data_take(&block, PLAIN_LINE_BYTES);
        Buffer text = {.arena = block.arena};
        size_t sum = listing_next_number(line.builder);
        for (size_t i = 0; i < line.code.size; i++) {
            buffer_printf(&text, "&%02X,", line.code.data[i]);
            sum += line.code.data[i] * (i + 1);
        }
        listing_line(line.builder, line.origin, "DATA %s%zu", buffer_string(&text), sum);
        listing_holds_code(line.builder, line.address, line.code);
    }
}

void data_add_summed(DataBlock block)
{
    while (block.code.size) {
        DataBlock line = data_take(&block, SUMMED_LINE_BYTES);
        long sum = as_signed(block.address);
        for (size_t i = 0; i < line.code.size; i++)
            sum += line.code.data[i] * (long)(2 * i + 1);
        listing_line(line.builder, line.origin, "DATA %s,%ld", in_hex(line), sum);
        listing_holds_code(line.builder, line.address, line.code);
    }
}

/* A loader ends by calling its own array. Listings in print may have the one of 67 words, which a
 * space stops. */
unsigned data_find_loader(const Listing *listing)
{
    EACH (line, listing->lines) {
        if (strstr(line->body, ":DIM mc(67):"))
            break;
        if (strstr(line->body, "ON ERROR GOTO 0:CALL @") ||
            strstr(line->body, "ON ERROR GOTO 0:CALL@") ||
            (strncmp(line->body, "CALL", strlen("CALL")) == 0 && strstr(line->body, "(1),@")))
            return line->number;
    }
    return UINT_MAX;
}

static bool is_checked(const char *body)
{
    const char *quote =
        strncasecmp(body, "DATA", strlen("DATA")) ? "" : basic_skip_blanks(body + strlen("DATA"));
    size_t length = *quote == '"' ? strspn(quote + 1, "0123456789ABCDEF ") : 0;
    return length >= SHORTEST_CHECKED && strcmp(quote + 1 + length, "\"") == 0;
}

static bool is_numbers(const char *body)
{
    const char *numbers = strncmp(body, "DATA &", strlen("DATA &")) == 0 ? strchr(body, '&') : NULL;
    return numbers && !numbers[strspn(numbers, "&0123456789ABCDEF,")];
}

/* Whether the spaces at `at` cut a word or a number in two. */
static bool splits(const Buffer *before, const char *at)
{
    return before->size && basic_is_name_character(before->data[before->size - 1]) &&
           basic_is_name_character(*basic_skip_blanks(at));
}

/* The spaces that were printed are put back where they were. */
static const char *checked_as_loaded(Arena *arena, const char *printed, const char *typed,
                                     bool skips_spaces)
{
    Buffer text = {.arena = arena};
    bool is_hex = false;
    for (const char *at = typed; *at; at++) {
        is_hex |= *at == '"';
        if (*at == ' ' && skips_spaces && (is_hex || !splits(&text, at)))
            continue;
        if (skips_spaces && *at != ' ' && text.size < strlen(printed) && printed[text.size] == ' ')
            buffer_byte(&text, ' ');
        buffer_byte(&text, (uint8_t)(is_hex && strchr("abcdef", *at) ? basic_upper(*at) : *at));
    }
    return buffer_string(&text);
}

/* READ skips spaces round a number, and after its ampersand. The one after DATA is put back. */
static const char *numbers_as_loaded(Arena *arena, const char *typed)
{
    Buffer text = {.arena = arena};
    for (const char *at = typed; *at; at++) {
        if (*at == '&' && text.size == strlen("DATA"))
            buffer_byte(&text, ' ');
        if (*at != ' ' || splits(&text, at))
            buffer_byte(&text, (uint8_t)*at);
    }
    return buffer_string(&text);
}

const char *data_as_loaded(Arena *arena, const char *printed, const char *typed, bool skips_spaces)
{
    if (is_checked(printed))
        return checked_as_loaded(arena, printed, typed, skips_spaces);
    return is_numbers(printed) ? numbers_as_loaded(arena, typed) : typed;
}
