/* The guide of a puzzle's searches. A piece is as far from a win as the square of its distance from
 * where it is wanted. Squaring brings in the stragglers first, which matters most where pieces need
 * each other to move. */
#include "compiler/rules/puzzle/plan.h"

enum { FARTHEST = 250 }; /* that an engine's tables can hold */

static int squared_distance(const Description *game, Square one, Square other)
{
    int files = one.file - other.file, ranks = one.rank - other.rank;
    return files * files + ranks * ranks + (game->hexagonal ? files * ranks : 0);
}

static int distance_from(const Description *game, Square square, const Squares *targets)
{
    int least = FARTHEST;
    EACH_SQUARE (target, game->width, game->height)
        if (squares_have(targets, target) && squared_distance(game, square, target) < least)
            least = squared_distance(game, square, target);
    return least;
}

/* The squares that are nearest to all the others. */
static Squares middle_of(const Description *game)
{
    Squares middle = {0};
    int least = INT32_MAX;
    EACH_SQUARE (square, game->width, game->height) {
        int sum = 0;
        EACH_SQUARE (other, game->width, game->height)
            if (squares_have(&game->squares, other))
                sum += squared_distance(game, square, other);
        if (sum < least) {
            least = sum;
            middle = (Squares){0};
        }
        if (sum == least)
            squares_add(&middle, square);
    }
    return middle;
}

static Squares squares_in_goal(const Rules *rules, int kind)
{
    const Setup *goal = rules->display.goal;
    Squares squares = {0};
    EACH_SQUARE (square, rules->game->width, rules->game->height)
        if (goal->at[square.rank][square.file].present &&
            goal->at[square.rank][square.file].kind == kind)
            squares_add(&squares, square);
    return squares;
}

/* Where the endings want pieces of this kind; nowhere, if it makes no difference. Those that are to
 * be taken, or to stand together, do best to gather in the middle. */
static Squares targets_of(const Rules *rules, const Features *features, int kind)
{
    static const Aim places[] = {AIM_GATHER, AIM_OCCUPY, AIM_REACH};
    static const Aim gatherings[] = {AIM_ROW, AIM_UNITE, AIM_FALL, AIM_DWINDLE};
    const Wish *wishes = features->of[FIRST][kind].wishes;
    if (rules->display.goal) {
        Squares squares = squares_in_goal(rules, kind);
        return squares_count(&squares) ? squares : middle_of(rules->game);
    }
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (wishes[places[i]].desire > 0)
            return wishes[places[i]].where.of[FIRST];
    bool gathers = rules->facts.hops_take;
    for (size_t i = 0; i < COUNT_OF(gatherings); i++)
        gathers |= wishes[gatherings[i]].desire > 0;
    return gathers ? middle_of(rules->game) : (Squares){0};
}

static void guide_kind(Puzzle *puzzle, const Rules *rules, const Features *features, int kind)
{
    const Description *game = rules->game;
    Squares targets = targets_of(rules, features, kind);
    if (!squares_count(&targets))
        return;
    EACH_SQUARE (square, game->width, game->height)
        if (squares_have(&game->squares, square))
            puzzle->distance[rules->cell[FIRST][kind]][rules_index(rules, square)] =
                (uint8_t)distance_from(game, square, &targets);
}

static void guide_tiles(Puzzle *puzzle, const Rules *rules)
{
    const Description *game = rules->game;
    puzzle->has_homes = true;
    EACH_SQUARE (home, game->width, game->height) {
        int tile = rules->display.goal->at[home.rank][home.file].number;
        if (!tile)
            continue;
        Squares targets = {0};
        EACH_SQUARE (twin, game->width, game->height)
            if (rules->display.goal->at[twin.rank][twin.file].number == tile)
                squares_add(&targets, twin);
        puzzle->home[tile] = (uint8_t)rules_index(rules, home);
        EACH_SQUARE (square, game->width, game->height)
            puzzle->distance[tile][rules_index(rules, square)] =
                (uint8_t)distance_from(game, square, &targets);
    }
}

/* A heap is as far from a win as it is from what the goal has there, or else from nothing. */
static void guide_heaps(Puzzle *puzzle, const Rules *rules)
{
    const Setup *goal = rules->display.goal;
    EACH_SQUARE (square, rules->game->width, rules->game->height) {
        int due = goal ? goal->at[square.rank][square.file].number : 0;
        for (int count = 0; count <= LARGEST_NUMBER_ON_SQUARE; count++)
            puzzle->distance[count][rules_index(rules, square)] = (uint8_t)abs(count - due);
    }
}

void draw_up_guide(Puzzle *puzzle, const Rules *rules, const Features *features)
{
    if (!description_has_numbers(rules->game))
        for (int kind = 0; kind < (int)rules->game->kinds.count; kind++)
            guide_kind(puzzle, rules, features, kind);
    else if (rules->game->kinds.items->nature == NATURE_HEAPED)
        guide_heaps(puzzle, rules);
    else if (rules->display.goal)
        guide_tiles(puzzle, rules);
}
