#include "solver/reasons.h"

#include "pegs/board_queries.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static char *reason_from_colours(const Position *position, Colouring colouring) {
  const Board *pegs = position->pegs;
  const char *name = colouring == COLOURING_SUM ? "x+y" : "x-y";
  int last = board_last_colour(pegs, colouring);
  if (last >= 0 &&
      (!goal_has_square(position->goal) || last == square_colour(position->goal.square, colouring)))
    return NULL;
  int64_t a = board_colour_count(pegs, colouring, 0), b = board_colour_count(pegs, colouring, 1),
          c = board_colour_count(pegs, colouring, 2);
  g_autofree char *counts = g_strdup_printf(
      "the colour counts by (%s) mod 3 are %" PRId64 " %" PRId64 " %" PRId64, name, a, b, c);
  if (last < 0)
    return g_strdup_printf(
        "%s, all %s; every jump flips all three parities, so they never become 1 0 0", counts,
        a % 2 ? "odd" : "even");
  return g_strdup_printf("%s, so a last peg must stand on colour %c, but the finish " SQUARE_FORMAT
                         " is %c",
                         counts, 'A' + last, SQUARE_PARTS(position->goal.square),
                         'A' + square_colour(position->goal.square, colouring));
}

char *reason_at_a_glance(const Position *position) {
  if (!board_count(position->pegs))
    return g_strdup("there are no pegs");
  char *reason = reason_from_colours(position, COLOURING_SUM);
  if (reason || (reason = reason_from_colours(position, COLOURING_DIFFERENCE)))
    return reason;
  g_autoptr(GArray) jumps = position_jumps(position, RECT_ALL, 1);
  return jumps->len || position_is_won(position) ? NULL : g_strdup("no jump is left");
}

static char *never_meet(Square a, Square b) {
  return g_strdup_printf("the pegs at " SQUARE_FORMAT " and " SQUARE_FORMAT
                         " are in groups that can never meet",
                         SQUARE_PARTS(a), SQUARE_PARTS(b));
}

static Square any_peg(const Board *pegs, Square corner) {
  g_autoptr(GArray) squares = board_list(pegs, tile_area(corner));
  return g_array_index(squares, Square, 0);
}

static Square tile_key(Square corner) {
  return (Square){corner.x / TILE_SIDE, corner.y / TILE_SIDE};
}

/* The corners of the tiles joined to the one at `first`, across sides or corners. Each is also
 * entered in `visited`, by tile_key. */
static GArray *touching_tiles(const Board *pegs, Square first, Board *visited) {
  GArray *corners = g_array_new(false, false, sizeof(Square));
  g_array_append_val(corners, first);
  board_set(visited, tile_key(first), true);
  for (guint next = 0; next < corners->len; next++) {
    Rect around = rect_grow(tile_area(g_array_index(corners, Square, next)), 1);
    Tile tile;
    for (BoardScan scan = board_scan(pegs, around); board_scan_next(&scan, &tile);)
      if (!board_has(visited, tile_key(tile.corner))) {
        board_set(visited, tile_key(tile.corner), true);
        g_array_append_val(corners, tile.corner);
      }
  }
  return corners;
}

/* To meet, one of two groups must advance 16 squares from all its pegs. The whole plane beyond
 * that distance weighs less than a tenth. */
char *reason_far_apart(const Position *position) {
  BoardScan scan = board_scan(position->pegs, RECT_ALL);
  Tile first, other;
  if (!board_scan_next(&scan, &first))
    return NULL;
  g_autoptr(Board) visited = board_new();
  g_array_unref(touching_tiles(position->pegs, first.corner, visited));
  while (board_scan_next(&scan, &other))
    if (!board_has(visited, tile_key(other.corner)))
      return never_meet(any_peg(position->pegs, first.corner),
                        any_peg(position->pegs, other.corner));
  return NULL;
}

Board *cluster_around(const Board *pegs, Square corner, Board *visited) {
  if (board_has(visited, tile_key(corner)))
    return NULL;
  g_autoptr(GArray) corners = touching_tiles(pegs, corner, visited);
  Board *cluster = board_new();
  for (guint i = 0; i < corners->len; i++)
    board_copy_tile(cluster, pegs, g_array_index(corners, Square, i));
  return cluster;
}

static int group_of(int *leader, int cell) {
  while (leader[cell] != cell)
    cell = leader[cell] = leader[leader[cell]];
  return cell;
}

/* Lets `group` play alone, claims the cells it can reach, and joins it to any group that has
 * claimed one of them or a neighbour. */
static bool join_reach(const Position *position, const CellGrid *grid, int group, int *leader,
                       int *owner) {
  g_autoptr(GArray) pegs = g_array_new(false, false, sizeof(Square));
  for (int cell = 0; cell < grid->cells; cell++)
    if (grid->peg[cell] && group_of(leader, cell) == group)
      g_array_append_vals(pegs, (Square[]){square_of_cell(grid, cell)}, 1);
  g_autoptr(CellGrid) reach = cell_grid_of_pegs(position, pegs);
  bool joined = false;
  for (int own = 0; own < reach->cells; own++) {
    int cell = reach->open[own] ? cell_of_square(grid, square_of_cell(reach, own)) : 0;
    for (int way = 0; reach->open[own] && way <= 4; way++) {
      int other = owner[way < 4 ? cell + grid->step[way] : cell];
      if (other && group_of(leader, other) != group) {
        leader[group_of(leader, other)] = group;
        joined = true;
      }
    }
    if (reach->open[own])
      owner[cell] = group;
  }
  return joined;
}

/* Until two groups first touch, each plays alone and so stays within its own reach. */
static char *reason_split(const Position *position, const CellGrid *grid, Budget *budget) {
  g_autofree int *leader = g_new(int, grid->cells), *owner = g_new0(int, grid->cells);
  for (int cell = 0; cell < grid->cells; cell++) {
    leader[cell] = cell;
    owner[cell] = grid->peg[cell] ? cell : 0;
  }
  int first = 0;
  for (int cell = 0; cell < grid->cells; cell++) {
    if (!grid->peg[cell] || group_of(leader, cell) != cell)
      continue;
    do {
      if (budget_spent(budget))
        return NULL;
    } while (join_reach(position, grid, cell, leader, owner));
    first = cell;
  }
  for (int cell = 0; cell < grid->cells; cell++)
    if (grid->peg[cell] && group_of(leader, cell) != group_of(leader, first))
      return never_meet(square_of_cell(grid, cell), square_of_cell(grid, first));
  return NULL;
}

char *reason_out_of_reach(const Position *position, const CellGrid *grid, Budget *budget) {
  if (memchr(grid->goal, true, grid->cells))
    return reason_split(position, grid, budget);
  if (goal_has_square(position->goal))
    return g_strdup_printf("no peg can ever reach the finish " SQUARE_FORMAT,
                           SQUARE_PARTS(position->goal.square));
  return g_strdup(
      "no peg can reach a square where the colours of both diagonals allow the last one");
}

/* An upper bound on the weight of the pegs, seen from `square`. */
static double weight_at(const Board *pegs, Square square) {
  enum { RADIUS = 40 };
  const double beyond_radius = 1e-5; /* the sum of 4d s^d for d > 40 is under 2e-6 */
  g_autoptr(GArray) near = board_list(pegs, rect_grow(rect_between(square, square), RADIUS));
  double weight = beyond_radius;
  for (guint i = 0; i < near->len; i++) {
    Square peg = g_array_index(near, Square, i);
    weight += pow(GOLDEN_WEIGHT, abs(peg.x - square.x) + abs(peg.y - square.y));
  }
  return weight;
}

bool may_reach(const Board *pegs, Square square) {
  return board_has(pegs, square) || weight_at(pegs, square) >= 1;
}

char *reason_stranded(const Position *position, Square square) {
  if (!board_has(position->pegs, square) || board_count(position->pegs) < 2)
    return NULL;
  for (int way = 0; way < 4; way++) {
    Square beside = square_step(square, DIRECTIONS[way], 1);
    if (position_has_square(position, beside) &&
        weight_at(position->pegs, beside) >= 1 + GOLDEN_WEIGHT)
      return NULL;
  }
  return g_strdup_printf("the peg at " SQUARE_FORMAT " and the others can never meet",
                         SQUARE_PARTS(square));
}
