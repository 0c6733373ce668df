/* Wide games. Each has a theme, so that its rules come into play, and then others from any theme.
 */
#include "compiler/rules/lower.h"
#include "compiler/rules/sentences/sentences.h"
#include "tests/helpers/invent.h"
#include "tests/helpers/inventor.h"

#include <string.h>

enum { MOST_PRUNINGS = 12 };

#define PICK(v, templates) ((templates)[between(v, 0, COUNT_OF(templates) - 1)])

static void set_out(Inventor *v, int kinds, int density, int least)
{
    v->kinds = kinds;
    for (int kind = 1; kind < kinds; kind++)
        v->sides[kind] = v->solo || chance(v, 85) ? BOTH : between(v, 1, 2);
    v->neutrals = !v->solo && chance(v, 40) ? between(v, 1, chance(v, 30) ? 3 : 1) : 0;
    declare_any_board(v, least, least + 3);
    declare_pieces(v);
    Sketch pieces = sketch_pieces(v, density);
    write_sketch(v, "setup {", &pieces);
    if (!chance(v, v->solo ? 30 : 5))
        return;
    stir_sketch(v, &pieces, 1);
    write_sketch(v, "[win|lose|%S wins] when position is {", &pieces);
}

/* %m is the piece, and %T what follows each of its moves. */
static void write_walk(Inventor *v)
{
    static const char *const walks[] = {
        "move %m: step %A%t%T",
        "move %m%W: slide %A%t%c%T",
        "move %m: slide %a over [own pieces|enemy|%K|%N|any piece|at most 1 piece]%t%E%T",
        "move %m: slide %A up to 2 squares[| over own pieces]%t%T",
        "move %m: slide %A as far as possible%E%T",
        ("move %m: slide %a as many squares as there are pieces on the line"
         "[| over own pieces| over own pieces| over any piece| over at most 1 piece]%t%E%T"),
        "move %m: step %a%t%T\nmove %m%W: fly%E when %C%T",
        "move %m%W: fly%E%T",
        "move %m: step %o%t%T\nmove %m: [step|slide] %d%t when %C%T",
        "move %m: step %A%t%T\nmove %m [on last rank|on edge|%w]: leave the board%c%T",
        "move %m: step %a%T\nmove %m: hop %A over [%e|any piece]%D%E%c%T",
        "move %m: leap [1 by 2|1 by 1|0 by 2 or 1 by 1][||| forward]%t%T\nmove %m: step %o%T"};
    write_line(v, PICK(v, walks));
}

static void write_walks(Inventor *v, int hundredths, int with_action)
{
    v->phrases['m'] = "%k";
    for (v->kind = 0; v->kind < v->kinds + (v->neutrals > 0); v->kind++) {
        Inventor aside = *v;
        aside.text = (Buffer){.arena = v->text.arena};
        expand(&aside,
               chance(&aside, with_action) ? ", then [%Y|%Y|%Y|remove the square it left]" : "");
        v->random = aside.random;
        v->phrases['T'] = buffer_string(&aside.text);
        if (v->kind == v->kinds)
            v->phrases['m'] = chance(v, 15) ? "white ball" : "ball";
        else if (!*v->phrases['T'] && !v->solo && chance(v, 15))
            write_moves(v);
        if (chance(v, hundredths))
            write_walk(v);
    }
    v->phrases['T'] = "";
}

static void write_wide_ending(Inventor *v)
{
    static const char *const conditions[] = {
        ("when %e connect [rank 1 and last rank|first rank and last rank|file a and file %x|"
         "%r and %r|%r and %R and %r]%s"),
        "when all %e are connected%s",
        "when score is at least [1|2|3|5]",
        "when [3|4][|| %e] in a row%s",
        "when no %e are left",
        "after [5|12] moves[| without a take]"};
    if (chance(v, 40)) {
        write_ending(v);
        return;
    }
    expand(v, "[win|win|win|lose|draw|%S wins|%S loses|highest score wins|lowest score wins] ");
    write_line(v, PICK(v, conditions));
}

static void write_turns(Inventor *v, int odd)
{
    maybe(v, odd, "after making [2|3|3][|| %p] in a row%s, [%Y|%Y|%Z|%Z|play again]");
    maybe(v, odd, "after a take, [%Y|%Y|play again]");
    maybe(v, odd / 3, "after making 2 in a row%s, [%Y|%Z|play again]");
    if (maybe(v, odd,
              "[each turn has 2 moves|each turn has 3 moves|each turn moves %p, then %p|each "
              "turn moves %N, then pieces|each turn moves %K, then %p, then %K]"))
        maybe(v, 50, "the first turn has [1|1|2] moves");
    else
        maybe(v, odd / 4, "the first turn has [2|3] moves");
}

static void write_groups(Inventor *v, int odd)
{
    maybe(v, odd, "[take|take|take|turn] groups of [pieces|%p] surrounded by enemies%s");
    maybe(
        v, odd / 2,
        "[no move may leave its group surrounded|sacrifice groups of %p surrounded by enemies]%s");
}

static void write_choice(Inventor *v)
{
    write_line(v, "promote [man|man|%p] to [%K or %K|king or tower|king or %K|%K, %K or %K|%N|%K "
                  "or %N] [on last rank|%w]");
}

/* Whatever the theme. */
static void write_oddities(Inventor *v)
{
    int odd = v->oddness;
    for (int n = 0; n < 2 && chance(v, odd); n++)
        write_capture(v);
    maybe(v, odd / 2, "[take|take|turn|sacrifice] %p%W between [3|3|4|5] %f[| in all directions]");
    write_groups(v, odd / 2);
    write_turns(v, odd / 2);
    if (chance(v, odd))
        write_promotion(v);
    if (chance(v, odd / 2))
        write_choice(v);
    maybe(v, odd, "[only %p|nobody] may [stop on %r|enter %r|enter %q]");
    maybe(v, odd / 2, "[empty |]%R is hostile[| to %p]");
    maybe(v, odd, "[must take|must take|must take|every move must take]");
    maybe(v, odd, "pass when stuck");
    maybe(v, odd / 8, "no move may leave %K attacked");
    for (int n = between(v, 0, 2); n; n--)
        write_wide_ending(v);
    maybe(v, 50,
          "[lose when stuck|lose when stuck|most pieces wins when both are stuck|win when stuck]");
}

static void invent_actions(Inventor *v)
{
    bool adds = chance(v, 50);
    set_out(v, between(v, 1, 3), adds ? between(v, 0, 20) : between(v, 10, 40), 3);
    if (adds) {
        write_line(v, "[place man%W|place man|place man|drop man|place %N][||, then %Y]");
        write_stock(v);
    }
    write_walks(v, adds ? 50 : 90, 40);
    write_turns(v, 35);
}

static void invent_placing(Inventor *v)
{
    set_out(v, between(v, 1, 2), between(v, 0, 1) * 20, 3);
    if (maybe(v, 25,
              "[place man covering 2 squares%s%W|place %N covering 2 squares%s|place white man "
              "covering 2 "
              "squares %o\nplace black man covering 2 squares %d|place white man covering 2 "
              "squares\nplace black man]"))
        return;
    write_line(v,
               "[place man|place man|place man|place man%W|drop man|move man: copy %A%c|place %N]");
    if (chance(v, 30))
        write_walks(v, 60, 0);
    write_stock(v);
    write_groups(v, 75);
}

static void invent_hopping(Inventor *v)
{
    bool takes = chance(v, 75);
    set_out(v, between(v, 1, v->solo ? 3 : 2), between(v, 25, 55), 5);
    v->phrases['H'] = !takes    ? "[any piece|any piece|%e]%D"
                      : v->solo ? "[pieces|%K]%D and take it"
                                : "[enemy|enemy|enemy|enemy %K|%K or %N|%N]%D and take it";
    for (v->kind = 0; v->kind < v->kinds; v->kind++) {
        maybe(v, 85, "move %k: step %A");
        write_line(
            v, "move %k[||||||| %w]: hop [%a|%a|in all directions] over %H[||||||| ending %w]%c");
        maybe(v, 8, "move %k: [fly when %C|leave the board|hop %a over own]");
    }
    maybe(v, 20 * v->neutrals, "move ball: hop %a over %H");
    maybe(v, 15, "place man");
    if (!takes) {
        write_line(v, "[must|may|may] keep hopping without taking");
        return;
    }
    bool most = maybe(v, 35, "must take the most pieces");
    maybe(v, 90, most ? "must keep hopping%M" : "[must|may] keep hopping%M");
    maybe(v, 30, "must take");
    maybe(v, 45, "taken pieces stay until the chain ends");
    maybe(v, 30, "promote man to king on last rank");
}

static void invent_chess(Inventor *v)
{
    set_out(v, between(v, 2, MOST_KINDS), between(v, 10, 45), 3);
    v->phrases['t'] =
        "[ onto empty or enemy| onto empty or enemy| onto empty or enemy| onto enemy| onto "
        "empty or enemy %K or %N|]";
    v->phrases['c'] = "";
    v->phrases['A'] = "[%a|in all directions|in all directions|up or east]";
    write_line(v, "[no move may leave king attacked|lose when king is checkmated|lose when king is "
                  "checkmated|%G]");
    write_walks(v, 100, 0);
    maybe(v, 15, "[place|drop] [man|king]");
    if (chance(v, 60))
        write_choice(v);
}

static void invent_medley(Inventor *v)
{
    v->oddness = 40;
    set_out(v, between(v, 1, 3), between(v, 15, 50), 3);
    if (maybe(v, 30, "[place man%W|drop man|move man: copy %a]"))
        write_stock(v);
    write_walks(v, 90, 10);
}

static void set_phrases(Inventor *v)
{
    static const char *const phrases[128] = {
        ['c'] = "[||||||| when %C]",
        ['C'] = "[at most 3|fewer than 3|at most 6|at least 2|at least 4|at most 1] %e are left",
        ['D'] = "[|| from any distance| at any distance]",
        ['E'] = "[||||| ending %w]",
        ['G'] = ("[no move may leave %p attacked|%S wins when king is checkmated|"
                 "win when enemy %K is checkmated]"),
        ['M'] = "[|| in a straight line| without turning back| without turning back]",
        ['Y'] = ("[shoot a %N %a|shoot a %K %a|place %N%W|place %K%W|remove an empty square%W|"
                 "take an enemy %K%W|take %p%W]"),
        ['Z'] = "take [an enemy man|an enemy piece|%p%W] that is not in a row[|, or else any]"};
    memcpy(v->phrases, phrases, sizeof phrases);
}

/* The text without the line that has this place, or without its block. */
static const char *without_sentence(Arena *arena, const char *text, size_t offset)
{
    const char *start = text + offset, *end = strchr(start, '\n');
    while (start > text && start[-1] != '\n')
        start--;
    if (end && end[-1] == '{')
        end = strstr(end, "}\n") + 1;
    return arena_printf(arena, "%.*s%s", (int)(start - text), text, end ? end + 1 : "");
}

static bool is_vital(const char *line)
{
    static const char *const openings[] = {
        "game", "board",   "sides",           "one",      "piece", "setup",
        "sow",  "take up", "take any number", "each pit", " ",     "}"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (strncmp(line, openings[i], strlen(openings[i])) == 0)
            return true;
    return false;
}

const Rules *lower_invented(Diagnostics *diag, const char *text)
{
    enum { SOLVER_HASTE = 6 };
    const Source *source = source_new(diag->arena, "x", bytes_of_string(text));
    const Description *game =
        description_parse(&(Files){.diag = diag}, source, sentences_forms(diag->arena));
    return game ? rules_lower_in_haste(diag, game, SOLVER_HASTE) : NULL;
}

/* The start of a line that the first error or its notes point to, and that a game can do without;
 * or -1. It is the last of them, so that the game keeps its theme. */
static long refused_rule(const char *text)
{
    Diagnostics diag = {.arena = arena_new()};
    long offset = -1;
    bool blames = false;
    lower_invented(&diag, text);
    EACH (item, diag.list) {
        if (item->severity != SEVERITY_NOTE)
            blames = offset < 0 && item->severity == SEVERITY_ERROR &&
                     !strstr(item->message, "a fault of damier");
        const char *line = item->origin.source ? origin_position(item->origin).start : NULL;
        if (blames && line && !is_vital(line) && line - item->origin.source->text > offset)
            offset = line - item->origin.source->text;
    }
    arena_free(diag.arena);
    return offset;
}

const char *invent_wide_description(Arena *arena, uint64_t seed)
{
    static void (*const themes[])(Inventor *) = {
        invent_actions, invent_hopping, invent_placing, invent_sowing,  invent_chess,
        invent_medley,  invent_actions, invent_hopping, invent_picking, invent_medley,
        invent_placing, invent_sowing,  invent_tiles};
    Inventor v = {.random = {seed}, .text.arena = arena, .kinds = 1, .owner = "", .sides = {BOTH}};
    set_phrases(&v);
    v.oddness = chance(&v, 40) ? 4 : 20;
    v.solo = chance(&v, 8);
    write_line(&v, "game \"Invented\"");
    themes[seed % COUNT_OF(themes)](&v);
    if (v.phrases['N']) {
        write_oddities(&v);
        if (chance(&v, 20) && !v.solo)
            write_opponents(&v);
    }
    const char *text = buffer_string(&v.text);
    long offset;
    for (int n = 0; n < MOST_PRUNINGS && (offset = refused_rule(text)) >= 0; n++)
        text = without_sentence(arena, text, (size_t)offset);
    return text;
}
