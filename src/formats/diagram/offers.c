#include "formats/diagram/offers.h"

#include "base/text.h"

/* Above zero for a symbol that is commonly a peg, and below for an empty square. */
static int leaning(gunichar symbol) {
  enum { USUALLY = 2, OFTEN = 1 };
  if (symbol_usual_meaning(symbol) == MEANS_PEG)
    return USUALLY;
  if (symbol_usual_meaning(symbol) == MEANS_EMPTY)
    return -USUALLY;
  if (is_among("Pp@⚫", symbol))
    return OFTEN;
  if (is_among("HhEe◯⚪", symbol))
    return -OFTEN;
  return 0;
}

static void change_sides(SymbolUse *use) {
  use->meaning = use->meaning == MEANS_EMPTY ? MEANS_PEG : MEANS_EMPTY;
}

/* The two guesses. A guess with no peg is not offered. */
typedef struct {
  Census first, second;
} Guesses;

/* When most symbols are explained, they keep their meanings, and only the odd ones are guessed. */

/* The commonest symbol with that meaning, or NULL. The dot wins a tie. */
static const SymbolUse *main_symbol(const Census *census, Meaning meaning) {
  const SymbolUse *best = NULL;
  for (int i = 0; i < census->count; i++) {
    const SymbolUse *use = &census->uses[i];
    if (use->meaning != meaning)
      continue;
    if (!best || use->count > best->count || (use->count == best->count && use->symbol == '.'))
      best = use;
  }
  return best;
}

static bool is_odd(const Census *census, const SymbolUse *use) {
  if (use->meaning == MEANS_UNKNOWN)
    return true;
  return use->meaning != MEANS_NO_SQUARE && use != main_symbol(census, use->meaning);
}

static bool is_rare(const SymbolUse *use) {
  return use->count == 1 || (use->count == 2 && !use->corners && use->meaning == MEANS_UNKNOWN);
}

/* Whether the usual empty squares only fill out the corners, and the odd symbol is the hole:
 *
 *   0  1  1  0
 *   1 -1  1  1
 *   0  1  1  0
 */
static bool is_hole_of_cross(const SymbolUse *odd, const SymbolUse *peg, const SymbolUse *empty) {
  bool may_be_hole = odd->meaning == MEANS_EMPTY || leaning(odd->symbol) <= 0;
  return may_be_hole && empty->corners == ALL_CORNERS && !empty->enclosed &&
         empty->count <= peg->count;
}

const SymbolUse *offers_find_slip(const Census *census) {
  const SymbolUse *peg = main_symbol(census, MEANS_PEG);
  const SymbolUse *empty = main_symbol(census, MEANS_EMPTY);
  if (!peg || !empty || peg->count == 1)
    return NULL;
  const SymbolUse *first = NULL;
  for (int i = 0; i < census->count; i++) {
    const SymbolUse *use = &census->uses[i];
    if (!is_odd(census, use))
      continue;
    if (!is_rare(use) || is_hole_of_cross(use, peg, empty))
      return NULL;
    if (!first)
      first = use;
  }
  return first;
}

static Meaning likeliest_meaning(const SymbolUse *odd) {
  if (odd->meaning != MEANS_UNKNOWN)
    return odd->meaning;
  if (odd->corners && odd->count > 1)
    return MEANS_NO_SQUARE;
  return leaning(odd->symbol) < 0 ? MEANS_EMPTY : MEANS_PEG;
}

static Guesses guess_odd_symbols(const Census *census, bool has_legend) {
  Guesses guesses = {*census, *census};
  for (int i = 0; i < census->count; i++) {
    const SymbolUse *use = &census->uses[i];
    bool is_settled = has_legend ? use->meaning != MEANS_UNKNOWN : !is_odd(census, use);
    if (is_settled)
      continue;
    guesses.first.uses[i].meaning = likeliest_meaning(use);
    guesses.second.uses[i].meaning = likeliest_meaning(use);
    change_sides(&guesses.second.uses[i]);
  }
  return guesses;
}

/* Otherwise every symbol is guessed, from where it stands and how often. */

/* A puzzle has more than one peg; after that custom decides if there is one, and then numbers. */
static bool is_likelier_peg(const SymbolUse *a, const SymbolUse *b) {
  if ((a->count == 1) != (b->count == 1))
    return b->count == 1;
  if (leaning(a->symbol) != leaning(b->symbol) && !symbol_is_disputed(a->symbol) &&
      !symbol_is_disputed(b->symbol))
    return leaning(a->symbol) > leaning(b->symbol);
  return a->count > b->count;
}

static bool others_are_single(const Census *census, const SymbolUse *use) {
  for (int i = 0; i < census->count; i++)
    if (&census->uses[i] != use && census->uses[i].count > 1)
      return false;
  return true;
}

/* How likely the symbol is to mean no square; zero if not at all. */
static int filler_score(const Census *census, const SymbolUse *use) {
  enum { PER_CORNER = 2, FOR_NO_LEANING = 1, SURE = PER_CORNER * ALL_CORNERS + FOR_NO_LEANING + 1 };
  bool has_two_others = census->count > 2;
  if (use->symbol == '#' && has_two_others)
    return SURE;
  /* With one other symbol, only blanks can be the empty squares. */
  if (!use->corners || !(has_two_others || census->blank_inside))
    return 0;
  if (use->symbol == '#')
    return SURE;
  if (census->blank_corner)
    return 0;
  if (leaning(use->symbol) > 0 &&
      (use->corners < ALL_CORNERS || use->enclosed || others_are_single(census, use)))
    return 0;
  return PER_CORNER * use->corners + (leaning(use->symbol) == 0 ? FOR_NO_LEANING : 0);
}

/* What fills the corners or the border is no square. NULL if nothing does. */
static SymbolUse *likeliest_filler(Census *census) {
  if (census->count == 1)
    return NULL;
  SymbolUse *filler = NULL;
  int best = 0;
  for (int i = 0; i < census->count; i++) {
    int score = filler_score(census, &census->uses[i]);
    if (score > best) {
      best = score;
      filler = &census->uses[i];
    }
  }
  return filler;
}

/* `filler` may be NULL, and must not be the only symbol. */
static void guess_around(Census *census, SymbolUse *filler) {
  SymbolUse *peg = NULL;
  SymbolUse *empty = NULL;
  for (int i = 0; i < census->count; i++) {
    SymbolUse *use = &census->uses[i];
    if (use == filler) {
      use->meaning = MEANS_NO_SQUARE;
      continue;
    }
    use->meaning = leaning(use->symbol) > 0 ? MEANS_PEG : MEANS_EMPTY;
    if (!peg || is_likelier_peg(use, peg))
      peg = use;
    if (!empty || !is_likelier_peg(use, empty))
      empty = use;
  }
  g_assert(peg && empty);
  /* Among more than two symbols, a lone one may as well be a marked peg. */
  int others = filler ? census->count - 1 : census->count;
  if (others == 2 || !census_symbols(census, MEANS_EMPTY))
    empty->meaning = MEANS_EMPTY;
  if (others <= 2 || !census_symbols(census, MEANS_PEG))
    peg->meaning = MEANS_PEG;
}

/* Turns a guess into the next likeliest: two symbols change places, and of more the rarest changes
 * sides. */
static void guess_again(Census *census) {
  bool are_two = census_symbols(census, MEANS_PEG) + census_symbols(census, MEANS_EMPTY) == 2;
  SymbolUse *rarest = NULL;
  for (int i = 0; i < census->count; i++) {
    SymbolUse *use = &census->uses[i];
    if (use->meaning == MEANS_NO_SQUARE)
      continue;
    if (are_two)
      change_sides(use);
    else if (!rarest || use->count < rarest->count)
      rarest = use;
  }
  if (rarest)
    change_sides(rarest);
}

/* In the corners and with one other symbol, # is either the pegs or no square. */
static Guesses guess_hash(const Census *census) {
  Census as_peg = *census;
  for (int i = 0; i < as_peg.count; i++)
    as_peg.uses[i].meaning = as_peg.uses[i].symbol == '#' ? MEANS_PEG : MEANS_EMPTY;
  Census as_filler = *census;
  guess_around(&as_filler, census_find(&as_filler, '#'));
  if (census->blank_inside)
    return (Guesses){as_filler, as_peg};
  return (Guesses){as_peg, as_filler};
}

static Guesses guess_all_symbols(const Census *census) {
  Census first = *census;
  const SymbolUse *hash = census_find(&first, '#');
  if (hash && hash->corners && census->count == 2)
    return guess_hash(census);
  guess_around(&first, likeliest_filler(&first));
  Census second = first;
  guess_again(&second);
  return (Guesses){first, second};
}

static void append_word(const Census *guess, Meaning meaning, GString *out) {
  g_string_append_c(out, ' ');
  for (int i = 0; i < guess->count; i++)
    if (guess->uses[i].meaning == meaning)
      symbol_append(guess->uses[i].symbol, out);
}

static void append_offer(Census *guess, GString *out) {
  g_string_append(out, "\"symbols");
  append_word(guess, MEANS_PEG, out);
  append_word(guess, MEANS_EMPTY, out);
  /* The line needs a word for empty squares even where none is drawn. */
  if (!census_symbols(guess, MEANS_EMPTY))
    g_string_append_c(out, census_find(guess, '.') ? '_' : '.');
  if (census_symbols(guess, MEANS_NO_SQUARE))
    append_word(guess, MEANS_NO_SQUARE, out);
  int64_t pegs = census_total(guess, MEANS_PEG);
  g_string_append_printf(out, "\" (%" PRId64 " peg%s)", pegs, plural(pegs));
}

static bool is_mostly_explained(const Census *census, bool has_legend) {
  if (has_legend)
    return census_symbols(census, MEANS_PEG) && census_symbols(census, MEANS_EMPTY);
  return offers_find_slip(census) != NULL;
}

void offers_append(const Census *census, bool has_legend, GString *out) {
  Guesses guesses = is_mostly_explained(census, has_legend) ? guess_odd_symbols(census, has_legend)
                                                            : guess_all_symbols(census);
  append_offer(&guesses.first, out);
  if (census_symbols(&guesses.second, MEANS_PEG)) {
    g_string_append(out, " or ");
    append_offer(&guesses.second, out);
  }
}
