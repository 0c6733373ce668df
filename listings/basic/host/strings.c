/* The functions that take or give strings. */
#include "listings/basic/host/machine.h"

#include <string.h>

static Value improper(Host *host)
{
    machine_raise(host, IMPROPER_ARGUMENT);
    return integer_value(0);
}

static Value make(Host *host, int length, uint8_t **text)
{
    host->now += (unsigned)(PACE_STRING + PACE_STRING_BYTE * length);
    return value_new_string(host, length, text);
}

static Value repeated(Host *host, int count, int character)
{
    uint8_t *text = NULL;
    Value value = make(host, count, &text);
    memset(text, character, (size_t)count);
    return value;
}

static Value part(Host *host, Value whole, int skipped, int length)
{
    uint8_t *text = NULL;
    skipped = clamped(skipped, 0, whole.length);
    Value value = make(host, clamped(length, 0, whole.length - skipped), &text);
    memmove(text, whole.text + skipped, (size_t)value.length);
    return value;
}

static Value left_part(Host *host, const Given *given)
{
    return part(host, given->at[0], 0, given->at[1].integer);
}

static Value right_part(Host *host, const Given *given)
{
    return part(host, given->at[0], given->at[0].length - given->at[1].integer, LONGEST_STRING);
}

static Value middle_part(Host *host, const Given *given)
{
    if (!given->at[1].integer)
        return improper(host);
    return part(host, given->at[0], given->at[1].integer - 1,
                given->count > 2 ? given->at[2].integer : LONGEST_STRING);
}

static Value length_of(Host *host, const Given *given)
{
    (void)host;
    return integer_value(given->at[0].length);
}

static Value code_of(Host *host, const Given *given)
{
    return given->at[0].length ? integer_value(given->at[0].text[0]) : improper(host);
}

static Value character(Host *host, const Given *given)
{
    return repeated(host, 1, given->at[0].integer);
}

static Value spaces(Host *host, const Given *given)
{
    return repeated(host, given->at[0].integer, ' ');
}

static Value string_of(Host *host, const Given *given)
{
    Value of = given->at[1];
    int code = of.type != STRING ? value_integer(host, of) : of.length ? of.text[0] : -1;
    return code < 0 || code > UINT8_MAX ? improper(host)
                                        : repeated(host, given->at[0].integer, code);
}

static Value change_case(Host *host, Value from, int first, int shift)
{
    uint8_t *text = NULL;
    Value value = make(host, from.length, &text);
    for (int i = 0; i < from.length; i++) {
        int code = from.text[i];
        text[i] = (uint8_t)(code >= first && code < first + 26 ? code + shift : code);
    }
    return value;
}

static Value upper_case(Host *host, const Given *given)
{
    return change_case(host, given->at[0], 'a', 'A' - 'a');
}

static Value lower_case(Host *host, const Given *given)
{
    return change_case(host, given->at[0], 'A', 'a' - 'A');
}

static Value position_in(Host *host, const Given *given)
{
    int start = given->count > 2 ? value_integer(host, given->at[0]) : 1;
    Value text = value_as(host, given->at[given->count - 2], STRING);
    Value sought = value_as(host, given->at[given->count - 1], STRING);
    if (start < 1 || start > LONGEST_STRING)
        return improper(host);
    host->now += (unsigned)(PACE_STRING + PACE_SEARCHED_BYTE * text.length);
    for (int at = start - 1; at < text.length && at + sought.length <= text.length; at++)
        if (!memcmp(text.text + at, sought.text, (size_t)sought.length))
            return integer_value(at + 1);
    return integer_value(0);
}

static Value in_base(Host *host, const Given *given, int bits)
{
    int word = given->at[0].integer, length = given->count > 1 ? given->at[1].integer : 0;
    if (length > 16)
        return improper(host);
    while (!length || (length * bits < 16 && word >> length * bits))
        length++;
    uint8_t *text = NULL;
    Value value = make(host, length, &text);
    for (int i = length - 1; i >= 0; i--, word >>= bits)
        text[i] = (uint8_t) "0123456789ABCDEF"[word & ((1 << bits) - 1)];
    return value;
}

static Value hexadecimal(Host *host, const Given *given)
{
    return in_base(host, given, 4);
}

static Value binary(Host *host, const Given *given)
{
    return in_base(host, given, 1);
}

static Value decimal(Host *host, const Given *given)
{
    return value_digits(host, given->at[0], false);
}

static Value number_in(Host *host, const Given *given)
{
    char text[LONGEST_STRING + 1] = "";
    memcpy(text, given->at[0].text, (size_t)given->at[0].length);
    const char *at = text;
    Value number;
    if (!value_read(host, &at, &number))
        machine_raise(host, TYPE_MISMATCH);
    return number;
}

static const Builtin builtins[] = {
    {"ASC", "s", .function = code_of},          {"BIN$", "w[b", .function = binary},
    {"CHR$", "b", .function = character},       {"HEX$", "w[b", .function = hexadecimal},
    {"INSTR", "?s[s", .function = position_in}, {"LEFT$", "sb", .function = left_part},
    {"LEN", "s", .function = length_of},        {"LOWER$", "s", .function = lower_case},
    {"MID$", "sb[b", .function = middle_part},  {"RIGHT$", "sb", .function = right_part},
    {"SPACE$", "b", .function = spaces},        {"STR$", "n", .function = decimal},
    {"STRING$", "b?", .function = string_of},   {"UPPER$", "s", .function = upper_case},
    {"VAL", "s", .function = number_in},
};
const Builtins string_builtins = {builtins, COUNT_OF(builtins)};
