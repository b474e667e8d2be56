#include "formats/diagram/symbols.h"

#include "base/scan.h"
#include "base/text.h"

static const char *const USUAL[MEANINGS] = {"oxX*+O1●", ".-_0○", "#"};
/* Symbols that sources use in both senses. */
static const char *const DISPUTED = "·•¤";
/* Never read without a `symbols` line, but they decide which line is offered first. */
static const char *const LIKELY[MEANINGS] = {"Pp@⚫", "HhEe◯⚪", ""};

static const char MINUS_ONE_TEXT[] = {MINUS_ONE, '\0'};

enum { ALL_CORNERS = 4, MOST_SYMBOLS_TO_GUESS = 6 };

static Meaning meaning_in(const char *const sets[MEANINGS], gunichar symbol) {
  for (Meaning meaning = 0; meaning < MEANINGS; meaning++)
    if (is_among(sets[meaning], symbol))
      return meaning;
  return MEANINGS;
}

static Meaning legend_meaning(const Legend *legend, gunichar symbol) {
  return meaning_in((const char *const *)legend->symbols, symbol);
}

bool legend_read(Legend *legend, const char *text, GError **error) {
  legend_clear(legend);
  for (Meaning meaning = 0; meaning < MEANINGS; meaning++) {
    g_autofree char *token = scan_token(&text);
    GString *word = g_string_new(token);
    g_string_replace(word, "-1", MINUS_ONE_TEXT, 0);
    legend->symbols[meaning] = g_string_free(word, false);
  }
  if (*legend->symbols[MEANS_EMPTY] && at_end(text))
    return true;
  legend_clear(legend);
  return fail(error,
              "symbols takes a peg, an empty square and perhaps no square, as in \"symbols x o\"");
}

void legend_clear(Legend *legend) {
  for (Meaning meaning = 0; meaning < MEANINGS; meaning++)
    g_clear_pointer(&legend->symbols[meaning], g_free);
}

bool legend_names(const Legend *legend, gunichar symbol) {
  return legend_meaning(legend, symbol) != MEANINGS;
}

bool symbol_is_known(const Legend *legend, gunichar symbol) {
  return meaning_in(USUAL, symbol) != MEANINGS || is_among(DISPUTED, symbol) ||
         legend_names(legend, symbol);
}

int64_t census_total(const Census *census, Meaning meaning) {
  int64_t total = 0;
  for (int i = 0; i < census->count; i++)
    if (census->uses[i].meaning == meaning)
      total += census->uses[i].count;
  return total;
}

static int symbols_meaning(const Census *census, Meaning meaning) {
  int symbols = 0;
  for (int i = 0; i < census->count; i++)
    symbols += census->uses[i].meaning == meaning;
  return symbols;
}

static void append_symbol(GString *out, gunichar symbol) {
  if (symbol == MINUS_ONE)
    g_string_append(out, "-1");
  else
    g_string_append_unichar(out, symbol);
}

/* Guessing, for the lines that a refusal offers. */

/* Above zero for a symbol that is commonly a peg, and below for an empty square. */
static int leaning(gunichar symbol) {
  enum { USUALLY = 2, OFTEN = 1 };
  if (is_among(USUAL[MEANS_PEG], symbol))
    return USUALLY;
  if (is_among(USUAL[MEANS_EMPTY], symbol))
    return -USUALLY;
  if (is_among(LIKELY[MEANS_PEG], symbol))
    return OFTEN;
  return is_among(LIKELY[MEANS_EMPTY], symbol) ? -OFTEN : 0;
}

/* A puzzle has more than one peg; after that custom decides if there is one, and then numbers. */
static bool is_likelier_peg(const SymbolUse *a, const SymbolUse *b) {
  if ((a->count == 1) != (b->count == 1))
    return b->count == 1;
  if (leaning(a->symbol) != leaning(b->symbol) && !is_among(DISPUTED, a->symbol) &&
      !is_among(DISPUTED, b->symbol))
    return leaning(a->symbol) > leaning(b->symbol);
  return a->count > b->count;
}

/* Zero if the symbol is not likely to mean no square. */
static int filler_score(const Census *census, const SymbolUse *use) {
  bool has_two_others = census->count > 2;
  if (use->symbol == '#' && (use->corners || has_two_others))
    return 2 * ALL_CORNERS + 2;
  /* With one other symbol, only blanks can be the empty squares. */
  if (census->blank_corner || !use->corners || !(has_two_others || census->blank_inside))
    return 0;
  if (leaning(use->symbol) > 0 && (use->corners < ALL_CORNERS || use->enclosed))
    return 0;
  return 2 * use->corners + (leaning(use->symbol) == 0);
}

/* What fills the corners or the border is no square. NULL if nothing does. */
static SymbolUse *likeliest_filler(Census *census) {
  SymbolUse *filler = NULL;
  int best = 0;
  for (int i = 0; i < census->count; i++) {
    int score = filler_score(census, &census->uses[i]);
    if (score > best) {
      best = score;
      filler = &census->uses[i];
    }
  }
  return census->count > 1 ? filler : NULL;
}

static void guess_meanings(Census *census) {
  SymbolUse *filler = likeliest_filler(census), *peg = NULL, *empty = NULL;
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
  /* Among more symbols, a lone one may as well be a marked peg. */
  if (census->count - (filler != NULL) == 2 || !symbols_meaning(census, MEANS_EMPTY))
    empty->meaning = MEANS_EMPTY;
  if (census->count - (filler != NULL) <= 2 || !symbols_meaning(census, MEANS_PEG))
    peg->meaning = MEANS_PEG;
}

/* Turns the guess into the next likeliest: two symbols change places, and of more the rarest
 * changes sides. */
static void guess_again(Census *census) {
  bool are_two = symbols_meaning(census, MEANS_PEG) + symbols_meaning(census, MEANS_EMPTY) == 2;
  SymbolUse *rarest = NULL;
  for (int i = 0; i < census->count; i++) {
    SymbolUse *use = &census->uses[i];
    if (use->meaning == MEANS_NO_SQUARE)
      continue;
    if (are_two)
      use->meaning = use->meaning == MEANS_PEG ? MEANS_EMPTY : MEANS_PEG;
    else if (!rarest || use->count < rarest->count)
      rarest = use;
  }
  if (rarest)
    rarest->meaning = rarest->meaning == MEANS_PEG ? MEANS_EMPTY : MEANS_PEG;
}

/* Appends `"symbols o x #" (7 pegs)`. */
static void append_offer(Census *census, GString *out) {
  g_string_append(out, "\"symbols");
  for (Meaning meaning = 0; meaning < MEANINGS; meaning++) {
    if (meaning == MEANS_NO_SQUARE && !symbols_meaning(census, meaning))
      break;
    g_string_append_c(out, ' ');
    for (int i = 0; i < census->count; i++)
      if (census->uses[i].meaning == meaning)
        append_symbol(out, census->uses[i].symbol);
    /* The line needs a word for empty squares even where none is drawn. */
    if (!symbols_meaning(census, meaning))
      g_string_append_c(out, census_find(census, '.') ? '_' : '.');
  }
  int64_t pegs = census_total(census, MEANS_PEG);
  g_string_append_printf(out, "\" (%" PRId64 " peg%s)", pegs, plural(pegs));
}

static char *offers(Census census) {
  GString *text = g_string_new("");
  guess_meanings(&census);
  append_offer(&census, text);
  guess_again(&census);
  if (symbols_meaning(&census, MEANS_PEG))
    append_offer(&census, g_string_append(text, " or "));
  return g_string_free(text, false);
}

/* Reading, where there is no doubt. */

static void apply_legend(Census *census, const Legend *legend) {
  for (int i = 0; i < census->count; i++) {
    SymbolUse *use = &census->uses[i];
    use->meaning = legend_meaning(legend, use->symbol);
    if (use->meaning == MEANINGS && use->symbol == '#')
      use->meaning = MEANS_NO_SQUARE;
  }
}

static void apply_custom(Census *census) {
  for (int i = 0; i < census->count; i++) {
    SymbolUse *use = &census->uses[i];
    use->meaning = meaning_in(USUAL, use->symbol);
    if (use->symbol == MINUS_ONE && use->corners == ALL_CORNERS)
      use->meaning = MEANS_NO_SQUARE;
  }
  /* A single ring among crosses is the hole that a game begins with. Several prove nothing. */
  SymbolUse *ring = census_find(census, 'o') ? census_find(census, 'o') : census_find(census, 'O');
  bool has_crosses =
      census_find(census, 'x') || census_find(census, 'X') || census_find(census, '*');
  if (ring && ring->count == 1 && has_crosses && census_total(census, MEANS_PEG) > 2)
    ring->meaning = MEANS_EMPTY;
}

static bool has_rival_symbols(Census *census) {
  int peg_symbols = symbols_meaning(census, MEANS_PEG);
  const SymbolUse *small = census_find(census, 'x'), *capital = census_find(census, 'X');
  if (small && capital && MAX(small->corners, capital->corners) < ALL_CORNERS)
    peg_symbols--;
  return peg_symbols > 1 || symbols_meaning(census, MEANS_EMPTY) > 1;
}

/* Whether the usual meanings leave no game to play, which suggests that the author had others. */
static bool makes_no_game(Census *census) {
  enum { FEWEST_SUSPECT_SQUARES = 3 };
  const SymbolUse *hash = census_find(census, '#');
  int64_t pegs = census_total(census, MEANS_PEG), empties = census_total(census, MEANS_EMPTY);
  bool hash_may_be_peg = hash && !hash->corners;
  if (hash_may_be_peg && (pegs <= 1 || (!empties && census->blank_corner && !census->blank_inside)))
    return true;
  return pegs <= 1 && empties >= FEWEST_SUSPECT_SQUARES;
}

static const SymbolUse *first_unexplained(const Census *census) {
  for (int i = 0; i < census->count; i++)
    if (census->uses[i].meaning == MEANINGS)
      return &census->uses[i];
  return NULL;
}

static void append_cause(Census *census, bool has_legend, GString *out) {
  const SymbolUse *unexplained = first_unexplained(census);
  if (unexplained) {
    append_symbol(g_string_append_c(out, '"'), unexplained->symbol);
    g_string_append(out, has_legend ? "\" is not in the symbols line"
                                    : "\" is not a symbol with a usual meaning");
  } else if (has_rival_symbols(census)) {
    g_string_append(out, "cannot tell the pegs among");
    for (int i = 0; i < census->count; i++)
      append_symbol(g_string_append_c(out, ' '), census->uses[i].symbol);
  } else {
    g_string_append(out, "the usual meanings of these symbols leave no game to play");
  }
}

bool census_interpret(Census *census, const Legend *legend, bool is_deliberate,
                      const Reader *reader, GError **error) {
  bool has_legend = legend->symbols[MEANS_PEG];
  if (has_legend)
    apply_legend(census, legend);
  else
    apply_custom(census);
  const SymbolUse *unexplained = first_unexplained(census);
  bool is_doubtful =
      !has_legend && (has_rival_symbols(census) || (!is_deliberate && makes_no_game(census)));
  if (!unexplained && !is_doubtful)
    return true;
  if (!has_legend && census->count > MOST_SYMBOLS_TO_GUESS)
    return fail_at(reader, census->uses->first_line, error,
                   "the diagram has %d different characters; " HOW_TO_DRAW, census->count);
  g_autoptr(GString) cause = g_string_new("");
  append_cause(census, has_legend, cause);
  g_autofree char *lines = offers(*census);
  return fail_at(reader, (unexplained ? unexplained : census->uses)->first_line, error, "%s; %s %s",
                 cause->str, has_legend ? "change it to" : "above the diagram, add", lines);
}
