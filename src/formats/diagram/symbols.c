#include "formats/diagram/symbols.h"

#include "base/scan.h"

static const char *const USUAL[MEANINGS] = {"oxX*+O1●", ".-_0○", "#"};
static const char DISPUTED[] = "·•¤";
static const char MINUS_ONE_TEXT[] = {MINUS_ONE, '\0'};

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

bool legend_is_given(const Legend *legend) {
  return legend->symbols[MEANS_PEG] != NULL;
}

Meaning legend_meaning(const Legend *legend, gunichar symbol) {
  for (Meaning meaning = 0; meaning < MEANINGS; meaning++)
    if (is_among(legend->symbols[meaning], symbol))
      return meaning;
  return MEANS_UNKNOWN;
}

bool legend_names(const Legend *legend, gunichar symbol) {
  return legend_meaning(legend, symbol) != MEANS_UNKNOWN;
}

Meaning symbol_usual_meaning(gunichar symbol) {
  for (Meaning meaning = 0; meaning < MEANINGS; meaning++)
    if (is_among(USUAL[meaning], symbol))
      return meaning;
  return MEANS_UNKNOWN;
}

bool symbol_is_disputed(gunichar symbol) {
  return is_among(DISPUTED, symbol);
}

bool symbol_is_common(gunichar symbol) {
  return symbol_usual_meaning(symbol) != MEANS_UNKNOWN || symbol_is_disputed(symbol);
}

bool symbol_is_known(const Legend *legend, gunichar symbol) {
  return symbol_is_common(symbol) || legend_names(legend, symbol);
}

void symbol_append(gunichar symbol, GString *out) {
  if (symbol == MINUS_ONE)
    g_string_append(out, "-1");
  else
    g_string_append_unichar(out, symbol);
}

int64_t count_characters(const char *text) {
  int64_t count = 0;
  for (text = skip_blanks(text); *text; text = skip_blanks(g_utf8_next_char(text)))
    count++;
  return count;
}

bool is_plain_row(const char *text, const Legend *legend) {
  static const char plain[] = "o.# xX*O+-_012,[]{}|●○";
  if (!legend_is_given(legend))
    return consists_of(text, plain);
  g_autofree char *with_legend =
      g_strconcat(plain, legend->symbols[MEANS_PEG], legend->symbols[MEANS_EMPTY], NULL);
  return consists_of(text, with_legend);
}

static bool is_other_letter(const Legend *legend, gunichar character) {
  return g_unichar_isalpha(character) && !symbol_is_known(legend, character);
}

bool has_word(const char *text, const Legend *legend) {
  if (is_plain_row(text, legend))
    return false;
  gunichar before = ' ';
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar here = g_utf8_get_char(text);
    bool are_joined = here != before && g_unichar_isalnum(here) && g_unichar_isalnum(before);
    if (are_joined && (is_other_letter(legend, here) || is_other_letter(legend, before)))
      return true;
    before = here;
  }
  return false;
}

int64_t census_total(const Census *census, Meaning meaning) {
  int64_t total = 0;
  for (int i = 0; i < census->count; i++)
    if (census->uses[i].meaning == meaning)
      total += census->uses[i].count;
  return total;
}

int census_symbols(const Census *census, Meaning meaning) {
  int symbols = 0;
  for (int i = 0; i < census->count; i++)
    if (census->uses[i].meaning == meaning)
      symbols++;
  return symbols;
}
