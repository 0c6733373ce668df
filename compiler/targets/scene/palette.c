/* MODE 1 has four inks. The author's colours take theirs first; the background, the sides, the
 * board and one bright colour take what is left; every other role picks the ink in which it shows
 * best. Contrast is measured as on a green monitor, which suits a colour one too. */
#include "compiler/language/colours.h"
#include "compiler/targets/scene/parts.h"

#include <stdlib.h>
#include <string.h>

enum { COLOUR_LIGHT = 18 /* the darkest that makes a good text on black */ };

typedef struct {
    Diagnostics *diag;
    int inks[PEN_COUNT], count;
    int roles[ROLE_COUNT]; /* colours; NO_COLOUR while undecided */
    bool overflowed;
} Mixer;

/* A set of colours: a bit for each. */
typedef uint32_t Colours;

static Colours just(int colour)
{
    return colour == NO_COLOUR ? 0 : (Colours)1 << colour;
}

/* Returns whether the colour now has an ink. */
static bool admit(Mixer *mixer, int colour)
{
    for (int i = 0; i < mixer->count; i++)
        if (mixer->inks[i] == colour)
            return true;
    if (mixer->count == PEN_COUNT)
        return false;
    mixer->inks[mixer->count++] = colour;
    return true;
}

static void insist(Mixer *mixer, Paint paint)
{
    if (admit(mixer, paint.colour) || mixer->overflowed)
        return;
    mixer->overflowed = true;
    diag_error(mixer->diag, paint.origin, "%s is a fifth colour, and the screen shows four",
               colour_name(paint.colour));
    diag_note(mixer->diag, NOWHERE, "the others are %s, %s, %s and %s", colour_name(mixer->inks[0]),
              colour_name(mixer->inks[1]), colour_name(mixer->inks[2]),
              colour_name(mixer->inks[3]));
}

static int distance(int colour, Colours from)
{
    int nearest = COLOUR_COUNT;
    for (int other = 0; other < COLOUR_COUNT; other++)
        if (from & just(other) && abs(colour - other) < nearest)
            nearest = abs(colour - other);
    return nearest;
}

/* The ink that stands out most against some colours; one of those `shunned` only for want of any
 * other. */
static int boldest(const Mixer *mixer, Colours against, Colours shunned)
{
    int best = mixer->inks[0], best_merit = -1;
    for (int i = 0; i < mixer->count; i++) {
        int ink = mixer->inks[i], merit = distance(ink, against);
        merit += merit && !(shunned & just(ink)) ? COLOUR_COUNT : 0;
        if (merit > best_merit) {
            best = ink;
            best_merit = merit;
        }
    }
    return best;
}

static void settle(Mixer *mixer, Role role, int colour)
{
    if (mixer->roles[role] == NO_COLOUR)
        mixer->roles[role] = colour;
}

/* Gives the role this colour if an ink can be had, and otherwise the best of those in use. */
static void wish(Mixer *mixer, Role role, int colour, Colours against)
{
    if (mixer->roles[role] == NO_COLOUR)
        settle(mixer, role,
               !(against & just(colour)) && admit(mixer, colour) ? colour
                                                                 : boldest(mixer, against, 0));
}

static int colour_of_side(const char *name)
{
    static const struct {
        const char *english, *french, *colour;
    } usual[] = {{"white", "blanc", "bright white"}, {"black", "noir", "black"},
                 {"red", "rouge", "bright red"},     {"yellow", "jaune", "bright yellow"},
                 {"blue", "bleu", "sky blue"},       {"green", "vert", "bright green"},
                 {"light", "clair", "bright white"}, {"dark", "sombre", "black"}};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        if (word_names(name, usual[i].english) || word_names(name, usual[i].french))
            return colour_named(usual[i].colour);
    return colour_named(name);
}

static void colour_sides(Mixer *mixer, const Scene *scene, Scheme scheme)
{
    bool holes = scene->grid == GRID_HOLES;
    int light = holes ? COLOUR_BRIGHT_YELLOW : COLOUR_BRIGHT_WHITE;
    int dark = holes ? COLOUR_BRIGHT_RED : COLOUR_BLACK;
    for (int named = 1; named >= 0; named--) {
        for (int side = FIRST; side <= SECOND; side++) {
            int other = mixer->roles[ROLE_FIRST + !side];
            int colour = colour_of_side(scene->game->sides[side].text);
            if (!named)
                colour = other > COLOUR_COUNT / 2 ? dark : light;
            if (!named && scheme.sides[side] &&
                distance(colour_named(scheme.sides[side]), just(other)) >= DISTINCT)
                colour = colour_named(scheme.sides[side]);
            if (!named &&
                (colour == mixer->roles[ROLE_BOARD] || colour == mixer->roles[ROLE_NEUTRAL]))
                colour = colour_named(colour == dark ? "purple" : "pastel yellow");
            if (colour != NO_COLOUR)
                wish(mixer, (Role)(ROLE_FIRST + side), colour,
                     just(other) | just(mixer->roles[ROLE_BOARD]) |
                         just(mixer->roles[ROLE_NEUTRAL]));
        }
    }
}

/* Bright green on green is far enough apart for a green monitor, and dull on a colour one. */
static bool has_shade_of(Colours colours, const char *name)
{
    for (int colour = 0; colour < COLOUR_COUNT; colour++)
        if (colours & just(colour) && strstr(colour_name(colour), name))
            return true;
    return false;
}

/* A game whose pieces are all neutral has one colour for them, and a board that suits it. */
static void colour_neutral_game(Mixer *mixer, Scheme usual)
{
    const int *role = mixer->roles;
    if (role[ROLE_FIRST] != NO_COLOUR)
        settle(mixer, ROLE_NEUTRAL, role[ROLE_FIRST]);
    wish(mixer, ROLE_NEUTRAL, colour_named(usual.neutral), just(role[ROLE_BOARD]));
    settle(mixer, ROLE_FIRST, role[ROLE_NEUTRAL]);
    settle(mixer, ROLE_SECOND, role[ROLE_NEUTRAL]);
    Colours pieces = just(role[ROLE_NEUTRAL]);
    int board = colour_named(usual.board);
    if (distance(board, pieces) >= DISTINCT)
        wish(mixer, ROLE_BOARD, board, pieces);
    if (usual.lines && mixer->count < PEN_COUNT - (role[ROLE_BACKGROUND] < 0))
        wish(mixer, ROLE_LINES, colour_named(usual.lines), pieces | just(role[ROLE_BOARD]));
}

/* The background shows between hexagons and round their bands, so a black side needs another. */
static bool hides_black(const Scene *scene, Colours sides)
{
    return scene->surface == SURFACE_HEXAGONS && sides & just(COLOUR_BLACK);
}

static int board_colour(const Scene *scene, Scheme scheme, Colours sides)
{
    static const char *const choices[] = {"green", "sky blue", "blue", "orange", "pastel green"};
    /* Between two dark sides and a black screen, the board's ink must also serve for the text. */
    if (sides < just(COLOUR_LIGHT) && !(sides & just(COLOUR_BLACK)))
        return colour_named("pastel yellow");
    if (hides_black(scene, sides) && distance(colour_named("orange"), sides) >= DISTINCT)
        return colour_named("orange");
    if (scheme.board && distance(colour_named(scheme.board), sides) >= DISTINCT &&
        (strcmp(scheme.board, "green") != 0 || !has_shade_of(sides, "green")))
        return colour_named(scheme.board);
    for (size_t i = !scene->manner.turns; i < COUNT_OF(choices); i++)
        if (distance(colour_named(choices[i]), sides) >= DISTINCT &&
            !has_shade_of(sides, choices[i]))
            return colour_named(choices[i]);
    return COLOUR_GREEN;
}

static void colour_the_rest(Mixer *mixer, const Scene *scene)
{
    const int *role = mixer->roles;
    Colours sides = just(role[ROLE_FIRST]) | just(role[ROLE_SECOND]);
    Colours board = just(role[ROLE_BOARD]), background = just(role[ROLE_BACKGROUND]);
    int accent = boldest(mixer, background, sides | board);
    settle(mixer, ROLE_TEXT, boldest(mixer, background, 0));
    settle(mixer, ROLE_TITLE, role[ROLE_TEXT]);
    int foot = boldest(mixer, background, just(role[ROLE_TITLE]) | board);
    bool lost = distance(foot, background) < DISTINCT ||
                (foot < role[ROLE_BACKGROUND]) != (role[ROLE_TITLE] < role[ROLE_BACKGROUND]);
    settle(mixer, ROLE_TITLE_FOOT, lost ? role[ROLE_TITLE] : foot);
    settle(mixer, ROLE_SELECTION_PAPER, board == background ? accent : role[ROLE_BOARD]);
    settle(mixer, ROLE_SELECTION, boldest(mixer, just(role[ROLE_SELECTION_PAPER]), 0));
    int light = boldest(mixer, board, sides | background);
    settle(mixer, ROLE_LIGHT_SQUARES, sides & just(light) ? boldest(mixer, board, sides) : light);
    settle(mixer, ROLE_LINES, board == background ? accent : role[ROLE_BACKGROUND]);
    settle(mixer, ROLE_FRAME,
           scene->grid == GRID_HOLES || sides & just(accent) ? role[ROLE_BOARD] : accent);

    settle(mixer, ROLE_NEUTRAL, boldest(mixer, board, sides));

    Colours squares = board | (scene->grid == GRID_CHEQUERED ? just(role[ROLE_LIGHT_SQUARES]) : 0);
    if (has_heaps(scene) || has_tiles(scene)) {
        Colours under = scene->surface == SURFACE_PITS ? just(role[ROLE_LINES]) : 0;
        settle(mixer, ROLE_HAND, boldest(mixer, board | under | (has_tiles(scene) ? sides : 0), 0));
        /* A mark in the colour of a tile would look like a part of it. */
        settle(mixer, ROLE_LAST_MOVE,
               boldest(mixer, board, just(role[ROLE_HAND]) | (has_tiles(scene) ? sides : 0)));
    }
    settle(mixer, ROLE_HAND, boldest(mixer, squares, sides | background));
    /* The last move is a dot on the piece, or corners round its squares. A dot in the board's
     * colour would be lost in the middle of a ring. */
    Colours pips = scene->rules->facts.covers ? just(boldest(mixer, just(role[ROLE_FIRST]), 0)) : 0;
    bool own_pictures = scene->game->presentation->pictures.count;
    settle(mixer, ROLE_LAST_MOVE,
           scene->manner.carries ? boldest(mixer, squares, just(role[ROLE_LINES]) | sides)
                                 : boldest(mixer, sides | pips, own_pictures ? board : 0));
}

static void admit_authors_colours(Mixer *mixer, const Presentation *shown)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        Paint paint = shown->paints[role];
        mixer->roles[role] = paint.origin.source ? paint.colour : NO_COLOUR;
        if (paint.origin.source)
            insist(mixer, paint);
    }
    EACH (ink, shown->inks)
        insist(mixer, ink->paint);
}

static void check_legible(const Mixer *mixer, const Presentation *shown)
{
    static const struct {
        Role over, under;
        const char *message;
    } pairs[] = {
        {ROLE_TEXT, ROLE_BACKGROUND, "the text has the colour of the background"},
        {ROLE_TITLE, ROLE_BACKGROUND, "the title has the colour of the background"},
        {ROLE_TITLE_FOOT, ROLE_BACKGROUND, "the title has the colour of the background"},
        {ROLE_SELECTION, ROLE_SELECTION_PAPER, "the selection is written on its own colour"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Origin over = shown->paints[pairs[i].over].origin;
        if (mixer->roles[pairs[i].over] == mixer->roles[pairs[i].under]) {
            diag_error(mixer->diag, over.source ? over : shown->paints[pairs[i].under].origin, "%s",
                       pairs[i].message);
            return;
        }
    }
}

int palette_pen_of(const Palette *palette, int colour)
{
    int pen = 0;
    while (pen < PEN_COUNT - 1 && palette->inks[pen] != colour)
        pen++;
    return pen;
}

static Colours squares_of(const Mixer *mixer, const Scene *scene)
{
    return just(mixer->roles[ROLE_BOARD]) |
           (scene->grid == GRID_CHEQUERED ? just(mixer->roles[ROLE_LIGHT_SQUARES]) : 0);
}

static void assign_pens(const Mixer *mixer, const Scene *scene, Palette *palette)
{
    const int *role = mixer->roles;
    Mixer ordered = {0};
    admit(&ordered, role[ROLE_BACKGROUND]);
    admit(&ordered, role[ROLE_TEXT]);
    for (int i = 0; i < mixer->count; i++)
        admit(&ordered, mixer->inks[i]);
    for (int pen = 0; pen < PEN_COUNT; pen++)
        palette->inks[pen] = ordered.inks[pen < ordered.count ? pen : 0];
    for (int i = 0; i < ROLE_COUNT; i++)
        palette->pens[i] = palette_pen_of(palette, role[i]);
    palette->numbers = palette_pen_of(palette, boldest(mixer, just(role[ROLE_FRAME]), 0));
    Colours taken = just(role[ROLE_FIRST]) | just(role[ROLE_SECOND]) | just(role[ROLE_BOARD]);
    palette->hole = taken & just(role[ROLE_BACKGROUND])
                        ? palette_pen_of(palette, boldest(mixer, taken, 0))
                        : PEN_BACKGROUND;
    bool gaps = squares_count(&scene->game->squares) < squares_count(&scene->game->outline) ||
                (!scene->game->hexagonal && !rules_board_is_whole(scene->rules));
    Colours sides = just(role[ROLE_FIRST]) | just(role[ROLE_SECOND]);
    palette->inset = palette_pen_of(
        palette,
        boldest(mixer, squares_of(mixer, scene) | (gaps ? just(role[ROLE_BACKGROUND]) : 0), sides));
    /* A dot lies in a hole, or on a point where lines meet. */
    Colours under =
        scene->grid == GRID_HOLES ? just(palette->inks[palette->hole]) : squares_of(mixer, scene);
    if (scene->surface == SURFACE_LINES || scene->grid == GRID_CROSSED)
        under |= just(role[ROLE_LINES]);
    palette->dot = palette_pen_of(palette, distance(role[ROLE_HAND], under) >= DISTINCT
                                               ? role[ROLE_HAND]
                                               : boldest(mixer, under, 0));
}

/* A piece of 8 pixels would merge with the lines round it, if they had its colour. */
static void unrule(Mixer *mixer, Scene *scene)
{
    const int *role = mixer->roles;
    bool spare = mixer->count < PEN_COUNT;
    if (role[ROLE_LINES] != NO_COLOUR)
        return;
    if (!scene->game->presentation->grid && (spare || !scene->manner.carries))
        scene->grid = scene->manner.carries ? GRID_CHEQUERED : GRID_CROSSED;
    else if (spare)
        wish(mixer, ROLE_LINES,
             colour_named(role[ROLE_BOARD] > COLOUR_COUNT / 2 ? "green" : "bright cyan"),
             just(role[ROLE_BOARD]));
}

static int accent_of(const Mixer *mixer, Scheme scheme, Colours pieces)
{
    int accent = scheme.accent ? colour_named(scheme.accent) : NO_COLOUR;
    bool suits = scheme.accent && !(pieces & just(accent)) &&
                 distance(accent, just(mixer->roles[ROLE_BOARD])) >= DISTINCT;
    return suits || accent == COLOUR_BRIGHT_WHITE ? accent : COLOUR_BRIGHT_YELLOW;
}

void palette_choose(Diagnostics *diag, Scene *scene)
{
    Mixer mixer = {.diag = diag};
    const int *role = mixer.roles;
    admit_authors_colours(&mixer, scene->game->presentation);
    const Description *game = scene->game;
    Scheme scheme = scheme_of(scene);
    if (neutral_kinds(game) == (1U << game->kinds.count) - 1)
        colour_neutral_game(&mixer, scheme);
    else
        colour_sides(&mixer, scene, scheme);
    Colours sides = just(role[ROLE_FIRST]) | just(role[ROLE_SECOND]);
    Colours pieces = sides | just(role[ROLE_NEUTRAL]);
    wish(&mixer, ROLE_BOARD, board_colour(scene, scheme, pieces), pieces);
    Colours written = just(role[ROLE_TEXT]) | just(role[ROLE_TITLE]) | just(role[ROLE_TITLE_FOOT]);
    bool dark_words = distance(COLOUR_BLACK, written) < DISTINCT;
    int dark = COLOUR_BLACK;
    if (hides_black(scene, sides))
        dark = distance(COLOUR_GREEN, sides | just(role[ROLE_BOARD])) >= DISTINCT
                   ? COLOUR_GREEN
                   : colour_named("blue");
    wish(&mixer, ROLE_BACKGROUND, dark_words ? COLOUR_BRIGHT_WHITE : dark,
         written ? written : just(COLOUR_BRIGHT_WHITE));
    if (scene->grid == GRID_RULED && has_tiny_squares(game) && sides & just(role[ROLE_BACKGROUND]))
        unrule(&mixer, scene);
    /* Chess men and very small pieces have no rim, and white ones would be lost on yellow. */
    if (scene->grid == GRID_CHEQUERED && (has_chess_men(scene) || has_tiny_squares(game)))
        wish(&mixer, ROLE_LIGHT_SQUARES, colour_named("pastel blue"),
             sides | just(role[ROLE_BOARD]));
    admit(&mixer, accent_of(&mixer, scheme, pieces));
    admit(&mixer, COLOUR_BRIGHT_WHITE);
    colour_the_rest(&mixer, scene);
    if (!mixer.overflowed)
        check_legible(&mixer, scene->game->presentation);
    assign_pens(&mixer, scene, &scene->palette);
}

int palette_contrast(const Palette *palette, int pen)
{
    int best = pen;
    for (int other = 0; other < PEN_COUNT; other++)
        if (abs(palette->inks[other] - palette->inks[pen]) >
            abs(palette->inks[best] - palette->inks[pen]))
            best = other;
    return best;
}

bool palette_confuses_sides(const Palette *palette)
{
    const int *inks = palette->inks, *pens = palette->pens;
    return abs(inks[pens[ROLE_FIRST]] - inks[pens[ROLE_SECOND]]) < DISTINCT;
}
