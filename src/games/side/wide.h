/* Integers of 128 bits, so that arithmetic on numbers up to NUMBER_LIMIT is exact. */
#pragma once

#include <stdbool.h>

/* Holds the product of two numbers up to NUMBER_LIMIT, and the sum of several such. */
__extension__ typedef __int128 Wide;

typedef struct {
  char text[sizeof "-170141183460469231731687303715884105728"];
} WideText;

/* In decimal, which printf cannot do. `wide_text(n).text` lasts to the end of its statement. */
WideText wide_text(Wide number);

enum { WIDE_FACTORS = 3 };

/* Compares two products exactly. No factor may be negative. */
bool wide_product_is_less(const Wide left[WIDE_FACTORS], const Wide right[WIDE_FACTORS]);
