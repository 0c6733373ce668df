/* PRINT and WRITE. An item that will not fit in what is left of the line starts a new one. */
#include "listings/basic/host/machine.h"

void print_text(Host *host, TextStream *stream, const char *text)
{
    while (*text)
        text_output(&host->screen, stream, (uint8_t)*text++);
    host->changes++;
}

void print_value(Host *host, TextStream *stream, Value text)
{
    for (int i = 0; i < text.length && !host->error; i++)
        text_output(&host->screen, stream, text.text[i]);
    host->changes++;
}

static void new_line(Host *host, TextStream *stream)
{
    if (!host->error)
        print_text(host, stream, "\r\n");
}

static void print_spaces(Host *host, TextStream *stream, int count)
{
    while (count-- > 0 && !host->error)
        print_text(host, stream, " ");
}

static int width_of(const TextStream *stream)
{
    return stream->window.right - stream->window.left + 1;
}

/* BASIC 1.0 counts control codes too. */
static bool fits(const TextStream *stream, int length)
{
    int used = text_column(stream) - 1;
    return !used || used + length <= width_of(stream);
}

static void print_item(Host *host, TextStream *stream, Value value)
{
    bool is_number = value.type != STRING;
    Value text = is_number ? value_digits(host, value, false) : value;
    if (!fits(stream, text.length + is_number))
        new_line(host, stream);
    print_value(host, stream, text);
    print_spaces(host, stream, is_number);
}

static void next_zone(Host *host, TextStream *stream)
{
    int gap = host->zone - (text_column(stream) - 1) % host->zone;
    if (fits(stream, gap + host->zone))
        print_spaces(host, stream, gap);
    else
        new_line(host, stream);
}

static int distance(Host *host, const TextStream *stream, const Expression *value, int first)
{
    int count = value_integer(host, evaluate(host, value)) - first;
    return count < 0 ? 0 : count % width_of(stream);
}

static void tabulate(Host *host, TextStream *stream, int column)
{
    int used = text_column(stream) - 1;
    if (column < used)
        new_line(host, stream);
    print_spaces(host, stream, column < used ? column : column - used);
}

void run_print(Host *host, Statement *statement)
{
    TextStream *stream = evaluate_stream(host, statement->stream);
    const PrintItem *items = statement->items.items;
    size_t count = statement->items.count;
    for (size_t i = 0; i < count && !host->error; i++) {
        const Expression *value = items[i].value;
        switch (items[i].kind) {
        case ITEM_VALUE: print_item(host, stream, evaluate(host, value)); break;
        case ITEM_COMMA: next_zone(host, stream); break;
        case ITEM_SEMICOLON: break;
        case ITEM_TAB: tabulate(host, stream, distance(host, stream, value, 1)); break;
        case ITEM_SPC: print_spaces(host, stream, distance(host, stream, value, 0)); break;
        case ITEM_USING:
            print_using(host, stream, items + i, count - i);
            i = count;
            break;
        }
    }
    if (!count || items[count - 1].kind == ITEM_VALUE)
        new_line(host, stream);
}

void run_write(Host *host, Statement *statement)
{
    TextStream *stream = evaluate_stream(host, statement->stream);
    for (size_t i = 0; i < statement->list.count; i++) {
        Value value = evaluate(host, statement->list.items[i]);
        const char *quote = value.type == STRING ? "\"" : "";
        if (host->error)
            return;
        if (value.type != STRING) {
            value = value_digits(host, value, true);
            value.length -= *value.text == ' ';
            value.text += *value.text == ' ';
        }
        print_text(host, stream, i ? "," : "");
        print_text(host, stream, quote);
        print_value(host, stream, value);
        print_text(host, stream, quote);
    }
    new_line(host, stream);
}
