/*     ✓ Solved
 *     Jumps   8
 *     Moves   5, par 4
 *     Hints   0
 *     Undos   2
 *     Enter   next: The snake     */
#include "session/course/result.h"

#include "base/text.h"
#include "draw/figures.h"
#include "game/facts.h"

int next_puzzle(Session *session) {
  Course *course = core_course(session);
  int index = course_find(course, session->game);
  if (index < 0)
    return -1;
  if (index + 1 < course_length(course))
    return index + 1;
  for (int other = 0; other < index; other++)
    if (recent_games_best(session->recent, session->game, course_game(course, other)).standing <
        STANDING_HELPED)
      return other;
  return -1;
}

static char *name_of_next(Session *session) {
  if (session->game->kind->deal)
    return g_strdup("a harder one");
  g_autofree char *start = session->catalogue->another(session->game);
  if (start)
    return g_strdup("another like it");
  int next = session->puzzle < 0 ? -1 : next_puzzle(session);
  return next < 0 ? NULL : g_strdup(course_title(session->course, next));
}

G_GNUC_PRINTF(4, 5)
static void add_row(Page *rows, const char *label, Style style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  page_add(rows, style, "%s", text);
  page_set_label(rows, label);
}

static void add_moves(Page *rows, int64_t moves, int par) {
  if (!par)
    add_row(rows, "Moves", INK_PLAIN, "%" PRId64, moves);
  else if (moves > par)
    add_row(rows, "Moves", INK_PLAIN, "%" PRId64 ", par %d", moves, par);
  else
    add_row(rows, "Moves", INK_GOOD | BOLD, "%" PRId64 ", %s", moves,
            moves == par ? "which is par" : "under par");
}

static void add_figures_of_win(Session *session, int64_t moves, Page *rows) {
  const Game *game = session->game;
  g_auto(Facts) figures = facts_new();
  game->kind->sum_up(game, &figures);
  for (guint i = 0; i < figures.keys->len; i++)
    add_row(rows, figures.keys->pdata[i], INK_PLAIN, "%s", (const char *)figures.values->pdata[i]);
  if (!moves)
    return;
  int index = course_find(core_course(session), game);
  add_moves(rows, moves, index < 0 ? 0 : course_puzzle(session->course, index)->par);
  Score best = recent_games_best(session->recent, game, game);
  if (best.standing == STANDING_SOLVED && best.count && best.count < moves)
    add_row(rows, "Best", INK_PLAIN, "%" PRId64 " move%s", best.count, plural(best.count));
}

/* NULL unless the player has solved it. A demonstration has no result. */
static Page *rows_of_result(Session *session) {
  const Game *game = session->game;
  if (session->lesson || !game->kind->sum_up || recent_games_is_untouched(session->recent, game))
    return NULL;
  g_auto(Digest) digest = digest_of(game);
  Standing standing = score_of(game, &digest).standing;
  if (standing < STANDING_HELPED || (game->effort.has_claimed && !session->result.is_of_claim))
    return NULL;
  Page *rows = page_new(standing == STANDING_SOLVED ? "Solved" : "Solved with help");
  if (game->effort.has_claimed)
    add_row(rows, "Answer", INK_PLAIN, "impossible");
  else
    add_figures_of_win(session, digest.moves, rows);
  if (standing == STANDING_HELPED && !game->effort.hints)
    add_row(rows, "Help", INK_PLAIN,
            game->effort.has_claimed ? "from the verdicts" : "from the solver");
  else
    add_row(rows, "Hints", INK_PLAIN, "%" PRId64, game->effort.hints);
  add_row(rows, "Undos", INK_PLAIN, "%" PRId64, game->effort.undos);
  if (game->kind->deal)
    add_row(rows, "Wins", INK_PLAIN, "%d", recent_games_wins(session->recent, game, game->kind));
  return rows;
}

void result_notice(Session *session) {
  Result *result = &session->result;
  if (!result->is_due)
    return;
  Page *rows = rows_of_result(session);
  page_free(result->rows);
  g_free(result->next);
  *result = (Result){.rows = rows};
  if (!result->rows)
    return;
  result->next = name_of_next(session);
  if (!result->next && session->puzzle >= 0)
    add_row(rows, "Course", INK_GOOD | BOLD, "all %d solved!", course_length(session->course));
  if (!session->on_screen) {
    g_autofree char *words = result_in_words(session);
    core_say(session, INK_GOOD, "%s", words);
  }
}

char *result_in_words(const Session *session) {
  const Result *result = &session->result;
  GString *words = g_string_new(result->rows->title);
  for (int i = 0; i < page_length(result->rows); i++) {
    const PageItem *row = page_item(result->rows, i);
    g_autofree char *label = g_ascii_strdown(row->label, -1);
    g_string_append_printf(words, "%s %s %s", i ? ";" : ":", label, row->text);
  }
  g_string_append_c(words, '.');
  if (result->next)
    g_string_append_printf(words, " %s: %s.",
                           session->on_screen ? core_key_for(session, "another")
                                              : "The command another brings",
                           result->next);
  return g_string_free(words, false);
}

enum { LARGE_HEADING_ROWS = 4 };

static bool has_large_heading(const Session *session) {
  return core_setting(session, &SETTING_PROJECTOR);
}

int result_rows(const Session *session) {
  enum { HEADING_AND_GAP = 2, ROWS_FOR_NEXT = 2 };
  const Result *result = &session->result;
  if (!result->rows)
    return 0;
  return (has_large_heading(session) ? LARGE_HEADING_ROWS : 0) + HEADING_AND_GAP +
         page_length(result->rows) + (result->next ? ROWS_FOR_NEXT : 0);
}

static void draw_band(Area row, Hue hue, Style style, const char *text, Canvas *canvas) {
  g_autofree char *padded = g_strdup_printf(" %s%*s", text, row.width, "");
  Area everything = canvas->clip;
  canvas->clip = area_intersect(everything, row);
  canvas_swatch(canvas, row.x, row.y, hue, style | BOLD | INVERSE, padded);
  if (text_width(text) + 1 > row.width)
    canvas_swatch(canvas, row.x + row.width - 1, row.y, hue, style | BOLD | INVERSE, "…");
  canvas->clip = everything;
}

void result_draw(const Session *session, Area area, Canvas *canvas) {
  enum { LABEL_WIDTH = sizeof " Soldiers " - 1 };
  const Result *result = &session->result;
  g_autofree char *heading = g_strconcat("✓ ", result->rows->title, NULL);
  canvas_clear(canvas, area);
  if (has_large_heading(session))
    canvas_figures_on_swatch(canvas, area_take_rows(&area, LARGE_HEADING_ROWS), 1, HUE_GOOD,
                             INK_GOOD, "SOLVED");
  draw_band(area_take_rows(&area, 1), HUE_GOOD, INK_GOOD, heading, canvas);
  for (int i = 0; i < page_length(result->rows); i++) {
    const PageItem *item = page_item(result->rows, i);
    Area row = area_take_rows(&area, 1);
    canvas_text(canvas, row.x + 1, row.y, INK_FAINT, item->label);
    canvas_text(canvas, row.x + LABEL_WIDTH, row.y, item->style, item->text);
  }
  if (!result->next)
    return;
  area_take_rows(&area, 1);
  Area button = area_take_rows(&area, 1);
  g_autofree char *offer =
      g_strdup_printf("%s ▶ %s", core_key_for(session, "another"), result->next);
  draw_band(button, HUE_CURSOR, INK_MARK, offer, canvas);
  canvas_button(canvas, button, "another");
}
