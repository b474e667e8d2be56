#include "session/screen/bars.h"

#include "base/text.h"

#include <string.h>

static const KeyHint SOLVED_KEYS[] = {
    {"another", "next puzzle"}, {"puzzle", "try afresh"}, {"undo", "undo"}, {0}};
static const KeyHint PAGING_KEYS[] = {{"next", "next"}, {"previous", "back"}, {0}};
static const KeyHint PREDICTING_KEYS[] = {{"predict", "predict"}, {0}};
static const KeyHint RESULTS_KEYS[] = {{"prompt new", "block"}, {"result", "result"}, {0}};
static const KeyHint PEG_KEYS[] = {{"tap", "pick"}, {0}};
static const KeyHint BOARD_KEYS[] = {{"hint", "hint"}, {"undo", "undo"}, {"again", "reset"}, {0}};
static const KeyHint TEACHING_KEYS[] = {{"contents", "steps"},      {"leave", "leave"},
                                        {"projector", "projector"}, {"timer", "timer"},
                                        {"blank", "blank"},         {0}};

/* The keys that end the bar, and the room that the others must leave for them. */
typedef struct {
  KeyHint hints[4];
  int width;
} LastKeys;

static const LastKeys USUAL_LAST_KEYS = {{{"menu", "menu"}, {"help", "help"}, {"quit", "quit"}},
                                         24};
static const LastKeys LESSON_LAST_KEYS = {{{"help", "help"}, {"quit", "quit"}}, 8};

/* On a narrow screen it takes the place of the game's name, but never of a title. */
static void offer_tutorial(const Session *session, Canvas *canvas, int x) {
  const char *key = core_key_for(session, "menu");
  g_autofree char *in_full = g_strdup_printf(" New here? %s, Enter: tutorial ", key);
  g_autofree char *in_short = g_strdup_printf(" %s, Enter: tutorial ", key);
  const char *offer = x + text_width(in_full) <= canvas->clip.width ? in_full : in_short;
  if (x + text_width(offer) > canvas->clip.width) {
    if (session->game->title)
      return;
    canvas_clear(canvas, canvas->clip);
    x = 0;
  }
  canvas_text(canvas, x, 0, INK_MARK | BOLD | INVERSE, offer);
  canvas_button(canvas, (Area){x, 0, text_width(offer), 1}, "lesson tutorial");
}

/* In ASCII a² needs a column more. Returns the column after it. */
static int draw_name(Canvas *canvas, int x, const char *name) {
  g_autofree char *folded = canvas->ascii ? text_to_ascii(name) : NULL;
  return canvas_text(canvas, x, 0, BOLD, folded ? folded : name);
}

static void draw_title(const Session *session, Canvas *canvas) {
  const Game *game = session->game;
  int x;
  if (session->lesson) {
    x = draw_name(canvas, 1, session->step.title);
    x = canvas_print(canvas, x + 2, 0, INK_FAINT, "%u/%u", session->step.number,
                     session->step.count);
  } else if (session->puzzle >= 0) {
    const CoursePuzzle *puzzle = course_puzzle(session->course, session->puzzle);
    const char *title = game->title ? game->title : course_title(session->course, session->puzzle);
    x = canvas_print(canvas, 1, 0, INK_FAINT, "Puzzle %d  ", session->puzzle + 1);
    x = canvas_text(canvas, x, 0, BOLD, title);
    if (x + 2 + text_width(puzzle->chapter) <= canvas->clip.width &&
        !strstr(title, puzzle->chapter))
      x = canvas_text(canvas, x + 2, 0, INK_FAINT, puzzle->chapter);
  } else {
    x = canvas_text(canvas, 1, 0, INK_FAINT, "lastpeg  ");
    x = draw_name(canvas, x, game->title ? game->title : game->name);
  }
  if (core_setting(session, &SETTING_PROJECTOR)) {
    g_autofree char *way_out =
        g_strdup_printf("%s: usual view", core_key_for(session, "projector"));
    if (x + 3 + text_width(way_out) <= canvas->clip.width)
      canvas_text(canvas, x + 3, 0, INK_FAINT, way_out);
  } else if (session->offers_tutorial && !session->page && !game_length(game)) {
    offer_tutorial(session, canvas, x + 3);
  }
}

/* From the right, so that it is the title that gives way. */
void draw_header(const Session *session, Canvas *canvas) {
  static const char unsaved_mark[] = " NOT SAVED ";
  g_autoptr(GString) tally = g_string_new("");
  if (session->autoplay.state == AUTOPLAY_RUNNING)
    g_string_printf(tally, "▶ %" PRId64 "/s   ", session->autoplay.speed);
  if (!session->step.is_slide)
    session->game->kind->tally(session->game, tally);
  int tally_x = MAX(canvas->width - text_width(tally->str) - 1, 0);
  int title_ends = tally_x - 2;
  if (session->unsaved) {
    title_ends = MAX(title_ends - text_width(unsaved_mark), 0);
    tally_x =
        MAX(tally_x, canvas_text(canvas, title_ends, 0, INK_BAD | BOLD | INVERSE, unsaved_mark));
  }
  canvas_text(canvas, tally_x, 0, BOLD, tally->str);
  Area everything = canvas->clip;
  canvas->clip = (Area){0, 0, title_ends, 1};
  draw_title(session, canvas);
  canvas->clip = everything;
}

/* Draws from column `x` those that end by `limit`, and returns the column after them. */
static int draw_key_hints(const Context *context, const KeyHint *hint, int x, int limit,
                          Canvas *canvas) {
  int y = canvas->height - 1;
  for (; hint->label; hint++) {
    const char *key =
        hint->command ? keymap_key(context->keymap, context->modes, hint->command) : hint->keys;
    if (!key)
      continue;
    int width = text_width(key) + 1 + text_width(hint->label);
    if (x + width > limit)
      continue;
    canvas_text(canvas, canvas_text(canvas, x, y, BOLD, key) + 1, y, INK_FAINT, hint->label);
    if (hint->command)
      canvas_button(canvas, (Area){x, y, width, 1}, "%s", hint->command);
    x += width + 2;
  }
  return x;
}

static const KeyHint *keys_of_game(const Context *context) {
  const GameKind *kind = context->game->kind;
  return kind->keys_now ? kind->keys_now(context) : kind->keys;
}

static bool ends_moving_keys(const KeyHint *key) {
  return !key->label || !g_strcmp0(key->command, "undo") || !g_strcmp0(key->command, "hint");
}

/* Those that make moves, which a side game lists first. */
static int draw_moving_keys(const Context *context, int x, int limit, Canvas *canvas) {
  if (!context->game->kind->start)
    return draw_key_hints(context, PEG_KEYS, x, limit, canvas);
  for (const KeyHint *key = keys_of_game(context); !ends_moving_keys(key); key++)
    if (key->command)
      x = draw_key_hints(context, (KeyHint[]){*key, {0}}, x, limit, canvas);
  return x;
}

static int draw_lesson_keys(const LessonStep *step, const Context *context, Canvas *canvas) {
  int limit = canvas->width - LESSON_LAST_KEYS.width;
  int x = draw_key_hints(context, PAGING_KEYS, 1, limit, canvas);
  if (step->takes_prediction)
    x = draw_key_hints(context, PREDICTING_KEYS, x, limit, canvas);
  if (step->exhibits & EXHIBIT_RESULTS)
    x = draw_key_hints(context, RESULTS_KEYS, x, limit, canvas);
  if (!step->is_slide && !step->arrows_page) {
    x = draw_moving_keys(context, x, limit, canvas);
    x = draw_key_hints(context, BOARD_KEYS, x, limit, canvas);
  }
  return draw_key_hints(context, TEACHING_KEYS, x, limit, canvas);
}

void draw_key_bar(const Session *session, const Context *context, Canvas *canvas) {
  const KeyHint *keys = session->result.next ? SOLVED_KEYS : keys_of_game(context);
  const LastKeys *last = session->lesson ? &LESSON_LAST_KEYS : &USUAL_LAST_KEYS;
  int x = session->lesson ? draw_lesson_keys(&session->step, context, canvas)
                          : draw_key_hints(context, keys, 1, canvas->width - last->width, canvas);
  draw_key_hints(context, last->hints, x, canvas->width, canvas);
}
