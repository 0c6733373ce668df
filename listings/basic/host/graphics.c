/* Points, lines and tagged text. BASIC counts 640 by 400 from an origin, whatever the mode. */
#include "listings/basic/host/pace.h"
#include "listings/basic/host/screen.h"

#include <stdlib.h>

typedef struct {
    int x, y;
} Pixel;

static int units_per_pixel(const Screen *screen)
{
    return 4 >> screen->mode;
}

/* The distance from the origin is rounded towards it, and the origin itself downwards. */
static int to_pixels(int origin, int distance, int units)
{
    int sum = (int16_t)(origin + distance / units * units);
    return sum < 0 ? (sum - units + 1) / units : sum / units;
}

static Pixel cursor_pixel(const Screen *screen)
{
    const Graphics *graphics = &screen->graphics;
    return (Pixel){to_pixels(graphics->origin_x, graphics->x, units_per_pixel(screen)),
                   to_pixels(graphics->origin_y, graphics->y, 2)};
}

static bool is_inside(const Screen *screen, Pixel at)
{
    Area window = screen->graphics.window;
    return at.x >= window.left && at.x <= window.right && at.y >= window.bottom &&
           at.y <= window.top;
}

static void paint(Screen *screen, Pixel at, int pen)
{
    if (is_inside(screen, at))
        screen_plot(screen, at.x, HOST_HEIGHT - 1 - at.y, pen, screen->graphics.write_mode);
}

void graphics_move(Screen *screen, int x, int y)
{
    screen->graphics.x = (int16_t)x;
    screen->graphics.y = (int16_t)y;
}

void graphics_set_origin(Screen *screen, int x, int y)
{
    screen->graphics.origin_x = x;
    screen->graphics.origin_y = y;
    graphics_move(screen, 0, 0);
}

/* The sides move out to whole bytes. */
void graphics_set_window(Screen *screen, Area area)
{
    int left = clamped(area.left, 0, 639), right = clamped(area.right, 0, 639);
    int top = clamped(area.top, 0, 399) / 2, bottom = clamped(area.bottom, 0, 399) / 2;
    screen->graphics.window = (Area){((left < right ? left : right) & ~7) / units_per_pixel(screen),
                                     ((left < right ? right : left) | 7) / units_per_pixel(screen),
                                     top < bottom ? bottom : top, top < bottom ? top : bottom};
}

void graphics_clear(Screen *screen)
{
    Area area = screen->graphics.window;
    area.top = HOST_HEIGHT - 1 - area.top;
    area.bottom = HOST_HEIGHT - 1 - area.bottom;
    screen_fill(screen, area, screen->graphics.paper);
    graphics_move(screen, 0, 0);
}

void graphics_plot(Screen *screen, int x, int y)
{
    graphics_move(screen, x, y);
    paint(screen, cursor_pixel(screen), screen->graphics.pen);
    *screen->clock += PACE_POINT;
}

int graphics_test(Screen *screen, int x, int y)
{
    graphics_move(screen, x, y);
    Pixel at = cursor_pixel(screen);
    *screen->clock += PACE_POINT;
    return is_inside(screen, at) ? screen_pixel(screen, at.x, HOST_HEIGHT - 1 - at.y)
                                 : screen->graphics.paper;
}

/* The firmware cuts a line into straight runs, as nearly equal as can be. It draws them from the
 * bottom if the line is steep, and otherwise from the left. */
static void draw_runs(Screen *screen, Pixel at, Pixel to, bool steep)
{
    int *along = steep ? &at.y : &at.x, *aside = steep ? &at.x : &at.y;
    int sideways = steep ? to.x - at.x : to.y - at.y;
    int pixels = (steep ? to.y : to.x) - *along + 1, runs = abs(sideways) + 1, owed = runs / 2;
    for (int run = 0; run < runs; run++, *aside += sideways < 0 ? -1 : 1) {
        int length = pixels / runs;
        owed += pixels % runs;
        if (owed > runs) {
            owed -= runs;
            length++;
        }
        for (; length > 0; length--, ++*along)
            paint(screen, at, screen->graphics.pen);
    }
    *screen->clock += (unsigned)(PACE_POINT + PACE_LINE_RUN * runs +
                                 PACE_LINE_PIXEL * (steep ? pixels : pixels / 8));
}

void graphics_draw(Screen *screen, int x, int y)
{
    Pixel from = cursor_pixel(screen);
    graphics_move(screen, x, y);
    Pixel to = cursor_pixel(screen);
    bool steep = abs(to.y - from.y) >= abs(to.x - from.x);
    bool forwards = steep ? from.y < to.y : from.x < to.x;
    draw_runs(screen, forwards ? from : to, forwards ? to : from, steep);
}

void graphics_write_symbol(Screen *screen, int code)
{
    const Graphics *graphics = &screen->graphics;
    const uint8_t *rows = screen_symbol(screen, code);
    Pixel corner = cursor_pixel(screen);
    for (int y = 0; y < SYMBOL_ROWS; y++)
        for (int x = 0; x < 8; x++)
            paint(screen, (Pixel){corner.x + x, corner.y - y},
                  rows[y] << x & 0x80 ? graphics->pen : graphics->paper);
    graphics_move(screen, graphics->x + 8 * units_per_pixel(screen), graphics->y);
    *screen->clock += (unsigned)(PACE_TAG_PIXEL * 8 * SYMBOL_ROWS);
}
