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

void side_tally(const Game *game, GString *out, const char *format, ...) {
  g_string_append_printf(out, "move %" PRId64 "   ", game->place.depth);
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(out, format, arguments);
  va_end(arguments);
}

static bool has_two_people(const Context *context) {
  return context_setting(context, &SETTING_COMPUTER) == COMPUTER_OFF;
}

static bool is_called_you(const Context *context, int player) {
  return !has_two_people(context) && !settings_computer_plays(context->settings, player);
}

const char *player_name(const Context *context, int player) {
  if (has_two_people(context))
    return player == 0 ? "Player 1" : "Player 2";
  return is_called_you(context, player) ? "You" : "The computer";
}

void narrate_turn(const Context *context, int mover, bool is_over, GString *out) {
  int player = is_over ? 1 - mover : mover;
  const char *name = player_name(context, player);
  bool is_you = is_called_you(context, player);
  if (is_over)
    g_string_append_printf(out, "No move is left. %s %s!", name, is_you ? "win" : "wins");
  else
    g_string_append_printf(out, "%s %s to move.", name, is_you ? "are" : "is");
}

G_GNUC_PRINTF(3, 0)
static void write_formatted(Panel *panel, Style style, const char *format, va_list arguments) {
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  canvas_write(panel->canvas, &panel->area, style, "%s", text);
}

void panel_write(Panel *panel, Style style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_formatted(panel, style, format, arguments);
  va_end(arguments);
}

bool panel_offer_idea(Panel *panel) {
  const Context *context = panel->context;
  area_take_rows(&panel->area, 1);
  if (shows_idea(context))
    return true;
  if (!context->in_lesson && panel->area.height > 0) {
    Area row = {panel->area.x, panel->area.y, panel->area.width, 1};
    canvas_button(panel->canvas, row, "idea");
    panel_write(panel, INK_FAINT, "%s shows the idea.",
                context->as_text ? "The command idea" : context_key_for(context, "idea"));
  }
  return false;
}

void panel_explain(Panel *panel, const char *format, ...) {
  if (panel->context->in_lesson)
    return;
  va_list arguments;
  va_start(arguments, format);
  write_formatted(panel, INK_PLAIN, format, arguments);
  va_end(arguments);
}

Layout layout_stacked(const Context *context, Area whole, int rows) {
  enum { READING_WIDTH = 100, MARGIN = 2, USUAL_PANEL_ROWS = 7 };
  Area rest = whole;
  if (!context->as_text) {
    /* A third of the spare rows go above, which looks better on a tall screen than none or half. */
    int spare_rows = MAX(whole.height - rows - USUAL_PANEL_ROWS, 0);
    area_take_rows(&rest, spare_rows / 3);
  }
  Area board = area_take_rows(&rest, rows);
  Area panel = {context->as_text ? 0 : MARGIN, rest.y,
                CLAMP(rest.width - 2 * MARGIN, 1, READING_WIDTH), rest.height};
  return (Layout){whole, board, panel};
}
