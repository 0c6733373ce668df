/* What the commands that take a GAME share. */
#ifndef CLI_GAME_H
#define CLI_GAME_H

#include "compiler/cli/command.h"
#include "compiler/program/link.h"
#include "compiler/rules/load.h"
#include "compiler/workbench/runner/driver.h"

#define OPTION_ENGINE                                                             \
    {                                                                             \
        "--engine", "host|z80",                                                   \
            "who keeps the rules: the referee (the default) or the listing's Z80" \
    }
#define OPTION_ANY_ENGINE                                                                  \
    {                                                                                      \
        "--engine", "host|z80|basic",                                                      \
            "who keeps the rules: the referee (the default), the Z80 or the BASIC edition" \
    }
#define OPTION_NO_FAST_PATHS                                                           \
    {                                                                                  \
        "--no-fast-paths", NULL, "use the general code even where faster code applies" \
    }
#define OPTION_PLAIN                                                    \
    {                                                                   \
        "--plain", NULL, "leave out every frill, for a shorter listing" \
    }
#define OPTION_STYLE                                                                              \
    {                                                                                             \
        "--style", "magazine|compact", "a listing to read (the default), or the shortest to type" \
    }
#define OPTION_EDITION                                                               \
    {                                                                                \
        "--edition", "z80|basic", "with a Z80 engine (the default), or all in BASIC" \
    }
#define OPTION_SETUP                                             \
    {                                                            \
        "--setup", "N", "start from this set-up, counted from 1" \
    }

typedef enum { KEPT_BY_REFEREE, KEPT_BY_Z80, KEPT_BY_BASIC } KeptBy;

typedef struct {
    const Rules *rules;
    const Setup *setup;
    const Engine *engine;    /* only on the Z80 */
    const LinkedGame *basic; /* only in the BASIC edition */
    Driver *driver;          /* in both */
    RuleKeeper *keeper;
} OpenGame;

/* What `--engine` asks for; and what `--edition` does. */
KeptBy option_engine(const Invocation *call);
KeptBy option_edition(const Invocation *call);

/* Loads the first operand and starts a game from the set-up asked for. */
Status game_open(Invocation *call, KeptBy kept_by, OpenGame *game);
/* Runs the description's examples on the Z80. */
bool game_run_examples(Invocation *call, const OpenGame *game);
/* Reports a fault of the engine, if it has had one. */
Status game_close(Invocation *call, const OpenGame *game);
/* What `--edition`, `--style`, `--plain` and `--no-fast-paths` ask of link_game. */
LinkOptions link_options(const Invocation *call);
ListingStyle option_style(const Invocation *call);
/* Reads `--side`: a side's name, `first` or `second`. Leaves `*side` alone if it is absent. */
bool option_side(Invocation *call, const Description *game, int *side);

#endif
