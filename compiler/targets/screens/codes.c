/* Which character each glyph becomes. The compact style uses them one after another. The magazine
 * style gives each picture a slot of its own, so that when one changes, the SYMBOL lines of the
 * others stay as they were printed. */
#include "compiler/targets/screens/parts.h"

/* The characters that are kept for a title picture, and for special squares. */
enum { TITLE_ROOM = 48, SPECIAL_ROOM = 24, MOST_LAYERS = PEN_COUNT };

static void add(Arena *arena, Exhibits *exhibits, Exhibit exhibit)
{
    if (exhibit.drawing->sprite.pens)
        PUSH(arena, *exhibits, exhibit);
}

Exhibits exhibits_of(Arena *arena, const Scene *scene)
{
    const Artwork *artwork = &scene->artwork;
    Exhibits all = {0};
    for (int tile = 0; tile < artwork->common_tiles; tile++)
        add(arena, &all, (Exhibit){&artwork->tiles.items[tile].drawing, "tile", tile, 0, true});
    for (int side = FIRST; side <= SECOND; side++)
        for (int kind = 0; kind < MAX_KINDS; kind++)
            add(arena, &all, (Exhibit){&artwork->pieces[side][kind], "piece", kind, side, true});
    add(arena, &all, (Exhibit){&artwork->hand, "hand", .has_slot = true});
    add(arena, &all, (Exhibit){&artwork->closed_hand, "fist", .has_slot = true});
    add(arena, &all, (Exhibit){&artwork->last_move, "mark", .has_slot = true});
    add(arena, &all, (Exhibit){&artwork->title, .sort = "poster"});
    for (int tile = artwork->common_tiles; tile < (int)artwork->tiles.count; tile++)
        add(arena, &all, (Exhibit){&artwork->tiles.items[tile].drawing, "tile", tile, 0, false});
    return all;
}

/* A layer may start in one picture's glyphs and go on in the next one's, and those cannot part. */
static bool *joints_of(Arena *arena, const Artwork *artwork, Exhibits exhibits)
{
    bool *follows = NEW_ARRAY(arena, bool, artwork->glyphs.count + 1);
    EACH (exhibit, exhibits) {
        const Drawing *drawing = exhibit->drawing;
        for (int i = 1; i < drawing->own_glyphs; i++)
            follows[drawing->first_glyph + i] = true;
        EACH (layer, drawing->layers)
            for (int i = 1; i < layer->count; i++)
                follows[layer->first + i] = true;
    }
    return follows;
}

/* Returns whether they all fit. */
static bool give_codes(Exhibits exhibits, const bool *follows, int slot, int *codes)
{
    int next = FIRST_GLYPH, start = FIRST_GLYPH;
    EACH (exhibit, exhibits) {
        int glyph = exhibit->drawing->first_glyph;
        next = next > start ? next : start;
        start += exhibit->has_slot ? slot : 0;
        if (!exhibit->drawing->own_glyphs || codes[glyph])
            continue;
        while (follows[glyph])
            glyph--;
        do
            codes[glyph++] = next++;
        while (follows[glyph]);
    }
    return next <= FIRST_GLYPH + MAX_GLYPHS;
}

const int *glyph_codes(const ProgramPlan *plan, int *slot)
{
    Arena *arena = plan->values->arena;
    const Scene *scene = plan->scene;
    const Artwork *artwork = &scene->artwork;
    Exhibits exhibits = exhibits_of(arena, scene);
    /* The mark is counted even where it is left out. */
    int slots = !artwork->last_move.sprite.pens;
    EACH (exhibit, exhibits)
        slots += exhibit->has_slot;
    int fair = (MAX_GLYPHS - (artwork->title.sprite.pens ? TITLE_ROOM : SPECIAL_ROOM)) /
               (slots ? slots : 1);
    int ample = MOST_LAYERS * scene->layout.size * scene->layout.size;
    *slot = fair < ample ? fair : ample;
    const bool *follows = joints_of(arena, artwork, exhibits);
    for (int tried = plan->style == STYLE_MAGAZINE ? *slot : 0;; tried--) {
        int *codes = NEW_ARRAY(arena, int, artwork->glyphs.count + 1);
        if (give_codes(exhibits, follows, tried, codes) || !tried)
            return codes;
    }
}
