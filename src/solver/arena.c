#include "solver/arena.h"

#include "pegs/board_queries.h"

/* Conway's soldiers: pegs behind a line never reach the fifth row beyond it. */
enum { FARTHEST_ADVANCE = 4 };

/* Far above the rounding error of the sums, so rounding never closes a square. */
static const double SLACK = 1e-9;

Arena *arena_blank(Rect area) {
  int64_t stride = (rect_width(area) + 8) / 8 * 8, rows = rect_height(area) + 2 * ARENA_BORDER;
  if (stride * rows > ARENA_MAX_CELLS)
    return NULL;
  Arena *arena = g_new(Arena, 1);
  int cells = (int)(stride * rows);
  *arena = (Arena){.origin = {area.left, area.bottom - ARENA_BORDER},
                   .stride = (int)stride,
                   .cells = cells,
                   .step = {1, -1, (int)stride, (int)-stride},
                   .peg = g_new0(uint8_t, cells),
                   .open = g_new0(uint8_t, cells),
                   .goal = g_new0(uint8_t, cells),
                   .finish = -1};
  return arena;
}

void arena_free(Arena *arena) {
  if (!arena)
    return;
  g_free(arena->peg);
  g_free(arena->open);
  g_free(arena->goal);
  g_free(arena);
}

static void spread_along(double *weights, int count, int step, double decay) {
  for (int i = 1; i < count; i++)
    weights[i * step] += decay * weights[(i - 1) * step];
  /* Coming back, take out what the way there has already counted. */
  for (int i = count - 2; i >= 0; i--)
    weights[i * step] = (1 - decay * decay) * weights[i * step] + decay * weights[(i + 1) * step];
}

double *arena_weights(const Arena *arena, const uint8_t *flags, double decay) {
  double *weights = g_new0(double, arena->cells);
  int rows = arena->cells / arena->stride;
  for (int cell = 0; cell < arena->cells; cell++)
    weights[cell] = flags[cell];
  for (int row = 0; row < rows; row++)
    spread_along(weights + row * arena->stride, arena->stride, 1, decay);
  for (int column = 0; column < arena->stride; column++)
    spread_along(weights + column, rows, arena->stride, decay);
  return weights;
}

/* Opens each square that has the weight and lies a jump away from two open ones. Returns the
 * rectangle around the open squares. */
static Rect open_reachable(Arena *arena, const Position *position, Rect area) {
  g_autofree double *weights = arena_weights(arena, arena->peg, GOLDEN_WEIGHT);
  g_autofree int *queue = g_new(int, arena->cells);
  int queued = 0;
  for (int cell = 0; cell < arena->cells; cell++)
    if ((arena->open[cell] = arena->peg[cell]))
      queue[queued++] = cell;
  Rect used = RECT_EMPTY;
  for (int next = 0; next < queued; next++) {
    int cell = queue[next];
    used = rect_union(used, rect_between(arena_square(arena, cell), arena_square(arena, cell)));
    for (int i = 0; i < 8; i++) {
      int step = arena->step[i / 2], landing = i % 2 ? cell + 2 * step : cell - step;
      if (!arena->open[cell + step] || arena->open[landing] || weights[landing] < 1 - SLACK)
        continue;
      Square square = arena_square(arena, landing);
      if (!rect_contains(area, square))
        continue;
      if (position_has_square(position, square)) {
        arena->open[landing] = true;
        queue[queued++] = landing;
      } else if (!position->squares) {
        arena->meets_coordinate_limit = true;
      }
    }
  }
  return used;
}

Arena *arena_of_pegs(const Position *position, const GArray *pegs) {
  const Square *squares = (const void *)pegs->data;
  Rect area = RECT_EMPTY;
  for (guint i = 0; i < pegs->len; i++)
    area = rect_union(area, rect_between(squares[i], squares[i]));
  area = rect_grow(area, FARTHEST_ADVANCE);
  g_autoptr(Arena) wide = pegs->len ? arena_blank(area) : NULL;
  if (!wide)
    return NULL;
  for (guint i = 0; i < pegs->len; i++)
    wide->peg[arena_cell(wide, squares[i])] = true;

  Arena *arena = arena_blank(open_reachable(wide, position, area));
  arena->pegs = (int)pegs->len;
  arena->meets_coordinate_limit = wide->meets_coordinate_limit;
  for (int cell = 0; cell < wide->cells; cell++)
    if (wide->open[cell]) {
      int cropped = arena_cell(arena, arena_square(wide, cell));
      arena->open[cropped] = true;
      arena->peg[cropped] = wide->peg[cell];
    }
  return arena;
}

Arena *arena_new(const Position *position) {
  if (board_count(position->pegs) > ARENA_MAX_CELLS)
    return NULL;
  g_autoptr(GArray) pegs = board_list(position->pegs, RECT_ALL);
  Arena *arena = arena_of_pegs(position, pegs);
  for (int cell = 0; arena && cell < arena->cells; cell++) {
    Square square = arena_square(arena, cell);
    bool asked = goal_has_square(position->goal) && square_equal(square, position->goal.square);
    if (arena->open[cell] && (asked || !goal_has_square(position->goal)))
      arena->goal[cell] = board_colours_allow(position->pegs, square);
    if (arena->open[cell] && asked)
      arena->finish = cell;
  }
  return arena;
}

Line *arena_line(const Arena *arena, const GArray *hops) {
  Line *line = line_new();
  for (guint i = 0; i < hops->len; i++) {
    Hop hop = g_array_index(hops, Hop, i);
    line_add_jump(line, (Jump){arena_square(arena, hop.from),
                               arena_square(arena, hop.from + 2 * arena->step[hop.way])});
  }
  return line;
}
