/* What the drivers of both editions share. */
#include "compiler/workbench/runner/driver.h"

RuleKeeper *driver_keeper(Driver *driver)
{
    return &driver->keeper;
}

Thought driver_think(Driver *driver, Level level, int opponent, int seed)
{
    uint64_t before = driver->microseconds(driver);
    Thought thought = driver->think(driver, level, opponent, seed);
    thought.microseconds = driver->microseconds(driver) - before;
    return thought;
}

Thought driver_play_ply(Driver *driver, Level level, int opponent, int seed, Buffer *text)
{
    RuleKeeper *keeper = &driver->keeper;
    Thought ply = driver_think(driver, level, opponent, seed), step = ply;
    while (!driver->fault && step.choice.move.from) {
        keeper_write_step(keeper, step.choice.move, text);
        keeper->play(keeper, step.choice.move);
        if (!keeper->view(keeper).in_chain)
            break;
        step = driver_think(driver, level, opponent, seed);
        ply.choice.nodes += step.choice.nodes;
        ply.microseconds += step.microseconds;
    }
    return ply;
}

const char *driver_fault(const Driver *driver)
{
    return driver->fault;
}
