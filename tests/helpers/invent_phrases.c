/* The phrases of invented sentences, and the templates that they fill. */
#include "tests/helpers/inventor.h"

#include <assert.h>

const char *const side_names[2] = {"white", "black"};
const char *const kind_names[MOST_KINDS] = {"man", "king", "tower", "elf", "horse", "imp"};
const char kind_letters[2][MOST_KINDS + 1] = {"mktehi", "MKTEHI"};

int between(Inventor *v, int least, int most)
{
    return least + random_below(&v->random, most - least + 1);
}

bool chance(Inventor *v, int hundredths)
{
    return random_below(&v->random, 100) < hundredths;
}

static void write_pieces(Inventor *v)
{
    int kind = between(v, 0, v->kinds - 1), other = between(v, 0, v->kinds - 1);
    if (chance(v, 30))
        buffer_text(&v->text, "pieces");
    else if (chance(v, 15))
        buffer_printf(&v->text, "%s %s",
                      side_names[v->sides[kind] == BOTH ? between(v, 0, 1) : v->sides[kind] - 1],
                      kind_names[kind]);
    else if (other != kind && chance(v, 25))
        buffer_printf(&v->text, "%s or %s", kind_names[kind], kind_names[other]);
    else
        buffer_text(&v->text, kind_names[kind]);
}

static void write_phrase(Inventor *v, char code)
{
    static const char *const phrases[128] = {
        ['S'] = "[white|black]",
        ['r'] = "[%q|%q to %q|rank %y|own ranks %y to %y|first rank|last rank|file %x|%n|%n|%n|%n]",
        ['n'] = "[edge|corners|centre|dark squares|light squares|beside centre|%z]",
        ['R'] = "%r[|||, %r| except %q]",
        ['w'] = "[on %R|on %R|outside %R|beside %r]",
        ['W'] = "[|||| %w]",
        ['q'] = "%x%y",
        ['o'] = "[orthogonally|orthogonally|orthogonally|forward|sideways|vertically|%h|%h]",
        ['h'] = "[forward or sideways|left or backward|forward or right]",
        ['d'] = "[diagonally|diagonally|diagonally forward|diagonally backward]",
        ['a'] = "[%o|%d|%o or %d|in all directions]",
        ['s'] = "[|| orthogonally| diagonally| in all directions| horizontally| vertically]",
        ['t'] = "[|||||| onto enemy| onto empty or enemy| onto enemy %K| onto empty or enemy %K]",
        ['f'] = "[enemies|enemies|enemy %K]",
        ['O'] = "[||own |enemy ]",
        ['e'] = "[%O%K|%Opieces|%O%K]",
        ['X'] = "[|||exactly 2 |exactly 3 ]",
        ['v'] = "[1|2|3|5|9|20|40|100|0|-1|-7|-100]"};
    if (v->phrases[(int)code]) {
        expand(v, v->phrases[(int)code]);
        return;
    }
    switch (code) {
    case 'x': buffer_byte(&v->text, 'a' + (unsigned)between(v, 0, v->width - 1)); break;
    case 'y': buffer_printf(&v->text, "%d", between(v, 1, v->height)); break;
    case 'l': buffer_printf(&v->text, "%d", between(v, 2, v->width > 2 ? v->width - 1 : 2)); break;
    case 'k': buffer_printf(&v->text, "%s%s", v->owner, kind_names[v->kind]); break;
    case 'K': buffer_text(&v->text, kind_names[between(v, 0, v->kinds - 1)]); break;
    case 'p':
    case 'P': write_pieces(v); break;
    case 'z': buffer_text(&v->text, v->has_zone ? "zone" : "edge"); break;
    default: expand(v, phrases[(int)code]);
    }
}

void expand(Inventor *v, const char *template)
{
    assert(template); /* a phrase that this sort of game has not set */
    for (const char *at = template; *at && *at != '|' && *at != ']'; at++) {
        if (*at == '%') {
            write_phrase(v, *++at);
        } else if (*at != '[') {
            buffer_byte(&v->text, (unsigned char)*at);
        } else {
            const char *choice = at + 1;
            for (int seen = 1; *++at != ']';)
                if (*at == '|' && random_below(&v->random, ++seen) == 0)
                    choice = at + 1;
            expand(v, choice);
        }
    }
}

bool maybe(Inventor *v, int hundredths, const char *template)
{
    if (!chance(v, hundredths))
        return false;
    expand(v, template);
    buffer_byte(&v->text, '\n');
    return true;
}

void write_line(Inventor *v, const char *template)
{
    maybe(v, 100, template);
}
