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

enum { DIGIT_BITS = 32, DIGITS_IN_WIDE = 4, DIGITS = WIDE_FACTORS * DIGITS_IN_WIDE };

/* The lowest digit first. */
typedef struct {
  uint32_t digits[DIGITS];
} Product;

static Product times(Product number, Wide factor) {
  Product product = {0};
  for (int shift = 0; shift < DIGITS_IN_WIDE; shift++, factor >>= DIGIT_BITS) {
    uint64_t carry = 0;
    for (int place = shift; place < DIGITS; place++, carry >>= DIGIT_BITS) {
      carry += product.digits[place] + (uint64_t)number.digits[place - shift] * (uint32_t)factor;
      product.digits[place] = (uint32_t)carry;
    }
  }
  return product;
}

bool wide_product_is_less(const Wide left[WIDE_FACTORS], const Wide right[WIDE_FACTORS]) {
  Product a = {{1}}, b = {{1}};
  for (int i = 0; i < WIDE_FACTORS; i++) {
    a = times(a, left[i]);
    b = times(b, right[i]);
  }
  for (int place = DIGITS - 1; place >= 0; place--)
    if (a.digits[place] != b.digits[place])
      return a.digits[place] < b.digits[place];
  return false;
}
