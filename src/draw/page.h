/* A list that covers the board until it is closed: help, a menu, the variations. */
#pragma once

#include "draw/canvas.h"

typedef struct {
  char *text;
  char *command;      /* run when the item is chosen, or NULL */
  char *deletion;     /* run by the Delete key, or NULL */
  const char *answer; /* "Yes" or "No" in a question, else NULL */
  Style style;
} PageItem;

typedef struct {
  char *title; /* or NULL */
  GArray *items;
  bool is_menu;  /* choosing from it leaves any lesson */
  int chosen;    /* an item with a command, or -1 */
  int top, rows; /* the first row in sight, and how many were at the last layout */
} Page;

Page *page_new(const char *title);
void page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)

void page_add(Page *page, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* One plain item for each line of `text`. */
void page_add_lines(Page *page, const char *text);
/* Makes the item added last something to choose. */
void page_link(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_link_deletion(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Makes the page a question, answered by n or y. The first is the safe answer, and is chosen. */
void page_add_answers(Page *page, const char *no, const char *no_command, const char *yes,
                      const char *yes_command);
/* The command for the answer "y", "yes", "n" or "no"; else NULL. */
const char *page_answer(const Page *page, const char *answer);

/* Moves the choice, or scrolls a page that has nothing to choose. */
void page_move(Page *page, int rows);
const char *page_choice(const Page *page);
const char *page_deletion(const Page *page);

/* Scrolls it so that the choice is in sight. Call it before drawing in the same area. */
void page_lay_out(Page *page, Area area);
void page_draw(const Page *page, Canvas *canvas, Area area);
/* For the shell: each item that can be chosen is followed by its command. */
void page_write(const Page *page, GString *out);
