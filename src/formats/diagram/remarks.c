#include "formats/diagram/remarks.h"

#include "base/scan.h"
#include "formats/diagram/lists.h"
#include "formats/position_writer.h"

/* Room for 90 rows of 90 spaced squares. */
enum { MOST_BYTES_KEPT = 16 << 10 };

typedef struct {
  int64_t number;
  char *text;
  bool after_blank;
  bool is_caption; /* the title or a comment, and so not part of the drawing */
} Original;

struct Originals {
  GArray *lines; /* of Originals; emptied for good once `bytes` passes MOST_BYTES_KEPT */
  size_t bytes;
  Remark legend;                           /* its text is NULL if there is no `symbols` line */
  GArray *comment_lines, *comments_beside; /* of Remarks */
};

static void clear_remark(void *remark) {
  g_free(((Remark *)remark)->text);
}

static GArray *remarks_new(void) {
  GArray *remarks = g_array_new(false, false, sizeof(Remark));
  g_array_set_clear_func(remarks, clear_remark);
  return remarks;
}

static const Remark *remark_at(const GArray *remarks, guint index) {
  return &g_array_index(remarks, Remark, index);
}

static void add_remark(GArray *remarks, int64_t line, const char *mark, const char *text) {
  Remark remark = {line, g_strconcat(mark, text, NULL)};
  g_array_append_val(remarks, remark);
}

static void clear_original(void *original) {
  g_free(((Original *)original)->text);
}

static Original *original_at(const Originals *originals, guint index) {
  return &g_array_index(originals->lines, Original, index);
}

static int by_number(const void *first, const void *second) {
  const Original *a = first;
  const Original *b = second;
  return (a->number > b->number) - (a->number < b->number);
}

/* NULL if that line is not kept. */
static Original *find_original(const Originals *originals, int64_t line) {
  Original wanted = {.number = line};
  guint index;
  if (!g_array_binary_search(originals->lines, &wanted, by_number, &index))
    return NULL;
  return original_at(originals, index);
}

Originals *originals_new(void) {
  Originals *originals = g_new(Originals, 1);
  *originals = (Originals){.lines = g_array_new(false, false, sizeof(Original)),
                           .comment_lines = remarks_new(),
                           .comments_beside = remarks_new()};
  g_array_set_clear_func(originals->lines, clear_original);
  return originals;
}

void originals_free(Originals *originals) {
  g_array_unref(originals->lines);
  g_free(originals->legend.text);
  g_array_unref(originals->comment_lines);
  g_array_unref(originals->comments_beside);
  g_free(originals);
}

void originals_add_line(Originals *originals, const char *text, int64_t line, bool after_blank) {
  const char *comment = row_comment(text);
  if (*comment)
    add_remark(originals->comments_beside, line, *comment == ';' ? "" : "; ", comment);
  if (originals->bytes > MOST_BYTES_KEPT)
    return;
  originals->bytes += strlen(text) + 1;
  if (originals->bytes > MOST_BYTES_KEPT) {
    g_array_set_size(originals->lines, 0);
    return;
  }
  Original original = {.number = line, .text = g_strdup(text), .after_blank = after_blank};
  g_array_append_val(originals->lines, original);
}

void originals_set_legend(Originals *originals, const char *words, int64_t line) {
  g_autofree char *without_comment = scan_rest(words);
  g_free(originals->legend.text);
  originals->legend = (Remark){line, g_strconcat("; symbols ", without_comment, NULL)};
}

static void mark_caption(Originals *originals, int64_t line) {
  Original *original = find_original(originals, line);
  if (original)
    original->is_caption = true;
}

void originals_mark_comment(Originals *originals, int64_t line, const char *words) {
  add_remark(originals->comment_lines, line, "; ", words);
  mark_caption(originals, line);
}

void originals_mark_title(Originals *originals, int64_t line) {
  mark_caption(originals, line);
}

/* Whether the rows are those that lastpeg would write, with nothing between them. */
static bool is_as_written(const Originals *originals, const Position *drawn) {
  g_autoptr(GString) rows = g_string_new("\n");
  const Original *previous = NULL;
  for (guint i = 0; i < originals->lines->len; i++) {
    const Original *original = original_at(originals, i);
    if (original->is_caption)
      continue;
    if (previous && original->number != previous->number + 1)
      return false;
    g_string_append_printf(rows, "%s\n", original->text);
    previous = original;
  }
  g_autoptr(GString) written = g_string_new("\n");
  position_write(drawn, written);
  return g_str_has_suffix(written->str, rows->str);
}

static void add_drawing(GArray *remarks, const Originals *originals) {
  if (originals->legend.text)
    add_remark(remarks, originals->legend.line, "", originals->legend.text);
  bool is_first = true;
  for (guint i = 0; i < originals->lines->len; i++) {
    const Original *original = original_at(originals, i);
    if (original->is_caption)
      continue;
    if (original->after_blank && !is_first)
      add_remark(remarks, original->number - 1, ";", "");
    add_remark(remarks, original->number, "; ", original->text);
    is_first = false;
  }
}

GArray *originals_remarks(const Originals *originals, const Position *drawn) {
  GArray *remarks = remarks_new();
  bool keeps_drawing = drawn && originals->lines->len && !is_as_written(originals, drawn);
  if (keeps_drawing)
    add_drawing(remarks, originals);
  for (guint i = 0; i < originals->comment_lines->len; i++) {
    const Remark *comment = remark_at(originals->comment_lines, i);
    add_remark(remarks, comment->line, "", comment->text);
  }
  for (guint i = 0; i < originals->comments_beside->len; i++) {
    const Remark *comment = remark_at(originals->comments_beside, i);
    bool is_in_drawing = keeps_drawing && !find_original(originals, comment->line)->is_caption;
    if (!is_in_drawing)
      add_remark(remarks, comment->line, "", comment->text);
  }
  return remarks;
}
