#include "games/jump/look.h"

#include "pegs/board_queries.h"
#include "session/command.h"

Look look_of(const Session *session) {
  bool coloured = !setting_is(session, "colouring", "none");
  return (Look){.colouring = setting_is(session, "colouring", "x-y")          ? COLOURING_DIFFERENCE
                             : setting_is(session, "colouring", "chessboard") ? COLOURING_CHESS
                                                                              : COLOURING_SUM,
                .colours = coloured && setting_is(session, "colours", "on"),
                .counts = coloured && setting_is(session, "counts", "on"),
                .verdicts = setting_is(session, "verdicts", "on"),
                .table = coloured && setting_is(session, "invariant", "on")};
}

static int32_t within_limit(int64_t coordinate) {
  return (int32_t)CLAMP(coordinate, -COORDINATE_LIMIT, COORDINATE_LIMIT);
}

Rect visible_area(const View *view) {
  Box box = view->visible;
  return (Rect){within_limit(box.low.x), within_limit(box.low.y), within_limit(box.high.x),
                within_limit(box.high.y)};
}

static void draw_squares(const View *view, const Scene *scene, const Position *position,
                         Look look) {
  Rect area = visible_area(view);
  bool stands_out = scene->projector || (look.table && look.colours);
  for (Square square = {0, area.bottom}; square.y <= area.top; square.y++)
    for (square.x = area.left; square.x <= area.right; square.x++) {
      int colour = square_colour(square, look.colouring);
      Style ink = look.colours ? colour_ink(colour) : INK_PLAIN;
      if (board_has(position->pegs, square))
        view_draw_disc(view, scene->canvas, point_of(square), look.colours ? 'A' + colour : 0,
                       ink | BOLD | (stands_out && view->size == 2 ? INVERSE : 0));
      else if (!position_has_square(position, square))
        continue;
      else if (look.table && look.colours)
        view_put(view, scene->canvas, point_of(square), 'a' + colour, ink);
      else
        view_put(view, scene->canvas, point_of(square),
                 position->squares && view->size > 2 ? U'○' : U'·', INK_FAINT);
    }
}

/* Adds a tile's pegs to the pixels that it covers, `scale` being a power of two. */
static void count_tile(const View *view, const Tile *tile, int64_t *counts) {
  Box box = view->visible;
  int shift = __builtin_ctzll((uint64_t)view->scale), width = view->area.width;
  int piece = (int)MIN(view->scale, TILE_SIDE);
  if (piece == TILE_SIDE) {
    counts[((box.high.y - tile->corner.y) >> shift) * width +
           ((tile->corner.x - box.low.x) >> shift)] += tile->pegs;
    return;
  }
  bool is_full = tile->pegs == TILE_SIDE * TILE_SIDE;
  for (int row = 0; row < TILE_SIDE; row += is_full ? piece : 1)
    for (int column = 0; tile->rows[row] && column < TILE_SIDE; column += piece) {
      Point point = {tile->corner.x + column, tile->corner.y + row};
      if (view_shows(view, point))
        counts[((box.high.y - point.y) >> shift) * width + ((point.x - box.low.x) >> shift)] +=
            is_full ? piece * piece
                    : __builtin_popcount(tile->rows[row] >> column & ((1U << piece) - 1));
    }
}

/* A pixel that is mostly empty is faint, but even one peg shows. */
static void draw_overview(const View *view, Canvas *canvas, const Board *pegs) {
  Area area = view->area;
  g_autofree int64_t *counts = g_new0(int64_t, 2 * (size_t)area.width * area.height);
  Tile tile;
  for (BoardScan scan = board_scan(pegs, visible_area(view)); board_scan_next(&scan, &tile);)
    if (view->scale < TILE_SIDE || view_shows(view, point_of(tile.corner)))
      count_tile(view, &tile, counts);
  for (int i = 0; i < 2 * area.width * area.height; i++)
    if (counts[i])
      canvas_pixel(canvas, area.x + i % area.width, 2 * area.y + i / area.width,
                   2 * counts[i] / view->scale >= view->scale ? INK_A : INK_B);
}

void draw_board(Session *session, Scene *scene, Look look) {
  const Position *position = &((JumpState *)session->game->state)->position;
  View *view = &session->view;
  Rect bounds = view_will_fit(view, scene->board) ? position_bounds(position) : RECT_EMPTY;
  if (rect_is_empty(bounds))
    bounds = (Rect){0, 0, 6, 6}; /* room to begin in, for the editor */
  /* A bounded board needs no room to land outside it. */
  view->snug = position->squares;
  view->least_zoom = ZOOM_LEAST;
  view_layout(view, scene->board, (Box){{bounds.left, bounds.bottom}, {bounds.right, bounds.top}});
  if (view->size)
    draw_squares(view, scene, position, look);
  else
    draw_overview(view, scene->canvas, position->pegs);
  if (goal_has_square(position->goal) && !board_has(position->pegs, position->goal.square))
    view_put(view, scene->canvas, point_of(position->goal.square), U'◆', INK_MARK | BOLD);

  Rect seen = visible_area(view), all = RECT_ALL;
  Rect outside[] = {{seen.right + 1, all.bottom, all.right, all.top},
                    {all.left, all.bottom, seen.left - 1, all.top},
                    {all.left, seen.top + 1, all.right, all.top},
                    {all.left, all.bottom, all.right, seen.bottom - 1}};
  bool beyond[4];
  for (int way = 0; way < 4; way++)
    beyond[way] = board_any_in(position->pegs, outside[way]);
  view_draw_frame(view, scene->canvas, beyond);
}
