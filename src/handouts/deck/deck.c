/* The file is data/deck/page.html, with the style sheet, the script and three templates filled in:
 *
 *   #steps    a <section> for each step, with its title, its words and an <li> for each frame
 *   #marks    the stock of the boards' SVG elements
 *   #panels   the stock of count tables, and of what games draw as text
 *
 * A frame holds all that its picture needs, so the script can show any of them at once, and knows
 * no rule of any game. */
#include "handouts/deck/deck.h"

#include "draw/paper/svg.h"
#include "games/jump/state.h"
#include "handouts/deck/count_table.h"
#include "handouts/deck/markup.h"
#include "handouts/deck/picture.h"
#include "lesson/results.h"
#include "system/data.h"

#include <string.h>

typedef struct {
  GString *title, *steps;
  Stock marks, panels;
} Deck;

static void deck_clear(Deck *deck) {
  g_string_free(deck->title, true);
  g_string_free(deck->steps, true);
  stock_clear(&deck->marks);
  stock_clear(&deck->panels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Deck, deck_clear)

static bool has_task(const Step *step) {
  for (guint i = 0; i < step->cues->len; i++)
    if (step_cue(step, i)->kind == CUE_TASK)
      return true;
  return false;
}

static void open_step(const Moment *moment, GString *out) {
  const Step *step = script_step(moment->script, moment->step);
  g_string_append_printf(out, "<section data-minutes=\"%d\"%s%s>", step->minutes,
                         step->is_reveal ? " data-reveal=\"\"" : "",
                         step->shown & EXHIBIT_RESULTS ? " data-results=\"\"" : "");
  markup_element("h1", "title", step->title, out);
  g_string_append(out, "<div class=\"prose\">");
  markup_prose(moment->speech->text->str, out);
  if (moment->speech->question->len) {
    g_string_append(out, "<div class=\"question\" dir=\"auto\">");
    markup_prose(moment->speech->question->str, out);
    g_string_append(out, "</div>");
  }
  if (has_task(step))
    markup_element("p", "aside", "Play this with counters, or in lastpeg itself.", out);
  g_string_append(out, "</div><ol class=\"frames\">\n");
}

static void write_monospaced(const char *text, GString *out) {
  g_string_append(out, "<pre>");
  markup_text(text, out);
  g_string_append(out, "</pre>");
}

/* What a side game writes beside its lattice, such as Nim's heaps in binary. */
static void write_side_panel(Context context, Box window, GString *out) {
  const Area area = {.width = 40, .height = 24};
  g_autoptr(Canvas) canvas = canvas_new(area.width, area.height, false);
  Camera camera = camera_for_inset(area, window, 1);
  context.as_text = true;
  context.game->kind->draw_panel(&context, &camera, (Layout){area, .panel = area}, canvas);
  g_autofree char *text = canvas_to_text(canvas);
  write_monospaced(text, out);
}

static void write_panel(Deck *deck, const Moment *moment) {
  g_autoptr(GString) panel = g_string_new("");
  const Context *context = moment->context;
  if (moment->scene && context->game->kind == &JUMP_GAME)
    count_table_write(context, panel);
  else if (moment->scene)
    write_side_panel(*context, moment->scene->window, panel);
  if (panel->len)
    g_string_append_printf(deck->steps, " data-panel=\"%u\"",
                           stock_number(&deck->panels, panel->str));
}

static void write_frame(Deck *deck, const Moment *moment) {
  static const char *const arrivals[] = {
      [ARRIVES_WITH_STEP] = "step", [ARRIVES_ON_KEY] = "key", [ARRIVES_IN_TIME] = "time"};
  const Game *game = moment->context->game;
  GString *out = deck->steps;
  g_string_append_printf(out, "<li data-arrival=\"%s\" data-seconds=\"%.3g\"",
                         arrivals[moment->arrival], moment->seconds);
  if (moment->scene)
    picture_write(moment, &deck->marks, out);
  write_panel(deck, moment);
  g_string_append_c(out, '>');
  if (moment->scene) {
    g_autoptr(GString) tally = g_string_new("");
    game->kind->tally(game, tally);
    markup_text(tally->str, out);
  }
  g_string_append(out, "</li>\n");
}

static bool add_moment(const Moment *moment, void *data, GError **error) {
  Deck *deck = data;
  if (!deck->title->len)
    markup_text(moment->script->title, deck->title);
  if (moment->arrival == ARRIVES_WITH_STEP)
    open_step(moment, deck->steps);
  write_frame(deck, moment);
  if (moment->ends_step)
    g_string_append(deck->steps, "</ol></section>\n");
  size_t bytes = deck->steps->len + deck->marks.elements->len + deck->panels.elements->len;
  return bytes <= (size_t)DECK_MAX_MEGABYTES << 20 ||
         fail(error, "the slides would take over %d MB; use smaller boards or shorter lines",
              DECK_MAX_MEGABYTES);
}

/* By this the page's policy knows the one script that may run. */
static char *hash_of_script(const char *script) {
  enum { SHA256_BYTES = 32 };
  guint8 digest[SHA256_BYTES];
  gsize length = sizeof digest;
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  g_checksum_update(checksum, (const guchar *)script, -1);
  g_checksum_get_digest(checksum, digest, &length);
  return g_base64_encode(digest, length);
}

static char *result_boxes(void) {
  GString *boxes = g_string_new("");
  for (int side = 1; side <= RESULTS_BLOCKS; side++)
    g_string_append_printf(
        boxes,
        "<label>%d×%d<input inputmode=\"numeric\" maxlength=\"2\" placeholder=\"?\"/></label>",
        side, side);
  return g_string_free(boxes, false);
}

/* Only the page is searched for {names}, so a lesson's own braces are safe. */
static void write_page(const Deck *deck, GString *out) {
  const char *script = data_find("deck", "script")->text;
  g_autofree char *hash = hash_of_script(script), *boxes = result_boxes();
  const char *const fillings[][2] = {{"{title}", deck->title->str},
                                     {"{style}", data_find("deck", "style")->text},
                                     {"{script}", script},
                                     {"{script-hash}", hash},
                                     {"{svg-attributes}", SVG_INHERITED},
                                     {"{result-boxes}", boxes},
                                     {"{steps}", deck->steps->str},
                                     {"{marks}", deck->marks.elements->str},
                                     {"{panels}", deck->panels.elements->str}};
  for (const char *page = data_find("deck", "page")->text; *page;) {
    size_t i = 0;
    while (i < G_N_ELEMENTS(fillings) && !g_str_has_prefix(page, fillings[i][0]))
      i++;
    if (i == G_N_ELEMENTS(fillings)) {
      g_string_append_c(out, *page++);
      continue;
    }
    g_string_append(out, fillings[i][1]);
    page += strlen(fillings[i][0]);
  }
}

bool deck_write(const Catalogue *catalogue, const char *name, GString *out,
                const atomic_bool *cancelled, GError **error) {
  g_auto(Deck) deck = {g_string_new(""), g_string_new(""), stock_new(), stock_new()};
  if (!lesson_walk(catalogue, name, add_moment, &deck, cancelled, error))
    return false;
  write_page(&deck, out);
  return true;
}
