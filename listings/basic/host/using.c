/* PRINT USING: fields of `#` with a point and a sign for numbers, and `!`, `&` or `\ \` for
 * strings. Commas, currency signs, stars and exponents are named as lacking. */
#include "listings/basic/host/machine.h"

#include <math.h>
#include <string.h>

typedef struct {
    Host *host;
    TextStream *stream;
    char text[LONGEST_STRING + 1];
    const char *at;
} Format;

static bool starts_number(const char *at)
{
    at += *at == '+';
    return at[*at == '.'] == '#' || !strncmp(at, "**", 2) || !strncmp(at, "$$", 2);
}

static bool starts_string(const char *at)
{
    return *at == '!' || *at == '&' || (*at == '\\' && at[1 + strspn(at + 1, " ")] == '\\');
}

/* Returns false if the format ends before another field. */
static bool print_to_field(Format *format)
{
    for (; *format->at; format->at++) {
        if (starts_number(format->at) || starts_string(format->at))
            return true;
        format->at += *format->at == '_' && format->at[1];
        print_text(format->host, format->stream, (char[]){*format->at, 0});
    }
    return false;
}

static void print_string(Format *format, Value value)
{
    char kind = *format->at;
    int size = kind == '\\' ? 2 + (int)strspn(format->at + 1, " ") : 1;
    int width = kind == '&' ? value.length : size;
    format->at += size;
    value.length = clamped(value.length, 0, width);
    print_value(format->host, format->stream, value);
    for (int i = value.length; i < width && !format->host->error; i++)
        print_text(format->host, format->stream, " ");
}

static int skip(Format *format, const char *characters, int most)
{
    int count = clamped((int)strspn(format->at, characters), 0, most);
    format->at += count;
    return count;
}

static void print_number(Format *format, double number)
{
    Host *host = format->host;
    const char *start = format->at;
    bool sign_first = skip(format, "+", 1);
    int whole = skip(format, "#", LONGEST_STRING), point = skip(format, ".", 1);
    int places = skip(format, "#", LONGEST_STRING);
    if (!strncmp(format->at, "^^^^", 4) || (!point && *format->at && strchr(",*$", *format->at)))
        machine_lack(host, "The host lacks this format of PRINT USING");
    bool sign_last = !sign_first && skip(format, "+-", 1);
    bool shows_plus = sign_first || (sign_last && format->at[-1] == '+');
    const char *sign = number < 0 ? "-" : shows_plus ? "+" : sign_last ? " " : "";
    double scale = pow(10, places), rounded = round(fabs(number) * scale * (1 + 0x1p-32)) / scale;
    Buffer *digits = &host->digits;
    digits->size = 0;
    buffer_printf(digits, "%s%.*f%s%s", sign_last ? "" : sign, places, rounded,
                  point && !places ? "." : "", sign_last ? sign : "");
    if (host->error)
        return;
    char *text = (char *)buffer_string(digits), *zero = text + (!sign_last && *sign);
    int width = (int)(format->at - start);
    if (rounded < 1 && places && (!whole || (int)strlen(text) > width))
        memmove(zero, zero + 1, strlen(zero));
    print_text(host, format->stream, (int)strlen(text) > width ? "%" : "");
    for (int i = (int)strlen(text); i < width; i++)
        print_text(host, format->stream, " ");
    print_text(host, format->stream, text);
}

static void print_field(Format *format, Value value)
{
    Host *host = format->host;
    if (!host->error && !print_to_field(format)) {
        format->at = format->text;
        if (!print_to_field(format))
            machine_raise(host, IMPROPER_ARGUMENT);
    }
    if (host->error)
        return;
    if (starts_string(format->at))
        print_string(format, value_as(host, value, STRING));
    else
        print_number(format, value_number(host, value));
}

void print_using(Host *host, TextStream *stream, const PrintItem *items, size_t count)
{
    Format format = {.host = host, .stream = stream};
    Value text = value_as(host, evaluate(host, items[0].value), STRING);
    memcpy(format.text, text.text, (size_t)text.length);
    format.at = format.text;
    for (size_t i = 1; i < count; i++) {
        if (items[i].kind == ITEM_VALUE)
            print_field(&format, evaluate(host, items[i].value));
        else if (items[i].value)
            machine_raise(host, SYNTAX_ERROR);
    }
    if (!host->error)
        print_to_field(&format);
}
