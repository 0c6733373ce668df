/* Tells Python what lies where in a game's listing: see tests/harness/outline.py. It takes a
 * description, then the options of `damier build` that change the listing. Each line that it prints
 * is a kind of fact, a key and its values. */
#include "compiler/program/link.h"
#include "compiler/rules/load.h"

#include <stdio.h>
#include <string.h>

static LinkOptions options_of(int count, char **words)
{
    LinkOptions options = {0};
    for (int i = 0; i < count; i++) {
        options.basic_edition |= !strcmp(words[i], "basic");
        options.engine.no_fast_paths |= !strcmp(words[i], "--no-fast-paths");
        if (!strcmp(words[i], "compact"))
            options.style = STYLE_COMPACT;
        if (!strcmp(words[i], "--plain"))
            options.left_out = ALL_FRILLS;
    }
    return options;
}

static void show_listing(const Listing *listing)
{
    const ListingLine *lines = listing->lines.items;
    EACH (label, listing->labels)
        printf("label %s %u\n", label->name, lines[label->line].number);
    EACH (variable, listing->variables)
        printf("variable %s %s\n", variable->key, variable->name);
    EACH (section, listing->sections)
        if (section->count)
            printf("section %s %u %u\n", section->key, lines[section->first].number,
                   lines[section->first + section->count - 1].number);
    EACH (line, listing->lines)
        if (line->code.size)
            printf("code %u %u\n", line->number, line->address);
}

static void show_box(const char *key, Box box)
{
    if (box.width)
        printf("box %s %d %d %d %d\n", key, box.left, box.top, box.width, box.height);
}

static void show_game(const LinkedGame *linked)
{
    const Scene *scene = linked->scene;
    int questions = 0;
    for (int ask = 0; ask < ASK_COUNT; ask++)
        questions += scene->words.questions[ask].options.count > 0;
    const struct {
        const char *key;
        int value;
    } numbers[] = {
        {"width", linked->game->width},
        {"height", linked->game->height},
        {"stride", linked->numbering.stride},
        {"a1", linked->numbering.a1},
        {"size", scene->layout.size},
        {"by_column", scene->manner.by_column},
        {"carries", scene->manner.carries},
        {"cursor", has_frill(linked->game, FRILL_CURSOR)},
        {"questions", questions},
        {"compact", linked->style == STYLE_COMPACT},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        printf("number %s %d\n", numbers[i].key, numbers[i].value);
    show_box("board", scene->layout.board);
    show_box("panel", scene->layout.panel);
    show_box("hand_rest", scene->layout.hand_rest);
    if (linked->engine)
        EACH (symbol, linked->engine->assembly.symbols)
            printf("address %s %ld\n", symbol->name, (long)symbol->value);
}

int main(int count, char **words)
{
    Arena *arena = arena_new();
    Diagnostics diag = {.arena = arena};
    const Rules *rules = count > 1 ? rules_load(&(Files){.diag = &diag}, words[1]) : NULL;
    const LinkedGame *linked =
        rules ? link_game(&diag, rules, options_of(count - 2, words + 2)) : NULL;
    if (linked) {
        show_listing(linked->listing);
        show_game(linked);
    } else {
        (void)fputs(diag_format(&diag, false), stderr);
    }
    arena_free(arena);
    return !linked;
}
