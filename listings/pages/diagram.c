#include "listings/pages/diagram.h"

bool diagram_has_spot(const Diagram *diagram, SpotType type, int file, int rank)
{
    EACH (spot, diagram->spots)
        if (spot->type == type && spot->file == file && spot->rank == rank)
            return true;
    return false;
}

bool diagram_covers(const Diagram *diagram, int file, int rank)
{
    return file >= 0 && file < diagram->width && rank >= 0 && rank < diagram->height &&
           !diagram_has_spot(diagram, SPOT_OUTSIDE, file, rank);
}
