/* The sentences that take, turn and sacrifice. */
#include "compiler/language/geometry.h"
#include "compiler/language/sentences.h"

void add_hostility(Reader *reader, Pieces victims, Region where, bool while_empty, Origin origin)
{
    refuse_own_and_enemy(reader, victims);
    where = region_checked(reader, where, origin);
    PUSH(reader->arena, reader->game->rulebook->hostilities,
         (Hostility){origin, victims, where, while_empty});
}

CaptureRule capture_any(Pattern pattern)
{
    return (CaptureRule){.pattern = pattern, .flankers.kinds = ALL_KINDS};
}

CaptureRule capture_between(Reader *reader, int count, Origin count_at, Pieces flankers)
{
    if (count < 2 || count > WAY_COUNT) {
        diag_error(reader->diag, count_at, "a piece stands between 2 to %d enemies", WAY_COUNT);
        diag_note(reader->diag, NOWHERE,
                  "for a piece at the edge, write: take king surrounded by enemies");
    }
    return (CaptureRule){.pattern = count == 2 ? PATTERN_BETWEEN_2 : PATTERN_BETWEEN_SOME,
                         .flankers = flankers,
                         .length = count == 2 ? 0 : count};
}

CaptureRule capture_run(Reader *reader, CaptureRule flanking, Origin origin, int length)
{
    if (flanking.pattern != PATTERN_BETWEEN_2)
        diag_error(reader->diag, origin, "a run lies between 2 enemies");
    flanking.pattern = PATTERN_RUN;
    flanking.length = length;
    return flanking;
}

CaptureRule capture_of(CaptureRule capture, Pieces victims, Region where)
{
    capture.victims = victims;
    capture.where = where;
    return capture;
}

void add_capture(Reader *reader, CaptureRule capture, Effect effect, Directions directions,
                 Origin origin)
{
    if (effect != EFFECT_SACRIFICE && capture.victims.owner == OWNER_ENEMY)
        capture.victims.owner = OWNER_ANY;
    refuse_own_and_enemy(reader, capture.victims);
    directions =
        directions ? own_directions(reader, directions, origin) : board_adjacent(reader->game);
    if (capture.pattern == PATTERN_BETWEEN_SOME && capture.length == 4 &&
        board_is_grid(reader->game) &&
        (directions == WAYS_ORTHOGONAL || directions == WAYS_DIAGONAL)) {
        capture.pattern = PATTERN_BETWEEN_4;
        capture.length = 0;
    }
    bool in_line = capture.pattern == PATTERN_BETWEEN_2 || capture.pattern == PATTERN_RUN;
    if (effect == EFFECT_SACRIFICE &&
        (capture.pattern == PATTERN_RUN || capture.pattern == PATTERN_NEIGHBOUR))
        diag_error(reader->diag, origin, "only the piece that has just moved can be sacrificed");
    else if (directions != directions_reversed(directions) &&
             (effect == EFFECT_SACRIFICE || (!in_line && capture.pattern != PATTERN_NEIGHBOUR)))
        diag_error(reader->diag, origin, "here each direction needs its opposite too");
    capture.effect = effect;
    capture.directions = directions;
    capture.origin = origin;
    PUSH(reader->arena, reader->game->rulebook->captures, capture);
}
