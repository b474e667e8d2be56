#include "solver/find/chunk.h"

#include "pegs/board_queries.h"
#include "solver/find/beam_driver.h"

enum { DOCKS_TRIED = 3, HOPELESS_WIDTH = 16 };

struct Chunker {
  GHashTable *solutions; /* by the bytes of a Chunk */
  int beam_width;
  uint32_t seed;
  bool relaxed;
};

static void free_solution(void *solution) {
  g_array_unref(((ChunkSolution *)solution)->line);
  g_free(solution);
}

Chunker *chunker_new(int beam_width, uint32_t seed) {
  Chunker *chunker = g_new(Chunker, 1);
  *chunker =
      (Chunker){.solutions = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                   (GDestroyNotify)g_bytes_unref, free_solution),
                .beam_width = beam_width,
                .seed = seed};
  return chunker;
}

void chunker_free(Chunker *chunker) {
  g_hash_table_unref(chunker->solutions);
  g_free(chunker);
}

void chunker_relax(Chunker *chunker) {
  chunker->relaxed = true;
}

static char symbol_at(const Chunk *chunk, Square square) {
  return chunk->squares[square.y * chunk->width + square.x];
}

static Position position_of(const Chunk *chunk, int *middle_row) {
  Position position = {.pegs = board_new(), .squares = board_new(), .goal.kind = GOAL_FINISH};
  int64_t rows = 0;
  for (Square square = {0, 0}; square.y < chunk->height; square.y++)
    for (square.x = 0; square.x < chunk->width; square.x++) {
      bool is_ours = symbol_at(chunk, square) == 'o' && rect_contains(chunk->area, square);
      board_set(position.pegs, square, is_ours);
      board_set(position.squares, square, is_ours || symbol_at(chunk, square) == '.');
      rows += is_ours ? square.y : 0;
    }
  *middle_row = (int)(rows / MAX(board_count(position.pegs), 1));
  return position;
}

/* Rows in order of their distance from the middle. */
static int nth_row(int middle, int n) {
  return middle + (n % 2 ? -(n + 1) / 2 : n / 2);
}

static bool has_wall_peg(const Chunk *chunk, int row) {
  return row >= chunk->area.bottom && row <= chunk->area.top &&
         symbol_at(chunk, (Square){chunk->area.right + 1, row}) == 'o';
}

/* The colours fix where a last peg can stand. Borrowing up to two pegs from the wall changes them,
 * and one of these ways always lets it stand in the wall or against it. Each leaves the wall as it
 * was, or with a bump, a dent, or both; a block that has only been jumped in needs none. */
static bool dock(const Chunk *chunk, Position *position, int row, int way) {
  static const struct { int borrowed, finish_column; } ways[] = {{1, 1}, {0, 0}, {2, 1}, {1, 0}};
  int wall = chunk->area.right + 1;
  for (int i = 0; i < MAX(ways[way].borrowed, 1); i++)
    if (!has_wall_peg(chunk, row + i))
      return false;
  Rect borrowed = {wall, row, wall, row + ways[way].borrowed - 1};
  board_fill(position->pegs, borrowed);
  board_fill(position->squares, borrowed);
  for (int offset = -2; offset <= 2; offset++) {
    position->goal.square = (Square){wall - 1 + ways[way].finish_column, row + offset};
    bool is_held = ways[way].finish_column ? rect_contains(borrowed, position->goal.square)
                                           : has_wall_peg(chunk, row + offset) &&
                                                 !(ways[way].borrowed ? !offset : offset);
    if (is_held && position_has_square(position, position->goal.square) &&
        board_colours_allow(position->pegs, position->goal.square))
      return true;
  }
  return false;
}

static void try_to_solve(const Chunker *chunker, const Position *position, ChunkSolution *solution,
                         Budget *budget) {
  Square finish;
  bool is_docked = goal_finish(position->goal, &finish);
  g_autoptr(CellGrid) grid = cell_grid_new(position);
  if (!grid || (is_docked && grid->finish == NO_CELL))
    return;
  g_autoptr(BeamDriver) driver =
      beam_driver_new(grid, is_docked ? AIM_WIN : AIM_LONG_LINE, chunker->seed);
  int width = chunker->relaxed || !is_docked ? HOPELESS_WIDTH : chunker->beam_width;
  bool wins = beam_driver_run(driver, width, budget);
  if (wins || !is_docked) {
    solution->line = beam_driver_line(driver);
    solution->complete = is_docked;
  }
}

static ChunkSolution *find_solution(Chunker *chunker, const Chunk *chunk, Budget *budget) {
  ChunkSolution *solution = g_new0(ChunkSolution, 1);
  int middle, tried = 0;
  g_auto(Position) alone = position_of(chunk, &middle);
  for (int choice = 0; choice < 4 * 2 * chunk->height && !solution->line && tried < DOCKS_TRIED;
       choice++) {
    g_auto(Position) docked = position_copy(&alone);
    if (dock(chunk, &docked, nth_row(middle, choice % (2 * chunk->height)),
             choice / (2 * chunk->height))) {
      try_to_solve(chunker, &docked, solution, budget);
      tried++;
    }
  }
  alone.goal.kind = GOAL_ONE_PEG;
  if (!solution->line)
    try_to_solve(chunker, &alone, solution, budget);
  if (!solution->line)
    solution->line = line_new();
  return solution;
}

const ChunkSolution *chunker_solve(Chunker *chunker, const Chunk *chunk, Budget *budget) {
  g_autoptr(GBytes) key = g_bytes_new(chunk, sizeof *chunk + (size_t)chunk->width * chunk->height);
  ChunkSolution *solution = g_hash_table_lookup(chunker->solutions, key);
  if (!solution)
    g_hash_table_insert(chunker->solutions, g_steal_pointer(&key),
                        solution = find_solution(chunker, chunk, budget));
  return solution;
}
