/* Many pagoda functions with the same marks (pagoda.h), side by side, so that one vector operation
 * charges a jump to them all. */
#pragma once

#include "solver/prove/needs.h"

#include <string.h>

enum {
  STOCK_SIZE = 32,
  STOCK_SHIFT = 6, /* costs are scaled down by this many bits, to fit 16 */
};

/* A cost or a slack for each function. Sums wrap round. A slack that is not negative is always
 * exact, so wrapping can miss a cut but never invent one. */
typedef uint16_t StockCosts __attribute__((vector_size(STOCK_SIZE * sizeof(uint16_t)), aligned(2)));

typedef struct {
  int cells;
  int added;         /* past STOCK_SIZE, the newest take over from the oldest */
  StockCosts *cost;  /* by label * cells + cell; all zero for a function not yet added */
  StockCosts *slack; /* of the Needs in hand */
  void *memory;
} PagodaStock;

/* With no functions. False if there is no memory; it must be cleared even so. */
bool pagoda_stock_init(PagodaStock *stock, int cells, int marks);
void pagoda_stock_clear(PagodaStock *stock);

/* Leaves the slack to be worked out again. */
void pagoda_stock_add(PagodaStock *stock, const Pagoda *pagoda);
/* Works out the slack afresh. */
void pagoda_stock_weigh(PagodaStock *stock, const Needs *needs);
/* Of the functions that have been added, as a share of what the pegs are worth. */
double pagoda_stock_least_slack(const PagodaStock *stock);

static inline const StockCosts *stock_cost(const PagodaStock *stock, int label, int cell) {
  return stock->cost + label * stock->cells + cell;
}

static inline bool any_is_negative(const StockCosts *slack) {
  static const uint64_t SIGNS = 0x8000800080008000U;
  uint64_t words[sizeof *slack / sizeof(uint64_t)];
  memcpy(words, slack, sizeof words);
  uint64_t all = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    all |= words[i];
  return all & SIGNS;
}
