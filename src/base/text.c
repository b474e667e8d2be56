#include "base/text.h"

#include "base/scan.h"

#include <string.h>

static bool is_printable(gunichar glyph) {
  /* Direction overrides could make a name read as another. */
  bool separates_or_overrides =
      (glyph >= 0x2028 && glyph <= 0x202e) || (glyph >= 0x2066 && glyph <= 0x2069);
  bool is_forbidden_in_xml = glyph == 0xfffe || glyph == 0xffff;
  return !g_unichar_iscntrl(glyph) && !separates_or_overrides && !is_forbidden_in_xml;
}

char *text_printable(const char *text) {
  /* Every word of every frame comes through here, and most need no change. */
  const char *end_of_plain = text;
  while (g_ascii_isprint(*end_of_plain))
    end_of_plain++;
  if (!*end_of_plain)
    return g_strdup(text);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *printable = g_string_sized_new(strlen(valid));
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    gunichar glyph = *at == '\t' ? ' ' : g_utf8_get_char(at);
    g_string_append_unichar(printable, glyph == '\n' || is_printable(glyph) ? glyph : '?');
  }
  return g_string_free(printable, false);
}

static char *shortened(const char *text, glong most) {
  g_autofree char *printable = text_printable(text);
  char *truncated = g_utf8_substring(printable, 0, MIN(most, g_utf8_strlen(printable, -1)));
  return g_strstrip(g_strdelimit(truncated, "\n", ' '));
}

char *text_label(const char *text) {
  enum { LONGEST_LABEL = 200 };
  return shortened(text, LONGEST_LABEL);
}

char *text_excerpt(const char *text) {
  enum { LONGEST_EXCERPT = 32 };
  return shortened(skip_blanks(text), LONGEST_EXCERPT);
}

char text_ascii(gunichar glyph) {
  static const char *const drawn = "●o○o·.×x−-→>←<↑^↓v▶>◀<▲^▼v─-│|┌+┐+└+┘+┴+┬+├+┤+█#▀\"▄,░:▒%✓+"
                                   "✗x²2≠#≥>≤<…~◆%◇?◎&□#★@━=≈~•*↖\\↗/↙/↘\\";
  if (glyph < 0x80)
    return (char)glyph;
  const char *known = g_utf8_strchr(drawn, -1, glyph);
  if (known)
    return *g_utf8_next_char(known);
  char encoded[8] = {0};
  g_unichar_to_utf8(glyph, encoded);
  g_autofree char *plain = g_str_to_ascii(encoded, "C");
  return *plain ? *plain : '?';
}

static const char *longer_stand_in(gunichar glyph) {
  static const struct {
    gunichar glyph;
    const char *ascii;
  } signs[] = {{U'²', "^2"}, {U'³', "^3"}, {U'⁴', "^4"}, {U'⁵', "^5"}, {U'…', "..."}, {U'≥', ">="},
               {U'≤', "<="}, {U'≠', "!="}, {U'≡', "=="}, {U'→', "->"}, {U'½', "1/2"}};
  for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
    if (signs[i].glyph == glyph)
      return signs[i].ascii;
  return NULL;
}

char *text_to_ascii(const char *text) {
  GString *ascii = g_string_sized_new(strlen(text));
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar glyph = g_utf8_get_char(text);
    if (longer_stand_in(glyph))
      g_string_append(ascii, longer_stand_in(glyph));
    else if (glyph_width(glyph) > 0 || glyph == '\n')
      g_string_append_c(ascii, text_ascii(glyph));
  }
  return g_string_free(ascii, false);
}

int glyph_width(gunichar glyph) {
  if (glyph < 0x7f)
    return 1;
  if (g_unichar_iszerowidth(glyph))
    return 0;
  return g_unichar_iswide(glyph) ? 2 : 1;
}

bool glyph_combines(gunichar glyph) {
  enum { NON_JOINER = 0x200c, FIRST_SELECTOR = 0xfe00, LAST_SELECTOR = 0xfe0f };
  if (glyph >= FIRST_SELECTOR && glyph <= LAST_SELECTOR)
    return false;
  return glyph == NON_JOINER || g_unichar_type(glyph) != G_UNICODE_FORMAT;
}

int text_width(const char *text) {
  int width = 0;
  for (; *text; text = g_utf8_next_char(text))
    width += glyph_width(g_utf8_get_char(text));
  return width;
}

/* Whether `text` begins with a sign such as + or <=, or "mod", as a word of its own.
 * g_str_has_prefix would measure all the rest of the text at each word. */
static bool begins_with_operator(const char *text) {
  static const char *const OPERATORS[] = {"+ ", "- ",  "= ",  "< ", "> ",   "≤ ",   "≥ ",
                                          "≠ ", "<= ", ">= ", "× ", "mod ", "(mod "};
  for (size_t i = 0; i < G_N_ELEMENTS(OPERATORS); i++)
    if (*text == *OPERATORS[i] && strncmp(text, OPERATORS[i], strlen(OPERATORS[i])) == 0)
      return true;
  return false;
}

/* Where the first line ends. It breaks within a formula only if there is no other space. */
static const char *end_of_line(const char *text, int width) {
  const char *end = text, *word = text, *space = NULL, *space_in_prose = NULL;
  for (int used = 0; *end && *end != '\n'; end = g_utf8_next_char(end)) {
    if (*end == ' ') {
      space = end;
      if (!begins_with_operator(word) && !begins_with_operator(end + 1))
        space_in_prose = end;
      word = end + 1;
    }
    used += glyph_width(g_utf8_get_char(end));
    if (used <= width || end == text)
      continue;
    if (space_in_prose && space_in_prose > text + strspn(text, " "))
      return space_in_prose;
    return space ? space : end;
  }
  return end;
}

GStrv text_wrap(const char *text, int width) {
  GPtrArray *lines = g_ptr_array_new();
  while (*text) {
    const char *end = end_of_line(text, width);
    g_ptr_array_add(lines, g_strndup(text, (size_t)(end - text)));
    text = *end == '\n' ? end + 1 : end + strspn(end, " ");
  }
  g_ptr_array_add(lines, NULL);
  return (GStrv)g_ptr_array_free(lines, false);
}

int text_rows(const char *text, int width) {
  g_autofree char *printable = text_printable(text);
  g_auto(GStrv) lines = text_wrap(printable, width);
  return (int)g_strv_length(lines);
}

char *text_put_integer(char *out, int64_t number) {
  *out = '-';
  out += number < 0;
  uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
  if (rest < 1000) { /* as most coordinates are */
    unsigned small = (unsigned)rest;
    *out = (char)('0' + small / 100);
    out += small >= 100;
    *out = (char)('0' + small / 10 % 10);
    out += small >= 10;
    *out = (char)('0' + small % 10);
    return out + 1;
  }
  char *end = out + 1;
  for (uint64_t power = 10; power <= rest; power *= 10)
    end++;
  for (char *digit = end; digit > out; rest /= 10)
    *--digit = (char)('0' + rest % 10);
  return end;
}

int text_integer_width(int64_t number) {
  char text[24];
  return (int)(text_put_integer(text, number) - text);
}
