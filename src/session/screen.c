#include "session/screen.h"

#include "base/text.h"
#include "draw/cell_painter.h"
#include "draw/page/page_layout.h"
#include "draw/page/page_painter.h"
#include "session/course/result.h"
#include "session/lesson/results_table.h"
#include "session/screen/aim.h"
#include "session/screen/bars.h"
#include "session/screen/layout.h"

/* They are about the lesson's own board. */
static const LessonStep *pointing_step(const Session *session) {
  static const LessonStep none = {0};
  return session->is_lessons_game ? &session->step : &none;
}

static bool camera_is_to_fit(const Session *session) {
  g_auto(ScreenPlan) plan = plan_screen(session);
  return camera_will_fit(&session->camera, plan.game.board);
}

void screen_lay_out(Session *session) {
  if (session->lesson && camera_is_to_fit(session))
    choose_place_of_words(session);
  g_auto(ScreenPlan) plan = plan_screen(session);
  if (session->lesson)
    words_lay_out(&session->step, plan.lesson);
  session->camera.spare_rows = plan.spare_rows;
  if (session->page)
    page_scroll_into_view(session->page, room_for_page(session));
  if (!session->step.is_slide)
    aim_camera(&session->camera, &plan.context, pointing_step(session), plan.game);
}

static void draw_lattice(const Context *context, const LessonStep *step, const Camera *camera,
                         Canvas *canvas) {
  const GameKind *kind = context->game->kind;
  Pointer pointer = context->pointer;
  g_autoptr(Scene) scene = scene_for_camera(camera, context->has_hues);
  scene->has_cursor = pointer.is_shown && !kind->hides_cursor && !context->as_text;
  scene->is_holding = pointer.is_holding;
  scene->cursor = pointer.cursor;
  scene->held = pointer.held;
  kind->draw_scene(context, scene);
  if (!context->as_text)
    add_pointers(step, scene);
  paint_scene(canvas, camera, scene);
  paint_axes(canvas, camera, scene, kind->cursor_range(context->game->state));
}

static void draw_game(const Session *session, const ScreenPlan *plan, Canvas *canvas) {
  const GameKind *kind = session->game->kind;
  Area everything = canvas->clip;
  canvas->clip = plan->game.whole;
  canvas->clip.height += plan->spare_rows;
  canvas->clip.height = MIN(canvas->clip.height, plan->reply.y - canvas->clip.y);
  draw_lattice(&plan->context, pointing_step(session), &session->camera, canvas);
  if (!plan->results.width)
    kind->draw_panel(&plan->context, &session->camera, plan->game, canvas);
  canvas->clip = everything;
}

static void draw_lesson(const Session *session, const ScreenPlan *plan, Canvas *canvas) {
  if (session->step.is_slide)
    words_draw_slide(&session->step, plan->lesson, canvas);
  else
    words_draw(&session->step, plan->words_size, plan->lesson, canvas);
  if (plan->results.width)
    draw_results(session->step.results, plan->results, canvas);
}

/* As many as fit, but at least one. */
static char *whole_sentences_in(const char *text, Area area) {
  char *kept = g_strdup(text);
  for (char *stop = g_strrstr(kept, ". "); stop && text_rows(kept, area.width) > area.height;
       stop = g_strrstr(kept, ". "))
    stop[1] = '\0';
  return kept;
}

static void draw_reply(const ScreenPlan *plan, bool is_under_lesson, Canvas *canvas) {
  Area area = plan->reply;
  Style tone = is_under_lesson && plan->reply_tone == INK_PLAIN ? INK_FAINT : plan->reply_tone;
  canvas_clear(canvas, (Area){0, area.y, canvas->width, area.height});
  g_autofree char *text = whole_sentences_in(plan->reply_text, area);
  bool is_cut_short = text_rows(plan->reply_text, area.width) > area.height;
  canvas_write(canvas, &area, tone, "%s", text);
  if (is_cut_short && plan->reply.height)
    canvas_put(canvas, area.x + area.width, area.y - 1, U'…', tone);
}

/* The page names its own keys, so the foot of the screen is free for a reply. */
static void draw_page(const Session *session, Canvas *canvas) {
  paint_page(canvas, room_for_page(session), session->page);
  Area reply = room_for_reply_under_page(session);
  canvas_clear(canvas, (Area){0, reply.y, canvas->width, reply.height});
  canvas_write(canvas, &reply, session->tone, "%s", session->message->str);
}

/* On a slide it keeps out of the way of the title. */
static void draw_timer(const Session *session, const ScreenPlan *plan, Canvas *canvas) {
  Area area = {0, 1, session->width, plan->reply.y - 1};
  timer_draw(&session->timer, session->now, area, session->step.is_slide, canvas);
}

Canvas *screen_draw(const Session *session) {
  Canvas *canvas = canvas_new(session->width, session->height, session->ascii);
  if (session->is_blank)
    return canvas;
  g_auto(ScreenPlan) plan = plan_screen(session);
  canvas->has_hues = plan.context.has_hues;
  if (!session->step.is_slide)
    draw_game(session, &plan, canvas);
  if (plan.result.width)
    result_draw(session, plan.result, canvas);
  draw_header(session, canvas);
  if (session->page) {
    draw_page(session, canvas);
    return canvas;
  }
  if (session->lesson)
    draw_lesson(session, &plan, canvas);
  draw_timer(session, &plan, canvas);
  draw_reply(&plan, session->lesson, canvas);
  if (plan.has_key_bar && session->height > 1)
    draw_key_bar(session, &plan.context, canvas);
  return canvas;
}

char *screen_board_text(const Session *session) {
  enum { SHELL_WIDTH = 78, FRAMED_WIDTH = 74, BOARD_ROWS = 39, PANEL_ROWS = 16 };
  int width = session->on_screen ? FRAMED_WIDTH : SHELL_WIDTH;
  g_autoptr(Canvas) canvas = canvas_new(width, BOARD_ROWS + 1 + PANEL_ROWS, true);
  Context context = core_context(session);
  context.as_text = true;
  context.has_hues = false;
  Area board = {0, 0, width, BOARD_ROWS};
  Layout layout = {.whole = board, .board = board, .panel = {0, BOARD_ROWS + 1, width, PANEL_ROWS}};
  Camera camera = {.least_zoom = least_zoom_of(session->game->kind, true), .fit = FIT_TEXT};
  aim_camera(&camera, &context, pointing_step(session), layout);
  draw_lattice(&context, pointing_step(session), &camera, canvas);
  session->game->kind->draw_panel(&context, &camera, layout, canvas);
  return canvas_to_text(canvas);
}
