#include "draw/page.h"

#include "base/text.h"

#include <string.h>

static void clear_item(void *data) {
  PageItem *item = data;
  g_free(item->text);
  g_free(item->command);
  g_free(item->deletion);
}

static PageItem *item_at(const Page *page, int index) {
  return &g_array_index(page->items, PageItem, index);
}

Page *page_new(const char *title) {
  Page *page = g_new(Page, 1);
  *page = (Page){
      .title = g_strdup(title), .items = g_array_new(false, false, sizeof(PageItem)), .chosen = -1};
  g_array_set_clear_func(page->items, clear_item);
  return page;
}

void page_free(Page *page) {
  if (!page)
    return;
  g_free(page->title);
  g_array_unref(page->items);
  g_free(page);
}

void page_add(Page *page, Style style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_array_append_vals(page->items, &(PageItem){.text = text_printable(text), .style = style}, 1);
}

void page_add_lines(Page *page, const char *text) {
  for (size_t length; *text; text += length + (text[length] == '\n')) {
    length = strcspn(text, "\n");
    page_add(page, INK_PLAIN, "%.*s", (int)length, text);
  }
}

void page_link(Page *page, const char *format, ...) {
  int last = (int)page->items->len - 1;
  va_list arguments;
  va_start(arguments, format);
  item_at(page, last)->command = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (page->chosen < 0)
    page->chosen = last;
}

void page_link_deletion(Page *page, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  item_at(page, (int)page->items->len - 1)->deletion = g_strdup_vprintf(format, arguments);
  va_end(arguments);
}

static void add_answer(Page *page, const char *word, const char *meaning, const char *command) {
  page_add(page, INK_PLAIN, "%c  %s, %s", g_ascii_tolower(*word), word, meaning);
  page_link(page, "%s", command);
  item_at(page, (int)page->items->len - 1)->answer = word;
}

void page_add_answers(Page *page, const char *no, const char *no_command, const char *yes,
                      const char *yes_command) {
  page_add(page, INK_PLAIN, "%s", "");
  add_answer(page, "No", no, no_command);
  add_answer(page, "Yes", yes, yes_command);
}

const char *page_answer(const Page *page, const char *answer) {
  for (int index = 0; *answer && index < (int)page->items->len; index++) {
    const PageItem *item = item_at(page, index);
    if (item->answer && !g_ascii_strncasecmp(item->answer, answer, strlen(answer)))
      return item->command;
  }
  return NULL;
}

const char *page_deletion(const Page *page) {
  return page->chosen < 0 ? NULL : item_at(page, page->chosen)->deletion;
}

void page_move(Page *page, int rows) {
  if (page->chosen < 0) {
    page->top = MAX(page->top + rows, 0);
    return;
  }
  int step = rows < 0 ? -1 : 1;
  for (int index = page->chosen + step; index >= 0 && index < (int)page->items->len;
       index += step) {
    if (!rows)
      break;
    if (item_at(page, index)->command) {
      page->chosen = index;
      rows -= step;
    }
  }
}

const char *page_choice(const Page *page) {
  return page->chosen < 0 ? NULL : item_at(page, page->chosen)->command;
}

/* Text to read is wrapped, under its last column; a list of choices keeps to a row an item. */
static Page *wrapped(const Page *page, int width) {
  Page *rows = page_new(NULL);
  for (int index = 0; index < (int)page->items->len; index++) {
    const PageItem *item = item_at(page, index);
    if (text_width(item->text) <= width) {
      page_add(rows, item->style, "%s", item->text);
      continue;
    }
    const char *gap = g_strrstr(item->text, "  ");
    g_autofree char *label = g_strndup(
        item->text, gap && gap - item->text < width / 2 ? (size_t)(gap - item->text) + 2 : 0);
    g_auto(GStrv) lines = text_wrap(item->text + strlen(label), width - text_width(label));
    for (int line = 0; lines[line]; line++)
      page_add(rows, item->style, "%-*s%s", text_width(label), line ? "" : label, lines[line]);
  }
  return rows;
}

enum { WIDEST = 100, SIDE_MARGIN = 2, ROOMY_HEIGHT = 13 };

/* Returns the area for the items and for the row under them that says how many more there are. */
static Area list_area(const Page *page, Area area, Area *title) {
  area.x += SIDE_MARGIN + MAX(area.width - WIDEST, 0) / 2;
  area.width = MAX(MIN(area.width, WIDEST) - 2 * SIDE_MARGIN, 1);
  if (area.height >= ROOMY_HEIGHT)
    area_take_rows(&area, 1);
  if (page->title)
    *title = area_take_rows(&area, area.height >= ROOMY_HEIGHT ? 2 : 1);
  return area;
}

void page_lay_out(Page *page, Area area) {
  Area title;
  area = list_area(page, area, &title);
  g_autoptr(Page) prose = page->chosen < 0 ? wrapped(page, area.width) : NULL;
  int count = (int)(prose ? prose : page)->items->len;
  page->rows = MAX(area.height - 1, 1);
  if (page->chosen >= 0) {
    /* The row above the choice may be its heading. */
    int rows_above = page->rows > 1 ? 1 : 0;
    page->top = CLAMP(page->top, page->chosen - page->rows + 1, MAX(page->chosen - rows_above, 0));
  }
  page->top = CLAMP(page->top, 0, MAX(count - page->rows, 0));
}

void page_draw(const Page *page, Canvas *canvas, Area area) {
  Area title = {0};
  area = list_area(page, area, &title);
  if (page->title)
    canvas_text(canvas, title.x, title.y, BOLD, page->title);
  g_autoptr(Page) prose = page->chosen < 0 ? wrapped(page, area.width) : NULL;
  const Page *rows = prose ? prose : page;
  int count = (int)rows->items->len, end = MIN(count, page->top + page->rows);
  for (int row = page->top; row < end; row++) {
    const PageItem *item = item_at(rows, row);
    int y = area.y + row - page->top;
    canvas_text(canvas, area.x, y, item->style, item->text);
    if (item->command)
      canvas_button(canvas, (Area){area.x, y, area.width, 1}, "%s", item->command);
    if (row == page->chosen) {
      canvas_put(canvas, area.x - SIDE_MARGIN, y, U'▶', INK_MARK | BOLD);
      canvas_restyle(canvas, area.x - 1, y, area.width + 2, INVERSE);
    }
  }
  if (end < count)
    canvas_print(canvas, area.x, area.y + page->rows, INK_FAINT, "▼ %d more", count - end);
}

void page_write(const Page *page, GString *out) {
  if (page->title)
    g_string_append_printf(out, "%s\n", page->title);
  for (int index = 0; index < (int)page->items->len; index++) {
    const PageItem *item = item_at(page, index);
    g_string_append(out, item->text);
    if (item->command && !item->answer)
      g_string_append_printf(out, "  [%s]", item->command);
    g_string_append_c(out, '\n');
  }
}
