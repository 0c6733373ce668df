/* Integers, reals and strings, and the ways from one to another. A real is worked out as a double
 * and then rounded to the CPC's 32 bits. */
#include "listings/basic/host/machine.h"
#include "listings/basic/keywords.h"
#include "listings/basic/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SIGN 0x80000000U
#define LARGEST 0x1.fffffffep126
#define SMALLEST 0x1p-128

enum { BIAS = 128, DOUBLE_BIAS = 1022, DOUBLE_BITS = 52, SPARE_BITS = DOUBLE_BITS - 31 };

static uint64_t bits_of(double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static double from_bits(uint64_t bits)
{
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

BasicReal value_pack(double number)
{
    if (number == 0)
        return (BasicReal){0};
    uint64_t bits = bits_of(number);
    return (BasicReal){((uint32_t)(bits >> SPARE_BITS) & ~SIGN) | (number < 0 ? SIGN : 0),
                       (uint8_t)((bits >> DOUBLE_BITS) - DOUBLE_BIAS + BIAS)};
}

double value_unpack(BasicReal real)
{
    if (!real.exponent)
        return 0;
    return from_bits((uint64_t)(real.mantissa & SIGN) << 32 |
                     (uint64_t)(real.exponent - BIAS + DOUBLE_BIAS) << DOUBLE_BITS |
                     (uint64_t)(real.mantissa & ~SIGN) << SPARE_BITS);
}

Value value_real(Host *host, double number)
{
    uint64_t half = UINT64_C(1) << (SPARE_BITS - 1);
    double rounded = from_bits((bits_of(number) + half) >> SPARE_BITS << SPARE_BITS);
    if (!(fabs(rounded) <= LARGEST)) {
        machine_warn(host, NUMBER_OVERFLOW);
        rounded = copysign(LARGEST, number);
    }
    return (Value){.type = REAL, .real = fabs(rounded) < SMALLEST ? 0 : rounded};
}

Value value_whole(Host *host, int number)
{
    return number == (int16_t)number ? integer_value(number) : value_real(host, number);
}

double value_number(Host *host, Value value)
{
    if (value.type == REAL)
        return value.real;
    if (value.type == STRING)
        machine_raise(host, TYPE_MISMATCH);
    host->now += PACE_CONVERSION;
    return value.integer;
}

int value_rounded(Host *host, Value value, int least, int most)
{
    if (value.type == INTEGER)
        return value.integer;
    double whole = round(value_number(host, value));
    host->now += PACE_CONVERSION;
    if (whole < least || whole > most)
        machine_raise(host, NUMBER_OVERFLOW);
    return host->error ? 0 : (int)whole;
}

Value value_as(Host *host, Value value, ValueType type)
{
    if (value.type == type)
        return value;
    if (type == INTEGER)
        return integer_value(value_integer(host, value));
    if (type == REAL)
        return (Value){.type = REAL, .real = value_number(host, value)};
    machine_raise(host, TYPE_MISMATCH);
    return value_string(host, "", 0);
}

/* After an error the room is that of earlier strings, which no longer matter. */
Value value_new_string(Host *host, int length, uint8_t **text)
{
    if (host->temporaries_used + (size_t)length > sizeof host->temporaries) {
        machine_raise(host, STRING_TOO_COMPLEX);
        host->temporaries_used = 0;
    }
    *text = host->temporaries + host->temporaries_used;
    host->temporaries_used += (size_t)length;
    return (Value){.type = STRING, .length = length, .text = *text};
}

Value value_string(Host *host, const void *text, int length)
{
    uint8_t *copy = NULL;
    Value value = value_new_string(host, length, &copy);
    memmove(copy, text, (size_t)length);
    return value;
}

/* The ROM rounds the digits, and not the number. */
static void shorten(Buffer *digits)
{
    const char *text = buffer_string(digits), *exponent = strchr(text, 'E');
    if (!exponent || exponent - text <= (int)strlen("-1.23456"))
        return;
    double nudged = strtod(text, NULL) * (1 + 1e-12);
    digits->size = 0;
    buffer_printf(digits, "% .5E", nudged);
}

Value value_digits(Host *host, Value number, bool in_full)
{
    double real = value_number(host, number);
    host->digits.size = 0;
    if (real >= 0)
        buffer_byte(&host->digits, ' ');
    basic_real_print(&host->digits, value_pack(real));
    if (!in_full)
        shorten(&host->digits);
    host->now += number.type == REAL ? PACE_REAL_DIGITS : PACE_DIGIT * host->digits.size;
    return value_string(host, host->digits.data, (int)host->digits.size);
}

bool value_read(Host *host, const char **text, Value *number)
{
    const char *start = basic_skip_blanks(*text), *at = start;
    bool negative = *at == '-';
    if (negative || *at == '+')
        at = basic_skip_blanks(at + 1);
    *number = integer_value(0);
    *text = at;
    if (!basic_is_digit(*at) && *at != '.' && *at != '&')
        return at == start;
    BasicNumber read = basic_read_number(at);
    *text = read.end;
    host->now += PACE_READ_DIGIT * (uint64_t)(read.end - at);
    if (read.fate == BASIC_NUMBER_TOO_LARGE)
        machine_raise(host, NUMBER_OVERFLOW);
    int sign = negative ? -1 : 1;
    *number = read.token == BASIC_REAL ? value_real(host, sign * value_unpack(read.real))
                                       : value_whole(host, sign * (int16_t)read.integer);
    return read.fate == BASIC_NUMBER_READ;
}
