#include "session/screen.h"

#include "base/text.h"
#include "session/command.h"
#include "session/lesson.h"

#include <string.h>

enum { PANEL_WIDTH = 29, WIDE_PANEL_WIDTH = 38, LEAST_BOARD_WIDTH = 30, READING_WIDTH = 110 };

static const KeyHint PAGE_KEYS[] = {{"↑↓", "move"}, {"Enter", "choose"}, {"Esc", "close"}, {0}};
static const KeyHint DELETING_KEYS[] = {
    {"↑↓", "move"}, {"Enter", "choose"}, {"d", "delete"}, {"Esc", "close"}, {0}};
static const KeyHint READING_KEYS[] = {{"↑↓ Space", "scroll"}, {"Esc", "close"}, {0}};
static const KeyHint LESSON_KEYS[] = {
    {"next", "next"}, {"previous", "back"},       {"again", "reset step"}, {"pick", "pick"},
    {"undo", "undo"}, {"projector", "projector"}, {"leave", "leave"},      {0}};

static char *activity_of(const Session *session) {
  const char *activity = jobs_activity(&session->jobs);
  if (activity)
    return g_strdup_printf("%c %s; Esc cancels", "|/-\\"[session->now / 100000 % 4], activity);
  return NULL;
}

static void draw_header(const Session *session, Canvas *canvas, const char *tally) {
  const Lesson *lesson = session->lesson;
  const Game *game = session->game;
  g_autoptr(GString) right = g_string_new(tally);
  if (session->autoplay.running)
    g_string_printf(right, "▶ %" PRId64 "/s   %s", session->autoplay.speed, tally);
  int x = MAX(canvas->width - text_width(right->str) - 1, 0);
  int left_ends = x - 2;
  if (recent_games_unsaved(session->recent).games) {
    static const char mark[] = " NOT SAVED ";
    left_ends = MAX(left_ends - text_width(mark), 0);
    canvas_text(canvas, left_ends, 0, INK_BAD | BOLD | INVERSE, mark);
    x = MAX(x, left_ends + text_width(mark));
  }
  canvas->clip = (Area){0, 0, left_ends, 1};
  int end;
  if (lesson) {
    end = canvas_text(canvas, 1, 0, BOLD, script_step(lesson->script, lesson->step)->title);
    end = canvas_print(canvas, end + 2, 0, INK_FAINT, "%u/%u", lesson->step + 1,
                       lesson->script->steps->len);
  } else {
    end = canvas_text(canvas, canvas_text(canvas, 1, 0, INK_FAINT, "lastpeg  "), 0, BOLD,
                      game->title ? game->title : game->name);
  }
  if (setting_is(session, "projector", "on"))
    canvas_print(canvas, end + 3, 0, INK_FAINT, "%s: usual view",
                 session_key_for(session, "projector"));
  canvas->clip = (Area){0, 0, canvas->width, canvas->height};
  canvas_text(canvas, x, 0, BOLD, right->str);
}

/* Returns the column after the hint, which is drawn only if it ends by `limit`. */
static int draw_key(const Session *session, Canvas *canvas, int x, int limit, KeyHint hint) {
  Modes modes = session_modes(session);
  bool is_command = !session->page && g_ascii_islower(*hint.command);
  const char *key =
      is_command ? keymap_key(session->keymap, modes.names, hint.command) : hint.command;
  int width = key ? text_width(key) + 1 + text_width(hint.label) : 0, y = canvas->height - 1;
  if (!key || x + width > limit)
    return x;
  canvas_text(canvas, canvas_text(canvas, x, y, BOLD, key) + 1, y, INK_FAINT, hint.label);
  if (is_command)
    canvas_button(canvas, (Area){x, y, width, 1}, "%s", hint.command);
  return x + width + 2;
}

static void draw_keys(const Session *session, Canvas *canvas, const KeyHint *keys) {
  static const KeyHint always[] = {{"menu", "menu"}, {"help", "help"}, {"quit", "quit"}};
  const int always_width = session->page ? 0 : session->lesson ? 8 : 24;
  int x = 1;
  for (; keys->command; keys++)
    x = draw_key(session, canvas, x, canvas->width - always_width, *keys);
  for (size_t i = session->lesson ? 1 : 0; !session->page && i < G_N_ELEMENTS(always); i++)
    x = draw_key(session, canvas, x, canvas->width, always[i]);
}

static int rows_needed(const char *text, int width) {
  g_autofree char *printable = text_printable(text);
  g_auto(GStrv) lines = text_wrap(printable, width);
  return (int)g_strv_length(lines);
}

static Area take_bottom(Area *area, int rows) {
  rows = CLAMP(rows, 0, MAX(area->height - 1, 0));
  area->height -= rows;
  return (Area){1, area->y + area->height, CLAMP(area->width - 2, 1, READING_WIDTH), rows};
}

/* The board keeps its size from step to step, unless a step has much to say. */
static void draw_lesson(const Session *session, Canvas *canvas, Area *body, const char *reply,
                        Style tone) {
  enum { USUAL_ROWS = 5 };
  const Speech *speech = lesson_speech(session->lesson);
  const char *praise = session->lesson->praise, *question = praise ? praise : speech->question->str;
  int width = CLAMP(body->width - 2, 1, READING_WIDTH);
  int rows = rows_needed(speech->text->str, width) + rows_needed(question, width);
  Area reply_area =
      take_bottom(body, MAX(MIN(rows_needed(reply, width), USUAL_ROWS + 1 - rows), 1));
  Area area = take_bottom(body, MAX(rows, USUAL_ROWS + 1 - reply_area.height));
  area_take_rows(&area, area.height > rows);
  canvas_write(canvas, &area, setting_is(session, "projector", "on") ? BOLD : INK_PLAIN, "%s",
               speech->text->str);
  canvas_write(canvas, &area, (praise ? INK_GOOD : INK_MARK) | BOLD, "%s", question);
  canvas_write(canvas, &reply_area, tone == INK_PLAIN ? INK_FAINT : tone, "%s", reply);
}

typedef struct {
  char *text;
  Style tone;
} Reply;

static Reply reply_of(const Session *session) {
  char *activity = activity_of(session);
  if (activity)
    return (Reply){activity, INK_MARK};
  if (session->message->len || session->page)
    return (Reply){g_strdup(session->message->str), session->tone};
  return (Reply){session_narration(session), session->has_hint ? INK_MARK : INK_PLAIN};
}

static void draw_game(Session *session, Scene *scene) {
  Area body = scene->board;
  if (body.width >= LEAST_BOARD_WIDTH + PANEL_WIDTH) {
    int width = body.width >= 120 ? WIDE_PANEL_WIDTH : PANEL_WIDTH;
    scene->board.width -= width + 2;
    scene->panel = (Area){body.width - width - 1, body.y + 1, width, MAX(body.height - 1, 0)};
  }
  scene->canvas->clip = body;
  session->view.range = session->game->kind->cursor_range(session->game->state);
  session->game->kind->draw(session, scene);
  if (session->page)
    page_draw(session->page, scene->canvas, body);
  scene->canvas->clip = (Area){0, 0, scene->canvas->width, scene->canvas->height};
}

/* A projector gives the key bar's row to the board, and a long reply covers the labels for a while.
 */
Canvas *screen_draw(Session *session, int width, int height) {
  Canvas *canvas = canvas_new(width, height, session->ascii);
  bool projector = setting_is(session, "projector", "on") && !session->page;
  Area body = {0, 1, width, MAX(height - (projector ? 1 : 2), 0)}, reply_area = {0};
  Reply reply = reply_of(session);
  int rows = MIN(rows_needed(reply.text, CLAMP(width - 2, 1, READING_WIDTH)), MAX(height / 4, 1));
  if (session->lesson && !session->page) {
    draw_lesson(session, canvas, &body, reply.text, reply.tone);
  } else if (projector) {
    reply_area = take_bottom(&(Area){0, 1, width, body.height}, rows);
    take_bottom(&body, 1);
  } else {
    reply_area = take_bottom(&body, session->page ? rows : MAX(rows, height > 10 ? 2 : 1));
  }

  g_autoptr(GString) tally = g_string_new("");
  Scene scene = {.canvas = canvas,
                 .board = body,
                 .tally = tally,
                 .projector = projector,
                 .tally_only = session->page,
                 .keys = session->game->kind->keys};
  draw_game(session, &scene);
  canvas_clear(canvas, (Area){0, reply_area.y, width, reply_area.height});
  canvas_write(canvas, &reply_area, reply.tone, "%s", reply.text);
  g_free(reply.text);
  draw_header(session, canvas, tally->str);
  if (session->page && page_deletion(session->page))
    scene.keys = DELETING_KEYS;
  else if (session->page)
    scene.keys = page_choice(session->page) ? PAGE_KEYS : READING_KEYS;
  else if (session->lesson)
    scene.keys = LESSON_KEYS;
  if (height > 1 && !projector)
    draw_keys(session, canvas, scene.keys);
  return canvas;
}

char *screen_board_text(Session *session) {
  enum { WIDTH = 78, BOARD_ROWS = 40, PANEL_ROWS = 16 };
  g_autoptr(Canvas) canvas = canvas_new(WIDTH, BOARD_ROWS + PANEL_ROWS, true);
  g_autoptr(GString) tally = g_string_new("");
  Scene scene = {.canvas = canvas,
                 .board = {0, 0, WIDTH, BOARD_ROWS - 1},
                 .panel = {0, BOARD_ROWS, WIDTH, PANEL_ROWS},
                 .tally = tally,
                 .as_text = true};
  View view = session->view;
  session->view.fit = FIT_TEXT;
  session->view.range = session->game->kind->cursor_range(session->game->state);
  session->game->kind->draw(session, &scene);
  session->view = view;
  return canvas_to_text(canvas);
}
