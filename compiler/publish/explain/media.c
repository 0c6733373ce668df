/* The disk and the tape that `build` writes, read back. A sector or a block that carries part of
 * the program has `address`: where its first byte would lie in memory. */
#include "cpcimage/media.h"
#include "compiler/publish/explain/parts.h"
#include "compiler/publish/media/outputs.h"
#include "listings/basic/line.h"

#include <math.h>
#include <string.h>

static bool holds_file(const char *use)
{
    return strcmp(use, "free") != 0 && strcmp(use, "catalogue") != 0;
}

/* On a new disk the only file fills sectors in the order of their tracks and numbers. */
static long sectors_before(const Volume *volume, const Sector *sector)
{
    long count = 0;
    EACH (other, volume->disk->sectors)
        count += (other->track == sector->track ? other->id < sector->id
                                                : other->track < sector->track) &&
                 holds_file(volume_sector_use(volume, other));
    return count;
}

static void write_disk(Buffer *out, Bytes image)
{
    const Volume *volume = volume_open(out->arena, dsk_read(out->arena, image));
    json_open(out, "disk", '[');
    EACH (sector, volume->disk->sectors) {
        const char *use = volume_sector_use(volume, sector);
        json_open(out, NULL, '{');
        json_number(out, "track", sector->track);
        json_number(out, "id", sector->id);
        json_text(out, "use", holds_file(use) ? "file" : use);
        if (holds_file(use))
            json_number(out, "address",
                        BASIC_START - AMSDOS_HEADER_SIZE +
                            SECTOR_SIZE * sectors_before(volume, sector));
        if (strcmp(use, "free") != 0)
            json_hex(out, "bytes", (Bytes){sector->data, sector->size});
        json_close(out, '}');
    }
    json_close(out, ']');
}

static long microseconds(unsigned ticks)
{
    return lround(1000.0 * ticks / TICKS_PER_MS);
}

/* `header` is the last that was read, which speaks of the data after it. */
static void write_record(Buffer *out, const TapeBlock *block, BlockHeader *header)
{
    Record record = record_read(out->arena, block->data);
    bool is_header = record_read_header(&record, header);
    json_text(out, "use", is_header ? "header" : "data");
    json_number(out, "number", header->number);
    json_number(out, "size", header->size);
    json_number(out, is_header ? "announces" : "address", header->address);
    json_number(out, "sync", record.sync);
    json_number(out, "baud", cassette_baud(&block->timing));
    json_number(out, "zero", microseconds(block->timing.zero_pulse));
    json_number(out, "one", microseconds(block->timing.one_pulse));
    json_hex(out, "bytes", record.payload);
}

static void write_tape(Buffer *out, Bytes image)
{
    BlockHeader header = {0};
    const Tape *tape = cdt_read(out->arena, image);
    json_open(out, "tape", '[');
    EACH (block, tape->blocks) {
        json_open(out, NULL, '{');
        json_number(out, "milliseconds", lround(1000 * block->seconds));
        if (block->content == BLOCK_BYTES)
            write_record(out, block, &header);
        else
            json_text(out, "use", "silence");
        json_close(out, '}');
    }
    json_close(out, ']');
}

void explain_media(Buffer *out, const LinkedGame *linked)
{
    ListingMedia media =
        listing_media(out->arena, linked->listing, linked->game->file_name.text, BAUD_USUAL);
    json_text(out, "name", media.name);
    write_disk(out, media.dsk);
    write_tape(out, media.cdt);
}
