/* Lends the article's words and figures to the families of sentences. */
#include "compiler/publish/article/parts.h"
#include "compiler/publish/article/stall.h"

typedef struct {
    Teller teller;
    Writer *writer;
} ArticleTeller;

static Writer *writer_of(Teller *t)
{
    return ((ArticleTeller *)t)->writer;
}

static const char *phrase(Teller *t, const char *const *words)
{
    return wording_say(&writer_of(t)->wording, words);
}

static void add_sentence(Teller *t, const char *sentence)
{
    write_sentence(writer_of(t), sentence);
}

static void end_paragraph(Teller *t)
{
    write_paragraph_end(writer_of(t));
}

static const char *number_in_words(Teller *t, int number)
{
    return wording_number(&writer_of(t)->wording, number);
}

static const char *digits(Teller *t, int number)
{
    return wording_digits(&writer_of(t)->wording, number);
}

static const char *any_of(Teller *t, Phrases phrases)
{
    return wording_list(&writer_of(t)->wording, "or", phrases);
}

static const char *side_name(Teller *t, int side)
{
    return name_side(&writer_of(t)->names, side);
}

static const char *kinds_name(Teller *t, unsigned kinds, Form form)
{
    return name_kinds(&writer_of(t)->names, kinds, form);
}

static const char *pieces_name(Teller *t, Pieces pieces, Form form, bool enemy)
{
    return name_pieces(&writer_of(t)->names, pieces, form, enemy);
}

static bool unique(Teller *t, unsigned kinds)
{
    return names_one_piece(&writer_of(t)->names, kinds);
}

/* Squares that have no name get a figure. */
static const char *place_name(Teller *t, Region region)
{
    Writer *w = writer_of(t);
    const char *where = name_where(&w->names, region);
    if (where)
        return where;
    int figure = figure_of_region(w, region_common(region, description_whole_board(w->game)));
    return SAY(w, "where.on", SAY(w, "area.figure", wording_digits(&w->wording, figure)));
}

static const char *directions_name(Teller *t, Directions directions)
{
    return (t->game->solo ? name_page_directions : name_directions)(&writer_of(t)->names,
                                                                    directions);
}

static const char *page_directions_name(Teller *t, Directions directions)
{
    return name_page_directions(&writer_of(t)->names, directions);
}

static const char *reach_figure(Teller *t, unsigned kinds)
{
    return figure_of_reach(writer_of(t), kinds);
}

static const char *deed_figure(Teller *t, Deed deed)
{
    return figure_of_episode(writer_of(t), &writer_of(t)->episodes.deeds[deed]);
}

static const char *position_figure(Teller *t, const Setup *position)
{
    return figure_of_goal(writer_of(t), position);
}

static const char *ending_figure(Teller *t, int ending)
{
    return figure_of_episode(writer_of(t), &writer_of(t)->episodes.endings[ending]);
}

static bool figure_has_only(Teller *t, Deed deed, unsigned kinds, Region where)
{
    const Episode *episode = &writer_of(t)->episodes.deeds[deed];
    const Squares *victims = deed == DEED_TURN ? &episode->turned : &episode->taken;
    EACH_SQUARE (square, t->game->width, t->game->height)
        if (squares_have(victims, square) &&
            !(kinds >> position_at(&episode->before, square).kind & 1 &&
              squares_have(&where.of[!episode->side], square)))
            return false;
    return true;
}

/* A small game is searched through. Of larger ones, a heap can be played until an ending comes, and
 * a board that is filled to join its edges has a winner, in all but odd games; there the rule of
 * last resort is told only if a game has been seen to end by it. */
static bool may_stall(Teller *t)
{
    const Episodes *seen = &writer_of(t)->episodes;
    if (seen->stalled)
        return true;
    Stall stall = stall_search(t->arena, t->rules);
    if (stall != STALL_UNKNOWN)
        return stall == STALL_FOUND;
    bool joins = t->rules->display.shores.count &&
                 (t->game->hexagonal || t->rules->proved.effects.only_fills);
    return !seen->finished || !(joins || description_has_numbers(t->game));
}

Teller *teller_of(Writer *w)
{
    ArticleTeller *own = NEW(w->arena, ArticleTeller);
    own->writer = w;
    own->teller = (Teller){.arena = w->arena,
                           .rules = w->scene->rules,
                           .game = w->game,
                           .upright = w->scene->manner.by_column,
                           .may_stall = may_stall,
                           .phrase = phrase,
                           .write = add_sentence,
                           .end_paragraph = end_paragraph,
                           .number = number_in_words,
                           .digits = digits,
                           .any_of = any_of,
                           .side = side_name,
                           .kinds = kinds_name,
                           .pieces = pieces_name,
                           .is_unique = unique,
                           .where = place_name,
                           .directions = directions_name,
                           .page_directions = page_directions_name,
                           .figure_of_reach = reach_figure,
                           .figure_of_deed = deed_figure,
                           .figure_of_ending = ending_figure,
                           .figure_of_position = position_figure,
                           .figure_has_only = figure_has_only};
    return &own->teller;
}
