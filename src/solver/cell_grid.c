#include "solver/cell_grid.h"

#include "pegs/board_queries.h"

/* Conway's soldiers: pegs behind a line never reach the fifth row beyond it. */
enum { FARTHEST_ADVANCE = 4 };

/* Far above the rounding error of the sums, so rounding never closes a square. */
static const double SLACK = 1e-9;

CellGrid *cell_grid_blank(Rect area) {
  int64_t stride = (rect_width(area) + 8) / 8 * 8, rows = rect_height(area) + 2 * GRID_BORDER;
  if (stride * rows > GRID_MAX_CELLS)
    return NULL;
  CellGrid *grid = g_new(CellGrid, 1);
  int cells = (int)(stride * rows);
  *grid = (CellGrid){.origin = {area.left, area.bottom - GRID_BORDER},
                     .stride = (int)stride,
                     .cells = cells,
                     .step = {1, -1, (int)stride, (int)-stride},
                     .peg = g_new0(uint8_t, cells),
                     .open = g_new0(uint8_t, cells),
                     .goal = g_new0(uint8_t, cells),
                     .finish = -1};
  return grid;
}

void cell_grid_free(CellGrid *grid) {
  if (!grid)
    return;
  g_free(grid->peg);
  g_free(grid->open);
  g_free(grid->goal);
  g_free(grid);
}

static void spread_along(double *weights, int count, int step, double decay) {
  for (int i = 1; i < count; i++)
    weights[i * step] += decay * weights[(i - 1) * step];
  /* Coming back, take out what the way there has already counted. */
  for (int i = count - 2; i >= 0; i--)
    weights[i * step] = (1 - decay * decay) * weights[i * step] + decay * weights[(i + 1) * step];
}

double *cell_grid_weights(const CellGrid *grid, const uint8_t *flags, double decay) {
  double *weights = g_new0(double, grid->cells);
  int rows = grid->cells / grid->stride;
  for (int cell = 0; cell < grid->cells; cell++)
    weights[cell] = flags[cell];
  for (int row = 0; row < rows; row++)
    spread_along(weights + row * grid->stride, grid->stride, 1, decay);
  for (int column = 0; column < grid->stride; column++)
    spread_along(weights + column, rows, grid->stride, decay);
  return weights;
}

/* Opens each square that has the weight and lies a jump away from two open ones. Returns the
 * rectangle around the open squares. */
static Rect open_reachable(CellGrid *grid, const Position *position, Rect area) {
  g_autofree double *weights = cell_grid_weights(grid, grid->peg, GOLDEN_WEIGHT);
  g_autofree int *queue = g_new(int, grid->cells);
  int queued = 0;
  for (int cell = 0; cell < grid->cells; cell++)
    if ((grid->open[cell] = grid->peg[cell]))
      queue[queued++] = cell;
  Rect used = RECT_EMPTY;
  for (int next = 0; next < queued; next++) {
    int cell = queue[next];
    used = rect_union(used, rect_between(square_of_cell(grid, cell), square_of_cell(grid, cell)));
    for (int i = 0; i < 8; i++) {
      int step = grid->step[i / 2], landing = i % 2 ? cell + 2 * step : cell - step;
      if (!grid->open[cell + step] || grid->open[landing] || weights[landing] < 1 - SLACK)
        continue;
      Square square = square_of_cell(grid, landing);
      if (!rect_contains(area, square))
        continue;
      if (position_has_square(position, square)) {
        grid->open[landing] = true;
        queue[queued++] = landing;
      } else if (!position->squares) {
        grid->meets_coordinate_limit = true;
      }
    }
  }
  return used;
}

CellGrid *cell_grid_of_pegs(const Position *position, const GArray *pegs) {
  const Square *squares = (const void *)pegs->data;
  Rect area = RECT_EMPTY;
  for (guint i = 0; i < pegs->len; i++)
    area = rect_union(area, rect_between(squares[i], squares[i]));
  area = rect_grow(area, FARTHEST_ADVANCE);
  g_autoptr(CellGrid) wide = pegs->len ? cell_grid_blank(area) : NULL;
  if (!wide)
    return NULL;
  for (guint i = 0; i < pegs->len; i++)
    wide->peg[cell_of_square(wide, squares[i])] = true;

  CellGrid *grid = cell_grid_blank(open_reachable(wide, position, area));
  grid->pegs = (int)pegs->len;
  grid->meets_coordinate_limit = wide->meets_coordinate_limit;
  for (int cell = 0; cell < wide->cells; cell++)
    if (wide->open[cell]) {
      int cropped = cell_of_square(grid, square_of_cell(wide, cell));
      grid->open[cropped] = true;
      grid->peg[cropped] = wide->peg[cell];
    }
  return grid;
}

CellGrid *cell_grid_new(const Position *position) {
  if (board_count(position->pegs) > GRID_MAX_CELLS)
    return NULL;
  g_autoptr(GArray) pegs = board_list(position->pegs, RECT_ALL);
  CellGrid *grid = cell_grid_of_pegs(position, pegs);
  for (int cell = 0; grid && cell < grid->cells; cell++) {
    Square square = square_of_cell(grid, cell);
    bool asked = goal_has_square(position->goal) && square_equal(square, position->goal.square);
    if (grid->open[cell] && (asked || !goal_has_square(position->goal)))
      grid->goal[cell] = board_colours_allow(position->pegs, square);
    if (grid->open[cell] && asked)
      grid->finish = cell;
  }
  return grid;
}

Line *cell_grid_line(const CellGrid *grid, const GArray *jumps) {
  Line *line = line_new();
  for (guint i = 0; i < jumps->len; i++) {
    CellJump jump = g_array_index(jumps, CellJump, i);
    line_add_jump(line, (Jump){square_of_cell(grid, jump.from),
                               square_of_cell(grid, jump.from + 2 * grid->step[jump.way])});
  }
  return line;
}
