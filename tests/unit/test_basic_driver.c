/* A BASIC edition that plays another game than its description is caught, by verify and by keys. */
#include "compiler/rules/load.h"
#include "compiler/workbench/verify/verify.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/player.h"

#include <string.h>

static const char game[] =
    "game \"Small\"\nboard 4 by 4\nsides white, black\npiece man\n"
    "place man\n%s\nwin when 4 in a row\nopponent { man on corner is worth %d }\n";
static const char usual_rule[] = "turn runs of men in all directions";
enum { USUAL_WORTH = 9 };

static const Rules *rules_with(Diagnostics *diag, const char *rule, int worth)
{
    Bytes text = bytes_of_string(arena_printf(diag->arena, game, rule, worth));
    return rules_from_source(&(Files){.diag = diag}, source_new(diag->arena, "x", text));
}

/* The listing has this rule and this worth, but the referee has the usual ones. */
static const LinkedGame *spoilt(Diagnostics *diag, const char *rule, int worth)
{
    LinkedGame *linked = NEW(diag->arena, LinkedGame);
    *linked = *link_game(diag, rules_with(diag, rule, worth), (LinkOptions){.basic_edition = true});
    linked->rules = rules_with(diag, usual_rule, USUAL_WORTH);
    return linked;
}

static const char *verified(Diagnostics *diag, const char *rule, int worth)
{
    VerifyPlan plan = {1, 10000, 200000, 30000, 1, 3000};
    const char *difference =
        verify_basic_edition(diag->arena, spoilt(diag, rule, worth), plan).difference;
    return difference ? difference : "nothing";
}

static void assert_says(const char *text, const char *words)
{
    if (!text || !strstr(text, words))
        fail_msg("expected '%s' in: %s", words, text ? text : "nothing");
}

static void verify_names_what_differs(void **state)
{
    assert_says(verified(*state, usual_rule, USUAL_WORTH), "nothing");
    assert_says(verified(*state, "turn runs of men", USUAL_WORTH), "holds cell");
    assert_says(verified(*state, "nobody may stop on b2", USUAL_WORTH), "lacks the move b2");
    assert_says(verified(*state, "draw after 2 moves", USUAL_WORTH), "the result is draw");
    assert_says(verified(*state, usual_rule, USUAL_WORTH + 1), "opponent 1 values");
}

static void the_player_sees_a_disc_that_is_not_turned(void **state)
{
    Arena *arena = fixture_arena(state);
    PlayPlan plan = {.seed = 1, .steps_of_two = 16, .steps_against_computer = 16};
    assert_null(
        play_by_keys(arena, spoilt(*state, usual_rule, USUAL_WORTH), plan, &(PlayTally){0}));
    assert_says(play_by_keys(arena, spoilt(*state, "", USUAL_WORTH), plan, &(PlayTally){0}),
                "board is not the referee's");
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(verify_names_what_differs),
                                       TEST(the_player_sees_a_disc_that_is_not_turned)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
