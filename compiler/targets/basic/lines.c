#include "compiler/targets/basic/lines.h"

#include <string.h>

/* After a test that fails, BASIC reads through the rest of the line in search of an ELSE. So what
 * follows THEN is kept short. */
enum { LINE_LENGTH = 100, THEN_LENGTH = 44 };

Test test_reversed(Test test)
{
    return (Test){test.fails, test.holds};
}

static void add(Lines *lines, Item item)
{
    item.origin = lines->origin;
    PUSH(lines->arena, lines->items, item);
}

void lines_say(Lines *lines, ItemType type, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(lines, (Item){type, .text = arena_vprintf(lines->arena, format, arguments)});
    va_end(arguments);
}

int lines_new_label(Lines *lines)
{
    return ++lines->labels;
}

void lines_label(Lines *lines, int label)
{
    add(lines, (Item){ITEM_LABEL, .label = label});
}

void lines_jump(Lines *lines, int label)
{
    add(lines, (Item){ITEM_JUMP, .label = label});
}

void lines_jump_unless(Lines *lines, Test test, int label)
{
    add(lines, (Item){ITEM_JUMP, .when = test_reversed(test), .label = label});
}

/* Straightening. The last item is always a RETURN, and every jump goes forward. */

static bool always_jumps(const Item *item)
{
    return item->type == ITEM_JUMP && !item->when.holds;
}

static const Item *end_of(const Lines *lines)
{
    return lines->items.items + lines->items.count;
}

/* Whether going on to `item` comes to the same as a jump to the label. */
static bool leads_to(const Lines *lines, const Item *item, int label)
{
    for (; item < end_of(lines) && item->type == ITEM_LABEL; item++)
        if (item->label == label)
            return true;
    return item < end_of(lines) && always_jumps(item) && item->label == label;
}

static int final_target(const Lines *lines, int label)
{
    bool arrived = false;
    EACH (item, lines->items) {
        if (item->type == ITEM_LABEL && (arrived || item->label == label)) {
            arrived = true;
            label = item->label;
        } else if (arrived) {
            return always_jumps(item) ? final_target(lines, item->label) : label;
        }
    }
    return label;
}

static bool is_used(const Lines *lines, int label)
{
    EACH (item, lines->items)
        if (item->type == ITEM_JUMP && item->label == label)
            return true;
    return false;
}

/* BASIC pairs FOR with NEXT by reading the text, so both stay even where they cannot be reached. */
static bool is_idle(const Lines *lines, const Item *item)
{
    if (item->type == ITEM_LABEL)
        return !is_used(lines, item->label);
    if (item->type == ITEM_OPEN || item->type == ITEM_CLOSE)
        return false;
    return (item > lines->items.items && always_jumps(item - 1) && item + 1 < end_of(lines)) ||
           (item->type == ITEM_JUMP && leads_to(lines, item + 1, item->label));
}

static bool straighten_once(Lines *lines)
{
    EACH (item, lines->items)
        if (item->type == ITEM_JUMP)
            item->label = final_target(lines, item->label);
    EACH (item, lines->items) {
        if (item->when.holds && always_jumps(item + 1) && item + 2 < end_of(lines) &&
            leads_to(lines, item + 2, item->label))
            item[1].when = test_reversed(item->when);
        else if (!is_idle(lines, item))
            continue;
        memmove(item, item + 1, (size_t)(end_of(lines) - item - 1) * sizeof *item);
        lines->items.count--;
        return true;
    }
    return false;
}

/* Packing */

typedef struct {
    const Lines *lines;
    ListingBuilder *builder;
    Origin home;
    Buffer text;
    LIST(Origin) origins;
} Packer;

static const char *label_name(const Lines *lines, int label)
{
    return arena_printf(lines->arena, "%s_%d", lines->name, label);
}

static const char *wording(const Lines *lines, const Item *item)
{
    if (item->type != ITEM_JUMP)
        return item->text;
    const char *target = item->label == LABEL_RETURN
                             ? "RETURN"
                             : arena_printf(lines->arena, "%s@@%s", item->when.holds ? "" : "GOTO ",
                                            label_name(lines, item->label));
    return item->when.holds ? arena_printf(lines->arena, "IF %s THEN %s", item->when.holds, target)
                            : target;
}

/* Counts four digits for each line number. */
static size_t typed_length(const char *text)
{
    size_t length = 0;
    for (; *text; length++) {
        bool reference = *text == '@';
        length += reference ? 3 : 0;
        text += reference ? strcspn(text, ": ") : 1;
    }
    return length;
}

/* Words the jump at `first` as a test with the statements that it skips. Returns the item after
 * them, or NULL if they do not make one short line. */
static const Item *fold_skip(const Lines *lines, const Item *first, Buffer *text)
{
    const Item *item = first;
    const char *joint = "";
    int open = 0;
    for (bool left = false; !leads_to(lines, item, first->label); item++) {
        if (left || item->type == ITEM_LABEL || (item->type == ITEM_CLOSE && !open))
            return NULL;
        open += (item->type == ITEM_OPEN) - (item->type == ITEM_CLOSE);
        bool skips = item->when.holds && item->label == first->label && !open;
        if (skips)
            buffer_printf(text, "%sIF %s THEN ", joint, item->when.fails);
        else
            buffer_printf(text, "%s%s", joint, wording(lines, item));
        joint = skips ? "" : ":";
        left = item->type == ITEM_JUMP && !skips;
    }
    size_t test = strlen(first->when.fails) + strlen("IF  THEN ");
    return open || typed_length(buffer_string(text)) > test + THEN_LENGTH ? NULL : item;
}

static void end_line(Packer *packer)
{
    if (!packer->text.size)
        return;
    PUSH(packer->lines->arena, packer->origins, packer->home);
    listing_line(packer->builder, packer->origins.items[0], "%s", buffer_string(&packer->text));
    EACH (origin, packer->origins)
        listing_origin(packer->builder, *origin);
    packer->text.size = packer->origins.count = 0;
}

/* Adds the words of the items from `first` up to `end`. A new sentence starts a new line. */
static void pack(Packer *packer, const char *words, const Item *first, const Item *end)
{
    const Origin *last =
        packer->origins.count ? &packer->origins.items[packer->origins.count - 1] : NULL;
    if ((last && first->origin.source && first->origin.offset != last->offset) ||
        typed_length(buffer_string(&packer->text)) + typed_length(words) > LINE_LENGTH)
        end_line(packer);
    buffer_printf(&packer->text, "%s%s", packer->text.size ? ":" : "", words);
    for (const Item *item = first; item < end; item++)
        if (item->origin.source)
            PUSH(packer->lines->arena, packer->origins, item->origin);
    if (first->type == ITEM_JUMP)
        end_line(packer);
}

void lines_write(Lines *lines, ListingBuilder *builder, Origin home)
{
    lines->origin = NOWHERE;
    lines_jump(lines, LABEL_RETURN);
    while (straighten_once(lines))
        continue;
    Packer packer = {lines, builder, home, .text = {.arena = lines->arena}};
    listing_label(builder, lines->name, home);
    for (const Item *item = lines->items.items, *next; item < end_of(lines); item = next) {
        Buffer folded = {.arena = lines->arena};
        next = item->when.holds ? fold_skip(lines, item, &folded) : NULL;
        const char *words = next ? buffer_string(&folded) : wording(lines, item);
        next = next ? next : item + 1;
        if (item->type == ITEM_LABEL) {
            end_line(&packer);
            listing_label(builder, label_name(lines, item->label), home);
        } else {
            pack(&packer, words, item, next);
        }
    }
}
