#include "base/arguments.h"

#include "base/scan.h"
#include "base/text.h"

#include <string.h>

static bool is_blank_or_end(const char *text) {
  return !*text || skip_blanks(text) != text;
}

/* The quote that would close the one at `text`, or NULL. A lone sign, as in "bind ' bookmarks",
 * opens nothing. */
static const char *closing_quote(const char *text) {
  static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
  for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
    if (g_str_has_prefix(text, pairs[i][0]) && !is_blank_or_end(text + strlen(pairs[i][0])))
      return pairs[i][1];
  return NULL;
}

char *scan_quoted(const char **text) {
  const char *start = skip_blanks(*text);
  const char *quote = closing_quote(start);
  if (!quote)
    return NULL;
  g_autoptr(GString) word = g_string_new("");
  for (const char *at = g_utf8_next_char(start); *at; at++) {
    bool is_quote = g_str_has_prefix(at, quote);
    if (is_quote && (is_blank_or_end(at + strlen(quote)) || at_end(at + strlen(quote)))) {
      *text = at + strlen(quote);
      return g_string_free(g_steal_pointer(&word), false);
    }
    if (*quote == '"' && *at == '\\' && (at[1] == '"' || at[1] == '\\'))
      at++;
    g_string_append_c(word, *at);
  }
  return NULL;
}

static bool scan_argument(const char **text, GString *word, GError **error) {
  bool may_open_quote = true;
  while (!is_blank_or_end(*text)) {
    g_autofree char *quoted = may_open_quote ? scan_quoted(text) : NULL;
    if (quoted) {
      g_string_append(word, quoted);
      return true;
    }
    if (may_open_quote && **text == '"' && closing_quote(*text))
      return fail(error, "a \" is not closed at the end of a word");
    may_open_quote = **text == '=';
    g_string_append_c(word, *(*text)++);
  }
  return true;
}

bool arguments_split(const char *text, Arguments *arguments, GError **error) {
  *arguments = (Arguments){g_ptr_array_new_with_free_func(g_free), g_ptr_array_new(), .end = text};
  while (!at_end(text)) {
    text = skip_blanks(text);
    g_ptr_array_add(arguments->starts, (char *)text);
    g_autoptr(GString) word = g_string_new("");
    if (!scan_argument(&text, word, error))
      return false;
    g_ptr_array_add(arguments->words, g_strdup(word->str));
    arguments->end = text;
  }
  arguments->text = arguments_joined(arguments, 0);
  return true;
}

void arguments_clear(Arguments *arguments) {
  g_clear_pointer(&arguments->text, g_free);
  g_clear_pointer(&arguments->words, g_ptr_array_unref);
  g_clear_pointer(&arguments->starts, g_ptr_array_unref);
}

const char *argument_at(const Arguments *arguments, guint index) {
  return index < arguments->words->len ? arguments->words->pdata[index] : "";
}

char *arguments_joined(const Arguments *arguments, guint first) {
  GString *joined = g_string_new(argument_at(arguments, first));
  for (guint i = first + 1; i < arguments->words->len; i++)
    g_string_append(g_string_append_c(joined, ' '), argument_at(arguments, i));
  return g_string_free(joined, false);
}

char *arguments_as_typed(const Arguments *arguments, guint first) {
  if (first >= arguments->words->len)
    return g_strdup("");
  const char *start = arguments->starts->pdata[first];
  return g_strndup(start, (size_t)(arguments->end - start));
}

bool argument_as_number(const char *text, int64_t least, int64_t most, int64_t *number,
                        GError **error) {
  if (!*text)
    return true;
  const char *rest = text;
  if (scan_integer(&rest, number) && at_end(rest) && *number >= least && *number <= most)
    return true;
  g_autofree char *excerpt = text_excerpt(text);
  return fail(error, "expected a number from %" PRId64 " to %" PRId64 ", not \"%s\"", least, most,
              excerpt);
}

void argument_quote(const char *word, GString *out) {
  g_string_append_c(out, '"');
  for (; *word; word++) {
    if (*word == '"' || *word == '\\')
      g_string_append_c(out, '\\');
    g_string_append_c(out, *word);
  }
  g_string_append_c(out, '"');
}

char *argument_protected(const char *text) {
  g_auto(Arguments) arguments = {0};
  if (arguments_split(text, &arguments, NULL) && g_str_equal(arguments.text, text))
    return g_strdup(text);
  GString *quoted = g_string_new("");
  argument_quote(text, quoted);
  return g_string_free(quoted, false);
}

char *argument_as_path(const char *word) {
  if (g_str_has_prefix(word, "~/"))
    return g_build_filename(g_get_home_dir(), word + strlen("~/"), NULL);
  return g_strdup(word);
}
