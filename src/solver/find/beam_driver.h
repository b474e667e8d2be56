/* Runs one beam after another (beam.h), each wider than the last and with its weights drawn afresh.
 * A beam is steered away from the cells where those before it left pegs.
 *
 * Goals: only those that leave one peg, as cell_grid_new asserts. */
#pragma once

#include "solver/budget.h"
#include "solver/cell_grid.h"

typedef struct BeamDriver BeamDriver;

typedef enum {
  AIM_WIN,
  AIM_LONG_LINE, /* for a position known to be lost: makes no pagoda, and is content with two pegs
                  */
} BeamAim;

/* The grid must outlive the driver. Drivers with the same seed run the same beams. */
BeamDriver *beam_driver_new(const CellGrid *grid, BeamAim aim, uint32_t seed);
void beam_driver_free(BeamDriver *driver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BeamDriver, beam_driver_free)

/* Goes on until it has met its aim or proved a loss, the budget is spent, or the next beam would be
 * wider than `most_width`. Short of memory it narrows its beams, and stops if even the narrowest is
 * refused. Returns whether it has won, and may be called again with a greater width. */
bool beam_driver_run(BeamDriver *driver, int most_width, Budget *budget);
/* Of the next beam; running up to it runs just that one. */
int beam_driver_next_width(const BeamDriver *driver);
/* By the last beam that ran to its end. */
int beam_driver_last_pegs_left(const BeamDriver *driver);
/* Whether the pagoda that it made to guide the beams shows the position to be lost. */
bool beam_driver_has_proof_of_loss(const BeamDriver *driver);
/* The winning line, or else the longest so far. */
Line *beam_driver_line(const BeamDriver *driver);
