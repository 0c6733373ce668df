/* Which character each glyph becomes. The compact style uses them one after another. The magazine
 * style gives each picture a slot of its own, so that when one changes, the SYMBOL lines of the
 * others stay as they were printed. */
#include "compiler/targets/screens/parts.h"

/* The characters that are kept for a title picture, and for special squares. */
enum { TITLE_ROOM = 48, SPECIAL_ROOM = 16 };
/* A slot has so many shares, and a share is at most one layer. */
enum { TILE_SHARES = 1, HAND_SHARES = 2, PIECE_SHARES = 3 };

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
        add(arena, &all,
            (Exhibit){&artwork->tiles.items[tile].drawing, "tile", tile, 0, TILE_SHARES});
    for (int side = FIRST; side <= SECOND; side++)
        for (int kind = 0; kind < MAX_KINDS; kind++)
            add(arena, &all,
                (Exhibit){&artwork->pieces[side][kind], "piece", kind, side, PIECE_SHARES});
    add(arena, &all, (Exhibit){&artwork->small_shapes, .sort = "shapes"});
    add(arena, &all, (Exhibit){&artwork->point, "point", .shares = TILE_SHARES});
    add(arena, &all, (Exhibit){&artwork->removed, "removed", .shares = TILE_SHARES});
    add(arena, &all, (Exhibit){&artwork->trail, "trail", .shares = TILE_SHARES});
    add(arena, &all, (Exhibit){&artwork->hand, "hand", .shares = HAND_SHARES});
    add(arena, &all, (Exhibit){&artwork->closed_hand, "fist", .shares = HAND_SHARES});
    add(arena, &all, (Exhibit){&artwork->last_move, "mark", .shares = TILE_SHARES});
    for (int tile = artwork->common_tiles; tile < (int)artwork->tiles.count; tile++)
        add(arena, &all, (Exhibit){&artwork->tiles.items[tile].drawing, "tile", tile, 0, 0});
    add(arena, &all, (Exhibit){&artwork->badge, .sort = "badge"});
    add(arena, &all, (Exhibit){&artwork->dot, .sort = "dot"});
    add(arena, &all, (Exhibit){&artwork->small_print, .sort = "small_print"});
    add(arena, &all, (Exhibit){&artwork->title, .sort = "poster"});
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
static bool give_codes(Exhibits exhibits, const bool *follows, int share, int *codes)
{
    int next = FIRST_GLYPH, start = FIRST_GLYPH;
    EACH (exhibit, exhibits) {
        int glyph = exhibit->drawing->first_glyph;
        next = next > start ? next : start;
        start += exhibit->shares * share;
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

const int *glyph_codes(Arena *arena, const Scene *scene, ListingStyle style)
{
    const Artwork *artwork = &scene->artwork;
    Exhibits exhibits = exhibits_of(arena, scene);
    /* The mark is counted even where it is left out. */
    int shares = artwork->last_move.sprite.pens ? 0 : TILE_SHARES;
    EACH (exhibit, exhibits)
        shares += exhibit->shares;
    int room = MAX_GLYPHS - (artwork->title.sprite.pens ? TITLE_ROOM : 0) -
               ((int)artwork->tiles.count > artwork->common_tiles ? SPECIAL_ROOM : 0);
    int layer = scene->layout.size * scene->layout.size;
    int share = shares * layer <= room ? layer : room / (shares ? shares : 1);
    const bool *follows = joints_of(arena, artwork, exhibits);
    for (int tried = style == STYLE_MAGAZINE ? share : 0;; tried--) {
        int *codes = NEW_ARRAY(arena, int, artwork->glyphs.count + 1);
        if (give_codes(exhibits, follows, tried, codes) || !tried)
            return codes;
    }
}
