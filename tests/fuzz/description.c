/* Any bytes as a description: parsed, lowered, linked in both editions and in the style that
 * their length picks, and written up as an article. A record separator (1E) divides them into files
 * named 0, 1, 2 and 3, so that the first can be a variant of the others. */
#include "compiler/publish/article/article.h"
#include "compiler/rules/load.h"
#include "support/random.h"
#include "tests/fuzz/shared/fuzz.h"

#include <string.h>

enum { SEPARATOR = 0x1E, MOST_FILES = 4 };

size_t LLVMFuzzerCustomCrossOver(const uint8_t *one, size_t one_size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t room, unsigned seed);

#define FOLDER "in/"

static const FileStore *split_into_files(Arena *arena, const uint8_t *at, const uint8_t *end)
{
    NamedFile files[MOST_FILES];
    for (int number = 0; number < MOST_FILES; number++) {
        const uint8_t *start = at;
        while (at < end && *at != SEPARATOR)
            at++;
        files[number] =
            (NamedFile){arena_printf(arena, FOLDER "%d", number), {start, (size_t)(at - start)}};
        at += at < end;
    }
    return memory_store(arena, files, MOST_FILES);
}

static void require_reasons(const Diagnostics *diag, bool accepted)
{
    REQUIRE(accepted == !diag->errors);
    EACH (item, diag->list)
        REQUIRE(item->severity != SEVERITY_ERROR || item->origin.source);
    REQUIRE(diag_format(diag, false));
}

static void link_and_write_up(Arena *arena, const Rules *rules, LinkOptions options)
{
    Diagnostics diag = {.arena = arena};
    const LinkedGame *linked = link_game(&diag, rules, options);
    if (linked && !options.basic_edition)
        article_write(&diag,
                      &(ArticlePlan){linked->listing, linked,
                                     .language = linked->listing->program.size % LANGUAGE_COUNT});
    require_reasons(&diag, linked);
    /* Only the author's own code may be blamed on a line that the compiler wrote. */
    EACH (item, diag.list)
        REQUIRE(item->severity != SEVERITY_ERROR || rules->game->extras.count ||
                strncmp(item->origin.source->name, FOLDER, strlen(FOLDER)) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics diag = {.arena = arena_new()};
    Files files = {.diag = &diag, .store = split_into_files(diag.arena, data, data + size)};
    const Rules *rules = rules_load(&files, FOLDER "0");
    require_reasons(&diag, rules);
    for (int edition = 0; rules && edition < 2; edition++)
        link_and_write_up(diag.arena, rules,
                          (LinkOptions){.basic_edition = edition, .style = size % STYLE_COUNT});
    arena_free(diag.arena);
    return 0;
}

static size_t start_of_line(const uint8_t *text, size_t at)
{
    while (at && text[at - 1] != '\n')
        at--;
    return at;
}

/* Changing bytes seldom leaves a game. Borrowing a whole sentence from another often does. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *one, size_t one_size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t room, unsigned seed)
{
    Random random = {seed};
    size_t cut = start_of_line(one, (size_t)random_below(&random, (int)one_size + 1));
    size_t start = start_of_line(other, (size_t)random_below(&random, (int)other_size + 1));
    const uint8_t *end = memchr(other + start, '\n', other_size - start);
    size_t length = end ? (size_t)(end + 1 - other) - start : 0;
    if (one_size + length > room)
        return 0;
    memcpy(out, one, cut);
    memcpy(out + cut, other + start, length);
    memcpy(out + cut + length, one + cut, one_size - cut);
    return one_size + length;
}
