/* One line of a diagram, which the stages of reading edit in place until only squares are left. */
#pragma once

#include "system/reader.h"

enum { TAB_STOP = 8 };

typedef struct {
  char *text;
  int64_t line;
  bool after_gap; /* a blank line or a rule stands between it and the row above */
} Row;

static inline Row *row_at(const GArray *rows, guint index) {
  return &g_array_index(rows, Row, index);
}

static inline Row *last_row(const GArray *rows) {
  return row_at(rows, rows->len - 1);
}

/* Removes the rows whose text has been set to NULL. */
static inline void rows_compact(GArray *rows) {
  guint kept = 0;
  for (guint i = 0; i < rows->len; i++)
    if (row_at(rows, i)->text) {
      *row_at(rows, kept) = *row_at(rows, i);
      kept++;
    }
  g_array_set_size(rows, kept);
}
