/* The BASIC edition: the same screens as the Z80 edition, over an engine that is itself BASIC. Its
 * rules are translated from the IR; its search and tables are the templates of
 * runtime/targets/basic. */
#ifndef TARGETS_BASIC_EDITION_H
#define TARGETS_BASIC_EDITION_H

#include "compiler/targets/contract.h"
#include "compiler/targets/screens/program.h"

/* The same rules, less the parts of the evaluation that BASIC is too slow for. */
const Rules *edition_rules(Arena *arena, const Rules *rules);

/* Adds the whole program. The plan needs no engine template, and no values. Returns how many bytes
 * its arrays take. */
size_t edition_add(Diagnostics *diag, ListingBuilder *builder, ProgramPlan plan,
                   EngineOptions options);

/* Both names of an array end with its opening bracket. */
typedef struct {
    const char *usual; /* as the templates, and the lists in variables.txt, have it */
    const char *name;  /* as the listing has it */
    Origin origin;     /* of the name, if the author chose it */
} Renaming;
typedef LIST(Renaming) Renamings;

/* Gives the variables of all the lines so far the names that the description chose. Returns every
 * variable of the program, renamed or not. */
Renamings edition_name_variables(Diagnostics *diag, ListingBuilder *builder, const Scene *scene);

#endif
