#include "solver/find/peel.h"

#include "pegs/board_queries.h"
#include "pegs/construction.h"
#include "solver/find/chunk.h"
#include "system/memory.h"

enum {
  STRIP = 3,
  THICKEST_SKIN = 5,
  ELBOW_ROOM = 3, /* empty squares around a chunk that its jumps may use */
  LONGEST_CHUNK = 48,
};

/* One way to go about peeling. */
typedef struct {
  int first_way;    /* into the position, from the edge that wins a tie */
  bool backwards;   /* takes the rows of a band from its other end */
  int extra_strips; /* in a band with a thick skin */
  int extra_margin; /* clean rows in a chunk */
  int chunk_pegs;   /* past this many, a chunk ends as soon as it can */
  int beam_width;   /* for a chunk */
} Strategy;

/* By attempt. The rows are meant only to differ, so that what defeats one may not defeat the next.
 * After the last they come round again, all with LAST_BEAM_WIDTH. */
/* clang-format off */
static const Strategy STRATEGIES[] = {
    {WAY_RIGHT, false, 0, 0, 110,  200},
    {WAY_LEFT,  false, 1, 0, 130,  200},
    {WAY_UP,    false, 2, 1, 150,  200},
    {WAY_DOWN,  false, 0, 1, 110,  200},
    {WAY_RIGHT, true,  1, 2, 130,  400},
    {WAY_LEFT,  true,  2, 2, 150,  400},
    {WAY_UP,    true,  0, 0, 110,  400},
    {WAY_DOWN,  true,  1, 0, 130,  400},
    {WAY_RIGHT, false, 2, 1, 150,  800},
    {WAY_LEFT,  false, 0, 1, 110,  800},
    {WAY_UP,    false, 1, 2, 130,  800},
    {WAY_DOWN,  false, 2, 2, 150,  800},
    {WAY_RIGHT, true,  0, 0, 110, 1600},
    {WAY_LEFT,  true,  1, 0, 130, 1600},
    {WAY_UP,    true,  2, 1, 150, 1600},
    {WAY_DOWN,  true,  0, 1, 110, 1600},
    {WAY_RIGHT, false, 1, 2, 130, 3200},
    {WAY_LEFT,  false, 2, 2, 150, 3200},
    {WAY_UP,    false, 0, 0, 110, 3200},
    {WAY_DOWN,  false, 1, 0, 130, 3200},
    {WAY_RIGHT, true,  2, 1, 150, 6400},
    {WAY_LEFT,  true,  0, 1, 110, 6400},
    {WAY_UP,    true,  1, 2, 130, 6400},
    {WAY_DOWN,  true,  2, 2, 150, 6400},
};
/* clang-format on */
enum { LAST_BEAM_WIDTH = 12800 };

static Strategy strategy_for(size_t attempt) {
  Strategy strategy = STRATEGIES[attempt % G_N_ELEMENTS(STRATEGIES)];
  if (attempt >= G_N_ELEMENTS(STRATEGIES))
    strategy.beam_width = LAST_BEAM_WIDTH;
  return strategy;
}

/* The part of the position that one pass removes. In its axes x runs inwards from the outermost
 * line and rows are taken from y = length - 1 down. */
typedef struct {
  Axes axes;
  int length;
  int skin;  /* thinly held lines on the outside */
  int depth; /* the skin and the strips behind it */
} Band;

typedef struct {
  Peeling result;
  Rect bounds;
  Chunker *chunker;
  Strategy strategy;
  bool persevere;
  Budget *budget;
} Peeler;

static Rect band_part(Band band, int left, int bottom, int right, int top) {
  return rect_between(axes_square(band.axes, left, bottom), axes_square(band.axes, right, top));
}

static int64_t pegs_in(const Peeler *peeler, Rect area) {
  return board_count_in(peeler->result.core.pegs, area);
}

/* `way` indexes DIRECTIONS and points inwards. */
static Band band_at(Rect bounds, int way, bool backwards) {
  bool upright = way < 2;
  Band band = {
      .axes = {{way == 1 ? bounds.right : bounds.left, way == 3 ? bounds.top : bounds.bottom},
               DIRECTIONS[way],
               DIRECTIONS[(upright ? 2 : 0) + backwards]},
      .length = (int)(upright ? rect_height(bounds) : rect_width(bounds))};
  if (backwards)
    band.axes.origin = axes_square(band.axes, 0, 1 - band.length);
  return band;
}

static Rect band_line(Band band, int x) {
  return band_part(band, x, 0, x, band.length - 1);
}

static void tighten(Peeler *peeler) {
  Rect *bounds = &peeler->bounds;
  int32_t *edges[] = {&bounds->left, &bounds->right, &bounds->bottom, &bounds->top};
  for (int way = 0; way < 4; way++)
    while (!rect_is_empty(*bounds) &&
           !board_any_in(peeler->result.core.pegs, band_line(band_at(*bounds, way, false), 0)))
      *edges[way] += way % 2 ? -1 : 1;
}

static bool is_usable(const Peeler *peeler, Square square) {
  return position_has_square(&peeler->result.core, square) &&
         !board_has(peeler->result.abandoned, square);
}

static bool must_stop(const Peeler *peeler) {
  return budget_spent(peeler->budget) ||
         (!peeler->persevere && board_count(peeler->result.abandoned));
}

/* Clean rows have no skin, and are solid to one square past the band. */
static bool are_clean(const Peeler *peeler, Band band, int bottom, int top) {
  Rect solid = band_part(band, band.skin, bottom, band.depth, top);
  return pegs_in(peeler, solid) == rect_area(solid) &&
         !(band.skin && pegs_in(peeler, band_part(band, 0, bottom, band.skin - 1, top)));
}

static int clean_rows_from(const Peeler *peeler, Band band, int top) {
  int rows = 0;
  for (int stride = 256; stride; stride /= 4)
    while (are_clean(peeler, band, top - rows - stride + 1, top - rows))
      rows += stride;
  return rows;
}

static bool sweep_rows(Peeler *peeler, Band band, int bottom, int top) {
  for (int x = band.skin; x < band.depth; x += STRIP) {
    Square above = axes_square(band.axes, x, top + 1);
    if (!is_usable(peeler, above) || board_has(peeler->result.core.pegs, above))
      return false;
  }
  if (!is_usable(peeler, axes_square(band.axes, band.skin - 1, bottom)))
    return false;
  for (int x = band.skin; x < band.depth; x += STRIP)
    line_add_strip(peeler->result.line,
                   (Axes){axes_square(band.axes, x, bottom), band.axes.across, band.axes.up},
                   top - bottom + 1);
  board_clear(peeler->result.core.pegs, band_part(band, band.skin, bottom, band.depth - 1, top));
  return true;
}

static void abandon(Peeler *peeler, Rect area) {
  g_autoptr(GArray) left = board_list(peeler->result.core.pegs, area);
  for (guint i = 0; i < left->len; i++)
    board_set(peeler->result.abandoned, g_array_index(left, Square, i), true);
  board_clear(peeler->result.core.pegs, area);
  chunker_relax(peeler->chunker);
}

/* If no complete solution is found, it does nothing and returns false, unless it must `settle` for
 * less.
 */
static bool solve_rows(Peeler *peeler, Band band, int bottom, int top, bool settle) {
  Board *pegs = peeler->result.core.pegs;
  Rect area = {ELBOW_ROOM, ELBOW_ROOM, ELBOW_ROOM + band.depth - 1, ELBOW_ROOM + top - bottom};
  Chunk shape = {area.right + 1 + ELBOW_ROOM, area.top + 1 + ELBOW_ROOM, area};
  g_autofree Chunk *chunk = g_malloc(sizeof shape + (size_t)shape.width * shape.height);
  *chunk = shape;
  Axes window = {axes_square(band.axes, -ELBOW_ROOM, bottom - ELBOW_ROOM), band.axes.across,
                 band.axes.up};
  for (int i = 0; i < shape.width * shape.height; i++) {
    Square square = axes_square(window, i % shape.width, i / shape.width);
    chunk->squares[i] = board_has(pegs, square) ? 'o' : is_usable(peeler, square) ? '.' : '#';
  }
  const ChunkSolution *solution = chunker_solve(peeler->chunker, chunk, peeler->budget);
  if (!solution->complete && !settle)
    return false;
  for (guint i = 0; i < solution->line->len; i++) {
    Jump local = line_leg(solution->line, i)->jump;
    Jump jump = {axes_square(window, local.from.x, local.from.y),
                 axes_square(window, local.to.x, local.to.y)};
    board_jump(pegs, jump);
    line_add_jump(peeler->result.line, jump);
    peeler->bounds = rect_union(peeler->bounds, rect_between(jump.to, jump.to));
  }
  if (!solution->complete)
    abandon(peeler, band_part(band, -ELBOW_ROOM, bottom, band.depth - 1, top + ELBOW_ROOM));
  return true;
}

/* A chunk takes in `margin` clean rows below its last ragged one, since strays are fetched from
 * both sides. It ends sooner only when it has grown too large to solve quickly. */
static int chunk_bottom(const Peeler *peeler, Band band, int top, int margin) {
  int bottom = top, clean = 0, most_pegs = peeler->strategy.chunk_pegs;
  bool ragged = false;
  for (int64_t pegs = 0; bottom >= 0; bottom--) {
    pegs += pegs_in(peeler, band_part(band, 0, bottom, band.depth - 1, bottom));
    clean = are_clean(peeler, band, bottom, bottom) ? clean + 1 : 0;
    ragged |= !clean;
    if ((ragged && clean >= margin) || (pegs > most_pegs && clean > 1) ||
        pegs > 3 * most_pegs / 2 || top - bottom >= LONGEST_CHUNK)
      break;
  }
  /* A stump too small to solve alone goes along too. */
  bool leaves_stump =
      pegs_in(peeler, band_part(band, 0, bottom - 1, band.depth - 1, bottom - 2 * STRIP)) <
      (int64_t)STRIP * (band.depth - band.skin);
  return MAX(leaves_stump ? bottom - 2 * STRIP : bottom, 0);
}

/* A chunk that resists is often easy when it is cut elsewhere. Returns its last row. */
static int solve_chunk(Peeler *peeler, Band band, int bottom, int top) {
  static const int shifts[] = {0, -4, 3, -9};
  for (size_t i = 0; i < G_N_ELEMENTS(shifts) && !board_count(peeler->result.abandoned); i++) {
    int cut = MAX(bottom + shifts[i], 0);
    if (cut <= top && solve_rows(peeler, band, cut, top, false))
      return cut;
  }
  solve_rows(peeler, band, bottom, top, true);
  return bottom;
}

/* The line is a GArray, which doubles as it grows, and the other thread may be growing one too. */
static void check_room_for_line(Peeler *peeler) {
  enum { COPIES = 4 };
  if (!memory_has_room(COPIES * sizeof(Leg) * peeler->result.line->len))
    peeler->budget->out_of_memory = true;
}

static void remove_band(Peeler *peeler, Band band) {
  int margin = 2 + band.skin + peeler->strategy.extra_margin;
  for (int top = band.length - 1, bottom; top >= 0 && !must_stop(peeler); top = bottom - 1) {
    bottom = top;
    if (!pegs_in(peeler, band_part(band, 0, top, band.depth - 1, top)))
      continue;
    int clean = clean_rows_from(peeler, band, top), rows = clean > top ? clean : clean - margin;
    bottom = top - rows + 1;
    if (rows < STRIP || !sweep_rows(peeler, band, bottom, top))
      bottom = solve_chunk(peeler, band, chunk_bottom(peeler, band, top, margin), top);
    check_room_for_line(peeler);
  }
}

/* How far an edge is from where the core should end up. */
static int64_t room_inside(const Peeler *peeler, Band band, int way) {
  const Position *core = &peeler->result.core;
  Axes axes = band.axes;
  Square finish;
  if (goal_finish(core->goal, &finish))
    return 2 * ((int64_t)(finish.x - axes.origin.x) * axes.across.x +
                (int64_t)(finish.y - axes.origin.y) * axes.across.y);
  return way < 2 ? rect_width(peeler->bounds) : rect_height(peeler->bounds);
}

/* The edge with the thickest skin goes first, while the bulk is still there to fetch its strays;
 * after that, the longest way is shortened. False when no edge has room for a band. */
static bool choose_band(const Peeler *peeler, Band *chosen) {
  enum { CORE_SIDE = 8 };
  int64_t most_urgent = 0;
  for (int i = 0; i < 4; i++) {
    int way = (peeler->strategy.first_way + i) % WAY_COUNT;
    Band band = band_at(peeler->bounds, way, peeler->strategy.backwards);
    while (band.skin < THICKEST_SKIN &&
           2 * pegs_in(peeler, band_line(band, band.skin)) < band.length)
      band.skin++;
    band.depth = band.skin + STRIP * (2 + (band.skin > 1) * peeler->strategy.extra_strips);
    int64_t room = room_inside(peeler, band, way),
            urgency = room + (band.skin > 1 ? (int64_t)band.skin << 32 : 0);
    if (room >= band.depth + CORE_SIDE && urgency > most_urgent) {
      most_urgent = urgency;
      *chosen = band;
    }
  }
  return most_urgent;
}

static void fence_off_abandoned(Peeler *peeler) {
  Position *core = &peeler->result.core;
  Rect area = rect_grow(peeler->bounds, ELBOW_ROOM);
  Board *squares = board_new();
  for (Square square = {0, area.bottom}; square.y <= area.top; square.y++)
    for (square.x = area.left; square.x <= area.right; square.x++)
      board_set(squares, square, is_usable(peeler, square));
  board_free(core->squares);
  core->squares = squares;
}

Peeling peel(const Position *position, int attempt, bool persevere, Budget *budget) {
  g_assert(goal_leaves_one_peg(position->goal));
  Strategy strategy = strategy_for(attempt);
  g_autoptr(Chunker) chunker = chunker_new(strategy.beam_width, (uint32_t)attempt);
  Peeler peeler = {
      .result = {.line = line_new(), .core = position_copy(position), .abandoned = board_new()},
      .bounds = board_bounds(position->pegs),
      .chunker = chunker,
      .strategy = strategy,
      .persevere = persevere,
      .budget = budget};
  for (Band band = {0}; board_count(peeler.result.core.pegs) > PEEL_CORE && !must_stop(&peeler) &&
                        choose_band(&peeler, &band);
       tighten(&peeler))
    remove_band(&peeler, band);
  peeler.result.has_core = !must_stop(&peeler) && rect_area(peeler.bounds) <= PEEL_CORE * PEEL_CORE;
  if (peeler.result.has_core && board_count(peeler.result.abandoned))
    fence_off_abandoned(&peeler);
  return peeler.result;
}

void peeling_clear(Peeling *peeling) {
  g_clear_pointer(&peeling->line, g_array_unref);
  g_clear_pointer(&peeling->abandoned, board_free);
  position_clear(&peeling->core);
}
