/* Each check here mirrors a few lines of runtime/, which explain it. */
#include "listings/data_lines.h"

#include "support/crc.h"

/* The token of DATA and the quote after it, read as a word. */
enum { DATA_AND_QUOTE = 0x228C };

/* Takes up to `size` bytes off the front of the block. */
static DataBlock take(DataBlock *block, size_t size)
{
    DataBlock line = *block;
    line.code.size = size < block->code.size ? size : block->code.size;
    block->code = (Bytes){block->code.data + line.code.size, block->code.size - line.code.size};
    block->address += line.code.size;
    return line;
}

static const char *in_hex(DataBlock line)
{
    char *hex = arena_alloc(line.arena, 2 * line.code.size + 1);
    for (size_t i = 0; i < 2 * line.code.size; i++)
        hex[i] = "0123456789ABCDEF"[line.code.data[i / 2] >> (i % 2 ? 0 : 4) & 15];
    return hex;
}

static long as_signed(unsigned word)
{
    return (long)(word & 0x7FFF) - (long)(word & 0x8000);
}

size_t data_count_checked(size_t size)
{
    return (size + DATA_LINE_BYTES - 1) / DATA_LINE_BYTES;
}

void data_add_checked(DataBlock block)
{
    while (block.code.size) {
        DataBlock line = take(&block, DATA_LINE_BYTES);
        unsigned crc = crc16_update((line.address + DATA_AND_QUOTE) & 0xFFFF, line.code);
        listing_line(line.builder, line.origin, "DATA\"%s%04X\"", in_hex(line), crc);
        listing_holds_code(line.builder, line.address, line.code);
    }
}

long data_add_words(DataBlock block, size_t lines)
{
    long sum = 0, position = 0;
    for (; lines; lines--) {
        size_t words = (block.code.size + 1) / 2;
        DataBlock line = take(&block, (words + lines - 1) / lines * 2);
        Buffer text = {.arena = block.arena};
        for (size_t i = 0; i < line.code.size; i += 2) {
            unsigned high = i + 1 < line.code.size ? line.code.data[i + 1] : 0;
            unsigned word = line.code.data[i] | high << 8;
            buffer_printf(&text, "%s&%X", i ? "," : "", word);
            sum += as_signed(word) * ++position;
        }
        listing_line(line.builder, line.origin, "DATA %s", buffer_string(&text));
        listing_holds_code(line.builder, line.address, line.code);
    }
    return sum;
}

void data_add_summed(DataBlock block)
{
    while (block.code.size) {
        DataBlock line = take(&block, DATA_LINE_BYTES);
        long sum = as_signed(block.address);
        for (size_t i = 0; i < line.code.size; i++)
            sum += line.code.data[i] * (long)(2 * i + 1);
        listing_line(line.builder, line.origin, "DATA %s,%ld", in_hex(line), sum);
        listing_holds_code(line.builder, line.address, line.code);
    }
}
