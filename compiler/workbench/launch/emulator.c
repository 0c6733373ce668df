#include "compiler/workbench/launch/emulator.h"

#include "compiler/workbench/launch/mame.h"
#include "support/process.h"

#include <string.h>

/* Sets `*has_file` if the argument names the disk or the tape. */
static const char *fill_in(Arena *arena, const Launch *launch, const char *argument, bool *has_file)
{
    const char *const blanks[][2] = {
        {"{disk}", launch->disk}, {"{tape}", launch->tape}, {"{name}", launch->name}};
    Buffer text = {.arena = arena};
    while (*argument) {
        size_t i = 0;
        while (i < COUNT_OF(blanks) && strncmp(argument, blanks[i][0], strlen(blanks[i][0])) != 0)
            i++;
        if (i == COUNT_OF(blanks)) {
            buffer_byte(&text, (unsigned char)*argument++);
            continue;
        }
        buffer_text(&text, blanks[i][1]);
        argument += strlen(blanks[i][0]);
        *has_file |= blanks[i][1] != launch->name;
    }
    return buffer_string(&text);
}

static bool run_own(Diagnostics *diag, const Launch *launch)
{
    Arena *arena = diag->arena;
    Arguments arguments = {0};
    bool has_file = false;
    PUSH(arena, arguments, launch->path);
    EACH (argument, launch->arguments)
        PUSH(arena, arguments, fill_in(arena, launch, *argument, &has_file));
    if (!has_file)
        PUSH(arena, arguments, launch->disk);
    return process_ended_well(diag, launch->program, process_run(arena, arguments, NULL, false));
}

bool emulator_find(Diagnostics *diag, Launch *launch)
{
    if (!launch->program)
        return mame_find(diag, launch);
    launch->path = process_find(diag->arena, launch->program);
    if (!launch->path) {
        diag_error(diag, NOWHERE, "cannot find a program called '%s'", launch->program);
        diag_note(diag, NOWHERE,
                  "give --emulator the program alone, and put its arguments after --");
    }
    return launch->path != NULL;
}

bool emulator_run(Diagnostics *diag, const Launch *launch)
{
    return launch->program ? run_own(diag, launch) : mame_run(diag, launch);
}
