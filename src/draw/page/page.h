/* What floats over the board until it is closed: help, a menu, a list, a question. This is what it
 * holds and which item is chosen; see page_layout.h and page_painter.h for how it looks. */
#pragma once

#include "draw/canvas.h"

typedef struct {
  char *label; /* in a column before the text, or NULL */
  char *text;
  char *note;         /* at the right edge, or NULL */
  char *command;      /* run when the item is chosen, or NULL */
  char *deletion;     /* run by the Delete key, or NULL */
  const char *answer; /* "Yes" or "No" in a question, else NULL */
  Style style, note_style;
  bool is_heading;
  bool is_hidden; /* by the filter */

  /* Shown beside the list while the item is chosen. Each may be NULL. */
  char *thumbnail; /* see thumbnail.h */
  char *result;    /* in the style of the note */
  char *detail;
} PageItem;

typedef struct Page Page;

struct Page {
  char *title; /* or NULL */
  GArray *items;
  bool is_menu; /* choosing from it leaves any lesson */
  /* Its sections stand side by side if there is room, and what comes before the first heading is
   * left out if there is not. */
  bool is_sheet;
  const char *more_command, *more_label; /* where Enter and / lead from a sheet, or NULL */
  Page *parent;                          /* the page that it was opened from, or NULL */

  int chosen;      /* an item with a command, or -1 */
  int top, rows;   /* the first row in sight, and how many were at the last layout */
  GString *filter; /* NULL unless one is being typed */
};

Page *page_new(const char *title);
/* With its parents. */
void page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)

static inline int page_length(const Page *page) {
  return (int)page->items->len;
}

static inline PageItem *page_item(const Page *page, int index) {
  return &g_array_index(page->items, PageItem, index);
}

/* FILLING IT */

void page_add(Page *page, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
void page_add_heading(Page *page, const char *text);
/* One plain item for each line of `text`. */
void page_add_lines(Page *page, const char *text);
/* Makes the page a question, answered by n or y. The first is the safe answer, and is chosen. */
void page_add_answers(Page *page, const char *no, const char *no_command, const char *yes,
                      const char *yes_command);

/* These add to the last item. The first makes it something to choose. */
void page_link(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_link_deletion(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_set_label(Page *page, const char *label);
void page_set_note(Page *page, Style style, const char *note);
void page_set_preview(Page *page, const char *thumbnail, const char *result, const char *detail);

/* USING IT */

/* Takes `parent`, which may be NULL. If that or one of its own parents has the same title, `page`
 * is a new version of it, and takes over its parent and its place in the list instead. */
void page_open_from(Page *page, Page *parent);
/* Frees the page, and returns its parent. */
Page *page_back(Page *page);

/* Moves the choice, or scrolls a page that has nothing to choose. */
void page_move(Page *page, int rows);
/* Hides the items that lack any of the words, in any letter case. NULL ends the filtering. */
void page_filter(Page *page, const char *words);

/* NULL if nothing is chosen. */
const PageItem *page_chosen_item(const Page *page);
bool page_is_question(const Page *page);
/* The command for the answer "y", "yes", "n" or "no"; else NULL. */
const char *page_answer(const Page *page, const char *answer);

/* For the shell: the texts alone, each followed by any command. */
void page_write(const Page *page, GString *out);
