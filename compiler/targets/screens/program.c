/* The values that follow from the rules, and the call that fills in the templates. */
#include "compiler/targets/contract.h"
#include "compiler/targets/screens/parts.h"
#include "compiler/targets/screens/template.h"
#include "listings/claim.h"
#include "support/runtime.h"

#include <stdlib.h>

enum { DEMONSTRATION_MILLISECONDS = 100, DEMONSTRATION_ERROR = 40 };

const char *const moment_labels[MOMENT_COUNT] = {"at_start", "after_move", "at_end"};

const char *expression_between(Arena *arena, const char *variable, int from, int one, int other)
{
    int step = other - one, base = one - step * from;
    if (!step)
        return arena_printf(arena, "%d", one);
    const char *term =
        abs(step) == 1 ? variable : arena_printf(arena, "%d*%s", abs(step), variable);
    if (step < 0)
        return arena_printf(arena, "%.0d-%s", base, term);
    return base ? arena_printf(arena, "%s%+d", term, base) : term;
}

static void describe_manner(Values *values, const Scene *scene)
{
    const Description *game = scene->game;
    const Presentation *shown = game->presentation;
    const Manner *manner = &scene->manner;
    const Display *display = &scene->rules->display;
    Origin moves = display->moves, captures = display->captures.source ? display->captures : moves;
    const struct {
        const char *name;
        bool holds;
        Origin origin;
    } flags[] = {
        {"french", shown->language == LANGUAGE_FRENCH, NOWHERE},
        {"by_column", manner->by_column, moves},
        {"plays_at_once", manner->by_column || !(manner->carries || manner->drops), moves},
        {"carries", manner->carries, NOWHERE},
        {"guided", manner->guided, moves},
        {"leaps", manner->leaps, NOWHERE},
        {"places", manner->places, NOWHERE},
        {"drops", manner->drops, NOWHERE},
        {"copies", manner->copies && manner->carries, NOWHERE},
        {"passes", manner->passes, display->passing},
        {"chains", manner->chains && manner->carries, display->chains},
        {"takes", manner->takes, captures},
        {"tramples", manner->tramples, NOWHERE},
        {"sacrifices", manner->sacrifices, captures},
        {"side_effects", manner->takes || manner->turns || manner->sacrifices, captures},
        {"counts", manner->counts, shown->counts.origin},
        {"totals", shown->totals.given, shown->totals.origin},
        {"counts_wins", has_frill(game, FRILL_TOTALS), NOWHERE},
        {"sounds", has_frill(game, FRILL_SOUNDS), NOWHERE},
        {"joystick", has_frill(game, FRILL_JOYSTICK), NOWHERE},
        {"animation", has_frill(game, FRILL_ANIMATION), NOWHERE},
        {"missing_squares", squares_count(&game->squares) < game->width * game->height, NOWHERE},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        values_flag(values, flags[i].name, flags[i].holds, flags[i].origin);
    values_text(values, "my_side", shown->computer_has_side.origin, "%d", 1 + manner->computer);
    values_number(values, "your_side", 2 - manner->computer);
    /* The side, as BASIC numbers it, that is alone in dropping pieces; or else 0. */
    values_number(values, "lone_dropper",
                  (scene->rules->facts.drops[FIRST] + 2 * scene->rules->facts.drops[SECOND]) % 3);
}

static void describe_squares(Values *values, const Rules *rules, const Manner *manner)
{
    const Description *game = rules->game;
    Square middle = {(game->width - 1) / 2, game->height / 2};
    values_number(values, "width", game->width);
    values_number(values, "stride", rules->stride);
    values_flag(values, "odd_stride", rules->stride % 2, NOWHERE);
    values_number(values, "off", CELL_OFF);
    values_number(values, "any", ENGINE_ANY);
    values_number(values, "first_square", rules_index(rules, (Square){0, 0}));
    values_number(values, "second_rank", rules_index(rules, (Square){0, 1}));
    values_number(values, "top_left", rules_index(rules, (Square){0, game->height - 1}));
    values_number(values, "last_square",
                  rules_index(rules, (Square){game->width - 1, game->height - 1}));
    values_number(values, "first_hand",
                  manner->by_column ? middle.file : rules_index(rules, middle));
    int first = rules->cell[FIRST][manner->emblems[FIRST]];
    int second = rules->cell[SECOND][manner->emblems[SECOND]];
    values_text(values, "dropped", NOWHERE, "%s",
                expression_between(values->arena, "s", 1, first, second));
    values_text(values, "emblem", NOWHERE, "%s",
                expression_between(values->arena, "i", 1, first, second));
}

/* Only the squares between the first and the last piece of any set-up need be looked at. */
static void describe_setups(Values *values, const Rules *rules)
{
    const Description *game = rules->game;
    int lowest = BOARD_CELLS, highest = 0;
    EACH (setup, game->setups) {
        EACH_SQUARE (square, game->width, game->height) {
            int index = rules_index(rules, square);
            if (setup->at[square.rank][square.file].present) {
                lowest = index < lowest ? index : lowest;
                highest = index > highest ? index : highest;
            }
        }
    }
    values_flag(values, "setup_pieces", false, NOWHERE);
    if (!highest)
        return;
    Values *row = values_row(values, "setup_pieces", game->setups.items[0].origin);
    values_number(row, "lowest", lowest);
    values_number(row, "highest", highest);
}

static void describe_levels(Values *values, const Description *game)
{
    EACH (level, game->levels) {
        Values *row = values_row(values, "levels", level->name.origin);
        values_number(row, "depth", level->depth);
        values_number(row, "ticks", ENGINE_TICKS(level->milliseconds));
        values_number(row, "error", level->error);
    }
    values_number(values, "demo_ticks", ENGINE_TICKS(DEMONSTRATION_MILLISECONDS));
    values_number(values, "demo_error", DEMONSTRATION_ERROR);
}

/* A digit for each value of a cell: 1 if it is among the side's pieces that make a row. */
static const char *row_members(Arena *arena, const Rules *rules, Pieces pieces, int side)
{
    char *digits = arena_printf(arena, "%0*d", CELL_OFF, 0);
    unsigned kinds = pieces_kinds_of(rules->game, pieces, side, side);
    for (int kind = 0; kind < MAX_KINDS; kind++)
        if (kinds >> kind & 1)
            digits[rules->cell[side][kind]] = '1';
    return digits;
}

static void describe_line(Values *values, const Scene *scene, const Rules *rules)
{
    const Row *line = scene->manner.line;
    values_flag(values, "line", false, NOWHERE);
    if (!line)
        return;
    Values *row = values_row(values, "line", line->origin);
    for (int way = 0; way < WAY_COUNT; way++)
        if (line->axes >> way & 1)
            values_number(values_row(row, "ways", NOWHERE), "step",
                          rules_offset(rules, way_steps[way]));
    values_number(row, "steps", line->length - 1);
    values_flag(row, "exactly", line->exactly, NOWHERE);
    values_flag(row, "may_vanish", scene->manner.sacrifices || scene->manner.passes, NOWHERE);
    values_flag(row, "one_kind", !(rules->cells & ~(CELLS(CELL_OFF) | (CELLS(CELL_SIDES) - 1))),
                NOWHERE);
    values_text(row, "first_members", NOWHERE, "%s",
                row_members(values->arena, rules, line->pieces, FIRST));
    values_text(row, "second_members", NOWHERE, "%s",
                row_members(values->arena, rules, line->pieces, SECOND));
}

static void describe_memory(Values *values, const Scene *scene, unsigned top, unsigned font)
{
    enum { TELLS_FRENCH_ROM = '|' };
    bool french = scene->game->presentation->language == LANGUAGE_FRENCH;
    values_text(
        values, "claim_memory", NOWHERE, "%s",
        top == ENGINE_END /* the BASIC edition, which has no POKE */
            ? claim_memory_unmarked(values->arena, ENGINE_END - 1, top - FONT_SIZE - 1, french)
            : claim_memory(values->arena, ENGINE_END - 1, french));
    values_text(values, "himem", NOWHERE, "&%X", top - 1);
    values_text(values, "font_probe", NOWHERE, "&%X", font + TELLS_FRENCH_ROM * CHARACTER_PIXELS);
}

void program_add(Diagnostics *diag, ListingBuilder *builder, const ProgramPlan *plan)
{
    const Scene *scene = plan->scene;
    Values *values = plan->values;
    describe_manner(values, scene);
    describe_squares(values, plan->rules, &scene->manner);
    describe_setups(values, plan->rules);
    describe_levels(values, scene->game);
    describe_line(values, scene, plan->rules);
    unsigned font = plan->top - FONT_SIZE - ' ' * CHARACTER_PIXELS;
    describe_memory(values, scene, plan->top, font);
    values_of_words(values, scene);
    values_of_pictures(values, scene, plan->rules);
    values_of_layout(values, scene, font);
    values_flag(values, "reads_board", plan->reads_board, NOWHERE);
    for (int moment = 0; moment < MOMENT_COUNT; moment++)
        values_flag(values, moment_labels[moment], plan->moments[moment], NOWHERE);

    Text title = scene->game->title;
    listing_section(builder, "start", scene_plain_text(diag->arena, title.text), title.origin);
    const Source *templates[] = {plan->engine_template,
                                 runtime_source("runtime/targets/screens/main.bas")};
    template_fill(diag, builder, values, templates, COUNT_OF(templates));
}
