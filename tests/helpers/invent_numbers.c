/* Wide games whose squares hold numbers: sowing, taking from heaps, and tiles. */
#include "tests/helpers/inventor.h"

static void write_number_endings(Inventor *v)
{
    static const char *const conditions[] = {
        "when score is at least [2|5|9|14|30]", "when no seeds are [left|left|%w|on first rank]",
        "when [stuck|stuck|enemy is stuck|both are stuck|board is full]",
        "when position occurs [2|3] times", "after [3|8|15|30] moves[| without a take]"};
    for (int n = between(v, 1, 3); n; n--) {
        expand(v,
               "[win|win|lose|draw|%S wins|%S loses|highest score wins|highest score wins|lowest "
               "score wins] ");
        write_line(v, conditions[between(v, 0, COUNT_OF(conditions) - 1)]);
    }
}

static void write_turns(Inventor *v)
{
    maybe(v, 12, "after a take, play again");
    maybe(v, 10, "each turn has [2|3] moves");
    maybe(v, 6, "the first turn has [1|2] moves");
    maybe(v, 15, "pass when stuck");
    maybe(v, 4, "[must take|every move must take]");
}

void invent_sowing(Inventor *v)
{
    v->solo = chance(v, 8);
    int width = between(v, 1, chance(v, 10) ? LARGEST : 6);
    declare_plain_board(v, width, width > 1 && chance(v, 15) ? 1 : 2);
    write_line(v, "piece seed: in heaps");
    Sketch heaps = sketch_numbers(v, 85, chance(v, 15) ? 30 : 5, 99);
    if (!maybe(v, 30, "each pit starts with [1|2|3] seeds"))
        write_sketch(v, "setup {", &heaps);
    write_line(v, "sow seeds from [own rank 1|own rank 1|own rank 1|own rank 1|last rank|%R] "
                  "[clockwise|anticlockwise][|, skipping the starting pit][|, into own store]");
    maybe(v, 40, "after ending in the store, play again");
    for (int n = between(v, 0, 2); n; n--)
        write_line(v, "after making [1|1|2 or 3|2 or 3|4|1, 2 or 4|2, 4 or 6][|| on first rank| on "
                      "last rank| %w], "
                      "take them[| and those before| and those before| and those opposite| and any "
                      "opposite]");
    maybe(v, 30, "taking all enemy seeds takes nothing");
    maybe(v, 30, "must feed the enemy");
    write_turns(v);
    write_number_endings(v);
    maybe(v, 60, "highest score wins when [stuck|stuck|both are stuck]");
    maybe(v, 40, "each side takes its own seeds at the end");
}

void invent_picking(Inventor *v)
{
    v->solo = chance(v, 8);
    declare_any_board(v, 2, 4);
    write_line(v, "piece seed: in heaps");
    Sketch heaps = sketch_numbers(v, 70, chance(v, 10) ? 99 : 5, 255);
    write_sketch(v, "setup {", &heaps);
    write_line(v, "take [any number of|any number of|up to 1|up to 2|up to 3] seeds from a heap%W");
    write_turns(v);
    write_number_endings(v);
}

void invent_tiles(Inventor *v)
{
    v->solo = chance(v, 60);
    declare_any_board(v, 2, 4);
    write_line(v, "piece tile: numbered");
    Sketch tiles = sketch_numbers(v, 60, chance(v, 50) ? 99 : 4, 9999);
    write_sketch(v, v->solo ? "setup [shuffled ||]{" : "setup {", &tiles);
    stir_sketch(v, &tiles, between(v, 1, 2));
    write_sketch(v, "[win|win|lose|draw] when position is {", &tiles);
    write_line(v, "move tile%W: [step %a|step orthogonally|slide %A|slide %a as far as "
                  "possible|fly|leap 1 by "
                  "2|slide %a over at most 1 piece|slide %a as many squares as there are pieces on "
                  "the line]");
    maybe(v, 30, "move tile: hop %a over tile[|| and take it| from any distance]");
    maybe(v, 30, "[must|may] keep hopping[| without taking]");
    maybe(v, 10, "move tile %w: leave the board");
    maybe(v, 10, "nobody may [stop on|enter] %r");
    write_turns(v);
    maybe(v, 50,
          "[lose|draw|win] [when stuck|after 20 moves|when position occurs 2 times|when no tiles "
          "are %w]");
}
