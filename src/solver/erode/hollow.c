#include "solver/erode/hollow.h"

#include "pegs/board_queries.h"

enum { SWEEP_WIDTH = 3 };

/* Heuristic. */
enum {
  SMALLEST_HOLLOW = 6, /* each way */
  FLANK = 3,           /* pegs on each side of a lane */
  RAGGED_MOUTH = 4,    /* how far in the flanks may have gaps */
};

typedef struct {
  Position *position;
  int wall;
  Line *line;
} Digger;

/* Seen from one side: x runs inwards, from 0 to `length` - 1, and y from 0 to `breadth` - 1. */
typedef struct {
  Axes axes;
  int length, breadth;
} Side;

/* It takes rows `row` to `row` + 2, from `depth` squares outside the hollow. The empty square is at
 * the mouth of its first row. */
typedef struct {
  Side side;
  int row, depth;
} Lane;

static Rect part_of(Axes axes, int left, int bottom, int right, int top) {
  return rect_between(axes_square(axes, left, bottom), axes_square(axes, right, top));
}

static Side side_of(Rect rect, int inwards, bool is_mirrored) {
  Square across = DIRECTIONS[inwards];
  Square up = DIRECTIONS[way_perpendicular(inwards) ^ is_mirrored];
  Square origin = {across.x + up.x > 0 ? rect.left : rect.right,
                   across.y + up.y > 0 ? rect.bottom : rect.top};
  int width = (int)rect_width(rect);
  int height = (int)rect_height(rect);
  return (Side){{origin, across, up}, across.x ? width : height, across.x ? height : width};
}

/* A finish counts as a gap, so that a wall is left around it. */
static bool is_solid(const Digger *digger, Rect area) {
  Square finish;
  if (goal_finish(digger->position->goal, &finish) && rect_contains(area, finish))
    return false;
  return board_count_in(digger->position->pegs, area) == rect_area(area);
}

/* All four sides move out together, in strides that halve when they meet a gap. */
static Rect grow_solid(const Digger *digger, Rect solid) {
  int strides[WAY_COUNT] = {TILE_SIDE, TILE_SIDE, TILE_SIDE, TILE_SIDE};
  for (int stopped = 0; stopped < WAY_COUNT;) {
    stopped = 0;
    for (int way = 0; way < WAY_COUNT; way++) {
      if (!strides[way]) {
        stopped++;
        continue;
      }
      Side side = side_of(solid, way, false);
      Rect more = part_of(side.axes, -strides[way], 0, -1, side.breadth - 1);
      if (is_solid(digger, more))
        solid = rect_union(solid, more);
      else
        strides[way] /= 2;
    }
  }
  return solid;
}

/* False if this row has no lane shorter than `longest`. */
static bool find_lane_in_row(const Digger *digger, Lane *lane, int longest) {
  const Position *position = digger->position;
  Axes axes = lane->side.axes;
  int row = lane->row;
  int depth = digger->wall;
  while (depth < longest && board_has(position->pegs, axes_square(axes, -depth - 1, row)))
    depth++;
  lane->depth = depth;
  int last_row = row + SWEEP_WIDTH - 1;
  return depth < longest && position_has_square(position, axes_square(axes, -depth - 1, row)) &&
         is_solid(digger, part_of(axes, -depth, row, 0, last_row)) &&
         is_solid(digger, part_of(axes, RAGGED_MOUTH - depth, row - FLANK, 0, last_row + FLANK));
}

/* The shortest, and of those the nearest to the middle of its side. */
static bool find_lane(const Digger *digger, Rect hollow, Lane *best) {
  enum { LONGEST_LANE = 512 };
  best->depth = LONGEST_LANE;
  for (int view = 0; view < 2 * WAY_COUNT; view++) {
    Lane lane = {side_of(hollow, view / 2, view % 2)};
    for (lane.row = lane.side.breadth / 2 - 1; lane.row >= 0; lane.row--) {
      if (find_lane_in_row(digger, &lane, best->depth))
        *best = lane;
      if (best->depth == digger->wall)
        return true;
    }
  }
  return best->depth < LONGEST_LANE;
}

static void add_sweep(const Digger *digger, Square anchor, Square along, Square ahead,
                      int triples) {
  if (triples)
    line_add_sweep(digger->line, (Sweep){anchor, along, ahead, triples});
}

static void dig(const Digger *digger, Lane lane) {
  Axes axes = lane.side.axes;
  Square down = {-axes.up.x, -axes.up.y};
  int length = lane.side.length - lane.side.length % SWEEP_WIDTH;
  int above = lane.row + SWEEP_WIDTH;
  add_sweep(digger, axes_square(axes, -lane.depth, lane.row), axes.up, axes.across,
            lane.depth + length);
  for (int x = 0; x < length; x += SWEEP_WIDTH) {
    add_sweep(digger, axes_square(axes, x, above), axes.across, axes.up, lane.side.breadth - above);
    add_sweep(digger, axes_square(axes, x, lane.row - 1), axes.across, down, lane.row);
  }
  board_clear(digger->position->pegs, part_of(axes, -lane.depth, lane.row, 0, above - 1));
  board_clear(digger->position->pegs, part_of(axes, 0, 0, length - 1, lane.side.breadth - 1));
}

/* Returns the solid part that it found, whether or not there was a lane into it. */
static Rect dig_around(const Digger *digger, Square centre) {
  Rect seed = rect_grow(rect_of_square(centre), digger->wall + SMALLEST_HOLLOW / 2);
  if (!is_solid(digger, seed))
    return RECT_EMPTY;
  Rect solid = grow_solid(digger, seed);
  Lane lane = {0};
  if (!find_lane(digger, rect_grow(solid, -digger->wall), &lane))
    return solid;
  dig(digger, lane);
  return RECT_EMPTY;
}

static Square centre_of(Rect rect) {
  return (Square){rect.left + (int32_t)(rect_width(rect) / 2),
                  rect.bottom + (int32_t)(rect_height(rect) / 2)};
}

void hollow_out(Position *position, int wall, Line *line, Budget *budget) {
  Digger digger = {position, wall, line};
  g_autoptr(Board) sealed = board_new(); /* solid, with no way in */
  board_fill(sealed, dig_around(&digger, centre_of(board_bounds(position->pegs))));
  g_autoptr(GArray) centres = g_array_new(false, false, sizeof(Square));
  Tile tile;
  for (BoardScan scan = board_scan(position->pegs, RECT_ALL); board_scan_next(&scan, &tile);) {
    Square centre = centre_of(tile_area(tile.corner));
    g_array_append_val(centres, centre);
  }
  for (guint i = 0; i < centres->len && !budget_spent(budget); i++) {
    Square centre = g_array_index(centres, Square, i);
    if (!board_has(sealed, centre))
      board_fill(sealed, dig_around(&digger, centre));
  }
}
