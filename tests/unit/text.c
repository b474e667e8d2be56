/* Wrapping text. */
#include "base/text.h"

#include "support/check.h"

TEST(a_line_breaks_within_a_formula_only_if_it_must) {
  g_auto(GStrv) roomy = text_wrap("take a + b ≥ 3 (mod 7) now", 18);
  g_assert_cmpstrv(roomy, ((const char *[]){"take", "a + b ≥ 3 (mod 7)", "now", NULL}));
  g_auto(GStrv) tight = text_wrap("a + b + c", 6);
  g_assert_cmpstrv(tight, ((const char *[]){"a + b", "+ c", NULL}));
}
