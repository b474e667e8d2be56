/* Guesses at what the symbols of a refused diagram mean. They only choose the `symbols` lines that
 * the refusal offers; no diagram is read by them.
 *
 * Both functions take a census whose meanings are the usual ones, or else the legend's. */
#pragma once

#include "formats/diagram/symbols.h"

/* If the diagram would be a usual one but for a character or two, the first of those; else NULL. */
const SymbolUse *offers_find_slip(const Census *census);

/* Appends one or two lines, the likeliest first, each as in `"symbols o x #" (7 pegs)`. */
void offers_append(const Census *census, bool has_legend, GString *out);
