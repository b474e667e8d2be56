/* Makes a pagoda function, by choosing its marks and its prices. These are guesses, and can only
 * make the bound weak, never wrong; the part that must be exact is pagoda_costs.h. */
#pragma once

#include "solver/prove/pagoda.h"

/* Marks up to `marks` of `pegs`, one flag a cell, and improves the prices for `rounds` rounds,
 * starting from those of `earlier` if that is not NULL. Needs at least two pegs. NULL if there is
 * no memory for it. If the budget runs out, the result is weaker but still sound. */
Pagoda *pagoda_new(const CellGrid *grid, const uint8_t *pegs, int marks, int rounds,
                   const Pagoda *earlier, Budget *budget);
/* The same with the marks of `earlier`, which must be of the grid's own pegs, and with prices that
 * make the Needs dear. Its slack is still that of a win. */
Pagoda *pagoda_against(const CellGrid *grid, const GArray *needs, int rounds, const Pagoda *earlier,
                       Budget *budget);
void pagoda_free(Pagoda *pagoda);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pagoda, pagoda_free)
