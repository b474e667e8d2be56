#include "formats/diagram/remarks.h"

#include "formats/diagram/lists.h"

struct Originals {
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

static void add_remark(GArray *remarks, int64_t line, const char *text) {
  Remark remark = {line, *text == ';' ? g_strdup(text) : g_strconcat("; ", text, NULL)};
  g_array_append_val(remarks, remark);
}

Originals *originals_new(void) {
  Originals *originals = g_new(Originals, 1);
  *originals = (Originals){.comment_lines = remarks_new(), .comments_beside = remarks_new()};
  return originals;
}

void originals_free(Originals *originals) {
  g_array_unref(originals->comment_lines);
  g_array_unref(originals->comments_beside);
  g_free(originals);
}

void originals_add_line(Originals *originals, const char *text, int64_t line) {
  const char *comment = row_comment(text);
  if (*comment)
    add_remark(originals->comments_beside, line, comment);
}

void originals_mark_comment(Originals *originals, int64_t line, const char *words) {
  add_remark(originals->comment_lines, line, words);
}

static void add_copies(GArray *remarks, const GArray *more) {
  for (guint i = 0; i < more->len; i++)
    add_remark(remarks, remark_at(more, i)->line, remark_at(more, i)->text);
}

GArray *originals_remarks(const Originals *originals) {
  GArray *remarks = remarks_new();
  add_copies(remarks, originals->comment_lines);
  add_copies(remarks, originals->comments_beside);
  return remarks;
}
