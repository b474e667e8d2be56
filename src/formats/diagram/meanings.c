#include "formats/diagram/meanings.h"

#include "formats/diagram/offers.h"

static void apply_legend(Census *census, const Legend *legend) {
  for (int i = 0; i < census->count; i++) {
    SymbolUse *use = &census->uses[i];
    use->meaning = legend_meaning(legend, use->symbol);
    if (use->meaning == MEANS_UNKNOWN && use->symbol == '#')
      use->meaning = MEANS_NO_SQUARE;
  }
}

static void apply_custom(Census *census) {
  for (int i = 0; i < census->count; i++) {
    SymbolUse *use = &census->uses[i];
    use->meaning = symbol_usual_meaning(use->symbol);
    if (use->symbol == MINUS_ONE && use->corners == ALL_CORNERS)
      use->meaning = MEANS_NO_SQUARE;
  }
  /* A single ring among crosses is the hole that a game begins with. Several prove nothing. */
  SymbolUse *ring = census_find(census, 'o');
  if (!ring)
    ring = census_find(census, 'O');
  bool has_crosses =
      census_find(census, 'x') || census_find(census, 'X') || census_find(census, '*');
  if (ring && ring->count == 1 && has_crosses && census_total(census, MEANS_PEG) > 2)
    ring->meaning = MEANS_EMPTY;
}

/* Whether two symbols would mean one thing. x and X are one, unless either fills the corners. */
static bool has_rival_symbols(Census *census) {
  int peg_symbols = census_symbols(census, MEANS_PEG);
  const SymbolUse *small = census_find(census, 'x');
  const SymbolUse *capital = census_find(census, 'X');
  if (small && capital && MAX(small->corners, capital->corners) < ALL_CORNERS)
    peg_symbols--;
  return peg_symbols > 1 || census_symbols(census, MEANS_EMPTY) > 1;
}

/* Whether # is more likely to be a peg than no square. */
static bool hash_may_be_peg(Census *census) {
  const SymbolUse *hash = census_find(census, '#');
  if (!hash)
    return false;
  int64_t pegs = census_total(census, MEANS_PEG);
  int64_t empties = census_total(census, MEANS_EMPTY);
  if (hash->corners)
    return pegs == 0 || (pegs == 1 && empties == 0);
  return pegs <= 1 || (empties == 0 && census->blank_corner && !census->blank_inside);
}

/* Whether the usual meanings leave no game to play, which suggests that the author had others. */
static bool makes_no_game(Census *census) {
  enum { FEWEST_SUSPECT_SQUARES = 3 };
  if (hash_may_be_peg(census))
    return true;
  return census_total(census, MEANS_PEG) <= 1 &&
         census_total(census, MEANS_EMPTY) >= FEWEST_SUSPECT_SQUARES;
}

static const SymbolUse *first_unknown(const Census *census) {
  for (int i = 0; i < census->count; i++)
    if (census->uses[i].meaning == MEANS_UNKNOWN)
      return &census->uses[i];
  return NULL;
}

static void append_fault_of(const SymbolUse *use, bool has_legend, GString *out) {
  g_string_append_c(out, '"');
  symbol_append(use->symbol, out);
  if (has_legend)
    g_string_append(out, "\" is not in the symbols line");
  else if (use->meaning == MEANS_UNKNOWN)
    g_string_append(out, "\" is not a symbol with a usual meaning");
  else if (use->meaning == MEANS_PEG)
    g_string_append(out, "\" is a second symbol for a peg");
  else
    g_string_append(out, "\" is a second symbol for an empty square");
}

static void append_rivals(const Census *census, GString *out) {
  g_string_append(out, "cannot tell the pegs among");
  for (int i = 0; i < census->count; i++) {
    g_string_append_c(out, ' ');
    symbol_append(census->uses[i].symbol, out);
  }
}

static bool fail_with_offers(Census *census, bool has_legend, const Reader *reader,
                             GError **error) {
  enum { MOST_SYMBOLS_TO_GUESS = 6 };
  int64_t line = census->uses[0].first_line;
  if (!has_legend && census->count > MOST_SYMBOLS_TO_GUESS)
    return fail_at(reader, line, error, "the diagram has %d different characters; " HOW_TO_DRAW,
                   census->count);

  const SymbolUse *slip = has_legend ? NULL : offers_find_slip(census);
  const SymbolUse *culprit = slip ? slip : first_unknown(census);
  g_autoptr(GString) message = g_string_new("");
  if (culprit) {
    line = culprit->first_line;
    append_fault_of(culprit, has_legend, message);
  } else if (has_rival_symbols(census)) {
    append_rivals(census, message);
  } else {
    g_string_append(message, "the usual meanings of these symbols leave no game to play");
  }

  if (has_legend)
    g_string_append(message, "; change it to ");
  else if (slip)
    g_string_append(message, "; correct it if it is a slip, or above the diagram, add ");
  else
    g_string_append(message, "; above the diagram, add ");
  offers_append(census, has_legend, message);
  return fail_at(reader, line, error, "%s", message->str);
}

bool census_interpret(Census *census, const Legend *legend, bool is_deliberate,
                      const Reader *reader, GError **error) {
  bool has_legend = legend_is_given(legend);
  bool is_doubtful = false;
  if (has_legend) {
    apply_legend(census, legend);
  } else {
    apply_custom(census);
    is_doubtful = has_rival_symbols(census) || (!is_deliberate && makes_no_game(census));
  }
  if (is_doubtful || first_unknown(census))
    return fail_with_offers(census, has_legend, reader, error);
  return true;
}
