#include "games/side/vieta/proof.h"

#include "base/text.h"
#include "draw/heading.h"

enum { STEPS = 5 };

static const char *const PROOFS[][STEPS] = {
    [QUOTIENT_IS_SQUARE] =
        {"Suppose that a k which is not a square has solutions in positive integers. Take one with "
         "a + b least, and a ≥ b.",
         "Then a is a root of X² - kbX + b² - k. The other is c = kb - a, an integer, and ac = b² "
         "- k.",
         "c is not 0, since k is not b². Nor is it negative, or c² + b² = k(cb + 1) would be at "
         "most 0.",
         "And c = (b² - k)/a < b²/a ≤ a.",
         "So (c, b) is a solution with a smaller sum, which cannot be. Hence k is a square."},
    [QUOTIENT_IS_THREE] = {
        "Fix any k that has solutions in positive integers. Take one with a + b least, and a ≥ b.",
        "Then a is a root of X² - kbX + b² + 1. The other is c = kb - a = (b² + 1)/a, a positive "
        "integer.",
        "If a > b, then c ≤ (b² + 1)/(b + 1) ≤ b < a. So (c, b) has a smaller sum, which cannot "
        "be.",
        "So a = b, and a²(k - 2) = 1. Then a = 1 and k = 3.", "And 3 does occur, at (1, 1)."}};

/* So that a line never breaks within a sum. To be freed. */
static char *with_sums_kept_whole(const char *text) {
  GString *kept = g_string_new(text);
  g_string_replace(kept, " + ", "\u00a0+\u00a0", 0);
  g_string_replace(kept, " - ", "\u00a0-\u00a0", 0);
  return g_string_free(kept, false);
}

void write_proof(VietaProblem problem, Area area, Canvas *canvas) {
  enum { WIDEST = 72, INDENT = 3, MARGIN = 1 };
  int width = CLAMP(area.width - 2 * MARGIN, INDENT + 1, WIDEST);
  int rows = 1;
  g_auto(GStrv) steps = g_new0(char *, STEPS + 1);
  for (int step = 0; step < STEPS; step++) {
    steps[step] = with_sums_kept_whole(PROOFS[problem][step]);
    rows += text_rows(steps[step], width - INDENT);
  }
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
