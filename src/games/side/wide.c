#include "games/side/wide.h"

#include "base/geometry.h"
#include "base/text.h"

WideText wide_text(Wide number) {
  Wide leading_digits = number / NUMBER_LIMIT;
  int64_t last_18_digits = (int64_t)(number % NUMBER_LIMIT);
  WideText wide;
  if (leading_digits)
    g_snprintf(wide.text, sizeof wide.text, "%s%018" PRId64, wide_text(leading_digits).text,
               ABS(last_18_digits));
  else
    *text_put_integer(wide.text, last_18_digits) = '\0';
  return wide;
}
