/* Each sentence of the wide games is really invented, and really applies: in some invented game,
 * the naive referee plays otherwise than the referee once it is not told those words. */
#include "compiler/rules/load.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"
#include "tests/helpers/second_opinion.h"

#include <string.h>

enum { MOST_GAMES = 2000, STEPS = 120 };

/* With no `instead`, the whole sentence goes. */
static const struct {
    const char *words, *instead;
} wordings[] = {
    {" hexagonal", ""},
    {"lines every diagonal", NULL},
    {"lines a1 to", NULL},
    {"move ball:", NULL},
    {"over any piece", "over pieces"},
    {"up or east", "forward or right"},
    {" covering 2 squares", ""},
    {" as far as possible", ""},
    {" as many squares as there are pieces on the line", ""},
    {" over own pieces", ""},
    {" from any distance", ""},
    {" at any distance", " from any distance"},
    {": fly", NULL},
    {"leave the board", NULL},
    {"fly when at most 3", "fly when at most 9"},
    {"fly when at least 4", "fly when at least 1"},
    {"move imp", NULL},
    {"to king or tower", "to king"},
    {"attacked", NULL},
    {"lose when king is checkmated", "no move may leave king attacked"},
    {"then shoot a man", "then shoot a king"},
    {", then remove the square it left", ""},
    {"then place man", "then place king"},
    {"place man, then remove an empty square", "place man"},
    {"after a take, take", NULL},
    {"in a row, play again", NULL},
    {"after a take, play again", NULL},
    {" that is not in a row\n", "\n"},
    {", or else any", ""},
    {"each turn has", NULL},
    {"each turn moves", NULL},
    {"the first turn has", NULL},
    {"between 3", "between 5"},
    {"take groups", NULL},
    {"turn groups", NULL},
    {"sacrifice groups", NULL},
    {"leave its group surrounded", NULL},
    {" without turning back", ""},
    {"hopping without taking", NULL},
    {"taken pieces stay", NULL},
    {"must take the most pieces", "must take"},
    {" connect ", NULL},
    {"are connected", NULL},
    {"score is at least", NULL},
    {"highest score", "lowest score"},
    {"win when position is", "draw when position is"},
    {"any number of", "up to 1"},
    {"take up to 2", "take up to 3"},
    {"anticlockwise", "clockwise"},
    {", skipping the starting pit", ""},
    {", into own store", ""},
    {"ending in the store", NULL},
    {"take them\n", NULL},
    {" and those before", ""},
    {" and those opposite", " and any opposite"},
    {" and any opposite", ""},
    {"takes nothing", NULL},
    {"must feed", NULL},
    {"its own seeds at the end", NULL},
    {"one player\npiece tile", "sides white, black\npiece tile"},
};

static const Rules *lower(Arena *arena, const char *text)
{
    Diagnostics diag = {.arena = arena};
    return lower_invented(&diag, text);
}

static const char *reworded(Arena *arena, const char *text, const char *words, const char *instead)
{
    const char *start = strstr(text, words), *end = start + strlen(words);
    if (!instead) {
        end = strchr(start, '\n');
        while (start[-1] != '\n')
            start--;
    }
    return arena_printf(arena, "%.*s%s%s", (int)(start - text), text, instead ? instead : "", end);
}

static bool words_apply(Arena *arena, const char *text, const char *words, const char *instead)
{
    const Rules *rules = strstr(text, words) ? lower(arena, text) : NULL;
    const Rules *other = rules ? lower(arena, reworded(arena, text, words, instead)) : NULL;
    return other && second_opinion(arena, rules, other->game, 1, STEPS) &&
           !second_opinion(arena, rules, rules->game, 1, STEPS);
}

static void every_sentence_applies_in_some_game(void **state)
{
    bool applies[COUNT_OF(wordings)] = {0};
    size_t left = COUNT_OF(wordings);
    uint64_t seed = 0;
    (void)state;
    while (left && seed++ < MOST_GAMES) {
        Arena *arena = arena_new();
        const char *text = invent_wide_description(arena, seed);
        for (size_t i = 0; i < COUNT_OF(wordings); i++) {
            if (!applies[i] && words_apply(arena, text, wordings[i].words, wordings[i].instead)) {
                applies[i] = true;
                left--;
            }
        }
        arena_free(arena);
    }
    for (size_t i = 0; i < COUNT_OF(wordings); i++)
        if (!applies[i])
            print_error("'%s' applies in no game\n", wordings[i].words);
    assert_int_equal(left, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(every_sentence_applies_in_some_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
