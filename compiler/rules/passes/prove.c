#include "compiler/rules/passes/prove.h"

#include "compiler/rules/passes/proofs.h"

static bool starts_empty(const Description *game)
{
    EACH (setup, game->setups)
        if (setup_count(setup, FIRST, ALL_KINDS) || setup_count(setup, SECOND, ALL_KINDS))
            return false;
    return true;
}

void prove_properties(Arena *arena, Rules *rules)
{
    Properties *proved = &rules->proved;
    proved->moves = prove_legality(rules);
    MoveCases cases = move_cases(arena, rules);
    proved->effects = prove_effects(rules, &cases);
    proved->endings = prove_endings(arena, rules, &cases);

    proved->fills_from_empty = proved->effects.only_fills && starts_empty(rules->game);
    proved->fills_by_gravity =
        proved->fills_from_empty && proved->moves.always_supported && rules_board_is_whole(rules);
    proved->stuck_only_when_full =
        proved->moves.placing_always_legal ||
        (proved->fills_by_gravity && proved->moves.dropping_always_legal);
}
