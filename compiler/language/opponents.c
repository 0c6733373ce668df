/* The sentences about the computer's play: named opponents and levels. */
#include "compiler/language/sentences.h"

enum { MOST_WORTH = 100, DEFAULT_TIME = 4000, MOST_NAMED = 8, MOST_TERMS = 100 };

static const Level built_in_levels[] = {
    {.depth = 2, .milliseconds = 800, .error = 24},
    {.depth = 4, .milliseconds = 2000, .error = 6},
    {.depth = MAX_DEPTH, .milliseconds = DEFAULT_TIME, .error = 1},
};

/* A puzzle has no levels. Its solver takes this long only when the player has lost the way. */
static const Level hint_level = {.depth = MAX_DEPTH, .milliseconds = 20000};

void declare_opponent(Reader *reader, Text name, Origin block)
{
    if (reader->game->opponents.count == MOST_NAMED)
        diag_error(reader->diag, name.origin, "a game has at most %d opponents", MOST_NAMED);
    PUSH(reader->arena, reader->game->opponents, (Opponent){.name = name});
    if (block.source)
        reader_parse_stretch(reader, block_inside(block), CONTEXT_OPPONENT);
}

void add_term(Reader *reader, TermType type, Pieces pieces, const Region *where, int worth,
              Origin worth_at, Origin origin)
{
    Opponent *opponent = &reader->game->opponents.items[reader->game->opponents.count - 1];
    OpponentTerm term = {origin,
                         type,
                         pieces,
                         where != NULL,
                         where ? *where : description_whole_board(reader->game),
                         reader_range(reader, worth, -MOST_WORTH, MOST_WORTH, "a worth", worth_at)};
    if (opponent->terms.count == MOST_TERMS)
        diag_error(reader->diag, origin, "an opponent has at most %d terms", MOST_TERMS);
    PUSH(reader->arena, opponent->terms, term);
}

Level level_timed(Reader *reader, Level level, int milliseconds, Origin origin)
{
    if (milliseconds < LEAST_TIME || milliseconds > MOST_TIME)
        diag_error(reader->diag, origin, "a level thinks from 0.1 to %d seconds", MOST_TIME / 1000);
    reader_refuse_repeat(reader, level.milliseconds, origin);
    level.milliseconds = milliseconds;
    return level;
}

void declare_level(Reader *reader, Text name, Level level, Origin origin)
{
    if (!level.depth && !level.milliseconds)
        diag_error(reader->diag, origin, "say how far this level looks, or how long it thinks");
    if (reader->game->levels.count == MOST_NAMED)
        diag_error(reader->diag, origin, "a game has at most %d levels", MOST_NAMED);
    level.name = name;
    level.depth = level.depth ? level.depth : MAX_DEPTH;
    level.milliseconds = level.milliseconds ? level.milliseconds : MOST_TIME;
    PUSH(reader->arena, reader->game->levels, level);
}

void default_opposition(Reader *reader)
{
    Description *game = reader->game;
    if (!game->opponents.count)
        PUSH(reader->arena, game->opponents, (Opponent){0});
    if (!game->levels.count && game->solo)
        PUSH(reader->arena, game->levels, hint_level);
    if (game->levels.count)
        return;
    for (size_t i = 0; i < COUNT_OF(built_in_levels); i++)
        PUSH(reader->arena, game->levels, built_in_levels[i]);
}
