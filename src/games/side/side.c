#include "games/side/side.h"

#include <string.h>

WideText wide_text(Wide number) {
  const Wide chunk = NUMBER_LIMIT;
  WideText wide;
  if (number / chunk)
    g_snprintf(wide.text, sizeof wide.text, "%s%018" PRId64, wide_text(number / chunk).text,
               ABS((int64_t)(number % chunk)));
  else
    *text_put_integer(wide.text, (int64_t)number) = '\0';
  return wide;
}

GArray *side_numbers(const char *text, int64_t least, guint fewest, guint most, const char *usage,
                     GError **error) {
  static const char separators[] = " \t,[]{}()";
  g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(int64_t));
  for (int64_t number;
       text += strspn(text, separators), numbers->len <= most && scan_integer(&text, &number);) {
    if (number < least || number > NUMBER_LIMIT) {
      error_set(error, ERROR_INVALID, "numbers here run from %s to the limit of 10^18",
                least == -NUMBER_LIMIT ? "-10^18" : wide_text(least).text);
      return NULL;
    }
    g_array_append_val(numbers, number);
  }
  if (at_end(text) && numbers->len >= fewest && numbers->len <= most)
    return g_steal_pointer(&numbers);
  error_set(error, ERROR_INVALID, "usage: %s", usage);
  return NULL;
}

void side_status(const Game *game, Facts *facts, const char *state) {
  facts_add(facts, "game", "%s", game->kind->name);
  facts_add(facts, "moves", "%" PRId64, game->place.depth);
  facts_add(facts, "state", "%s", state);
}

bool side_tally(const Session *session, Scene *scene, const char *format, ...) {
  g_string_printf(scene->tally, "move %" PRId64 "   ", session->game->place.depth);
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(scene->tally, format, arguments);
  va_end(arguments);
  return !scene->tally_only;
}

bool side_shows_idea(const Session *session) {
  return setting_is(session, "idea", "on");
}

bool side_offer_idea(const Session *session, Scene *scene) {
  area_take_rows(&scene->panel, 1);
  if (!side_shows_idea(session) && !session->lesson && scene->panel.height > 0) {
    canvas_button(scene->canvas, (Area){scene->panel.x, scene->panel.y, scene->panel.width, 1},
                  "idea");
    canvas_write(scene->canvas, &scene->panel, INK_FAINT, "%s shows the idea.",
                 scene->as_text ? "The command idea" : session_key_for(session, "idea"));
  }
  return side_shows_idea(session);
}

void side_explain(const Session *session, Scene *scene, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (!session->lesson)
    canvas_write(scene->canvas, &scene->panel, INK_PLAIN, "%s", text);
}

void side_lattice(Session *session, Scene *scene, Box content, Box range) {
  View *view = &session->view;
  view_layout(view, scene->board, content);
  Box seen = view->visible;
  for (Point point = {0, MAX(seen.low.y, range.low.y)};
       view->size && point.y <= MIN(seen.high.y, range.high.y); point.y++)
    for (point.x = MAX(seen.low.x, range.low.x); point.x <= MIN(seen.high.x, range.high.x);
         point.x++)
      view_put(view, scene->canvas, point, U'·', INK_FAINT);
}

void side_lattice_frame(const Session *session, Scene *scene, Box content) {
  Box seen = session->view.visible;
  bool beyond[] = {content.high.x > seen.high.x,
                   content.low.x<seen.low.x, content.high.y> seen.high.y,
                   content.low.y < seen.low.y};
  view_draw_frame(&session->view, scene->canvas, beyond);
  if (!scene->as_text && session->view.shows_cursor)
    view_draw_cursor(&session->view, scene->canvas);
}

const char *side_player(const Session *session, int side) {
  if (setting_is(session, "computer", "off"))
    return side ? "Player 2" : "Player 1";
  return setting_is(session, "computer", side ? "second" : "first") ? "The computer" : "You";
}

void side_narrate_turn(const Session *session, int mover, bool is_over, GString *out) {
  const char *who = side_player(session, is_over ? !mover : mover);
  bool is_you = g_str_equal(who, "You");
  if (is_over)
    g_string_append_printf(out, "No move is left. %s win%s!", who, is_you ? "" : "s");
  else
    g_string_append_printf(out, "%s %s to move.", who, is_you ? "are" : "is");
}

NumberLine number_line_draw(Session *session, Scene *scene, Area *area, int64_t highest) {
  enum { SHOWN_IN_FULL = 100000 };
  View *view = &session->view;
  Area row = area_take_rows(area, 1);
  int64_t cursor = view->cursor.x = CLAMP(view->cursor.x, 0, highest);
  NumberLine line = {.y = row.y, .pitch = cursor < 900 ? 4 : cursor < 9900 ? 5 : 6};
  int64_t count = MAX((row.width - 4) / line.pitch, 1);
  if (ABS(cursor - view->centre.x) > count / 3 || view->fit)
    view->centre.x = cursor;
  line.first = CLAMP(view->centre.x - count / 2, 0, MAX(highest - count + 1, 0));
  line.last = MIN(line.first + count - 1, highest);
  line.x = row.x + 2 + line.pitch / 2;
  view->visible = (Box){{line.first, 0}, {line.last, 0}};
  view->fit = FIT_NONE;
  for (int64_t number = line.first; number <= line.last && row.height; number++) {
    g_autofree char *label = number < SHOWN_IN_FULL
                                 ? g_strdup(wide_text(number).text)
                                 : g_strdup_printf("…%03d", (int)(number % 1000));
    int x = number_line_x(line, number), left = x - line.pitch / 2 + 1;
    canvas_text(scene->canvas,
                x - (text_width(label) - 1) / 2 - (line.pitch > 4 && text_width(label) % 2 == 0),
                row.y, INK_PLAIN, label);
    canvas_button(scene->canvas, (Area){left - 1, row.y - 1, line.pitch, 3}, "pick (%" PRId64 ",0)",
                  number);
    if (number == cursor && !scene->as_text)
      canvas_restyle(scene->canvas, left - (line.pitch == 5), row.y, line.pitch - 1,
                     INK_MARK | BOLD | INVERSE);
  }
  canvas_put(scene->canvas, row.x + 1, row.y, line.first ? U'◀' : ' ', INK_MARK);
  canvas_put(scene->canvas, row.x + row.width - 1, row.y, line.last < highest ? U'▶' : ' ',
             INK_MARK);
  return line;
}

Area side_whole_width(Scene *scene, int rows) {
  enum { READING_WIDTH = 100 };
  Area rest = {0, scene->board.y, scene->canvas->width, scene->board.height};
  area_take_rows(&rest, scene->as_text ? 0 : MAX(rest.height - rows - 7, 0) / 3);
  Area taken = area_take_rows(&rest, rows);
  scene->panel =
      (Area){scene->as_text ? 0 : 2, rest.y, CLAMP(rest.width - 4, 1, READING_WIDTH), rest.height};
  return taken;
}
