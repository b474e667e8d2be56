/* Where the parts of a page go.
 *
 *     ╭─ Title ───────────────────── /filter ─╮
 *     │ label  text        note │  thumbnail  │
 *     │ label  text        note │   result    │
 *     ╰─ keys ──────────────────────── 3 more ╯
 *
 * The frame is sized for every item, so it holds still while they are filtered. */
#pragma once

#include "draw/page/page.h"

enum { PAGE_COLUMN_GAP = 2 };

/* One row of one item. */
typedef struct {
  int item;
  int x, row, width; /* within the list, before scrolling */
  int indent;        /* of the text, which leaves room for labels */
  bool is_first;     /* of its item, so it has the label and the note */
  char *text;        /* this row's share of a wrapped item; NULL for all of it */
} PageLine;

/* A key that is named in the lower edge of the frame. A click on it presses it. */
typedef struct {
  const char *key, *label;
  Area area;
} PageKey;

enum { MOST_PAGE_KEYS = 4 };

typedef struct {
  Area frame; /* the same as the list on a screen too small for one */
  Area list;
  Area preview; /* has no width if there is none */
  GArray *lines;
  int row_count;
  PageKey keys[MOST_PAGE_KEYS];
  int key_count;
} PageLayout;

/* For a page in the middle of `room`. */
PageLayout page_layout(const Page *page, Area room);
void page_layout_clear(PageLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PageLayout, page_layout_clear)

static inline bool page_layout_has_frame(const PageLayout *layout) {
  return layout->frame.height > layout->list.height;
}

/* Scrolls the page so that the choice is in sight. Call it before painting in the same room. */
void page_scroll_into_view(Page *page, Area room);

/* What is at a cell of the screen: an item with a command, or -1; a key's name, or NULL. */
int page_item_at(const Page *page, const PageLayout *layout, Spot spot);
const char *page_key_at(const PageLayout *layout, Spot spot);
