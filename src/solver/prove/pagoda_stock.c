#include "solver/prove/pagoda_stock.h"

#include "system/memory.h"

/* The slack of any needs is at most what the pegs are worth, with under 1 each for rounding. */
G_STATIC_ASSERT((PAGODA_TOTAL >> STOCK_SHIFT) * 3 / 2 <= INT16_MAX);

bool pagoda_stock_init(PagodaStock *stock, int cells, int marks) {
  size_t costs = (size_t)cells << marks;
  /* One more is the slack, and another lets them start on a line of the processor's cache. */
  size_t bytes = (costs + 2) * sizeof(StockCosts);
  *stock = (PagodaStock){cells, .memory = memory_try_zeroed(bytes)};
  if (!stock->memory)
    return false;
  prefer_large_pages(stock->memory, bytes);
  size_t padding = -(uintptr_t)stock->memory % sizeof(StockCosts);
  stock->slack = (void *)((char *)stock->memory + padding);
  stock->cost = stock->slack + 1;
  return true;
}

void pagoda_stock_clear(PagodaStock *stock) {
  g_clear_pointer(&stock->memory, g_free);
}

/* Rounding up and capping both keep the pagoda inequality true. */
void pagoda_stock_add(PagodaStock *stock, const Pagoda *pagoda) {
  int function = stock->added++ % STOCK_SIZE;
  for (int i = 0; i < pagoda->cells << pagoda->marks; i++) {
    int32_t cost = (pagoda->cost[i] + (1 << STOCK_SHIFT) - 1) >> STOCK_SHIFT;
    stock->cost[i][function] = (uint16_t)MIN(cost, INT16_MAX);
  }
}

void pagoda_stock_weigh(PagodaStock *stock, const Needs *needs) {
  StockCosts slack = {0};
  for (int cell = 0; cell < stock->cells; cell++)
    slack += *stock_cost(stock, 0, cell) * (uint16_t)needs->spare[cell];
  /* A need that is at home costs nothing. */
  for (int mark = 0; mark < needs->marks; mark++)
    if (needs_must_split(needs, mark))
      slack -= *stock_cost(stock, needs->carrier[mark].label, needs->carrier[mark].cell);
  *stock->slack = slack;
}

double pagoda_stock_least_slack(const PagodaStock *stock) {
  int least = INT16_MAX;
  for (int function = 0; function < MIN(stock->added, STOCK_SIZE); function++)
    least = MIN(least, (int16_t)(*stock->slack)[function]);
  return (double)least / (PAGODA_TOTAL >> STOCK_SHIFT);
}
