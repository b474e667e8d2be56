#include "games/side/vieta/proof.h"

#include "base/text.h"
#include "draw/heading.h"

enum { STEPS = 5 };

static const char *const PROOF_OF_SQUARE[STEPS + 1] = {
    "Suppose that a k which is not a square has solutions in positive integers. Take one with "
    "a + b least, and a ≥ b.",
    "Then a is a root of X² - kbX + b² - k. The other is c = kb - a, an integer, and ac = b² - k.",
    "c is not 0, since k is not b². Nor is it negative, or c² + b² = k(cb + 1) would be at most 0.",
    "And c = (b² - k)/a < b²/a ≤ a.",
    "So (c, b) is a solution with a smaller sum, which cannot be. Hence k is a square."};

static char *try_candidates(VietaProblem problem) {
  g_autoptr(GArray) candidates = vieta_least_candidates(problem);
  GString *text = g_string_new("That leaves only ");
  for (guint i = 0; i < candidates->len; i++) {
    const Vieta *pair = &g_array_index(candidates, Vieta, i);
    g_string_append_printf(text, "%s(%" PRId64 ",%" PRId64 "), ", i ? "; " : "",
                           pair->pair[LETTER_A], pair->pair[LETTER_B]);
    if (pair->is_solution)
      g_string_append_printf(text, "with k = %s", wide_text(pair->k).text);
    else
      g_string_append(text, "no solution");
  }
  g_string_append(text, ". No other k occurs.");
  return g_string_free(text, false);
}

static GStrv steps_of_proof(VietaProblem problem) {
  if (asks_for_squares(problem))
    return g_strdupv((GStrv)PROOF_OF_SQUARE);
  int above = problem.above;
  GStrv steps = g_new0(char *, STEPS + 1);
  steps[0] = g_strdup(
      "Fix any k that has solutions in positive integers. Take one with a + b least, and a ≥ b.");
  steps[1] = g_strdup_printf("Then a is a root of X² - kbX + b² + %d. The other is c = kb - a = "
                             "(b² + %d)/a, a positive integer.",
                             above, above);
  if (above == QUOTIENT_IS_THREE.above) {
    steps[2] = g_strdup("If a > b, then c ≤ (b² + 1)/(b + 1) ≤ b < a. So (c, b) has a smaller sum, "
                        "which cannot be.");
    steps[3] = g_strdup("So a = b, and a²(k - 2) = 1. Then a = 1 and k = 3.");
    steps[4] = g_strdup("And 3 does occur, at (1, 1).");
    return steps;
  }
  steps[2] = g_strdup_printf("(c, b) is a solution too, so c ≥ a. That is, a² - b² ≤ %d.", above);
  steps[3] =
      g_strdup_printf("If a > b, then a + b ≤ a² - b² ≤ %d. If a = b, then a²(k - 2) = %d, so "
                      "a² divides %d.",
                      above, above, above);
  steps[4] = try_candidates(problem);
  return steps;
}

void write_proof(VietaProblem problem, Area area, Canvas *canvas) {
  enum { WIDEST = 72, INDENT = 3, MARGIN = 1 };
  int width = CLAMP(area.width - 2 * MARGIN, INDENT + 1, WIDEST);
  int rows = 1;
  g_auto(GStrv) steps = steps_of_proof(problem);
  for (int step = 0; step < STEPS; step++)
    rows += text_rows(steps[step], width - INDENT);
  int gap = rows + STEPS < area.height;
  area_take_rows(&area, (MAX(area.height - rows - gap * STEPS, 0) + 2) / 3);
  area = (Area){area.x + (area.width - width) / 2, area.y, width, area.height};
  draw_heading(canvas, &area, "The proof, as an exam wants it", NULL);
  area.x += INDENT;
  area.width -= INDENT;
  for (int step = 0; step < STEPS && area.height > gap; step++) {
    area_take_rows(&area, gap);
    canvas_print(canvas, area.x - INDENT, area.y, INK_A | BOLD, "%d.", step + 1);
    canvas_write(canvas, &area, INK_PLAIN, "%s", steps[step]);
  }
}
