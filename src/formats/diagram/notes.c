#include "formats/diagram/notes.h"

#include "base/scan.h"
#include "base/text.h"
#include "formats/diagram/labels.h"
#include "formats/notation.h"

#define FRAME_OPENERS "[{(\"'`"
#define FRAME_CLOSERS "]}),|│┃║"
/* These are symbols, and also begin notes. */
#define MARKERS "#-"

/* So many symbols together are unlikely to be part of a sentence. */
enum { TELLING_SYMBOLS = 3 };

/* What the rows near a line look like. */
typedef struct {
  const Legend *legend;
  GString *alphabet;
  bool has_digits, has_touching;
  int64_t width;  /* of the widest, in symbols */
  int64_t indent; /* of the least indented, in columns */
} Model;

/* A part of a line that holds only symbols, blanks and frames. */
typedef struct {
  const char *start, *end; /* `end` follows the last symbol and what closes it */
  const char *markers;     /* the MARKERS that it ends in, or NULL */
  int64_t symbols, hashes;
  bool has_touching;
  bool is_shared; /* the model has one of its symbols, other than # */
} Stretch;

static bool is_blank_at(const char *text) {
  return skip_blanks(text) != text;
}

static bool is_symbol(const Model *model, gunichar character) {
  if (is_among(model->alphabet->str, character))
    return true;
  if (is_among(DIGITS, character))
    return model->has_digits || legend_names(model->legend, character);
  return symbol_is_known(model->legend, character);
}

/* A token is letters and digits that touch, or any one other character. */
static const char *token_end(const char *text) {
  if (!g_unichar_isalnum(g_utf8_get_char(text)))
    return g_utf8_next_char(text);
  while (g_unichar_isalnum(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  return text;
}

static bool is_all_symbols(const Model *model, const char *start, const char *end) {
  for (const char *at = start; at < end; at = g_utf8_next_char(at))
    if (!is_symbol(model, g_utf8_get_char(at)))
      return false;
  return true;
}

static void add_symbol(Stretch *stretch, const Model *model, const char *at) {
  if (is_minus_one(at))
    return;
  gunichar symbol = g_utf8_get_char(at);
  bool touches = stretch->symbols && stretch->end == at && !is_among(FRAME_CLOSERS, at[-1]);
  if (!is_among(MARKERS, symbol))
    stretch->markers = NULL;
  else if (!stretch->markers || !touches)
    stretch->markers = at;
  stretch->has_touching |= touches;
  stretch->symbols++;
  if (symbol == '#')
    stretch->hashes++;
  else
    stretch->is_shared |= is_among(model->alphabet->str, symbol);
  stretch->end = g_utf8_next_char(at);
}

/* The longest stretch from `start`, stopping before `limit` unless that is NULL. */
static Stretch scan_stretch(const Model *model, const char *start, const char *limit) {
  Stretch stretch = {.start = start, .end = start};
  const char *at = start;
  while (*at && at != limit) {
    const char *next = token_end(at);
    gunichar character = g_utf8_get_char(at);
    bool closes_quote = at == stretch.end && is_among("\"'`", character);
    if (is_among(FRAME_CLOSERS, character) || closes_quote) {
      stretch.end = next;
    } else if (!is_blank_at(at) && !is_among(FRAME_OPENERS, character)) {
      if (!is_all_symbols(model, at, next))
        break;
      for (; at < next; at = g_utf8_next_char(at))
        add_symbol(&stretch, model, at);
    }
    at = next;
  }
  return stretch;
}

/* The same, without the # of "oooo # top" or the dash of "oooo -> top". */
static Stretch scan_row(const Model *model, const char *start) {
  Stretch whole = scan_stretch(model, start, NULL);
  if (!whole.markers || !*skip_blanks(whole.end))
    return whole;
  Stretch shorter = scan_stretch(model, start, whole.markers);
  bool stands_apart = shorter.has_touching && shorter.end < whole.markers;
  bool is_in_use = is_among(model->alphabet->str, *whole.markers) || shorter.hashes;
  bool fits = is_in_use && whole.symbols <= model->width;
  return fits && !stands_apart ? whole : shorter;
}

/* Skips the "12", "3." or "B" before a row whose own symbols are not digits. */
static const char *skip_label(const char *text, const Legend *legend) {
  const char *label = skip_blanks(text);
  const char *end = label + strspn(label, DIGITS);
  if (end == label && g_ascii_isalpha(*label) && !symbol_is_known(legend, (gunichar)*label))
    end++;
  if (end > label && is_among(".:)", *end))
    end++;
  gunichar next = g_utf8_get_char(skip_blanks(end));
  bool precedes_row = next == '|' || (symbol_is_known(legend, next) && !is_among(DIGITS "-", next));
  return end > label && is_blank_at(end) && precedes_row ? end : text;
}

static int64_t column_of(const char *line, const char *at) {
  int64_t column = 0;
  for (; line < at; line = g_utf8_next_char(line))
    column += *line == '\t' ? TAB_STOP - column % TAB_STOP : 1;
  return column;
}

/* The model. */

/* Adds the characters of a row from `start` to `end`, but not its blanks and frames. */
static void add_to_alphabet(GString *alphabet, const char *start, const char *end) {
  enum { MOST_BYTES = 256 };
  for (const char *at = start; at < end; at = g_utf8_next_char(at)) {
    if (alphabet->len > MOST_BYTES)
      return;
    gunichar character = g_utf8_get_char(at);
    if (!is_blank_at(at) && !is_among(FRAME_OPENERS FRAME_CLOSERS, character) &&
        !is_among(alphabet->str, character))
      g_string_append_unichar(alphabet, character);
  }
}

/* The known symbols that the line begins with, or else all of it if it may be a row in symbols of
 * its own. It has no symbols if it is neither. */
static Stretch scan_model_row(const char *text, const Legend *legend) {
  g_autoptr(GString) alphabet = g_string_new("");
  Model bare = {.legend = legend, .alphabet = alphabet, .has_digits = true};
  Stretch known = scan_row(&bare, text);
  if (known.symbols > 1)
    return known;
  add_to_alphabet(alphabet, text, text + strlen(text));
  if (g_utf8_strlen(alphabet->str, -1) > MOST_SYMBOLS_IN_A_ROW)
    return (Stretch){0};
  return scan_stretch(&bare, text, NULL);
}

static void learn_from_row(Model *model, const char *text) {
  Stretch row = scan_model_row(skip_label(text, model->legend), model->legend);
  if (!row.symbols)
    return;
  add_to_alphabet(model->alphabet, row.start, row.end);
  int64_t indent = column_of(text, skip_blanks(text));
  model->indent = model->width ? MIN(model->indent, indent) : indent;
  model->width = MAX(model->width, row.symbols);
  model->has_touching |= row.has_touching;
}

static void learn_from_rows_near(Model *model, const GArray *rows, guint index) {
  enum { REACH = 3 };
  guint first = index > REACH ? index - REACH : 0;
  guint last = MIN(index + REACH, rows->len - 1);
  for (guint i = first; i <= last; i++)
    if (i != index && !is_column_labels(rows, i))
      learn_from_row(model, row_at(rows, i)->text);
  /* A diagram of one row has no others to learn from. */
  if (rows->len == 1)
    g_string_append(model->alphabet, "ox.");
  model->has_digits = strpbrk(model->alphabet->str, DIGITS) != NULL;
}

/* A row with words after it. */

/* As in "--- The cross ---". */
static bool is_ornament(Stretch stretch) {
  const char *first = skip_blanks(stretch.start);
  char sign[] = {*first, '\0'};
  return is_among("-_*+#", *first) && first + strspn(first, sign) == stretch.end &&
         g_str_has_suffix(first, sign);
}

/* "X marks the spot", "1 peg left" and "o = peg" begin with a symbol, and are titles. */
static bool is_first_word(Stretch lone) {
  const char *after = skip_blanks(lone.end);
  if (*after == '=' || *after == ':')
    return true;
  bool begins_sentences = g_ascii_isupper(*lone.start) || is_among(DIGITS "*-+", *lone.start);
  return begins_sentences && after - lone.end <= 1 && !is_among("#/<(", *after);
}

static bool looks_like_model(Stretch stretch, const Model *model) {
  if (stretch.symbols == stretch.hashes)
    return false;
  if (stretch.has_touching && !model->has_touching && model->width > 1)
    return false;
  return stretch.is_shared || stretch.symbols == model->width;
}

static bool is_leading_row(const char *line, Stretch stretch, const Model *model) {
  if (!looks_like_model(stretch, model) || is_ornament(stretch))
    return false;
  /* A comment begins like this too. */
  if (g_str_has_prefix(skip_blanks(line), "# "))
    return stretch.symbols >= TELLING_SYMBOLS && !stretch.has_touching;
  if (stretch.symbols == 1)
    return stretch.start == line && stretch.is_shared && !is_first_word(stretch);
  return true;
}

/* Whether what follows a row is a note, and not more of the row with a strange symbol in it. */
static bool is_followed_by_note(Stretch row, const Model *model, bool may_be_title) {
  const char *note = skip_blanks(row.end);
  bool is_full = row.symbols >= model->width;
  if (*note == '<' || g_str_has_prefix(note, "←") || g_str_has_prefix(note, "//"))
    return true;
  if (g_str_has_prefix(note, "# ") && (row.has_touching || is_full))
    return true;
  if (!has_word(note, model->legend))
    return false;
  bool stands_apart = note > row.end || !g_unichar_isalnum(g_utf8_get_char(note));
  bool goes_on = row.end[-1] == ',' && !may_be_title;
  return is_full || (stands_apart && !goes_on);
}

static bool check_words_after(const char *line, const Model *model, bool may_be_title,
                              GError **error) {
  Stretch row = scan_row(model, skip_label(line, model->legend));
  if (!is_leading_row(line, row, model) || !is_followed_by_note(row, model, may_be_title))
    return true;
  g_autofree char *note = text_excerpt(row.end);
  if (looks_like_jumps(row.end))
    return fail(error, "\"%s\" stands beside a row; put moves on a line below the diagram", note);
  return fail(error, "\"%s\" stands beside a row; put a semicolon before each such note", note);
}

/* A row with words before it. */

static bool is_trailing_row(const char *line, Stretch stretch, const Model *model) {
  if (stretch.symbols == stretch.hashes)
    return false;
  bool is_last = !*skip_blanks(stretch.end);
  bool is_long = stretch.symbols >= TELLING_SYMBOLS;
  bool is_announced = is_last && is_among(":=", stretch.start[-1]);
  if (is_announced && (is_long || (stretch.symbols > 1 && stretch.is_shared)))
    return true;
  if (!stretch.is_shared || !looks_like_model(stretch, model))
    return false;
  bool is_aligned = column_of(line, stretch.start) <= model->indent &&
                    column_of(line, skip_blanks(stretch.start)) >= model->indent;
  return is_aligned || (is_long && stretch.symbols == model->width);
}

static bool check_words_before(const char *line, const Model *model, GError **error) {
  enum { LONGEST_WORDS = 100 /* bytes */ };
  const char *at = skip_blanks(line);
  if (!g_unichar_isalpha(g_utf8_get_char(at)) || !has_word(line, model->legend))
    return true;
  while (*at && at - line < LONGEST_WORDS) {
    at = token_end(at);
    bool is_parted = is_blank_at(at) || is_among(":=" FRAME_OPENERS, at[-1]);
    Stretch row = scan_row(model, at);
    if (is_parted && is_trailing_row(line, row, model)) {
      g_autofree char *words = g_strndup(line, (size_t)(at - line));
      g_autofree char *note = text_excerpt(words);
      return fail(error, "\"%s\" stands before a row; remove it, and line the rows up", note);
    }
    at = skip_blanks(row.end);
  }
  return true;
}

static bool may_have_note(const char *text, const Legend *legend) {
  if (is_plain_row(text, legend) || g_str_has_prefix(skip_blanks(text), "//"))
    return false;
  return strpbrk(text, "</") || strstr(text, "←") || strstr(text, " # ") || has_word(text, legend);
}

static void offer_title(GError **error) {
  if (!error)
    return;
  g_autoptr(GError) cause = g_steal_pointer(error);
  error_set(error, ERROR_INVALID, "%s, or if the line is a title, begin it with \"title\"",
            cause->message);
}

bool notes_check_words(const GArray *rows, const Legend *legend, int64_t title_line,
                       const Reader *reader, GError **error) {
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = row_at(rows, i);
    if (!may_have_note(row->text, legend))
      continue;
    g_autoptr(GString) alphabet = g_string_new("");
    Model model = {.legend = legend, .alphabet = alphabet};
    learn_from_rows_near(&model, rows, i);
    bool may_be_title = row->line == title_line;
    if (check_words_after(row->text, &model, may_be_title, error) &&
        check_words_before(row->text, &model, error))
      continue;
    if (may_be_title)
      offer_title(error);
    return reader_blame_line(reader, row->line, error);
  }
  return true;
}

/* Numbers. */

/* The "4", "(4)" or "= 4" at the end of a row. */
typedef struct {
  const char *start; /* NULL if the row has none */
  uint64_t value;
  bool is_set_apart; /* by a wider gap than any between the symbols before it */
} Tally;

static const char *back_over(const char *text, const char *end, const char *set) {
  while (end > text && is_among(set, end[-1]))
    end--;
  return end;
}

/* -1 if there are fewer than two symbols. */
static int64_t widest_gap(const char *text, const char *end) {
  int64_t widest = -1;
  const char *at = g_utf8_next_char(skip_blanks(text));
  while (at < end) {
    widest = MAX(widest, skip_blanks(at) - at);
    at = g_utf8_next_char(skip_blanks(at));
  }
  return widest;
}

static Tally find_tally(const char *text, const Legend *legend) {
  const char *end = back_over(text, text + strlen(text), " \t)");
  const char *digits = back_over(text, end, DIGITS);
  if (digits == end || legend_names(legend, (gunichar)*digits))
    return (Tally){0};
  const char *row_end = back_over(text, digits, " \t(=");
  if (row_end == text || !is_blank_at(row_end) || row_end[-1] == ',')
    return (Tally){0};
  int64_t inner_gap = widest_gap(text, row_end);
  return (Tally){.start = skip_blanks(row_end),
                 .value = g_ascii_strtoull(digits, NULL, 10),
                 .is_set_apart = inner_gap >= 0 && digits - row_end > inner_gap};
}

/* Among squares that are digits too, it takes a column of its own that is not all 0 and 1. */
static const Row *find_tally_among_digits(const GArray *rows, const Legend *legend) {
  bool has_large = false;
  for (guint i = 0; i < rows->len; i++) {
    const char *text = row_at(rows, i)->text;
    Tally tally = find_tally(text, legend);
    if (!tally.is_set_apart || strstr(text, "-1"))
      return NULL;
    has_large |= tally.value > 1;
  }
  return has_large ? row_at(rows, 0) : NULL;
}

/* The first row with a number beside it, or NULL. */
static const Row *find_tallied_row(const GArray *rows, const Legend *legend) {
  const Row *first_set_apart = NULL;
  bool all_have_one = true;
  bool has_large = false;
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = row_at(rows, i);
    const char *first_digit = strpbrk(row->text, DIGITS);
    Tally tally = first_digit ? find_tally(row->text, legend) : (Tally){0};
    if (first_digit && (!tally.start || first_digit < tally.start))
      return find_tally_among_digits(rows, legend);
    if (!first_set_apart && tally.is_set_apart && tally.value > 0)
      first_set_apart = row;
    all_have_one &= tally.start != NULL;
    has_large |= tally.value > 1;
  }
  return all_have_one && has_large ? row_at(rows, 0) : first_set_apart;
}

bool notes_check_numbers(const GArray *rows, const Legend *legend, const Reader *reader,
                         GError **error) {
  const Row *row = find_tallied_row(rows, legend);
  if (!row)
    return true;
  g_autofree char *note = text_excerpt(find_tally(row->text, legend).start);
  return fail_at(reader, row->line, error,
                 "\"%s\" stands beside a row; put a semicolon before each such note", note);
}
