/* The naive referee's heaps: sowing them, and taking from them. */
#include "tests/helpers/naive_parts.h"

typedef struct {
    Square items[2 * BOARD_MAX];
    int count;
} Pits;

/* In the order of sowing, from the side's own rank. */
static Pits pits_of(const NaivePosition *p)
{
    const Description *game = p->game;
    Pits pits = {.count = 0};
    for (int row = 0; row < game->height; row++) {
        int rank = p->side == FIRST ? row : game->height - 1 - row;
        bool rightwards = (rank == 0) != game->rulebook->sowing.clockwise;
        for (int i = 0; i < game->width; i++) {
            Square pit = {rightwards ? i : game->width - 1 - i, rank};
            if (naive_exists(p, pit))
                pits.items[pits.count++] = pit;
        }
    }
    return pits;
}

static void set_heap(NaivePosition *p, Square pit, int number)
{
    AT(p, pit) = (Occupant){.present = number > 0, .number = (uint8_t)number};
}

static int seeds_of(const NaivePosition *p, int side)
{
    int seeds = 0;
    EVERY_SQUARE (pit, p)
        seeds += naive_within(&p->game->rulebook->sowing.from, side, pit) ? AT(p, pit).number : 0;
    return seeds;
}

static void gather(NaivePosition *p, Square pit, int side)
{
    p->scores[side] += AT(p, pit).number;
    set_heap(p, pit, 0);
}

static int pit_before_store(const NaivePosition *p, const Pits *pits)
{
    int last = -1;
    for (int i = 0; i < pits->count; i++) {
        if (last >= 0 && pits->items[i].rank != pits->items[last].rank)
            break;
        last = naive_within(&p->game->rulebook->sowing.from, p->side, pits->items[i]) ? i : last;
    }
    return last;
}

/* Returns the place of the last pit that is sown. */
static int scatter(NaivePosition *p, const Pits *pits, Square start)
{
    const Sowing *sowing = &p->game->rulebook->sowing;
    int seeds = AT(p, start).number, place = 0, last_own = pit_before_store(p, pits);
    while (!square_equal(pits->items[place], start))
        place++;
    set_heap(p, start, 0);
    while (seeds) {
        if (sowing->stores && place == last_own) {
            p->scores[p->side]++;
            p->move.stored = --seeds == 0;
            if (!seeds)
                break;
        }
        place = place + 1 < pits->count ? place + 1 : 0;
        Square pit = pits->items[place];
        if (!sowing->skips_start || !square_equal(pit, start)) {
            set_heap(p, pit, AT(p, pit).number + 1);
            seeds--;
        }
    }
    return place;
}

static bool is_ripe(const NaivePosition *p, const Harvest *harvest, Square pit)
{
    return AT(p, pit).number <= LARGEST_HARVEST && harvest->counts >> AT(p, pit).number & 1 &&
           naive_within(&harvest->where, p->side, pit);
}

static void find_crop(const NaivePosition *p, const Harvest *harvest, const Pits *pits, int place,
                      Squares *crop)
{
    Square pit = pits->items[place], opposite = {pit.file, 1 - pit.rank};
    bool faces_seeds = naive_exists(p, opposite) && AT(p, opposite).present;
    if (!is_ripe(p, harvest, pit) || (harvest->extent == EXTENT_OPPOSITE && !faces_seeds))
        return;
    squares_add(crop, pit);
    if (harvest->extent >= EXTENT_OPPOSITE && faces_seeds)
        squares_add(crop, opposite);
    for (int back = 1; harvest->extent == EXTENT_BEFORE && back < pits->count; back++) {
        pit = pits->items[(place + pits->count - back) % pits->count];
        if (!is_ripe(p, harvest, pit))
            return;
        squares_add(crop, pit);
    }
}

void naive_sow(NaivePosition *p, Square pit)
{
    const Rulebook *book = p->game->rulebook;
    Pits pits = pits_of(p);
    Squares crop = {{0}};
    int last = scatter(p, &pits, pit);
    EACH (harvest, book->harvests)
        if (!p->move.stored && !squares_count(&crop))
            find_crop(p, harvest, &pits, last, &crop);
    NaivePosition reaped = *p;
    EVERY_SQUARE (square, p) {
        if (squares_have(&crop, square)) {
            gather(&reaped, square, p->side);
            reaped.move.took = reaped.eventful = true;
        }
    }
    if (!book->no_slam.given || seeds_of(&reaped, !p->side))
        *p = reaped;
}

bool naive_pick(NaivePosition *p, Square heap)
{
    set_heap(p, heap, AT(p, heap).number - 1);
    p->scores[p->side]++;
    p->move.took = p->eventful = true;
    return ++p->move.picked != p->game->rulebook->picking.most && AT(p, heap).present;
}

void naive_sweep(NaivePosition *p)
{
    EVERY_SQUARE (pit, p)
        for (int side = FIRST; side <= SECOND; side++)
            if (naive_within(&p->game->rulebook->sowing.from, side, pit))
                gather(p, pit, side);
}

static bool starves_enemy(const NaivePosition *p, Square pit)
{
    if (!p->game->rulebook->must_feed.given || seeds_of(p, !p->side))
        return false;
    NaivePosition sown = *p;
    Pits pits = pits_of(p);
    scatter(&sown, &pits, pit);
    return !seeds_of(&sown, !p->side);
}

NaiveSteps naive_heap_moves(Arena *arena, const NaivePosition *p)
{
    const Rulebook *book = p->game->rulebook;
    bool sows = book->sowing.said.given;
    NaiveSteps steps = {0};
    EVERY_SQUARE (pit, p)
        if (AT(p, pit).present &&
            naive_within(sows ? &book->sowing.from : &book->picking.where, p->side, pit) &&
            !(sows && starves_enemy(p, pit)))
            PUSH(arena, steps,
                 (NaiveStep){.action = sows ? NAIVE_SOW : NAIVE_PICK, .from = pit, .to = pit});
    return steps;
}
