/* A RuleNumber keeps its promise: a game whose operands are patched to another value plays as the
 * game that is lowered from the sentence with that value. */
#include "compiler/rules/load.h"
#include "compiler/rules/referee/referee.h"
#include "support/random.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/invent.h"

#include <string.h>

enum { GAMES = 40, MOST_MOVES = 150, INVENTED_GAMES = 360 };

#define HEAD "game \"X\"\nboard 5 by 5\nsides white, black\npiece man: white w, black b\n"
#define ARMIES HEAD "setup {\n  b b b b b\n  . . . . .\n  . . . . .\n  . . . . .\n  w w w w w\n}\n"
#define FIGHT ARMIES "move man: step in all directions onto empty or enemy\n"
#define HANDS HEAD "place man\nmove man: step orthogonally onto empty or enemy\n"
#define HEXAGONS "game \"X\"\nboard hexagon of side 3\nsides white, black\npiece man\n"
#define PITS                                                               \
    "game \"X\"\nboard 4 by 2\nsides south, north\npiece seed: in heaps\n" \
    "each pit starts with 3 seeds\nsow seeds from own rank 1 clockwise, into own store\n"

/* `@` stands for the number. */
typedef struct {
    const char *key, *text;
    int written, others[2];
} Sample;

static const Sample samples[] = {
    {"row", HEAD "drop man\nwin when @ in a row\n", 4, {2, 5}},
    {"row", HEAD "place man\nwin when exactly @ in a row\n", 3, {2, 4}},
    {"row", HEAD "place man\nlose when @ in a row\nwin when 5 in a row\n", 3, {2, 4}},
    {"moves", FIGHT "lose when stuck\ndraw after @ moves\n", 9, {1, 20}},
    {"quiet_moves", FIGHT "lose when stuck\ndraw after @ moves without a take\n", 9, {1, 20}},
    {"repetitions",
     ARMIES "move man: step horizontally\nmove man: step forward onto empty or enemy\n"
            "lose when stuck\ndraw when position occurs @ times\n",
     3,
     {2, 4}},
    {"taken", FIGHT "win when @ enemy men are taken\n", 2, {1, 4}},
    {"fewer", FIGHT "lose when fewer than @ men are left\n", 3, {1, 5}},
    {"at_least", FIGHT "win when at least @ men are on last rank\n", 2, {1, 3}},
    {"score", FIGHT "win when score is at least @\n", 2, {1, 4}},
    {"score", PITS "win when score is at least @\n", 5, {2, 8}},
    {"row", HEXAGONS "place man\nwin when @ in a row\n", 4, {3, 5}},
    {"row", HEAD "lines every rank, a1-b2-a3-b4\nplace man\nwin when @ in a row\n", 3, {2, 4}},
    {"moves", FIGHT "each turn has 2 moves\nlose when stuck\ndraw after @ moves\n", 5, {1, 9}},
    {"range",
     HEAD "setup {\n  b . . b .\n  . . . . .\n  . . . . .\n  . . . . .\n  . . w . .\n}\n"
          "move man: slide orthogonally up to @ squares onto empty or enemy\n"
          "no move may leave white man attacked\nlose when stuck\n",
     2,
     {1, 3}},
    {"stock",
     HANDS "each side has @ men\nplace all pieces before moving\nwin when 3 in a row\n",
     4,
     {1, 6}},
    {"stock",
     HANDS "white has @ men\nblack has 3 men\nlose when fewer than 2 men are left\n",
     4,
     {2, 6}},
    {"stock", HANDS "each side has @ men\nwin when all men are on edge\n", 1, {2, 3}},
    {"range",
     ARMIES "move man: slide orthogonally up to @ squares over at most 1 piece\nlose when stuck\n",
     2,
     {1, 4}},
    {"passes",
     ARMIES "move man: slide orthogonally up to 4 squares over at most @ pieces\nlose when stuck\n",
     1,
     {2, 3}}};

static const Rules *lower(Diagnostics *diag, const char *text)
{
    Files files = {.diag = diag};
    return rules_from_source(&files, source_new(diag->arena, "x", bytes_of_string(text)));
}

static const Rules *lower_sample(Diagnostics *diag, const char *text, int value)
{
    int before = (int)strcspn(text, "@");
    const Rules *rules =
        lower(diag, arena_printf(diag->arena, "%.*s%d%s", before, text, value, text + before + 1));
    if (!rules)
        fail_msg("%s%s", text, fixture_take_errors(diag));
    return rules;
}

static const Ir *patch(Arena *arena, const Ir *ir, const RuleNumber *number, int value)
{
    if (!ir)
        return NULL;
    Ir *copy = NEW(arena, Ir);
    *copy = *ir;
    copy->number += ir->rule_number == number ? value - number->value : 0;
    copy->body = (Ir *)patch(arena, ir->body, number, value);
    copy->next = (Ir *)patch(arena, ir->next, number, value);
    return copy;
}

static const Rules *patched(Arena *arena, const Rules *rules, const RuleNumber *number, int value)
{
    Rules *copy = NEW(arena, Rules);
    *copy = *rules;
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
        copy->routines[routine] = patch(arena, rules->routines[routine], number, value);
    return copy;
}

/* Whether random games have the same moves, results and, if `marks`, threats in both. */
static bool play_alike(Arena *arena, const Rules *one, const Rules *other, int games, bool marks)
{
    Referee *a = referee_new(arena, one), *b = referee_new(arena, other);
    Random random = {1};
    Moves moves = {0}, others = {0};
    for (int game = 0; game < games; game++) {
        referee_start(a, one->game->setups.items, FIRST);
        referee_start(b, other->game->setups.items, FIRST);
        for (int played = 0; played < MOST_MOVES; played++) {
            moves.count = others.count = 0;
            referee_moves(a, &moves);
            referee_moves(b, &others);
            if (a->state.result != b->state.result || moves.count != others.count ||
                (marks && memcmp(a->marks, b->marks, sizeof a->marks) != 0))
                return false;
            if (!moves.count)
                break;
            if (memcmp(moves.items, others.items, moves.count * sizeof(Move)) != 0)
                return false;
            Move move = moves.items[random_next(&random) % moves.count];
            referee_make(a, move, true);
            referee_make(b, move, true);
        }
    }
    return true;
}

static const RuleNumber *find_number(const Rules *rules, const char *key)
{
    EACH (number, rules->numbers)
        if (strcmp((*number)->key, key) == 0)
            return *number;
    return NULL;
}

static void each_sort_of_number_can_be_changed(void **state)
{
    Diagnostics *diag = *state;
    Arena *arena = diag->arena;
    for (const Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        const Rules *rules = lower_sample(diag, sample->text, sample->written);
        const RuleNumber *number = find_number(rules, sample->key);
        if (!number) {
            fail_msg("no number %s in:\n%s", sample->key, sample->text);
            return;
        }
        assert_int_equal(number->value, sample->written);
        for (size_t i = 0; i < COUNT_OF(sample->others); i++) {
            int value = sample->others[i];
            const Rules *wanted = lower_sample(diag, sample->text, value);
            if (play_alike(arena, rules, wanted, GAMES, false))
                fail_msg("%d changes nothing in:\n%s", value, sample->text);
            if (!play_alike(arena, patched(arena, rules, number, value), wanted, GAMES, true))
                fail_msg("%d breaks the promise in:\n%s", value, sample->text);
        }
    }
}

static void assert_same_operands(const Ir *a, const Ir *b)
{
    for (; a && b; a = a->next, b = b->next) {
        assert_int_equal(a->op, b->op);
        assert_int_equal(a->number, b->number);
        assert_same_operands(a->body, b->body);
    }
    assert_true(!a && !b);
}

static void the_opponent_follows_the_length_of_a_row(void **state)
{
    static const char *const games[] = {HEAD "drop man\nwin when @ in a row\n",
                                        HEAD "place man\nwin when @ in a row\n"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Rules *rules = lower_sample(*state, games[i], 4);
        assert_int_equal(rules->numbers.count, 1);
        assert_ptr_equal(rules->endings.items->row->number, rules->numbers.items[0]);
        const Rules *changed = patched(fixture_arena(state), rules, rules->numbers.items[0], 3);
        const Rules *wanted = lower_sample(*state, games[i], 3);
        for (Routine routine = 0; routine < ROUTINE_COUNT; routine++)
            assert_same_operands(changed->routines[routine], wanted->routines[routine]);
    }
}

static void a_number_that_shapes_its_instructions_is_not_offered(void **state)
{
    static const Sample fixed[] = {
        {"taken", FIGHT "win when @ enemy men are taken\n", .written = 1},
        {"taken", FIGHT "white wins when @ black men are taken\ndraw when 2 men are taken\n",
         .written = 2},
        {"fewer", FIGHT "lose when fewer than @ men are left\n", .written = 1},
        {"fewer", HANDS "each side has 4 men\nlose when fewer than @ men are left\n", .written = 2},
        {"range", ARMIES "move man: slide forward up to @ squares\nlose when stuck\n",
         .written = 1},
        {"stock", HANDS "each side has @ men\nmove man: fly when at most 2 men are left\n",
         .written = 3},
        {"row", HEAD "place man\nwin when @ in a row\n", .written = 6}};
    for (const Sample *sample = fixed; sample < fixed + COUNT_OF(fixed); sample++)
        assert_null(find_number(lower_sample(*state, sample->text, sample->written), sample->key));
}

/* The text with the number changed in its sentence; NULL unless it is written there just once. */
static const char *rewritten(Arena *arena, const RuleNumber *number, int value)
{
    const char *text = number->origin.source->text, *sentence = origin_text(arena, number->origin);
    sentence = arena_printf(arena, "%s ", sentence);
    const char *digits = arena_printf(arena, " %d ", number->value), *at = strstr(sentence, digits);
    if (!at || strstr(at + 1, digits))
        return NULL;
    int before = (int)(number->origin.offset + (at - sentence));
    return arena_printf(arena, "%.*s %d%s", before, text, value,
                        text + before + strlen(digits) - 1);
}

static int change_each_number(Arena *arena, const Rules *rules)
{
    int compared = 0;
    EACH (number, rules->numbers) {
        for (int value = (*number)->value - 1; value <= (*number)->value + 1; value += 2) {
            Diagnostics diag = {.arena = arena};
            const char *text = rewritten(arena, *number, value);
            const Rules *wanted = text ? lower(&diag, text) : NULL;
            if (wanted &&
                !play_alike(arena, patched(arena, rules, *number, value), wanted, 4, false))
                fail_msg("%s: %d breaks the promise in:\n%s", (*number)->key, value, text);
            compared += wanted != NULL;
        }
    }
    return compared;
}

static void the_numbers_of_invented_games_can_be_changed(void **state)
{
    (void)state;
    int compared = 0;
    for (uint64_t seed = 1; seed <= INVENTED_GAMES; seed++) {
        Diagnostics diag = {.arena = arena_new()};
        const Rules *rules = lower(
            &diag, (seed % 2 ? invent_wide_description : invent_description)(diag.arena, seed / 2));
        for (size_t i = 1; rules && i < rules->numbers.count; i++)
            assert_true(rules->numbers.items[i - 1]->origin.offset <=
                        rules->numbers.items[i]->origin.offset);
        compared += rules ? change_each_number(diag.arena, rules) : 0;
        arena_free(diag.arena);
    }
    assert_true(compared > INVENTED_GAMES / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(each_sort_of_number_can_be_changed),
                                       TEST(the_opponent_follows_the_length_of_a_row),
                                       TEST(a_number_that_shapes_its_instructions_is_not_offered),
                                       TEST(the_numbers_of_invented_games_can_be_changed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
