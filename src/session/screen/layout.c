#include "session/screen/layout.h"

#include "base/text.h"
#include "session/course/result.h"
#include "session/screen/aim.h"

enum {
  PANEL_WIDTH = 29,
  WIDE_PANEL_WIDTH = 38,
  WIDE_SCREEN = 120,
  LEAST_BOARD_WIDTH = 30,
  LEAST_BOARD_ROWS = 6,
  READING_WIDTH = 110,
  LOW_SCREEN = 10,           /* rows, at which the reply gets only one */
  WORDS_BESIDE_PERCENT = 41, /* of the width */
  LESSON_ROWS = 6,          /* with the reply, so that the board keeps its size from step to step */
  RESULT_SCREEN = 16,       /* rows, from which the result of a win goes in the panel */
  TALL_SCREEN = 30,         /* rows, from which a projector spares some for large words */
  LARGE_WORDS_PERCENT = 31, /* of its height */
  PROJECTED_PANEL_PERCENT = 44, /* of the width */
};

void screen_plan_clear(ScreenPlan *plan) {
  g_free(plan->reply_text);
}

static bool has_room_for_result(const Session *session) {
  return session->width >= LEAST_BOARD_WIDTH + PANEL_WIDTH && session->height >= RESULT_SCREEN;
}

static void choose_reply(const Session *session, ScreenPlan *plan) {
  static const char spinner[] = "|/-\\";
  const gint64 spinner_frame = SPINNER_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
  const char *activity = jobs_activity(&session->jobs);
  if (activity) {
    char spoke = spinner[session->now / spinner_frame % (gint64)(sizeof spinner - 1)];
    plan->reply_text = g_strdup_printf("%c %s; Esc cancels", spoke, activity);
    plan->reply_tone = INK_MARK;
  } else if (session->message->len) {
    plan->reply_text = g_strdup(session->message->str);
    plan->reply_tone = session->tone;
  } else if (session->result.rows && !has_room_for_result(session)) {
    plan->reply_text = result_in_words(session);
    plan->reply_tone = INK_GOOD;
  } else {
    plan->reply_text = session->step.is_slide ? g_strdup("") : core_narration(session);
    plan->reply_tone = session->hint.is_offered ? INK_MARK : INK_PLAIN;
  }
}

static void name_points_in_reply(const Session *session, ScreenPlan *plan) {
  GString *text = g_string_new(plan->reply_text);
  core_name_points(session, text);
  g_free(plan->reply_text);
  plan->reply_text = g_string_free(text, false);
}

static int text_width_in(Area body) {
  return CLAMP(body.width - 2, 1, READING_WIDTH);
}

static int rows_needed(const char *text, Area body) {
  return text_rows(text, text_width_in(body));
}

/* Leaves the body at least a row. */
static Area take_bottom(Area *body, int rows) {
  rows = CLAMP(rows, 0, MAX(body->height - 1, 0));
  body->height -= rows;
  return (Area){1, body->y + body->height, text_width_in(*body), rows};
}

static void make_room_for_lesson(const Session *session, ScreenPlan *plan, Area *body) {
  int rows = words_rows(&session->step, text_width_in(*body));
  int reply_rows = rows_needed(plan->reply_text, *body);
  /* On a tiny screen the words give way before the board does, and the game's own have no row. */
  if (body->height < LEAST_BOARD_ROWS + LESSON_ROWS) {
    int board_rows = LEAST_BOARD_ROWS + (plan->has_key_bar ? 0 : 1);
    Area words = take_bottom(body, MAX(body->height - board_rows, body->height / 3));
    plan->lesson = area_take_rows(&words, words.height - (session->message->len ? 1 : 0));
    plan->reply = words;
    return;
  }
  rows = MIN(rows, body->height - LEAST_BOARD_ROWS - 1);
  if (plan->words_size == WORDS_BOLD && session->height >= TALL_SCREEN && !session->ascii) {
    plan->words_size = WORDS_LARGE;
    int all = MAX(rows, session->height * LARGE_WORDS_PERCENT / 100) + 1;
    plan->reply = take_bottom(body, CLAMP(reply_rows, 1, MIN(all - rows, 2)));
    plan->lesson = take_bottom(body, all - plan->reply.height);
    plan->lesson.width = body->width - 2;
    return;
  }
  plan->reply = take_bottom(body, MAX(MIN(reply_rows, LESSON_ROWS - rows), 1));
  plan->lesson = take_bottom(body, MAX(rows, LESSON_ROWS - plan->reply.height));
  if (plan->lesson.height > rows)
    area_take_rows(&plan->lesson, 1);
}

static void make_room_for_reply(const Session *session, ScreenPlan *plan, Area *body) {
  int rows = MIN(rows_needed(plan->reply_text, *body), MAX(session->height / 4, 1));
  int kept_rows = plan->has_key_bar && session->height > LOW_SCREEN ? 2 : 1;
  /* A long reply covers the foot of a lattice for a while, so that the camera can hold still. */
  Area covered = *body;
  plan->reply = take_bottom(&covered, rows);
  Area kept = take_bottom(body, kept_rows);
  plan->spare_rows = MAX(kept.height - 1, 0);
}

static Layout share_with_panel(Area body) {
  Layout layout = {.whole = body, .board = body};
  if (body.width < LEAST_BOARD_WIDTH + PANEL_WIDTH)
    return layout;
  int width = body.width >= WIDE_SCREEN ? WIDE_PANEL_WIDTH : PANEL_WIDTH;
  layout.board.width -= width + 2;
  layout.panel = (Area){body.width - width - 1, body.y + 1, width, MAX(body.height - 1, 0)};
  return layout;
}

static Layout share_with_lesson(const LessonStep *step, Area body, Area *words) {
  int width = body.width * WORDS_BESIDE_PERCENT / 100;
  Layout layout = {.whole = body, .board = body};
  layout.board.width -= width + 2;
  layout.panel = (Area){body.width - width - 1, body.y + 1, width, MAX(body.height - 1, 0)};
  *words = area_take_rows(&layout.panel, words_rows(step, width));
  area_take_rows(&layout.panel, 1);
  return layout;
}

static void make_room_for_slide(const Session *session, ScreenPlan *plan, Area body) {
  enum { WIDTH_FOR_MARGIN = 40 };
  plan->reply = take_bottom(&body, 1);
  int margin = MAX(body.width / WIDTH_FOR_MARGIN, 1);
  area_take_rows(&body, body.height > LOW_SCREEN ? 1 : 0);
  plan->lesson = (Area){margin, body.y, MAX(body.width - 2 * margin, 1), body.height};
  if (session->step.exhibits & EXHIBIT_RESULTS) {
    plan->results = plan->lesson;
    plan->lesson = area_take_rows(&plan->results, plan->results.height / 2);
  }
}

/* One width for the counts, the plan and the results, so that the board holds still. */
static Layout share_in_projected_lesson(Area body) {
  int width = body.width * PROJECTED_PANEL_PERCENT / 100;
  Layout layout = {.whole = body, .board = body};
  layout.board.width -= width + 2;
  layout.panel = (Area){body.width - width, body.y, width - 1, body.height};
  return layout;
}

static void make_room_for_result(const Session *session, ScreenPlan *plan) {
  if (!session->result.rows || !has_room_for_result(session))
    return;
  plan->result = area_take_rows(&plan->game.panel, result_rows(session));
  /* A projector's counts may be narrow, or absent. */
  int lacking = MAX(PANEL_WIDTH - plan->result.width, 0);
  plan->result.width += lacking;
  plan->result.x = MIN(plan->result.x, session->width - plan->result.width);
}

static ScreenPlan plan_screen_with(const Session *session, bool has_words_beside) {
  ScreenPlan plan = {.context = core_context(session),
                     .has_key_bar = !core_setting(session, &SETTING_PROJECTOR)};
  Area body = {0, 1, session->width, MAX(session->height - (plan.has_key_bar ? 2 : 1), 0)};
  choose_reply(session, &plan);
  name_points_in_reply(session, &plan);
  plan.words_size = plan.has_key_bar ? WORDS_PLAIN : WORDS_BOLD;
  if (session->step.is_slide) {
    make_room_for_slide(session, &plan, body);
    return plan;
  }
  if (session->lesson && !has_words_beside)
    make_room_for_lesson(session, &plan, &body);
  else
    make_room_for_reply(session, &plan, &body);
  if (has_words_beside) {
    plan.game = share_with_lesson(&session->step, body, &plan.lesson);
    return plan;
  }
  plan.game = share_with_panel(body);
  const GameKind *kind = session->game->kind;
  if (kind->arrange && session->lesson && !plan.has_key_bar && plan.game.panel.width)
    plan.game = share_in_projected_lesson(body);
  else if (kind->arrange)
    kind->arrange(&plan.context, &plan.game);
  if (session->step.exhibits & EXHIBIT_RESULTS)
    plan.results = plan.game.panel;
  make_room_for_result(session, &plan);
  return plan;
}

ScreenPlan plan_screen(const Session *session) {
  return plan_screen_with(session, session->lesson && session->has_words_beside &&
                                       !(session->step.exhibits & EXHIBIT_RESULTS));
}

static int size_of_pieces(const Session *session, const ScreenPlan *plan) {
  Camera camera = {.least_zoom = ZOOM_COMPACT, .fit = FIT_ALL, .spare_rows = plan->spare_rows};
  aim_camera(&camera, &plan->context, &session->step, plan->game);
  return camera.size;
}

/* Only for a game that can make do with a shorter panel. */
static bool words_go_better_beside(const Session *session) {
  if (!session->game->kind->arrange || !session->game->kind->sight || session->step.is_slide)
    return false;
  g_auto(ScreenPlan) below = plan_screen_with(session, false);
  g_auto(ScreenPlan) beside = plan_screen_with(session, true);
  bool all_words_fit = beside.game.panel.height > 0 && below.game.panel.width;
  int size_below = size_of_pieces(session, &below);
  int enough = below.has_key_bar ? LETTERED_FROM : ROUND_FROM;
  return all_words_fit && size_below < enough && size_of_pieces(session, &beside) > size_below;
}

/* A page leaves the header and the last row, unless it needs them itself. */
Area room_for_page(const Session *session) {
  int margin = session->height > LOW_SCREEN ? 1 : 0;
  return (Area){0, margin, session->width, session->height - 2 * margin};
}

Area room_for_reply_under_page(const Session *session) {
  Area body = {0, 1, session->width, session->height - 1};
  return take_bottom(&body, rows_needed(session->message->str, body));
}

/* A question and its answer are to be seen in the same frame. */
void choose_place_of_words(Session *session) {
  Area screen = {0, 0, session->width, session->height - core_setting(session, &SETTING_PROJECTOR)};
  bool is_same_screen =
      screen.width == session->words_screen.width && screen.height == session->words_screen.height;
  if (session->step.is_reveal && is_same_screen)
    return;
  session->has_words_beside = words_go_better_beside(session);
  session->words_screen = screen;
}
