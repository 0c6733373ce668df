#include "tests/helpers/invent_looks.h"

#include "support/buffer.h"
#include "support/random.h"

#include <string.h>

/* Each topic is spoken of with its own chance, in hundredths, by one of its sentences. */
static const struct {
    int chance;
    const char *sentences[7];
} topics[] = {
    {40, {"speak French"}},
    {60, {"show captures"}},
    {30, {"show counts"}},
    {30, {"show totals"}},
    {25, {"keep silent"}},
    {40,
     {"leave out every frill", "leave out the large title and animation", "leave out totals",
      "leave out the joystick, levels and sounds"}},
    {25, {"hand rests between moves"}},
    {25, {"computer plays white", "computer plays black"}},
    {60,
     {"show squares ruled", "show squares chequered", "show squares as holes",
      "show squares crossed", "show squares plain"}},
    {40,
     {"show squares 8 pixels wide", "show squares 16 pixels wide", "show squares 24 pixels wide",
      "show squares 32 pixels wide"}},
    {30,
     {"colour board: green", "colour background: blue", "colour black: bright red",
      "colour selection: black on orange", "colour title: bright white and orange",
      "colour background: bright white\ncolour text: black"}},
    {30,
     {"picture man: ring", "picture white pieces: diamond", "picture last move: cross",
      "picture square: dot", "picture square on corners: ring", "picture square on rank 2: dot"}},
    {15,
     {"picture title {\n########\n#..++..#\n#..++..#\n########\n#......#\n#......#\n#......#\n"
      "########\n}"}},
    {30, {"credit \"Made up\"", "credit \"D'après un très vieux jeu, retrouvé à Besançon\""}},
    {20, {"call white \"Zoé\"\ncall black \"Max\""}},
    {20,
     {"say side-wins: \"Bravo, <side>\"", "say side-to-move: \"Next!\"",
      "say pass: \"Poor <side>!\"", "say you-win: \"Ça alors !\""}},
    {25, {"comment \"Not a scratch\" after a win with no losses"}},
    {25, {"comment \"Brave\" after a loss with at least 2 captures and at most 5 losses"}},
    {25,
     {"comment \"Won\" after a win\ncomment \"Lost\" after a loss\n"
      "comment \"Even\" after a draw"}},
    {15,
     {"variable Q holds the board", "variable X holds the winner\nvariable F holds the colour",
      "variable C holds the turn\nvariable PAGE holds the page"}},
    /* The levels are brief, since thinking is most of what a game costs. */
    {100,
     {"level \"Quick\": looks 1 move ahead, thinks 0.1 seconds, errs by 50",
      "level \"Brisk\": looks 2 moves ahead, thinks 0.2 seconds, errs by 9",
      "level \"Low\": looks 1 move ahead, thinks 0.1 seconds, errs by 200\n"
      "level \"High\": thinks 0.2 seconds, errs by 1"}},
};

/* A last word that is too long for large letters changes which statements draw the title. */
static const char *const titles[] = {"Invented", "A newly invented game", "Uncharacteristic"};

const char *invent_looks(Arena *arena, const char *description, uint64_t seed)
{
    Random random = {~seed};
    Buffer text = {.arena = arena};
    const char *title = strchr(description, '"') + 1;
    buffer_printf(&text, "%.*s%s%s", (int)(title - description), description,
                  titles[random_below(&random, COUNT_OF(titles))], strchr(title, '"'));
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        int count = 1;
        while (topics[i].sentences[count])
            count++;
        if (random_below(&random, 100) < topics[i].chance)
            buffer_printf(&text, "%s\n", topics[i].sentences[random_below(&random, count)]);
    }
    return buffer_string(&text);
}
