#include "games/side/vieta/view.h"

#include "base/text.h"
#include "draw/figures.h"
#include "games/side/panel.h"
#include "games/side/summary.h"
#include "games/side/vieta/rules.h"

/* The rows of the board: each number in large figures, its button, and a gap. */
enum { BUTTON_ROW = 4, BOARD_ROWS = 6, WIDEST_BOARD = 100 };

void vieta_status(const Game *game, Facts *facts) {
  const Vieta *vieta = game->state;
  if (vieta->is_solution)
    side_status(game, facts, vieta_is_at_base(vieta) ? "won" : "playing");
  else
    side_status(game, facts, "not a solution");
  facts_add(facts, "a", "%" PRId64, vieta->pair[LETTER_A]);
  facts_add(facts, "b", "%" PRId64, vieta->pair[LETTER_B]);
  if (vieta->is_solution)
    facts_add(facts, "k", "%s", wide_text(vieta->k).text);
  else
    facts_add_absent(facts, "k");
}

void vieta_tally(const Game *game, GString *out) {
  const Vieta *vieta = game->state;
  if (vieta->is_solution)
    side_tally(game, out, "k = %s", wide_text(vieta->k).text);
  else
    side_tally(game, out, "no k");
}

static void narrate_base_case(const Vieta *vieta, GString *out) {
  if (vieta->problem == QUOTIENT_IS_SQUARE)
    g_string_append_printf(
        out, "The base case! With one number 0, k is the other squared: k = %" PRId64 "².",
        larger_number(vieta));
  else
    g_string_append(out, "The base case! With a = b, a² divides 1, so both are 1 and k = 3.");
}

static void narrate_flip(const Vieta *vieta, Letter letter, GString *out) {
  Wide before = vieta_other_root(vieta, letter);
  int64_t now = vieta->pair[letter];
  g_string_append_printf(out, "The number %c went %s from %s to %" PRId64 ", and k is unchanged.",
                         letter_name(letter), now < before ? "down" : "up", wide_text(before).text,
                         now);
}

void vieta_narrate(const Context *context, GString *out) {
  const Game *game = context->game;
  const Vieta *vieta = game->state;
  Move last;
  if (!vieta->is_solution)
    g_string_append_printf(out, "This pair is not a solution. Try: new %s", game->kind->example);
  else if (vieta_is_at_base(vieta))
    narrate_base_case(vieta, out);
  else if (game_last_move(game, &last))
    narrate_flip(vieta, last.kind, out);
}

static Letter chosen_letter(const Context *context) {
  return (Letter)context->pointer.cursor.x;
}

static void draw_number(const Context *context, Letter letter, Area area, Canvas *canvas) {
  const Vieta *vieta = context->game->state;
  WideText number = wide_text(vieta->pair[letter]);
  Style ink = letter == LETTER_A ? INK_A : INK_B;
  int digits = text_width(number.text);
  int large_width = FIGURE_PITCH * digits;
  int middle = area.x + area.width / 2;
  if (large_width <= area.width && !context->as_text)
    canvas_figures(canvas, middle - large_width / 2 + 1, 2 * area.y + 1, 1, ink, number.text);
  else
    canvas_text(canvas, middle - digits / 2, area.y + 1, ink | BOLD, number.text);

  g_autofree char *button = g_strdup_printf("[ flip %c ]", letter_name(letter));
  bool is_chosen = chosen_letter(context) == letter && !context->as_text;
  canvas_text(canvas, middle - text_width(button) / 2, area.y + BUTTON_ROW,
              is_chosen ? INK_MARK | BOLD | INVERSE : INK_PLAIN, button);
  canvas_button(canvas, area, "pick (%d,0)", (int)letter);
}

static void write_quotient(const Vieta *vieta, Panel *panel) {
  const char *formula =
      vieta->problem == QUOTIENT_IS_SQUARE ? "(a² + b²) / (ab + 1)" : "(a² + b² + 1) / ab";
  WideText above = wide_text(vieta_numerator(vieta));
  WideText below = wide_text(vieta_denominator(vieta));
  if (vieta->is_solution)
    panel_write(panel, BOLD, "%s = %s / %s = %s", formula, above.text, below.text,
                wide_text(vieta->k).text);
  else
    panel_write(panel, BOLD, "%s = %s / %s, not a whole number", formula, above.text, below.text);
}

static void write_quadratic(const Vieta *vieta, Letter letter, Panel *panel) {
  Wide root = vieta_other_root(vieta, letter);
  if (root > NUMBER_LIMIT)
    return;
  Wide sum = root + vieta->pair[letter];
  Wide product = vieta_product_of_roots(vieta, letter);
  panel_write(panel, INK_PLAIN,
              "Keep %c and k fixed. Then %c is a root of X² - %sX %c %s = 0. "
              "The roots are %" PRId64 " and %s.",
              letter_name(other_letter(letter)), letter_name(letter), wide_text(sum).text,
              product < 0 ? '-' : '+', wide_text(ABS(product)).text, vieta->pair[letter],
              wide_text(root).text);
}

/* The pair in hand, in brackets, with a few numbers on each side. */
static void write_chain(const Vieta *vieta, Panel *panel) {
  enum { MOST_BELOW = 4, MOST_ABOVE = 2 };
  g_autoptr(GString) chain = g_string_new("");
  g_string_printf(chain, "[%" PRId64 "  %" PRId64 "]", smaller_number(vieta), larger_number(vieta));

  Vieta below = *vieta;
  for (int count = 0; count < MOST_BELOW; count++) {
    if (!vieta_descend(&below))
      break;
    g_string_prepend(chain, "  ");
    g_string_prepend(chain, wide_text(smaller_number(&below)).text);
  }
  if (!vieta_is_at_base(&below))
    g_string_prepend(chain, "…  ");

  Vieta above = *vieta;
  for (int count = 0; count < MOST_ABOVE; count++) {
    if (!vieta_flip(&above, other_letter(larger_letter(&above)), NULL))
      break;
    g_string_append_printf(chain, "  %" PRId64, larger_number(&above));
  }
  panel_write(panel, INK_PLAIN, "The chain: %s  …", chain->str);
}

void vieta_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas) {
  const Vieta *vieta = context->game->state;
  Layout stacked = layout_stacked(context, layout.whole, BOARD_ROWS);
  Area board = stacked.board;
  int half = MIN(board.width, WIDEST_BOARD) / 2;
  draw_number(context, LETTER_A, (Area){board.x, board.y, half, board.height - 1}, canvas);
  draw_number(context, LETTER_B, (Area){board.x + half, board.y, half, board.height - 1}, canvas);

  Panel panel = {context, canvas, stacked.panel};
  write_quotient(vieta, &panel);
  if (vieta->is_solution && panel_offer_idea(&panel)) {
    write_quadratic(vieta, chosen_letter(context), &panel);
    write_chain(vieta, &panel);
  }
}
