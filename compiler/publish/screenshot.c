/* Takes the menu's first answers, and then stops the program at each turn to hand it the next step.
 * The labels and variables are those of runtime/targets/screens. */
#include "compiler/publish/screenshot.h"

#include "compiler/workbench/runner/host.h"

#include <strings.h>

/* Far more than the program needs between two stops, and soon over if it never comes back. */
#define PATIENCE (60 * HOST_SECOND)

enum { MOST_KEYS = 20 };

typedef struct {
    const LinkedGame *linked;
    Host *host;
} Sitter;

static unsigned line_of(const Sitter *sitter, const char *label)
{
    const ListingLine *line = listing_find_label(sitter->linked->listing, label);
    return line ? line->number : 0;
}

static void set(const Sitter *sitter, const char *usual, int number)
{
    HostName name = {.name = usual};
    EACH (variable, sitter->linked->variables)
        if (strcasecmp(variable->usual, usual) == 0)
            name.name = variable->name;
    host_set_number(sitter->host, name, number);
}

/* Any other breakpoint is at the start of the author's code, which is then left out. */
static HostState run_to(const Sitter *sitter, unsigned line)
{
    HostState state = HOST_RUNNING;
    host_break_at(sitter->host, line, true);
    do
        state = host_run(sitter->host, (HostLimit){.microseconds = PATIENCE});
    while (state == HOST_BREAKPOINT && host_line(sitter->host) != line &&
           host_return(sitter->host));
    host_break_at(sitter->host, line, false);
    return state;
}

static bool press_space_until(const Sitter *sitter, const char *label)
{
    HostState state = HOST_WAITING;
    for (int keys = 0; keys < MOST_KEYS && state == HOST_WAITING; keys++) {
        host_type(sitter->host, ' ');
        state = run_to(sitter, line_of(sitter, label));
    }
    return state == HOST_BREAKPOINT;
}

/* The program makes a pass by itself. */
static bool show_step(const Sitter *sitter, int side, Move step)
{
    if (step.from != SQUARE_PASS) {
        set(sitter, "s", 1 + side);
        set(sitter, "f", step.from);
        set(sitter, "t", step.to);
        host_goto(sitter->host, line_of(sitter, "move"));
    }
    return run_to(sitter, line_of(sitter, "turn")) == HOST_BREAKPOINT;
}

static bool play(Arena *arena, const Sitter *sitter, Moves steps)
{
    const LinkedGame *linked = sitter->linked;
    Referee *referee = referee_new(arena, linked->rules);
    referee_start(referee, linked->game->setups.items, FIRST);
    if (!press_space_until(sitter, "menu") || !press_space_until(sitter, "turn"))
        return false;
    EACH (step, steps) {
        if (!show_step(sitter, referee->state.side, *step))
            return false;
        referee_make(referee, *step, true);
    }
    return run_to(sitter, 0) == HOST_WAITING &&
           host_width(sitter->host) == SCREEN_COLUMNS * CHARACTER_PIXELS;
}

static Sitter sit_down(Arena *arena, const LinkedGame *linked, bool with_extras)
{
    Sitter sitter = {linked,
                     host_with_z80(arena, linked->listing->program, (HostOptions){0}, PATIENCE)};
    for (int moment = 0; moment < MOMENT_COUNT && !with_extras; moment++)
        host_break_at(sitter.host, line_of(&sitter, moment_labels[moment]), true);
    return sitter;
}

Screenshot screenshot_after(Arena *arena, const LinkedGame *linked, Moves steps)
{
    Sitter sitter = sit_down(arena, linked, true);
    if (!play(arena, &sitter, steps)) {
        sitter = sit_down(arena, linked, false);
        play(arena, &sitter, steps);
    }
    int width = host_width(sitter.host);
    Screenshot shot = {
        .screen = {width, HOST_HEIGHT, NEW_ARRAY(arena, uint8_t, width * HOST_HEIGHT)}};
    host_pixels(sitter.host, shot.screen.pens);
    for (int pen = 0; pen < PEN_COUNT; pen++)
        shot.inks[pen] = host_ink(sitter.host, pen);
    return shot;
}
