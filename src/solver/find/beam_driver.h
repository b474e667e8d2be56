/* Looks for a win with beams of growing width and changing taste. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

typedef struct BeamDriver BeamDriver;

/* `hopeful` may be false for a position known to be lost, where only a long line is wanted. The
 * grid must outlive the driver. Drivers with the same seed make the same attempts. */
BeamDriver *beam_driver_new(const CellGrid *grid, bool hopeful, uint32_t seed);
void beam_driver_free(BeamDriver *driver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BeamDriver, beam_driver_free)

/* Goes on until it wins, the budget is spent, the next beam would be wider than `width`, or it sees
 * that there is no hope. Short of memory it narrows its beams, and stops if even the narrowest is
 * refused. */
bool beam_driver_run(BeamDriver *driver, int width, Budget *budget);
/* Whether it has priced the position and found it lost; see pagoda.h. */
bool beam_driver_has_proof_of_loss(const BeamDriver *driver);
/* The winning line, or else the longest so far. */
Line *beam_driver_line(const BeamDriver *driver);
