#include "draw/page/page_layout.h"

#include "base/text.h"

enum {
  SIDE_EDGE = 3, /* the frame and the padding, which holds the mark of the choice */
  NARROWEST = 44,
  WIDEST = 104,
  WIDEST_PROSE = 74,
  WIDEST_LABEL = 24,
  WIDEST_BESIDE_PREVIEW = 48,
  LEAST_BESIDE_PREVIEW = 20,
  LEAST_FRAMED_WIDTH = 16,
  LEAST_FRAMED_HEIGHT = 4,
  SECTION_GAP = 3,
  PREVIEW_GAP = 3,
  CAPTION_ROWS = 2,
  /* Nine squares at three pixels each, and at five. */
  PREVIEW_WIDTH = 28,
  LARGE_PREVIEW_WIDTH = 46,
  LEAST_PREVIEW_HEIGHT = 6,
  LIST_MARGIN_FROM = 18, /* rows, from which a long list leaves some of the board in sight */
};

/* Items from `first` to before `end`. */
typedef struct {
  int first, end;
} Span;

static int width_with_gap(const char *text) {
  return text ? text_width(text) + PAGE_COLUMN_GAP : 0;
}

static int indent_of(const Page *page, Span span) {
  int indent = 0;
  for (int index = span.first; index < span.end; index++) {
    int width = width_with_gap(page_item(page, index)->label);
    if (width <= WIDEST_LABEL + PAGE_COLUMN_GAP)
      indent = MAX(indent, width);
  }
  return indent;
}

/* With `of_rows_only`, prose does not count, since it can be wrapped. */
static int natural_width(const Page *page, Span span, bool of_rows_only) {
  int indent = indent_of(page, span), widest = 0;
  for (int index = span.first; index < span.end; index++) {
    const PageItem *item = page_item(page, index);
    int width = text_width(item->text) + width_with_gap(item->note);
    if (item->label || item->command)
      widest = MAX(widest, width + (item->label ? indent : 0));
    else if (!of_rows_only)
      widest = MAX(widest, MIN(width, WIDEST_PROSE));
  }
  return widest;
}

static void clear_line(void *line) {
  g_free(((PageLine *)line)->text);
}

/* Something to choose keeps to one row; anything else is wrapped. Returns the row after it. */
static int place_item(GArray *lines, const PageItem *item, PageLine line) {
  if (width_with_gap(item->label) > line.indent && !item->command) {
    PageLine label_alone = line;
    label_alone.text = g_strdup("");
    g_array_append_val(lines, label_alone);
    line.row++;
    line.is_first = false;
  }
  int room = line.width - line.indent - (line.is_first ? width_with_gap(item->note) : 0);
  if (item->command || text_width(item->text) <= room) {
    g_array_append_val(lines, line);
    return line.row + 1;
  }
  g_auto(GStrv) parts = text_wrap(item->text, MAX(room, 1));
  for (GStrv part = parts; *part; part++) {
    line.text = g_strdup(*part);
    g_array_append_val(lines, line);
    line.row++;
    line.is_first = false;
  }
  return line.row;
}

/* Downwards from the top of `column`. Returns the row after the last. */
static int place_span(GArray *lines, const Page *page, Span span, Area column, bool is_spaced,
                      bool is_filtered) {
  int indent = MIN(indent_of(page, span), column.width / 2), row = column.y;
  for (int index = span.first; index < span.end; index++) {
    const PageItem *item = page_item(page, index);
    if (is_filtered && item->is_hidden)
      continue;
    if (item->is_heading && is_spaced && row > column.y)
      row++;
    row =
        place_item(lines, item,
                   (PageLine){index, column.x, row, column.width, item->label ? indent : 0, true});
  }
  return row;
}

/* SHEETS */

static int heading_from(const Page *page, int index) {
  while (index < page_length(page) && !page_item(page, index)->is_heading)
    index++;
  return index;
}

/* The heading that shares the sections most evenly between two columns, among those that let both
 * fit in `width`; or the end of the page if none does. */
static int second_column_start(const Page *page, int first, int width) {
  int end = page_length(page), best = end;
  for (int split = heading_from(page, first + 1); split < end;
       split = heading_from(page, split + 1)) {
    int needed = natural_width(page, (Span){first, split}, false) + SECTION_GAP +
                 natural_width(page, (Span){split, end}, false);
    if (needed <= width && MAX(split - first, end - split) < MAX(best - first, end - best))
      best = split;
  }
  return best;
}

/* Returns the width. */
static int place_sheet(PageLayout *layout, const Page *page, Area most) {
  static const struct {
    bool has_opening, is_spaced;
  } ROOMIEST_FIRST[] = {{true, true}, {false, true}, {false, false}};
  Span opening = {0, heading_from(page, 0)};
  Span left = {opening.end, second_column_start(page, opening.end, most.width)};
  Span right = {left.end, page_length(page)};
  int left_width = MIN(natural_width(page, left, false), most.width);
  int right_width = natural_width(page, right, false);
  int width = left_width + (right_width ? SECTION_GAP + right_width : 0);
  width = MIN(MAX(width, NARROWEST), most.width);
  for (size_t i = 0; i < G_N_ELEMENTS(ROOMIEST_FIRST); i++) {
    GArray *lines = g_array_set_size(layout->lines, 0);
    bool is_spaced = ROOMIEST_FIRST[i].is_spaced;
    int top = 0;
    if (ROOMIEST_FIRST[i].has_opening)
      top = place_span(lines, page, opening, (Area){.width = width}, false, false) + 1;
    int left_end = place_span(lines, page, left, (Area){0, top, left_width}, is_spaced, false);
    int right_end = place_span(
        lines, page, right, (Area){left_width + SECTION_GAP, top, right_width}, is_spaced, false);
    layout->row_count = MAX(left_end, right_end);
    if (layout->row_count <= most.height)
      break;
  }
  return width;
}

/* LISTS AND PROSE */

static bool has_previews(const Page *page) {
  for (int index = 0; index < page_length(page); index++)
    if (page_item(page, index)->result)
      return true;
  return false;
}

static int preview_height(int width) {
  return width / 2 + CAPTION_ROWS;
}

/* 0 if there is to be none. */
static int preview_width(const Page *page, Area most) {
  if (!has_previews(page) || most.height < LEAST_PREVIEW_HEIGHT ||
      most.width < LEAST_BESIDE_PREVIEW + PREVIEW_GAP + PREVIEW_WIDTH)
    return 0;
  bool is_roomy = most.width >= WIDEST && most.height >= preview_height(LARGE_PREVIEW_WIDTH);
  return is_roomy ? LARGE_PREVIEW_WIDTH : PREVIEW_WIDTH;
}

/* Sets the sizes of the list and the preview. */
static void place_list(PageLayout *layout, const Page *page, Area most) {
  Span all = {0, page_length(page)};
  int beside = preview_width(page, most);
  int width = natural_width(page, all, beside > 0);
  if (beside)
    width =
        MIN(CLAMP(width, PREVIEW_WIDTH, WIDEST_BESIDE_PREVIEW), most.width - PREVIEW_GAP - beside);
  else
    width = MIN(MAX(width, NARROWEST), most.width);
  int rows = place_span(layout->lines, page, all, (Area){.width = width}, true, false);
  layout->row_count = rows;
  if (page->filter)
    layout->row_count = place_span(g_array_set_size(layout->lines, 0), page, all,
                                   (Area){.width = width}, true, true);
  int height = MIN(MAX(rows, beside ? preview_height(beside) : 1), most.height);
  layout->list = (Area){.width = width, .height = height};
  layout->preview = (Area){.width = beside, .height = height};
}

/* THE KEYS */

static int list_keys(const Page *page, PageKey *keys) {
  const PageItem *chosen = page_chosen_item(page);
  const char *leaving = page->parent ? "back" : "close";
  int count = 0;
  keys[count++] = (PageKey){"Esc", page->filter ? "show all" : leaving};
  if (chosen)
    keys[count++] = (PageKey){"Enter", "choose"};
  else if (page->more_command)
    keys[count++] = (PageKey){"Enter", page->more_label};
  if (!page->filter && !page_is_question(page))
    keys[count++] = (PageKey){"/", chosen ? "filter" : "search"};
  if (!page->filter && chosen && chosen->deletion)
    keys[count++] = (PageKey){"d", "delete"};
  return count;
}

static void place_keys(PageLayout *layout, const Page *page) {
  Area frame = layout->frame;
  int wanted = list_keys(page, layout->keys), x = frame.x + SIDE_EDGE;
  for (; layout->key_count < wanted; layout->key_count++) {
    PageKey *key = &layout->keys[layout->key_count];
    int width = text_width(key->key) + 1 + text_width(key->label);
    if (x + width > frame.x + frame.width - PAGE_COLUMN_GAP)
      break;
    key->area = (Area){x, frame.y + frame.height - 1, width, 1};
    x += width + PAGE_COLUMN_GAP;
  }
}

PageLayout page_layout(const Page *page, Area room) {
  PageLayout layout = {.lines = g_array_new(false, false, sizeof(PageLine))};
  g_array_set_clear_func(layout.lines, clear_line);
  bool has_frame = room.width >= LEAST_FRAMED_WIDTH && room.height >= LEAST_FRAMED_HEIGHT;
  int side = has_frame ? SIDE_EDGE : 0, edge = has_frame ? 1 : 0;
  Area most = {.width = CLAMP(room.width - 2 * side, 1, WIDEST),
               .height = MAX(room.height - 2 * edge, 1)};
  if (page->is_sheet) {
    layout.list.width = place_sheet(&layout, page, most);
    layout.list.height = MIN(layout.row_count, most.height);
  } else {
    if (most.height >= LIST_MARGIN_FROM)
      most.height -= most.height / 6;
    place_list(&layout, page, most);
  }
  /* A page that is short enough gets a blank row above and below. */
  if (has_frame && layout.list.height + 2 * (edge + 1) < room.height)
    edge++;
  int beside = layout.preview.width ? PREVIEW_GAP + layout.preview.width : 0;
  int width = layout.list.width + beside + 2 * side, height = layout.list.height + 2 * edge;
  layout.frame =
      (Area){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
  layout.list.x = layout.frame.x + side;
  layout.list.y = layout.preview.y = layout.frame.y + edge;
  layout.preview.x = layout.list.x + layout.list.width + PREVIEW_GAP;
  if (has_frame)
    place_keys(&layout, page);
  return layout;
}

void page_layout_clear(PageLayout *layout) {
  g_array_unref(layout->lines);
}

void page_scroll_into_view(Page *page, Area room) {
  g_auto(PageLayout) layout = page_layout(page, room);
  page->rows = MAX(layout.list.height, 1);
  bool is_first_choice = true;
  for (guint i = 0; i < layout.lines->len; i++) {
    PageLine line = g_array_index(layout.lines, PageLine, i);
    if (line.item == page->chosen) {
      /* What stands above the choice may be its heading. */
      int highest = is_first_choice ? 0 : line.row - 1;
      page->top = MAX(MIN(page->top, highest), line.row - page->rows + 1);
    }
    is_first_choice &= !page_item(page, line.item)->command;
  }
  page->top = CLAMP(page->top, 0, MAX(layout.row_count - page->rows, 0));
}

int page_item_at(const Page *page, const PageLayout *layout, Spot spot) {
  if (!area_contains(layout->list, spot.x, spot.y))
    return -1;
  for (guint i = 0; i < layout->lines->len; i++) {
    PageLine line = g_array_index(layout->lines, PageLine, i);
    if (line.row == page->top + spot.y - layout->list.y && page_item(page, line.item)->command)
      return line.item;
  }
  return -1;
}

const char *page_key_at(const PageLayout *layout, Spot spot) {
  for (int i = 0; i < layout->key_count; i++)
    if (area_contains(layout->keys[i].area, spot.x, spot.y))
      return layout->keys[i].key;
  return NULL;
}
