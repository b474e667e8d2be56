#include "games/side/vieta/view.h"

#include "games/side/summary.h"
#include "games/side/vieta/proof.h"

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
  if (asks_for_squares(vieta->problem))
    g_string_append_printf(
        out, "The bottom! With one number 0, k is the other squared: k = %" PRId64 "².",
        larger_number(vieta));
  else if (vieta->problem.above == QUOTIENT_IS_THREE.above)
    g_string_append(out, "The bottom! With a = b, a² divides 1, so both are 1 and k = 3.");
  else
    g_string_append_printf(out, "The bottom of the chain with k = %s: no flip leads lower.",
                           wide_text(vieta->k).text);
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
    g_string_append_printf(out, "This pair is not a solution. %s deals one.",
                           context_key_for(context, "another"));
  else if (vieta_is_at_base(vieta))
    narrate_base_case(vieta, out);
  else if (game_last_move(game, &last))
    narrate_flip(vieta, last.kind, out);
}

bool vieta_shows_proof(const Context *context) {
  const Vieta *vieta = context->game->state;
  return vieta->is_solution && vieta_is_at_base(vieta) && context->game->place.depth > 0 &&
         !context->in_lesson;
}

void vieta_write_quotient(const Vieta *vieta, Panel *panel) {
  WideText numerator = wide_text(vieta_numerator(vieta));
  WideText denominator = wide_text(vieta_denominator(vieta));
  if (asks_for_squares(vieta->problem)) {
    panel_write(panel, INK_PLAIN, "a² + b² = %s", numerator.text);
    panel_write(panel, INK_PLAIN, " ab + 1 = %s", denominator.text);
  } else {
    panel_write(panel, INK_PLAIN, "a² + b² + %d = %s", vieta->problem.above, numerator.text);
    panel_write(panel, INK_PLAIN, "         ab = %s", denominator.text);
  }
  if (vieta->is_solution)
    panel_write(panel, INK_GOOD | BOLD, "The quotient is k = %s.", wide_text(vieta->k).text);
  else
    panel_write(panel, INK_FAINT, "The quotient is not whole.");
}

/* The sum of the roots is the way to the other one, which is left to the player. */
static void write_quadratic(const Vieta *vieta, Letter letter, Panel *panel) {
  Wide root = vieta_other_root(vieta, letter);
  if (root > NUMBER_LIMIT)
    return;
  WideText sum = wide_text(root + vieta->pair[letter]);
  Wide product = vieta_product_of_roots(vieta, letter);
  char fixed = letter_name(other_letter(letter));
  panel_write(panel, INK_PLAIN, "Keep %c and k. Then %c solves", fixed, letter_name(letter));
  panel_write(panel, BOLD, "X² - %sX %c %s = 0", sum.text, product < 0 ? '-' : '+',
              wide_text(ABS(product)).text);
  panel_explain(panel, "Its two roots add up to k%c = %s, and one of them is %" PRId64 ".", fixed,
                sum.text, vieta->pair[letter]);
}

void vieta_draw_panel(const Context *context, const Camera *camera, Layout layout, Canvas *canvas) {
  const Vieta *vieta = context->game->state;
  if (vieta_shows_proof(context))
    write_proof(vieta->problem, layout.board, canvas);
  Panel panel = panel_open(context, canvas, layout, "The pair");
  panel_write(&panel, BOLD, "a = %" PRId64 ", b = %" PRId64, vieta->pair[LETTER_A],
              vieta->pair[LETTER_B]);
  vieta_write_quotient(vieta, &panel);
  if (vieta->is_solution && !vieta_is_at_base(vieta) && panel_offer_idea(&panel))
    write_quadratic(vieta, larger_letter(vieta), &panel);
}
