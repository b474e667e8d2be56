#include "games/jump/view/panel/move_list.h"

#include "base/text.h"
#include "draw/heading.h"
#include "formats/notation.h"
#include "games/jump/settings.h"
#include "games/jump/state.h"

#include <string.h>

enum {
  MOST_ROWS_AT_FORK = 3,
  POINTER_WIDTH = 2,
  TWIG_WIDTH = 2,
  VERDICT_WIDTH = 2,
  SHORTEST_BOOKMARK = 3, /* columns of its name that are worth showing */
};

typedef enum { ROW_OF_LINE, ROW_OF_ALTERNATIVE, ROW_OF_MORE_LINES } RowKind;

typedef struct {
  RowKind kind;
  Place place;  /* after its jump, named by its owner */
  bool is_last; /* of the rows at its fork */
  bool is_next_sibling;
  char text[JUMP_NAME_SIZE];
} Row;

typedef struct {
  const Context *context;
  const Game *game;
  const JumpState *state;
  int64_t length; /* of the current line */
  /* An ancestor of the current branch that has all the moves in sight. Looking them up from here
   * spares a climb through later forks for each row. */
  int branch;
  int64_t first_loss;
  int64_t sibling_fork; /* the depth at which `sibling` would act, or -1 */
  int number_width, text_width;
} List;

static bool goes_on_with_move(const Game *game, Place from, Jump jump) {
  return from.depth && point_equal(game_move_from(game, (Place){from.branch, from.depth - 1}).to,
                                   point_of(jump.from));
}

/* Only the first jump of a move names the square that it leaves. */
static Row row_after(const List *list, RowKind kind, Place from) {
  Row row = {kind, {from.branch, from.depth + 1}};
  row.place.branch = tree_owner(list->game->tree, row.place);
  Jump jump = jump_of(game_move_from(list->game, from));
  jump_write_name(jump, list->state->lettered, row.text);
  if (kind == ROW_OF_LINE && goes_on_with_move(list->game, from, jump)) {
    char start[SQUARE_NAME_SIZE];
    memset(row.text, ' ', strlen(square_write_name(jump.from, list->state->lettered, start)));
  }
  return row;
}

/* In the order in which `sibling` would visit them. */
static void add_alternatives(const List *list, Place from, GArray *rows) {
  const Tree *tree = list->game->tree;
  Fork fork = tree_fork_at(tree, from);
  int taken = from.depth < list->length ? tree_fork_line_taken(tree, fork, from.branch) : -1;
  int others = fork.lines - (taken >= 0);
  int named = others > MOST_ROWS_AT_FORK ? MOST_ROWS_AT_FORK - 1 : others;
  for (int i = 0; i < named; i++) {
    int branch = tree_fork_line(tree, fork, (taken + 1 + i) % fork.lines);
    Row row = row_after(list, ROW_OF_ALTERNATIVE, (Place){branch, from.depth});
    row.is_last = i == others - 1;
    row.is_next_sibling = i == 0 && from.depth == list->sibling_fork;
    g_array_append_val(rows, row);
  }
  if (named < others) {
    Row row = {ROW_OF_MORE_LINES, .is_last = true};
    g_snprintf(row.text, sizeof row.text, "%d more", others - named);
    g_array_append_val(rows, row);
  }
}

/* The rows for the jump that leads to `depth`. Just past the end there are only the lines that go
 * on where this one stops. */
static GArray *rows_at(const List *list, int64_t depth) {
  GArray *rows = g_array_new(false, false, sizeof(Row));
  if (!depth)
    return g_array_append_vals(rows, &(Row){ROW_OF_LINE, .text = "start"}, 1);
  Place from = {list->branch, depth - 1};
  if (depth <= list->length) {
    Row row = row_after(list, ROW_OF_LINE, from);
    g_array_append_val(rows, row);
  }
  add_alternatives(list, from, rows);
  return rows;
}

/* The rows of the jumps from `first` to `last`. */
typedef struct {
  GArray *rows;
  int64_t first, last;
} Window;

static void extend_forwards(const List *list, Window *window, int most_rows) {
  while (window->last <= list->length) {
    g_autoptr(GArray) more = rows_at(list, window->last + 1);
    if ((int)(window->rows->len + more->len) > most_rows)
      return;
    g_array_append_vals(window->rows, more->data, more->len);
    window->last++;
  }
}

static void extend_backwards(const List *list, Window *window, int most_rows) {
  while (window->first > 0) {
    g_autoptr(GArray) more = rows_at(list, window->first - 1);
    if ((int)(window->rows->len + more->len) > most_rows)
      return;
    g_array_prepend_vals(window->rows, more->data, more->len);
    window->first--;
  }
}

/* A third of the rows look ahead, or more if there is little to look back on. */
static Window choose_window(const List *list, int height) {
  int64_t depth = list->game->place.depth;
  Window window = {rows_at(list, depth), depth, depth};
  extend_forwards(list, &window, MIN((int)window.rows->len + height / 3, height));
  extend_backwards(list, &window, height);
  extend_forwards(list, &window, height);
  return window;
}

static int indent_of(const Row *row) {
  return row->kind == ROW_OF_LINE ? 0 : TWIG_WIDTH;
}

static void measure_columns(List *list, Window window, int width) {
  for (guint i = 0; i < window.rows->len; i++) {
    const Row *row = &g_array_index(window.rows, Row, i);
    list->text_width = MAX(list->text_width, indent_of(row) + text_width(row->text));
  }
  list->number_width = MAX(text_integer_width(MIN(window.last, list->length)), 2) + 1;
  if (POINTER_WIDTH + list->number_width + list->text_width + VERDICT_WIDTH > width)
    list->number_width = 0;
}

static Verdict verdict_of(const List *list, const Row *row) {
  /* An alternative shares the line's fate only up to the fork. */
  int64_t last_shared = row->place.depth - (row->kind == ROW_OF_ALTERNATIVE);
  if (last_shared >= list->first_loss)
    return VERDICT_LOST;
  return analysis_own_verdict(list->state->analysis, row->place);
}

static const char *bookmark_at(const Game *game, Place owned) {
  for (guint i = game->bookmarks->len; i-- > 0;) {
    const Bookmark *bookmark = &g_array_index(game->bookmarks, Bookmark, i);
    if (bookmark->place.depth == owned.depth &&
        tree_owner(game->tree, bookmark->place) == owned.branch)
      return bookmark->name;
  }
  return NULL;
}

/* Where the word does not fit, the signs of chess do. Returns the column after it. */
static int draw_blame(Verdict verdict, Area room, Canvas *canvas) {
  bool is_proved = verdict == VERDICT_LOST;
  const char *word = is_proved ? "blunder" : "doubtful";
  if (text_width(word) > room.width)
    word = is_proved ? "??" : "?!";
  return canvas_text(canvas, room.x, room.y, INK_BAD | BOLD, word) + 1;
}

static void draw_notes(const List *list, const Row *row, Area room, Canvas *canvas) {
  int x = room.x, end = room.x + room.width;
  if (context_setting(list->context, &SETTING_VERDICTS)) {
    Verdict verdict = verdict_of(list, row);
    if (verdict == VERDICT_WINNABLE)
      canvas_put(canvas, x, room.y, U'✓', INK_GOOD | BOLD);
    else if (verdict == VERDICT_LOST)
      canvas_put(canvas, x, room.y, U'✗', INK_BAD | BOLD);
    x += VERDICT_WIDTH;
    if (analysis_is_blamed(list->state->analysis, row->place))
      x = draw_blame(verdict, (Area){x, room.y, end - x, 1}, canvas);
  }
  const char *bookmark = bookmark_at(list->game, row->place);
  if (!bookmark)
    return;
  x = canvas_text(canvas, x, room.y, INK_MARK, "★ ");
  if (end - x < MIN(text_width(bookmark), SHORTEST_BOOKMARK))
    return;
  if (canvas_text(canvas, x, room.y, INK_MARK, bookmark) > end)
    canvas_put(canvas, end - 1, room.y, U'…', INK_MARK);
}

static void draw_jump_of_line(const List *list, const Row *row, Area area, Canvas *canvas) {
  int64_t depth = row->place.depth, now = list->game->place.depth;
  int x = area.x + POINTER_WIDTH;
  if (depth && list->number_width)
    canvas_print(canvas, x, area.y, depth == now ? BOLD : INK_FAINT, "%*" PRId64,
                 list->number_width - 1, depth);
  Style style = depth < now ? INK_PLAIN : INK_FAINT;
  if (depth == now) {
    canvas_put(canvas, area.x, area.y, U'▶', INK_MARK | BOLD);
    style = INK_MARK | BOLD;
  }
  canvas_text(canvas, x + list->number_width, area.y, style, row->text);
  canvas_button(canvas, area, "goto %" PRId64, depth);
}

/* The usual stand-in for these in ASCII is +, which here means a win. */
static gunichar twig_of(const Row *row, const Canvas *canvas) {
  if (canvas->ascii)
    return row->is_last ? '`' : '|';
  return row->is_last ? U'└' : U'├';
}

static void draw_other_line(const List *list, const Row *row, Area area, Canvas *canvas) {
  int x = area.x + POINTER_WIDTH + list->number_width;
  canvas_put(canvas, x, area.y, twig_of(row, canvas), INK_FAINT);
  canvas_text(canvas, x + TWIG_WIDTH, area.y, INK_FAINT, row->text);
  if (row->kind == ROW_OF_MORE_LINES) {
    canvas_button(canvas, area, "variations");
    return;
  }
  canvas_button(canvas, area, "variation %d %" PRId64, row->place.branch + 1, row->place.depth);
  const char *key = keymap_key(list->context->keymap, list->context->modes, "sibling");
  if (row->is_next_sibling && key && text_width(key) <= list->number_width)
    canvas_text(canvas, x - 1 - text_width(key), area.y, BOLD, key);
}

static void draw_row(const List *list, const Row *row, Area area, Canvas *canvas) {
  if (row->kind == ROW_OF_LINE)
    draw_jump_of_line(list, row, area, canvas);
  else
    draw_other_line(list, row, area, canvas);
  int used = POINTER_WIDTH + list->number_width + list->text_width + 1;
  if (row->kind != ROW_OF_MORE_LINES)
    draw_notes(list, row, (Area){area.x + used, area.y, area.width - used, 1}, canvas);
}

static void draw_list_heading(const Game *game, Canvas *canvas, Area *area) {
  int lines = tree_branches(game->tree);
  g_autofree char *note =
      lines > 1 ? g_strdup_printf("line %d of %d", game->place.branch + 1, lines) : NULL;
  canvas_button(canvas, draw_heading(canvas, area, "Jumps", note), "variations");
}

static List list_of(const Context *context, int height) {
  const Game *game = context->game;
  List list = {context, game, game->state, game_length(game)};
  Place farthest = {game->place.branch, MIN(game->place.depth + height + 1, list.length)};
  list.branch = farthest.branch = tree_owner(game->tree, farthest);
  list.first_loss = analysis_first_loss(list.state->analysis, game->tree, farthest);
  Fork fork;
  bool has_fork = tree_nearest_fork(game->tree, (Place){list.branch, game->place.depth}, &fork);
  list.sibling_fork = has_fork ? fork.place.depth : -1;
  return list;
}

void draw_move_list(const Context *context, Canvas *canvas, Area area) {
  if (area.height < 2)
    return;
  draw_list_heading(context->game, canvas, &area);
  List list = list_of(context, area.height);
  Window window = choose_window(&list, area.height);
  if (window.last < list.length) {
    /* The last row is needed to say so. */
    g_array_unref(window.rows);
    window = choose_window(&list, area.height - 1);
  }
  measure_columns(&list, window, area.width);
  Area everything = canvas->clip;
  canvas->clip = area_intersect(everything, area);
  for (guint i = 0; i < window.rows->len && area.height > 0; i++)
    draw_row(&list, &g_array_index(window.rows, Row, i), area_take_rows(&area, 1), canvas);
  if (window.last < list.length && area.height > 0) {
    canvas_print(canvas, area.x + POINTER_WIDTH + list.number_width, area.y, INK_FAINT,
                 "and %" PRId64 " more", list.length - window.last);
    canvas_button(canvas, area_take_rows(&area, 1), "goto end");
  }
  canvas->clip = everything;
  g_array_unref(window.rows);
}
