/* A price is measured, by making the listing once more without the frill. */
#include "compiler/program/prices.h"

static void add_price(const LinkedGame *linked, LinkOptions options, const char *name, Buffer *out)
{
    Diagnostics unheard = {.arena = arena_new()};
    const LinkedGame *without = link_game(&unheard, linked->rules, options);
    if (without)
        buffer_printf(out, "%-18s %10ld\n", name,
                      (long)linked->listing->keystrokes - (long)without->listing->keystrokes);
    arena_free(unheard.arena);
}

void prices_report(const LinkedGame *linked, LinkOptions options, Buffer *out)
{
    Frills present = 0;
    options.style = linked->style;
    options.least_squeeze = linked->squeeze;
    buffer_printf(out, "\n%-18s %10s\n", "frill", "keystrokes");
    for (Frill frill = 0; frill < FRILL_COUNT; frill++) {
        options.left_out = 1U << frill;
        present |= has_frill(linked->game, frill) ? options.left_out : 0;
        if (has_frill(linked->game, frill))
            add_price(linked, options, frill_names[frill], out);
        else
            buffer_printf(out, "%-18s %10s\n", frill_names[frill], "left out");
    }
    options.left_out = present;
    if (present)
        add_price(linked, options, "all of them", out);
}
