/* Sentences come from templates, in which [a|b] is either, and %x stands for a phrase: see
 * write_phrase. */
#include "tests/helpers/invent.h"

#include "support/buffer.h"
#include "support/random.h"

#include <stdbool.h>
#include <string.h>

enum { MOST_KINDS = 5, BOTH = 3, LARGEST = 15 };

typedef struct {
    Random random;
    Buffer text;
    int width, height;
    int kinds, kind;   /* the one that %k names */
    const char *owner; /* and what it puts first */
    int sides[MOST_KINDS];
    bool missing[LARGEST][LARGEST];
    bool has_zone;
    int most_men; /* that a side has in a set-up */
    int oddness;  /* the chance of each uncommon rule, in hundredths */
} Inventor;

static const char *const side_names[] = {"white", "black"};
static const char *const kind_names[MOST_KINDS] = {"man", "king", "tower", "elf", "horse"};
static const char letters[2][MOST_KINDS + 1] = {"mkteh", "MKTEH"};

static int between(Inventor *v, int least, int most)
{
    return least + random_below(&v->random, most - least + 1);
}

static bool chance(Inventor *v, int hundredths)
{
    return random_below(&v->random, 100) < hundredths;
}

static void expand(Inventor *v, const char *template);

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
    switch (code) {
    case 'x': buffer_byte(&v->text, 'a' + (unsigned)between(v, 0, v->width - 1)); break;
    case 'y': buffer_printf(&v->text, "%d", between(v, 1, v->height)); break;
    case 'l': buffer_printf(&v->text, "%d", between(v, 2, v->width - 1)); break;
    case 'k': buffer_printf(&v->text, "%s%s", v->owner, kind_names[v->kind]); break;
    case 'K': buffer_text(&v->text, kind_names[between(v, 0, v->kinds - 1)]); break;
    case 'p': write_pieces(v); break;
    case 'z': buffer_text(&v->text, v->has_zone ? "zone" : "edge"); break;
    default: expand(v, phrases[(int)code]);
    }
}

static void expand(Inventor *v, const char *template)
{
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

static bool maybe(Inventor *v, int hundredths, const char *template)
{
    if (!chance(v, hundredths))
        return false;
    expand(v, template);
    buffer_byte(&v->text, '\n');
    return true;
}

static void say(Inventor *v, const char *template)
{
    maybe(v, 100, template);
}

static void declare(Inventor *v)
{
    int most = chance(v, 20) ? LARGEST : 8;
    v->width = chance(v, 5) ? LARGEST : between(v, 3, most);
    v->height = chance(v, 5) ? LARGEST : between(v, 3, most);
    buffer_printf(&v->text, "game \"Invented\"\nboard %d by %d\nsides white, black\n", v->width,
                  v->height);
    for (int kind = 0; kind < v->kinds; kind++) {
        buffer_printf(&v->text, "piece %s:", kind_names[kind]);
        for (int side = 0; side < 2; side++)
            if (v->sides[kind] >> side & 1)
                buffer_printf(&v->text, "%s %s %c", side && v->sides[kind] == BOTH ? "," : "",
                              side_names[side], letters[side][kind]);
        buffer_byte(&v->text, '\n');
    }
    v->has_zone = maybe(v, 20, "region zone: %R");
    for (int n = chance(v, v->oddness) ? between(v, 1, v->width) : 0; n; n--) {
        int file = between(v, 0, v->width - 1), rank = between(v, 0, v->height - 1);
        if (!v->missing[rank][file])
            buffer_printf(&v->text, "square %c%d is missing\n", 'a' + file, rank + 1);
        v->missing[rank][file] = true;
    }
}

/* Every kind has a piece away from the edge. For those after the first it is often alone, as a king
 * is. */
static void write_setup(Inventor *v, int density)
{
    char picture[LARGEST][LARGEST] = {{0}};
    bool apart = chance(v, 40);
    int common = chance(v, 90 - 2 * v->oddness) ? 1 : between(v, 1, v->kinds);
    for (int rank = 0; rank < v->height; rank++) {
        for (int file = 0; file < v->width; file++) {
            int side = apart ? 2 * rank >= v->height : between(v, 0, 1);
            int kind = between(v, 0, common - 1);
            picture[rank][file] =
                chance(v, density) && v->sides[kind] >> side & 1 ? letters[side][kind] : '.';
        }
    }
    for (int kind = v->kinds - 1; kind >= 0 && density; kind--)
        for (int side = 0; side < 2; side++)
            if (v->sides[kind] >> side & 1)
                picture[between(v, 1, v->height - 2)][between(v, 1, v->width - 2)] =
                    letters[side][kind];
    int men[2] = {0};
    for (int rank = v->height - 1; rank >= 0; rank--) {
        for (int file = 0; file < v->width; file++) {
            buffer_byte(&v->text, v->missing[rank][file] ? '.' : (unsigned)picture[rank][file]);
            for (int side = 0; side < 2; side++)
                if (picture[rank][file] == letters[side][0] && ++men[side] > v->most_men)
                    v->most_men = men[side];
        }
        buffer_byte(&v->text, '\n');
    }
    say(v, "}");
}

static void write_setups(Inventor *v, int density)
{
    say(v, "setup \"One\" {");
    write_setup(v, density);
    if (maybe(v, 10, "setup \"Two\" {"))
        write_setup(v, between(v, 5, 40));
}

/* No two of these sentences can give the same move. */
static void write_moves(Inventor *v)
{
    static const char *const walks[] = {
        "move %k%W: [step|step|slide] %a%t",
        "move %k: step %o%t\nmove %k%W: [step|slide] %d%t",
        "move %k: slide %a[| up to %l squares| up to 1 square][|| over at most 1 piece| over at "
        "most 2 pieces]%t[||| ending %w]",
        "move %k: leap [1 by 2|1 by 2 or 2 by 2|%l by 1|%l by %y|0 by %l or 1 by 1][|| forward| "
        "backward]%t",
        "move %k: step %a\nmove %k%W: leap %l squares %a%t[||| ending %w]",
        "move %k: step %a\nmove %k: hop %a over [enemy|any piece|own|own %K|%K][||| ending %w]",
        "move %k: step %a\nmove %k%W: hop %a over enemy[|| %K] and take it",
        "move %k: hop %a over [enemy|%K] and take it[||| ending %w]\nmove %k: step %a\n"
        "move %k: hop %a over own"};
    bool unlike = v->sides[v->kind] == BOTH && chance(v, 15);
    for (int side = 0; side <= unlike; side++) {
        v->owner = !unlike ? "" : side ? "black " : "white ";
        say(v, walks[between(v, 0, COUNT_OF(walks) - 1)]);
    }
    v->owner = "";
}

static void write_capture(Inventor *v)
{
    static const char *const patterns[] = {"%W between 2 %f[%s|%s| %a]", "%W between 2 %f",
                                           "%W between 4 %f[| diagonally]",
                                           "%W surrounded by %f%s"};
    v->kind = between(v, 0, v->kinds - 1);
    bool turns = v->sides[v->kind] == BOTH && chance(v, 35);
    if (chance(v, 35)) {
        say(v, turns ? "turn [runs of %X%k%W|runs of %X%k between 2 %f|neighbouring %k%W][%s| %a]"
                     : "take [runs of %X%p%W|runs of %X%p between 2 %f|neighbouring %p%W][%s| %a]");
        return;
    }
    bool sacrifices = !turns && chance(v, 25);
    expand(v, turns ? "turn %k" : sacrifices ? "sacrifice %p" : "take %p");
    say(v, patterns[between(v, sacrifices, COUNT_OF(patterns) - 1)]);
}

static void write_ending(Inventor *v)
{
    static const char *const conditions[] = {
        "when [||exactly ][3|4|4|5][|| %e] in a row%s",
        "when 4[|| %e] in a square",
        "when %e [is on|reaches] [last rank|corners|%q|%r]",
        "when all %e are [outside %r|on dark squares|on %R]",
        "when [2|2|3|at least 4] %e are taken",
        "when %e is [taken|taken|beside %q]",
        "when [no %e are left|fewer than 2 %e are left|at most 2 %Opieces are left]",
        "when [no %e|fewer than 2 %Opieces] are [outside %r|on dark squares]",
        "when [|at least ][2|3|5] %e are [on last rank|on %r]",
        "when at least [6|12|40] %e are on the board",
        "when [stuck|enemy is stuck|both are stuck|board is full]",
        "when position occurs [2|3] times",
        "after [3|8|15|30|260] moves[| without a take]"};
    expand(
        v,
        "[win|win|lose|draw|%S wins|%S loses|most pieces wins|most man wins|fewest pieces wins] ");
    say(v, conditions[between(v, 0, COUNT_OF(conditions) - 1)]);
}

static void write_promotion(Inventor *v)
{
    int from = between(v, 0, v->kinds - 1), to = between(v, 0, v->kinds - 1);
    if (from == to || (v->sides[from] & ~v->sides[to]))
        return;
    buffer_printf(&v->text, "promote %s to %s ", kind_names[from], kind_names[to]);
    say(v, "[on last rank|%w]");
}

static void write_oddities(Inventor *v)
{
    int odd = v->oddness;
    for (int n = 0; n < 3 && chance(v, 2 * odd); n++)
        write_capture(v);
    for (int n = 0; n < 2; n++) {
        if (chance(v, odd))
            write_promotion(v);
        maybe(v, odd / 2, "[only %p|nobody] may [stop on %r|enter %r|enter %q]");
        maybe(v, odd / 2, "[empty |]%R is hostile[| to %p]");
    }
    bool takes = strstr(buffer_string(&v->text), "take") || strstr(buffer_string(&v->text), "turn");
    maybe(v, takes ? odd : 1, "[must take|must take|must turn|every move must take]");
    if (strstr(buffer_string(&v->text), "take it"))
        maybe(v, 70, "[must|may] keep hopping[| in a straight line]");
    maybe(v, odd, "pass when stuck");
    for (int n = 0; n < 3 && chance(v, 2 * odd); n++)
        write_ending(v);
}

static void write_opponents(Inventor *v)
{
    for (int n = 0; n < 3 && maybe(v, 40, "opponent {"); n++) {
        for (int terms = between(v, 1, 4); terms; terms--)
            say(v, chance(v, 40)
                       ? "%e[| %w] is worth %v"
                       : "[advance|centrality|freedom|route|siege|hunt|threat|row] of %e is "
                         "worth %v");
        say(v, "}");
    }
}

/* It has to cover what is on the board already. */
static void write_stock(Inventor *v)
{
    static const char *const owners[] = {"each side", "each side", "white", "black"};
    if (!chance(v, 5 + v->oddness))
        return;
    buffer_printf(&v->text, "%s has %d men\n", owners[between(v, 0, 3)],
                  v->most_men + between(v, 1, 8));
    maybe(v, 50, "place all pieces before moving");
}

static void invent_dropping(Inventor *v)
{
    declare(v);
    if (chance(v, 10))
        write_setups(v, between(v, 0, 20));
    say(v, "[drop|drop|drop|drop|drop|place] man");
    write_stock(v);
    write_oddities(v);
    say(v, chance(v, 15) ? "[win|lose|%S wins] when [|exactly ][2|3|4] in a row%s"
                         : "win when [3|3|4|4|4|5|6] in a row");
    maybe(v, 80, "[draw|draw|draw|draw|draw|draw|draw|lose|win] when [stuck|stuck|board is full]");
}

static void invent_flanking(Inventor *v)
{
    v->kinds = chance(v, 80) ? 2 : 1;
    v->sides[1] = chance(v, 80) ? 2 : between(v, 1, BOTH);
    declare(v);
    write_setups(v, between(v, 10, 45));
    say(v, chance(v, 85) ? "move pieces: slide orthogonally"
                         : "move pieces: slide [in all directions|orthogonally up to 2 squares|"
                           "orthogonally over at most 1 piece|orthogonally ending outside centre]");
    say(v, "take [man between 2 enemies|man between 2 enemies|man between 2 %f|man between 2 "
           "enemies|runs of men]");
    maybe(v, 50, "sacrifice man between 2 enemies");
    if (v->kinds == 2)
        say(v, "take king [between 4 enemies|between 4 enemies|between 2 enemies|surrounded by "
               "enemies|on centre between 4 enemies\ntake king outside centre between 2 enemies]");
    maybe(v, 20,
          "[only man|nobody] may stop on [centre|corners]\n[empty |empty |][centre|corners] is "
          "hostile");
    write_oddities(v);
    say(v, v->kinds == 2 ? "lose when king is taken\nwin when king is on [edge|corner|corner|%q]"
                         : "lose when [no men|fewer than 2 men] are left");
    maybe(v, 80, "[lose|lose|lose|draw|win] when stuck");
    maybe(v, 70, "[draw|draw|draw|lose] when position occurs [2|3|3] times");
}

static void invent_mixture(Inventor *v)
{
    v->oddness = 30;
    v->kinds = chance(v, 10) ? MOST_KINDS : between(v, 1, 3);
    for (int kind = 1; kind < v->kinds; kind++)
        v->sides[kind] = kind > 2 ? kind - 2 : chance(v, 60) ? BOTH : between(v, 1, 2);
    declare(v);
    bool adds = chance(v, 40);
    write_setups(v, between(v, adds ? 0 : 10, 50));
    if (adds)
        say(v, "[place man%W|place man|drop man|move man%W: copy %a|place white man\ndrop black "
               "man|move black man: copy %a ending %w\nplace white man%W]");
    if (adds)
        write_stock(v);
    bool all_alike =
        maybe(v, 15,
              "move pieces%W: [step %a%t|slide %a%t|slide %a over at most 1 piece|step "
              "%a\nmove pieces: hop %a over enemy and take it]");
    for (v->kind = 0; v->kind < v->kinds && !all_alike; v->kind++)
        if (chance(v, adds ? 40 : v->kind ? 85 : 100))
            write_moves(v);
    write_oddities(v);
    write_ending(v);
    maybe(v, 50, "[lose when stuck|most pieces wins when both are stuck|%S wins when %S is stuck]");
}

const char *invent_description(Arena *arena, uint64_t seed)
{
    static void (*const families[])(Inventor *) = {invent_dropping, invent_mixture, invent_flanking,
                                                   invent_mixture};
    Inventor v = {.random = {seed}, .text.arena = arena, .kinds = 1, .owner = "", .sides = {BOTH}};
    v.oddness = chance(&v, 60) ? 0 : 10;
    families[seed % COUNT_OF(families)](&v);
    if (v.oddness || chance(&v, 40))
        write_opponents(&v);
    return buffer_string(&v.text);
}
