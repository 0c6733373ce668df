/* The functions of numbers, and RND. */
#include "listings/basic/host/machine.h"

#include <math.h>

#define PI 3.14159265358979323846

static Value whole_or_real(Host *host, double number)
{
    host->now += PACE_CONVERSION;
    return fabs(number) <= INT16_MAX ? integer_value((int)number) : value_real(host, number);
}

static Value same(Host *host, const Given *given)
{
    (void)host;
    return given->at[0];
}

static Value absolute(Host *host, const Given *given)
{
    Value n = given->at[0];
    return n.type == REAL ? value_real(host, fabs(n.real))
                          : value_whole(host, n.integer < 0 ? -n.integer : n.integer);
}

static Value sign(Host *host, const Given *given)
{
    return integer_value(
        evaluate_operator(host, OP_LESS, given->at[0], integer_value(0)).integer -
        evaluate_operator(host, OP_GREATER, given->at[0], integer_value(0)).integer);
}

static Value round_down(Host *host, const Given *given)
{
    return given->at[0].type == REAL ? whole_or_real(host, floor(given->at[0].real)) : given->at[0];
}

static Value cut_fraction(Host *host, const Given *given)
{
    return given->at[0].type == REAL ? whole_or_real(host, trunc(given->at[0].real)) : given->at[0];
}

static Value round_to_places(Host *host, const Given *given)
{
    int places = given->count > 1 ? given->at[1].integer : 0;
    if (places < -39 || places > 39) {
        machine_raise(host, IMPROPER_ARGUMENT);
        return given->at[0];
    }
    double scale = pow(10, places), scaled = given->at[0].real * scale;
    if (fabs(scaled) > UINT32_MAX)
        return given->at[0];
    double rounded = round(value_real(host, scaled).real) / scale;
    return places > 0 ? value_real(host, rounded) : whole_or_real(host, rounded);
}

static Value signed_word(Host *host, const Given *given)
{
    (void)host;
    return integer_value((int16_t)given->at[0].integer);
}

static Value extreme(Host *host, const Given *given, Operation better)
{
    Value best = given->at[0];
    for (int i = 1; i < given->count; i++)
        if (evaluate_operator(host, better, given->at[i], best).integer)
            best = given->at[i];
    return best;
}

static Value greatest(Host *host, const Given *given)
{
    return extreme(host, given, OP_GREATER);
}

static Value least(Host *host, const Given *given)
{
    return extreme(host, given, OP_LESS);
}

/* ---- What the firmware sums as a series. The last digit may differ from a CPC's. ---- */

static Value series(Host *host, double result, bool defined)
{
    host->now += PACE_SERIES;
    if (!defined)
        machine_raise(host, IMPROPER_ARGUMENT);
    return value_real(host, defined ? result : 0);
}

static Value square_root(Host *host, const Given *given)
{
    host->now += PACE_SERIES;
    return series(host, sqrt(given->at[0].real), given->at[0].real >= 0);
}

static Value exponential(Host *host, const Given *given)
{
    return series(host, exp(given->at[0].real), true);
}

static Value logarithm(Host *host, const Given *given)
{
    return series(host, log(given->at[0].real), given->at[0].real >= 0);
}

static Value common_logarithm(Host *host, const Given *given)
{
    return series(host, log10(given->at[0].real), given->at[0].real >= 0);
}

/* The sine of an angle and so many half turns more, which is exactly 0 at each half turn. */
static double sine_after(Host *host, const Given *given, double more)
{
    double half_turns =
        given->at[0].real / (host->degrees ? 180 : value_real(host, PI).real) + more;
    return half_turns == floor(half_turns) ? 0 : sin(fmod(half_turns, 2) * PI);
}

static Value sine(Host *host, const Given *given)
{
    return series(host, sine_after(host, given, 0), true);
}

static Value cosine(Host *host, const Given *given)
{
    return series(host, sine_after(host, given, 0.5), true);
}

static Value tangent(Host *host, const Given *given)
{
    return evaluate_operator(host, OP_DIVIDE, sine(host, given), cosine(host, given));
}

static Value arc_tangent(Host *host, const Given *given)
{
    return series(host, atan(given->at[0].real) * (host->degrees ? 180 / PI : 1), true);
}

static Value pi(Host *host, const Given *given)
{
    (void)given;
    return value_real(host, PI);
}

static void use_degrees(Host *host, const Given *given)
{
    (void)given;
    host->degrees = true;
}

static void use_radians(Host *host, const Given *given)
{
    (void)given;
    host->degrees = false;
}

/* ---- The firmware's own sequence, so that a seed gives the same game as on a CPC ---- */

void machine_randomize(Host *host, double number)
{
    host->seed = 0x89656C07U ^ value_pack(number).mantissa;
}

static Value random_number(Host *host, const Given *given)
{
    double argument = given->count ? given->at[0].real : 1;
    if (argument < 0)
        machine_randomize(host, argument);
    if (argument != 0) {
        uint32_t low = host->seed & 0xFFFF, high = host->seed - low;
        host->seed = low * 0x8965 + high * (0x8965 + 0x6C07) + 0x6C078965;
        host->now += PACE_RANDOM;
        host->changes++;
    }
    return value_real(host, host->seed * 0x1p-32);
}

static void randomize(Host *host, const Given *given)
{
    if (given->count)
        machine_randomize(host, given->at[0].real);
    else
        machine_lack(host, "The host lacks RANDOMIZE without a number");
}

static const Builtin builtins[] = {
    {"ABS", "n", .function = absolute},
    {"ATN", "r", .function = arc_tangent},
    {"CINT", "i", .function = same},
    {"COS", "r", .function = cosine},
    {"CREAL", "r", .function = same},
    {"DEG", "", .command = use_degrees},
    {"EXP", "r", .function = exponential},
    {"FIX", "n", .function = cut_fraction},
    {"INT", "n", .function = round_down},
    {"LOG", "r", .function = logarithm},
    {"LOG10", "r", .function = common_logarithm},
    {"MAX", "n*", .function = greatest},
    {"MIN", "n*", .function = least},
    {"PI", "", .function = pi},
    {"RAD", "", .command = use_radians},
    {"RANDOMIZE", "[r", .command = randomize},
    {"RND", "[r", .function = random_number},
    {"ROUND", "r[i", .function = round_to_places},
    {"SGN", "n", .function = sign},
    {"SIN", "r", .function = sine},
    {"SQR", "r", .function = square_root},
    {"TAN", "r", .function = tangent},
    {"UNT", "w", .function = signed_word},
};
const Builtins number_builtins = {builtins, COUNT_OF(builtins)};
