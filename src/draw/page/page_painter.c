#include "draw/page/page_painter.h"

#include "base/text.h"
#include "draw/page/page_layout.h"
#include "draw/page/thumbnail.h"

/* Ends in an ellipsis if it is wider than `width`. Returns the column after it. */
static int put_within(Canvas *canvas, int x, int y, int width, Style style, const char *text) {
  if (text_width(text) <= width)
    return canvas_text(canvas, x, y, style, text);
  if (width <= 0)
    return x;
  Area everything = canvas->clip;
  canvas->clip = (Area){x, y, width, 1};
  canvas_text(canvas, x, y, style, text);
  canvas_put(canvas, x + width - 1, y, U'…', style);
  canvas->clip = everything;
  return x + width;
}

/* So that words behind the page are not taken for part of it. */
static void fade(Canvas *canvas, Area room) {
  for (int y = MAX(room.y, 0); y < MIN(room.y + room.height, canvas->height); y++)
    for (int x = 0; x < canvas->width; x++)
      canvas->cells[y * canvas->width + x].style = INK_FAINT;
}

static void paint_frame(Canvas *canvas, Area frame) {
  static const gunichar round[] = U"╭╮╰╯", plain[] = U"++++";
  const gunichar *corners = canvas->ascii ? plain : round;
  int right = frame.x + frame.width - 1, bottom = frame.y + frame.height - 1;
  for (int x = frame.x + 1; x < right; x++) {
    canvas_put(canvas, x, frame.y, U'─', INK_PLAIN);
    canvas_put(canvas, x, bottom, U'─', INK_PLAIN);
  }
  for (int y = frame.y + 1; y < bottom; y++) {
    canvas_put(canvas, frame.x, y, U'│', INK_PLAIN);
    canvas_put(canvas, right, y, U'│', INK_PLAIN);
  }
  canvas_put(canvas, frame.x, frame.y, corners[0], INK_PLAIN);
  canvas_put(canvas, right, frame.y, corners[1], INK_PLAIN);
  canvas_put(canvas, frame.x, bottom, corners[2], INK_PLAIN);
  canvas_put(canvas, right, bottom, corners[3], INK_PLAIN);
}

/* The filter comes first, and the title has what room is left. */
static void paint_top_edge(Canvas *canvas, const PageLayout *layout, const Page *page) {
  Area frame = layout->frame;
  int x = layout->list.x - 1, room = frame.width - 2 * (x - frame.x);
  if (page->filter) {
    g_autofree char *typed = g_strdup_printf(" /%s_ ", page->filter->str);
    int width = MIN(text_width(typed), room);
    room -= width;
    put_within(canvas, x + room, frame.y, width, INK_MARK | BOLD | INVERSE, typed);
  }
  if (page->title) {
    g_autofree char *title = g_strdup_printf(" %s ", page->title);
    put_within(canvas, x, frame.y, room, BOLD, title);
  }
}

static void paint_bottom_edge(Canvas *canvas, const PageLayout *layout, const Page *page) {
  int x = layout->frame.x, y = layout->frame.y + layout->frame.height - 1;
  for (int i = 0; i < layout->key_count; i++) {
    PageKey key = layout->keys[i];
    x = canvas_print(canvas, key.area.x - 1, y, BOLD, " %s", key.key);
    x = canvas_print(canvas, x, y, INK_FAINT, " %s ", key.label);
  }
  int below = layout->row_count - page->top - layout->list.height;
  g_autofree char *more = g_strdup_printf(" ▼ %d more ", below);
  int more_x = layout->frame.x + layout->frame.width - PAGE_COLUMN_GAP - text_width(more);
  if (below > 0 && more_x >= x)
    canvas_text(canvas, more_x, y, INK_FAINT, more);
}

static void paint_scroll_bar(Canvas *canvas, const PageLayout *layout, int top) {
  int rows = layout->list.height, hidden = layout->row_count - rows;
  if (hidden <= 0)
    return;
  int length = MAX(rows * rows / layout->row_count, 1);
  int start = (int)((int64_t)(rows - length) * top / hidden);
  for (int row = start; row < start + length; row++)
    canvas_put(canvas, layout->frame.x + layout->frame.width - 1, layout->list.y + row,
               canvas->ascii ? '#' : U'┃', INK_MARK | BOLD);
}

static void paint_line(Canvas *canvas, const PageItem *item, PageLine line, Spot at,
                       bool is_chosen) {
  int end = at.x + line.width;
  Style bar = INK_MARK | BOLD | INVERSE;
  if (is_chosen) {
    for (int x = at.x - 1; x <= end; x++)
      canvas_put(canvas, x, at.y, ' ', bar);
    canvas_put(canvas, at.x - PAGE_COLUMN_GAP, at.y, U'▶', INK_MARK | BOLD);
  }
  if (line.is_first && item->note && text_width(item->note) < line.width / 2) {
    end -= text_width(item->note);
    canvas_text(canvas, end--, at.y, is_chosen ? bar : item->note_style, item->note);
  }
  if (line.is_first && item->label)
    put_within(canvas, at.x, at.y, item->command ? line.indent - 1 : end - at.x,
               is_chosen ? bar : BOLD, item->label);
  put_within(canvas, at.x + line.indent, at.y, end - at.x - line.indent,
             is_chosen ? bar : item->style, line.text ? line.text : item->text);
}

static void paint_list(Canvas *canvas, const PageLayout *layout, const Page *page) {
  Area list = layout->list;
  for (guint i = 0; i < layout->lines->len; i++) {
    PageLine line = g_array_index(layout->lines, PageLine, i);
    Spot at = {list.x + line.x, list.y + line.row - page->top};
    if (area_contains(list, list.x, at.y))
      paint_line(canvas, page_item(page, line.item), line, at, line.item == page->chosen);
  }
  if (!layout->lines->len && page->filter)
    put_within(canvas, list.x, list.y, list.width, INK_FAINT, "Nothing matches.");
}

static void put_centred(Canvas *canvas, Area row, Style style, const char *text) {
  if (text && row.height)
    put_within(canvas, row.x + MAX(row.width - text_width(text), 0) / 2, row.y, row.width, style,
               text);
}

/* The words are above the picture, so they hold still from one item to the next. */
static void paint_preview(Canvas *canvas, Area area, const PageItem *item) {
  g_auto(GStrv) lines = text_wrap(item->result ? item->result : "", area.width);
  for (GStrv line = lines; *line; line++)
    put_centred(canvas, area_take_rows(&area, 1), item->note_style | BOLD, *line);
  put_centred(canvas, area_take_rows(&area, 1), INK_FAINT, item->detail);
  if (item->thumbnail)
    paint_thumbnail(canvas, area, item->thumbnail);
}

void paint_page(Canvas *canvas, Area room, const Page *page) {
  g_auto(PageLayout) layout = page_layout(page, room);
  Area frame = layout.frame;
  fade(canvas, room);
  canvas_clear(canvas, (Area){frame.x - 1, frame.y, frame.width + 2, frame.height});
  if (page_layout_has_frame(&layout)) {
    paint_frame(canvas, frame);
    paint_top_edge(canvas, &layout, page);
    paint_bottom_edge(canvas, &layout, page);
    paint_scroll_bar(canvas, &layout, page->top);
  }
  paint_list(canvas, &layout, page);
  if (layout.preview.width && page_chosen_item(page))
    paint_preview(canvas, layout.preview, page_chosen_item(page));
}
