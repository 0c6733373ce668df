/* Cuts a stored line into its tokens. The lister spells each, as if it were alone on a line. */
#include "compiler/publish/explain/parts.h"
#include "listings/basic/line.h"
#include "listings/basic/spell.h"

#include <string.h>

typedef struct {
    const char *kind;
    size_t size;
} Cut;

/* The last letter of a name has its top bit set. */
static size_t name_size(const uint8_t *name)
{
    size_t size = 0;
    while (name[size] && name[size] < 0x80)
        size++;
    return size + (name[size] != 0);
}

static Cut cut_token(const uint8_t *at)
{
    static const struct {
        uint8_t last;
        Cut cut;
    } fixed[] = {
        {BASIC_BYTE - 1, {"digit", 1}},   {BASIC_BYTE, {"byte", 2}},
        {BASIC_HEXADECIMAL, {"word", 3}}, {BASIC_LINE_NUMBER, {"line", 3}},
        {BASIC_REAL, {"real", 6}},        {0x7F, {"sign", 1}},
        {0xFE, {"keyword", 1}},           {BASIC_FUNCTION, {"function", 2}},
    };
    if (*at == BASIC_COLON)
        return (Cut){"colon", 1};
    if (*at <= BASIC_VARIABLE)
        return (Cut){"variable", 3 + name_size(at + 3)};
    if (*at == '|' && at[1] == 0)
        return (Cut){"keyword", 2 + name_size(at + 2)};
    if (*at == '"') {
        size_t size = 1 + strcspn((const char *)at + 1, "\"");
        return (Cut){"string", size + (at[size] == '"')};
    }
    size_t i = 0;
    while (*at > fixed[i].last)
        i++;
    return fixed[i].cut;
}

/* Of the plain text that follows a keyword, if any does. */
static size_t text_size(const uint8_t *at)
{
    const BasicKeyword *keyword = *at >= 0x80 ? basic_keyword_of_byte(*at, BASIC_1_0) : NULL;
    BasicFollowedBy follows = keyword ? keyword->followed_by : BASIC_FOLLOWED_BY_CODE;
    if (follows == BASIC_FOLLOWED_BY_COMMENT)
        return strlen((const char *)at + 1);
    size_t size = 0;
    for (bool quoted = false; follows == BASIC_FOLLOWED_BY_DATA && at[size + 1]; size++) {
        if (!quoted && at[size + 1] == BASIC_COLON)
            break;
        quoted ^= at[size + 1] == '"';
    }
    return size;
}

static Bytes spell(Arena *arena, const uint8_t *at, size_t size)
{
    Buffer line = {.arena = arena};
    buffer_fill(&line, 0, BASIC_LINE_HEADER);
    buffer_add(&line, at, size);
    BasicSpeller speller = {buffer_bytes(&line), BASIC_1_0, true, .text = {.arena = arena}};
    basic_spell_line(&speller, 0);
    return bytes_of_string(buffer_string(&speller.text) + strlen("0 "));
}

static void write_token(Buffer *out, Cut cut, Bytes spelling)
{
    json_open(out, NULL, '[');
    json_text(out, NULL, cut.kind);
    json_number(out, NULL, (long)cut.size);
    json_stretch(out, NULL, (const char *)spelling.data, spelling.size);
    json_close(out, ']');
}

void explain_tokens(Buffer *out, Bytes stored)
{
    const uint8_t *at = stored.data + BASIC_LINE_HEADER, *end = stored.data + stored.size - 1;
    json_open(out, "tokens", '[');
    while (at < end) {
        Cut cut = cut_token(at), text = {"text", text_size(at)};
        write_token(out, cut, spell(out->arena, at, cut.size));
        at += cut.size;
        if (text.size)
            write_token(out, text, (Bytes){at, text.size});
        at += text.size;
    }
    json_close(out, ']');
}
