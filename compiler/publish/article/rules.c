/* The rules in prose: the board, and then each family of sentences, which tells its own. */
#include "compiler/publish/article/parts.h"
#include "compiler/rules/sentences/sentences.h"

#include <string.h>

/* Such as `8 soldiers and the king`; empty if the side has nothing on the board. */
static const char *name_forces(Writer *w, const Setup *setup, int side)
{
    Phrases forces = {0};
    for (int kind = 0; kind < (int)w->game->kinds.count; kind++) {
        int count = setup_count(setup, side, 1U << kind);
        if (count)
            PUSH(w->arena, forces,
                 count == 1 ? name_kinds(&w->names, 1U << kind, FORM_ONE)
                            : SAY(w, "counted", wording_digits(&w->wording, count),
                                  name_kinds(&w->names, 1U << kind, FORM_PLURAL)));
    }
    return wording_list(&w->wording, "and", forces);
}

static void write_board(Writer *w)
{
    const Description *game = w->game;
    const char *sides[] = {name_side(&w->names, FIRST), name_side(&w->names, SECOND)};
    int missing = game->width * game->height - squares_count(&game->squares);
    WRITE(w, w->scene->manner.by_column ? "board.upright" : "board",
          wording_digits(&w->wording, game->width), wording_digits(&w->wording, game->height),
          sides[FIRST], sides[SECOND]);
    if (missing)
        WRITE(w, "board.missing", wording_digits(&w->wording, missing));
    const char *first = name_forces(w, game->setups.items, FIRST);
    const char *second = name_forces(w, game->setups.items, SECOND);
    bool empty = !*first && !*second;
    const char *figure = empty && !missing ? "" : figure_of_setup(w, game->setups.items);
    if (empty)
        WRITE(w, w->scene->manner.by_column ? "start.empty.upright" : "start.empty", figure);
    else if (strcmp(first, second) == 0)
        WRITE(w, "start.alike", figure, first);
    else
        WRITE(w, "start", figure, sides[FIRST], *first ? first : SAY(w, "start.nothing"),
              sides[SECOND], *second ? second : SAY(w, "start.nothing"));
    for (size_t i = 1; i < game->setups.count; i++)
        WRITE(w, "start.other", figure_of_setup(w, &game->setups.items[i]));
    WRITE(w, "turns", sides[FIRST]);
}

void write_rules(Writer *w)
{
    write_board(w);
    write_paragraph_end(w);
    sentences_tell(teller_of(w));
}
