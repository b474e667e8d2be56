#include "solver/erode/erosion.h"

#include "pegs/board_queries.h"
#include "solver/erode/heap.h"
#include "solver/erode/hollow.h"
#include "solver/erode/porthole.h"
#include "solver/erode/terrain.h"
#include "system/memory.h"

enum { MOST_PEGS = 2000000 /* after hollowing; their jumps take 100 MB */ };

/* Tuned on shapes from tests/bench/generate.c. */
enum {
  CORE_PEGS = 70,
  THINNEST_WALL = 5,
  WALLS = 8, /* thicknesses, which the attempts try in turn */
  NARROWEST_BEAM = 12,
  MOST_DOUBLINGS = 3,
};
/* Each setback near a peg takes back more jumps, from further around it. */
enum {
  MOST_SETBACKS = 12,
  SETBACK_RADIUS = 6,
  FIRST_RADIUS = 3,
  FIRST_JUMPS_BACK = 12,
  MORE_JUMPS_BACK = 8,
  SOONER = 3 * DEPTH_PER_SQUARE / 2,
};

typedef struct {
  Erosion result;
  Board *pegs; /* those of the core */
  int attempt;
  Terrain *terrain;
  PortholeSolver *solver;
  Heap exposed;  /* deepest first. It also holds squares that are no longer such pegs */
  GArray *jumps; /* played since the hollowing */
} Eroder;

static Square corner_around(Square middle) {
  return (Square){middle.x - PORTHOLE_MIDDLE, middle.y - PORTHOLE_MIDDLE};
}

static void read_rows(const Board *board, Square corner, uint16_t *rows) {
  const uint32_t *left = NULL, *right = NULL;
  for (int y = 0; y < PORTHOLE_SIDE; y++) {
    Square first = {corner.x, corner.y + y};
    int row = first.y & (TILE_SIDE - 1);
    if (!left || !row) {
      left = board_rows(board, first);
      right = board_rows(board, (Square){first.x + PORTHOLE_SIDE - 1, first.y});
    }
    uint64_t both = (uint64_t)right[row] << TILE_SIDE | left[row];
    rows[y] = (uint16_t)(both >> (first.x & (TILE_SIDE - 1)));
  }
}

static Porthole porthole_at(Eroder *eroder, Square middle) {
  Square corner = corner_around(middle);
  int64_t middle_depth = terrain_site(eroder->terrain, middle)->depth;
  Porthole porthole = {0};
  read_rows(eroder->pegs, corner, porthole.pegs);
  for (int y = PORTHOLE_RIM; y < PORTHOLE_SIDE - PORTHOLE_RIM; y++)
    for (int x = PORTHOLE_RIM; x < PORTHOLE_SIDE - PORTHOLE_RIM; x++) {
      const Site *site = terrain_site(eroder->terrain, (Square){corner.x + x, corner.y + y});
      if (site->toll) {
        porthole.open[y] |= 1 << x;
        porthole.depth[y * PORTHOLE_SIDE + x] =
            (int8_t)CLAMP(site->depth - middle_depth, INT8_MIN, INT8_MAX);
      }
    }
  return porthole;
}

/* WHICH PEG IS NEXT */

static void enqueue(Eroder *eroder, Square peg) {
  Site *site = terrain_site(eroder->terrain, peg);
  if (!site->is_queued)
    heap_push(&eroder->exposed, (HeapEntry){-site->depth, peg});
  site->is_queued = true;
}

/* Queues the pegs up to two steps from the porthole's empty cells. */
static void enqueue_exposed(Eroder *eroder, Square middle, const Porthole *porthole) {
  uint32_t near[PORTHOLE_SIDE] = {0};
  for (int y = PORTHOLE_RIM; y < PORTHOLE_SIDE - PORTHOLE_RIM; y++) {
    uint32_t empty = porthole->open[y] & ~(uint32_t)porthole->pegs[y];
    uint32_t beside = empty | empty << 1 | empty >> 1;
    near[y] |= beside << 1 | beside >> 1;
    near[y - 1] |= beside;
    near[y + 1] |= beside;
    near[y - 2] |= empty;
    near[y + 2] |= empty;
  }
  Square corner = corner_around(middle);
  for (int y = 0; y < PORTHOLE_SIDE; y++)
    for (uint32_t pegs = near[y] & porthole->pegs[y]; pegs; pegs &= pegs - 1)
      enqueue(eroder, (Square){corner.x + __builtin_ctz(pegs), corner.y + y});
}

static void enqueue_around(Eroder *eroder, Square middle) {
  Porthole porthole = porthole_at(eroder, middle);
  enqueue_exposed(eroder, middle, &porthole);
}

static void enqueue_all(Eroder *eroder) {
  enum { INSIDE = PORTHOLE_SIDE - 2 * PORTHOLE_RIM, FIRST = INSIDE / 2 - 2 };
  Tile tile;
  for (BoardScan scan = board_scan(eroder->pegs, RECT_ALL); board_scan_next(&scan, &tile);)
    for (int y = FIRST; y < TILE_SIDE; y += INSIDE)
      for (int x = FIRST; x < TILE_SIDE; x += INSIDE)
        enqueue_around(eroder, (Square){tile.corner.x + x, tile.corner.y + y});
}

static bool next_target(Eroder *eroder, Square *target) {
  while (eroder->exposed.count) {
    *target = heap_pop(&eroder->exposed).square;
    terrain_site(eroder->terrain, *target)->is_queued = false;
    if (board_has(eroder->pegs, *target))
      return true;
  }
  return false;
}

/* TAKING A PEG */

static void play(Eroder *eroder, Square middle, Porthole *porthole, const Clearance *clearance) {
  Square corner = corner_around(middle);
  for (int i = 0; i < clearance->count; i++) {
    CellJump local = clearance->jumps[i];
    Square from = {corner.x + local.from % PORTHOLE_SIDE, corner.y + local.from / PORTHOLE_SIDE};
    Jump jump = {from, square_step(from, DIRECTIONS[local.way], 2)};
    board_jump(eroder->pegs, jump);
    g_array_append_val(eroder->jumps, jump);
  }
  read_rows(eroder->pegs, corner, porthole->pegs);
  enqueue_exposed(eroder, middle, porthole);
}

/* The beam is wider, and varies, where there have been setbacks. */
static bool take(Eroder *eroder, Square target) {
  int setbacks = terrain_site(eroder->terrain, target)->setbacks;
  int narrowest = NARROWEST_BEAM << MIN(eroder->attempt / WALLS, MOST_DOUBLINGS);
  Porthole porthole = porthole_at(eroder, target);
  porthole.beam_width = narrowest << MIN(setbacks, MOST_DOUBLINGS);
  porthole.seed = (uint32_t)(eroder->attempt * MOST_SETBACKS + setbacks);
  Clearance clearance = porthole_solve(eroder->solver, &porthole);
  if (!clearance.count) {
    porthole.beam_width = narrowest << MOST_DOUBLINGS;
    clearance = porthole_solve(eroder->solver, &porthole);
  }
  play(eroder, target, &porthole, &clearance);
  return clearance.count;
}

/* WHEN A PEG IS LEFT BEHIND */

/* The index of the `count`th last jump from within `area`, or of the first if there are fewer. */
static guint find_recent_jump(const GArray *jumps, Rect area, int count) {
  enum { FARTHEST_BACK = 50000 };
  guint found = jumps->len;
  for (guint back = 1; back <= MIN(jumps->len, FARTHEST_BACK) && count; back++)
    if (rect_contains(area, g_array_index(jumps, Jump, jumps->len - back).from)) {
      found = jumps->len - back;
      count--;
    }
  return found;
}

/* Takes back the last jumps from within `area`, and all later ones that rest on them. */
static void take_back(Eroder *eroder, Rect area, int count) {
  GArray *jumps = eroder->jumps;
  g_autoptr(GArray) undone = g_array_new(false, false, sizeof(Jump));
  g_autoptr(Board) touched = board_new();
  guint kept = find_recent_jump(jumps, area, count);
  for (guint i = kept; i < jumps->len; i++) {
    Jump jump = g_array_index(jumps, Jump, i);
    Rect squares = rect_between(jump.from, jump.to);
    if (rect_contains(area, jump.from) || board_any_in(touched, squares)) {
      board_fill(touched, squares);
      g_array_append_val(undone, jump);
    } else {
      g_array_index(jumps, Jump, kept++) = jump;
    }
  }
  g_array_set_size(jumps, kept);
  for (guint i = undone->len; i-- > 0;)
    board_unjump(eroder->pegs, g_array_index(undone, Jump, i));
  for (guint i = 0; i < undone->len; i++)
    enqueue_around(eroder, g_array_index(undone, Jump, i).from);
}

/* False if that has been tried too often. */
static bool fetch_sooner(Eroder *eroder, Square target) {
  Site *site = terrain_site(eroder->terrain, target);
  int setbacks = site->setbacks;
  if (setbacks >= MOST_SETBACKS)
    return false;
  for (int y = -SETBACK_RADIUS; y <= SETBACK_RADIUS; y++)
    for (int x = -SETBACK_RADIUS; x <= SETBACK_RADIUS; x++) {
      Site *near = terrain_site(eroder->terrain, (Square){target.x + x, target.y + y});
      near->setbacks = (uint8_t)MIN(near->setbacks + 1, MOST_SETBACKS);
    }
  site->depth += SOONER;
  enqueue(eroder, target);
  take_back(eroder, rect_grow(rect_of_square(target), FIRST_RADIUS + setbacks / 2),
            FIRST_JUMPS_BACK + MORE_JUMPS_BACK * setbacks);
  return true;
}

static void abandon(Eroder *eroder, Square peg) {
  board_set(eroder->pegs, peg, false);
  board_set(eroder->result.abandoned, peg, true);
  terrain_site(eroder->terrain, peg)->toll = 0;
}

/* THE WHOLE */

/* False if it stopped early. Once a peg is abandoned the win is gone, and no jump is taken back. */
static bool wear_down(Eroder *eroder, bool persevere, Budget *budget) {
  enqueue_all(eroder);
  for (Square target; board_count(eroder->pegs) > CORE_PEGS;) {
    if (budget_spent(budget) || !next_target(eroder, &target))
      return false;
    if (take(eroder, target))
      continue;
    if (!board_count(eroder->result.abandoned) && fetch_sooner(eroder, target))
      continue;
    abandon(eroder, target);
    if (!persevere)
      return false;
  }
  return true;
}

static void fence_off_abandoned(Erosion *erosion) {
  Position *core = &erosion->core;
  Board *squares = board_new();
  g_autoptr(GArray) pegs = board_list(core->pegs, RECT_ALL);
  for (guint i = 0; i < pegs->len; i++) {
    Rect area = rect_grow(rect_of_square(g_array_index(pegs, Square, i)), FARTHEST_STRAY);
    for (Square square = {0, area.bottom}; square.y <= area.top; square.y++)
      for (square.x = area.left; square.x <= area.right; square.x++)
        board_set(squares, square,
                  position_has_square(core, square) && !board_has(erosion->abandoned, square));
  }
  board_free(core->squares);
  core->squares = squares;
}

/* The line is a GArray, which doubles as it grows, and the other thread may be growing one too. */
static bool has_room_for_jumps(int64_t pegs, Budget *budget) {
  enum { COPIES = 4 };
  if (pegs > MOST_PEGS)
    return false;
  if (!memory_has_room(COPIES * sizeof(Leg) * (size_t)pegs))
    budget->out_of_memory = true;
  return !budget->out_of_memory;
}

Erosion erode(const Position *position, int attempt, bool persevere, Budget *budget) {
  g_assert(goal_leaves_one_peg(position->goal));
  Erosion erosion = {line_new(), position_copy(position), board_new()};
  hollow_out(&erosion.core, THINNEST_WALL + attempt % WALLS, erosion.line, budget);
  if (!has_room_for_jumps(board_count(erosion.core.pegs), budget))
    return erosion;
  g_autoptr(Terrain) terrain = terrain_new(&erosion.core, budget);
  if (!terrain)
    return erosion;
  g_autoptr(PortholeSolver) solver = porthole_solver_new();
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(Jump));
  Eroder eroder = {erosion, erosion.core.pegs, attempt, terrain, solver, .jumps = jumps};
  erosion.has_core = wear_down(&eroder, persevere, budget);
  heap_clear(&eroder.exposed);
  for (guint i = 0; i < jumps->len; i++)
    line_add_jump(erosion.line, g_array_index(jumps, Jump, i));
  if (erosion.has_core && board_count(erosion.abandoned))
    fence_off_abandoned(&erosion);
  return erosion;
}

void erosion_clear(Erosion *erosion) {
  g_clear_pointer(&erosion->line, g_array_unref);
  g_clear_pointer(&erosion->abandoned, board_free);
  position_clear(&erosion->core);
}
