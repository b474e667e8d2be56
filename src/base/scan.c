#include "base/scan.h"

#include <string.h>

bool scan_word(const char **text, const char *word) {
  const char *at = skip_blanks(*text);
  for (; *word; at++, word++)
    if ((g_ascii_isupper(*at) ? *at | ' ' : *at) != *word)
      return false;
  if (g_ascii_isalnum(*at))
    return false;
  *text = at;
  return true;
}

/* Word processors turn a hyphen into a minus sign or an en or em dash. */
static size_t dash_length(const char *text) {
  if (*text != '\xe2')
    return *text == '-';
  return g_str_has_prefix(text, "−") || g_str_has_prefix(text, "–") || g_str_has_prefix(text, "—")
             ? 3
             : 0;
}

bool scan_integer(const char **text, int64_t *number) {
  const char *at = skip_blanks(*text);
  size_t minus = dash_length(at);
  at += minus ? minus : *at == '+';
  if (!g_ascii_isdigit(*at))
    return false;
  uint64_t value = 0;
  for (; g_ascii_isdigit(*at); at++)
    value = G_LIKELY(value <= NUMBER_LIMIT) ? value * 10 + (uint64_t)(*at - '0') : value;
  value = MIN(value, NUMBER_LIMIT + 1);
  *number = minus ? -(int64_t)value : (int64_t)value;
  *text = at;
  return true;
}

bool scan_point(const char **text, Point *point) {
  const char *at = *text;
  bool bracketed = scan_char(&at, '(');
  if (!scan_integer(&at, &point->x) || !scan_char(&at, ',') || !scan_integer(&at, &point->y) ||
      (bracketed && !scan_char(&at, ')')))
    return false;
  *text = at;
  return true;
}

bool scan_arrow(const char **text) {
  const char *start = skip_blanks(*text), *at = start;
  while (dash_length(at) || *at == '=')
    at += MAX(dash_length(at), 1);
  if (*at == '>')
    at++;
  else if (at == start && *at == '\xe2' && (g_str_has_prefix(at, "→") || g_str_has_prefix(at, "⇒")))
    at += 3;
  else if (at == start)
    return scan_word(text, "to");
  else if (g_ascii_isdigit(*at) && start != *text)
    return false;
  else if (g_ascii_isdigit(*at))
    at = start + MAX(dash_length(start), 1);
  *text = at;
  return true;
}

bool scan_direction(const char *text, Point *step) {
  static const struct {
    const char *word;
    Point step;
  } directions[] = {{"right", {1, 0}}, {"left", {-1, 0}}, {"up", {0, 1}}, {"down", {0, -1}}};
  for (size_t i = 0; i < G_N_ELEMENTS(directions); i++)
    if (scan_word(&text, directions[i].word)) {
      *step = directions[i].step;
      return at_end(text);
    }
  return false;
}

char *scan_token(const char **text) {
  const char *start = skip_blanks(*text), *end = start;
  while (*end && *end != ';' && skip_blanks(end) == end)
    end++;
  *text = end;
  return g_strndup(start, (size_t)(end - start));
}

char *scan_rest(const char *text) {
  const char *start = skip_blanks(text), *end = start;
  for (const char *at = start; *at && *at != ';'; at = skip_blanks(at))
    end = ++at;
  return g_strndup(start, (size_t)(end - start));
}
