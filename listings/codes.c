/* A 16-bit CRC sees any change within two neighbouring characters. Only a wrong quote reaches
 * further, by changing which letters keep their case, and that one shows as a quote left open. */
#include "listings/codes.h"

#include "listings/basic/keywords.h"
#include "support/crc.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

/* A listing gives its own code in its first lines. Each word that could be it costs a whole CRC. */
enum { MOST_CANDIDATES = 64 };

static CheckCode make_code(unsigned value, bool open_quote)
{
    CheckCode code = {.value = value & 0xFFFF};
    (void)snprintf(code.text, sizeof code.text, "%04X%s", code.value, open_quote ? "\"" : "");
    return code;
}

CheckCode check_code(const char *text)
{
    unsigned crc = 0;
    bool quoted = false;
    for (; *text; text++) {
        quoted ^= *text == '"';
        uint8_t character = (uint8_t)(quoted ? *text : basic_upper(*text));
        crc = crc16_update(crc, (Bytes){&character, 1});
    }
    return make_code(crc, quoted);
}

CheckCode check_total(const Listing *listing, size_t first, size_t count)
{
    unsigned total = 0;
    for (size_t i = first; i < first + count; i++)
        total += check_code(listing->lines.items[i].text).value;
    return make_code(total, false);
}

static void write_crc32(const char *text, size_t size, char *code)
{
    uint32_t crc = (uint32_t)crc32_z(0, (const Bytef *)text, size);
    (void)snprintf(code, EDITION_CODE_LENGTH + 1, "%08X", (unsigned)crc);
}

/* Whether `code` is what the text comes to with that code blanked out. `blanked` is scratch. */
static bool is_own_code(const char *text, char *blanked, size_t size, const char *code)
{
    char found[EDITION_CODE_LENGTH + 1];
    memcpy(blanked, text, size);
    for (char *at = blanked; (at = strstr(at, code)) != NULL; at += EDITION_CODE_LENGTH)
        memset(at, *EDITION_CODE_BLANK, EDITION_CODE_LENGTH);
    write_crc32(blanked, size, found);
    return strcmp(found, code) == 0;
}

void edition_code_of(Arena *arena, Bytes text, char code[EDITION_CODE_LENGTH + 1])
{
    static const char digits[] = "0123456789ABCDEF";
    const char *whole = arena_copy(arena, text.data, text.size);
    char *scratch = arena_alloc(arena, text.size + 1);
    int candidates = 0;
    for (const char *at = whole; *at && candidates < MOST_CANDIDATES; at += strcspn(at, digits)) {
        size_t length = strspn(at, digits);
        if (length == EDITION_CODE_LENGTH) {
            candidates++;
            (void)snprintf(code, EDITION_CODE_LENGTH + 1, "%.8s", at);
            if (is_own_code(whole, scratch, text.size, code))
                return;
        }
        at += length;
    }
    write_crc32(whole, text.size, code);
}
