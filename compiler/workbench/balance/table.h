/* Text in columns: the first to the left, and the others to the right. */
#ifndef WORKBENCH_BALANCE_TABLE_H
#define WORKBENCH_BALANCE_TABLE_H

#include "support/buffer.h"

typedef LIST(const char *) TableRow;

/* Start with `Table table = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    LIST(TableRow) rows;
} Table;

/* Starts a row with this cell. */
void table_row(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);
void table_cell(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);
/* Ends with an empty line. */
void table_write(const Table *table, Buffer *out);

#endif
