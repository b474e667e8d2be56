#include "lesson/prediction.h"

#include <glib.h>
#include <string.h>

static bool is_number(const char *token) {
  return g_ascii_isdigit(token[*token == '-']);
}

static bool is_operator(const char *token) {
  return !token[1] && strchr("+-*/^=<>", *token);
}

/* Words, numbers with their signs, and operators. */
static GPtrArray *tokens_of(const char *text) {
  g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL_COMPOSE);
  g_autofree char *folded = g_utf8_casefold(normal ? normal : "", -1);
  g_autoptr(GString) plain = g_string_new(folded);
  g_string_replace(plain, "−", "-", 0);
  /* The x of 5x5 is no word, and the dash of 4-2-2 no sign. */
  g_autoptr(GRegex) pattern = g_regex_new(
      "(?:(?<![\\pL\\d])-)?\\d+(?:\\.\\d+)?|(?!(?<=\\d)x\\d)[\\pL\\pM]+|[-+*/^=<>]", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GPtrArray *tokens = g_ptr_array_new_with_free_func(g_free);
  for (g_regex_match(pattern, plain->str, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    g_ptr_array_add(tokens, g_match_info_fetch(match, 0));
  return tokens;
}

static guint count_of(const GPtrArray *tokens, bool (*is_one)(const char *token)) {
  guint count = 0;
  for (guint i = 0; i < tokens->len; i++)
    count += is_one(tokens->pdata[i]);
  return count;
}

static bool is_filler(const char *token) {
  static const char *const words[] = {"on",     "colour",   "color", "the",   "it",   "s",   "is",
                                      "they",   "are",      "will",  "be",    "pegs", "peg", "and",
                                      "into",   "as",       "at",    "block", "by",   "of",  "left",
                                      "player", "position", "coins", "shots", NULL};
  return g_strv_contains(words, token);
}

/* "c = 112" */
static bool names_a_number(const GPtrArray *tokens) {
  return tokens->len == 3 && !is_number(tokens->pdata[0]) && g_str_equal(tokens->pdata[1], "=");
}

static void drop_padding(GPtrArray *given, GPtrArray *wanted) {
  if (wanted->len > 1 && g_str_equal(wanted->pdata[0], "the"))
    g_ptr_array_remove_index(wanted, 0);
  if (wanted->len == 1 && is_number(wanted->pdata[0]) && names_a_number(given))
    g_ptr_array_remove_index(given, 0);
  bool has_operators = count_of(wanted, is_operator) > 0;
  for (guint i = given->len; i-- > 0;) {
    const char *token = given->pdata[i];
    bool is_wanted = g_ptr_array_find_with_equal_func(wanted, token, g_str_equal, NULL);
    if (!is_wanted && (is_filler(token) || (is_operator(token) && !has_operators)))
      g_ptr_array_remove_index(given, i);
  }
}

/* "B 2 C 2 A 4" or "2 B 2 C 4 A" for "4 2 2": each letter says where its part belongs. */
static bool agrees_by_letters(const GPtrArray *given, const GPtrArray *wanted, guint letter_side) {
  guint seen = 0;
  for (guint i = 0; i < wanted->len; i++) {
    const char *letter = given->pdata[2 * i + letter_side];
    guint place = (guint)(letter[0] - 'a');
    if (letter[1] || place >= wanted->len ||
        !g_str_equal(given->pdata[2 * i + 1 - letter_side], wanted->pdata[place]))
      return false;
    seen |= 1U << place;
  }
  return seen + 1 == 1U << wanted->len;
}

/* "422" for "4 2 2". */
static bool is_run_together(const char *digits, const GPtrArray *numbers) {
  for (guint i = 0; i < numbers->len; i++) {
    const char *number = numbers->pdata[i];
    if (number[0] != digits[i] || number[1])
      return false;
  }
  return true;
}

bool answers_agree(const char *given, const char *right) {
  enum { MOST_COLOURS = 9 };
  g_autoptr(GPtrArray) wanted = tokens_of(right), got = tokens_of(given);
  if (!wanted->len)
    return g_str_equal(given, right);
  drop_padding(got, wanted);
  if (got->len == 2 * wanted->len && wanted->len > 1 && wanted->len <= MOST_COLOURS)
    return agrees_by_letters(got, wanted, 0) || agrees_by_letters(got, wanted, 1);
  if (got->len == 1 && strlen(got->pdata[0]) == wanted->len &&
      count_of(wanted, is_number) == wanted->len)
    return is_run_together(got->pdata[0], wanted);
  bool agrees = got->len == wanted->len;
  for (guint i = 0; agrees && i < got->len; i++)
    agrees = g_str_equal(got->pdata[i], wanted->pdata[i]);
  return agrees;
}

bool prediction_is_right(const char *given, const char *answers) {
  g_auto(GStrv) each = g_strsplit(answers, "|", -1);
  for (GStrv answer = each; *answer; answer++)
    if (answers_agree(given, g_strstrip(*answer)))
      return true;
  return false;
}
