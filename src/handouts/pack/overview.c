#include "handouts/pack/overview.h"

#include "handouts/pack/column.h"

static const double ROW_HEIGHT = 5.2, TABLE_GAP = 4;
/* From the right of a table to the right of these columns. */
static const double PAGE_COLUMN = 2, STEP_COLUMN = 18;
static const TextStyle CELL = {3.2, PAINT_BLACK}, FIGURE = {3.2, PAINT_BLACK, ALIGN_RIGHT};

typedef struct {
  Document *document;
  Flow flow;
  GArray *blanks;
  PaperBox row; /* the one in hand */
} Table;

static void begin_row(Table *table) {
  const double thickness = 0.12;
  flow_need(&table->flow, table->document, ROW_HEIGHT);
  PaperBox row = table->row = flow_take(&table->flow, ROW_HEIGHT);
  drawing_line(table->flow.drawing, (PaperPoint){row.x, row.y + row.height},
               (PaperPoint){row.x + row.width, row.y + row.height}, thickness, PAINT_RULE);
}

/* A negative `x` is from the right. */
static PaperPoint spot_at(const Table *table, double x) {
  return (PaperPoint){table->row.x + (x < 0 ? table->row.width + x : x),
                      table->row.y + table->row.height / 2};
}

static void write_cell(const Table *table, double x, TextStyle style, const char *text) {
  drawing_text(table->flow.drawing, spot_at(table, x), style, text);
}

static void write_title_of_column(const Table *table, double x, const char *title) {
  write_cell(table, x, (TextStyle){SMALL_TEXT.size, PAINT_GREY, ALIGN_RIGHT}, title);
}

static void begin_table(Table *table, const char *title) {
  const double height = 6.5;
  const TextStyle style = {BODY_TEXT.size, PAINT_BLACK, .is_bold = true};
  flow_take(&table->flow, TABLE_GAP);
  flow_need(&table->flow, table->document, height + ROW_HEIGHT);
  table->row = flow_take(&table->flow, height);
  drawing_box(table->flow.drawing, table->row, 0, (Pen){PAINT_SHADE});
  write_cell(table, PAGE_COLUMN, style, title);
}

static char *range_of(guint first, guint last) {
  return first == last ? g_strdup_printf("%u", first) : g_strdup_printf("%u–%u", first, last);
}

static void write_range(const Table *table, double x, guint first, guint last) {
  g_autofree char *range = range_of(first, last);
  write_cell(table, x, FIGURE, range);
}

void blank_fill(Blank blank, guint first_page, guint last_page) {
  g_autofree char *range = range_of(first_page, last_page);
  drawing_text(blank.page, blank.at, FIGURE, range);
}

static void leave_blank(const Table *table) {
  Blank blank = {table->flow.drawing, spot_at(table, -PAGE_COLUMN)};
  g_array_append_val(table->blanks, blank);
}

/* THE TIMETABLE */

static const double START_COLUMN = 86, MINUTES_COLUMN = 102;

static void write_time(const Table *table, Part part, int total) {
  const double inset = 1.3, gap = 5, room_for_steps = 16;
  write_range(table, START_COLUMN, (guint)part.start, (guint)part.start);
  write_range(table, MINUTES_COLUMN, (guint)part.minutes, (guint)part.minutes);
  double left = spot_at(table, MINUTES_COLUMN + gap).x;
  double minute = (spot_at(table, -STEP_COLUMN - room_for_steps).x - left) / total;
  drawing_box(table->flow.drawing,
              (PaperBox){left + part.start * minute, table->row.y + inset, part.minutes * minute,
                         ROW_HEIGHT - 2 * inset},
              0, (Pen){PAINT_ANSWER});
}

static void add_timetable(Table *table, const Script *script, const GArray *parts, int total) {
  const double title_width = 74, untimed_title_width = 140;
  begin_table(table, total ? "Timetable" : "Contents");
  if (total) {
    write_title_of_column(table, START_COLUMN, "Start");
    write_title_of_column(table, MINUTES_COLUMN, "Minutes");
  }
  write_title_of_column(table, -STEP_COLUMN, "Steps");
  write_title_of_column(table, -PAGE_COLUMN, "Page");
  for (guint i = 0; i < parts->len && table->document->pages->len <= PACK_MAX_PAGES; i++) {
    Part part = g_array_index(parts, Part, i);
    const char *title = script_step(script, part.first)->title;
    begin_row(table);
    write_cell(table, PAGE_COLUMN,
               line_shrunk(total ? title_width : untimed_title_width, CELL, title), title);
    if (part.minutes)
      write_time(table, part, total);
    write_range(table, -STEP_COLUMN, part.first + 1, part.last + 1);
    leave_blank(table);
  }
}

/* THE PHOTOCOPIES */

static void add_inserts(Table *table, const GArray *inserts, bool are_keys) {
  const double name_width = 140;
  bool has_begun = false;
  for (guint i = 0; i < inserts->len; i++) {
    const Insert *insert = &g_array_index(inserts, Insert, i);
    if (insert->is_key != are_keys)
      continue;
    if (!has_begun) {
      begin_table(table, are_keys ? "Answers, to keep" : "To photocopy");
      if (insert->step)
        write_title_of_column(table, -STEP_COLUMN, "For step");
      write_title_of_column(table, -PAGE_COLUMN, "Page");
    }
    has_begun = true;
    begin_row(table);
    write_cell(table, PAGE_COLUMN, line_shrunk(name_width, CELL, insert->name), insert->name);
    if (insert->step)
      write_range(table, -STEP_COLUMN, insert->step, insert->step);
    leave_blank(table);
  }
}

/* THE KEYS */

typedef enum { ALWAYS, IF_TIMED, IF_PREDICTING, IF_HINTING, IF_RESULTS } Need;

static bool step_needs(const Step *step, Need need) {
  switch (need) {
  case IF_TIMED:
    return step->minutes;
  case IF_PREDICTING:
    return step_has(step, CUE_PREDICT);
  case IF_HINTING:
    return step_has(step, CUE_HINT);
  case IF_RESULTS:
    return step->shown & EXHIBIT_RESULTS;
  case ALWAYS:
    break;
  }
  return true;
}

static bool script_needs(const Script *script, Need need) {
  for (guint i = 0; i < script->steps->len; i++)
    if (step_needs(script_step(script, i), need))
      return true;
  return false;
}

static void add_keys(Table *table, const Script *script) {
  static const struct {
    const char *key, *meaning;
    Need need;
  } keys[] = {{"PageDown", "Go on, as a clicker does"},
              {"PageUp", "Go back"},
              {"P", "Make it large, for a projector"},
              {"g", "Go to any step"},
              {"R", "Put the step's board back"},
              {"L", "Leave the lesson"},
              {"W", "Start or stop the timer", IF_TIMED},
              {"p", "Check a prediction; see “Accepts”", IF_PREDICTING},
              {"H", "Show a hint", IF_HINTING},
              {"E", "Enter a result in the table", IF_RESULTS},
              {"N", "Set up another block", IF_RESULTS}};
  const double key_width = 23;
  begin_table(table, "Keys");
  bool is_on_left = true;
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    if (!script_needs(script, keys[i].need))
      continue;
    if (is_on_left)
      begin_row(table);
    double x = PAGE_COLUMN + (is_on_left ? 0 : table->row.width / 2);
    write_cell(table, x, (TextStyle){CELL.size, PAINT_BLACK, .is_bold = true}, keys[i].key);
    write_cell(table, x + key_width, CELL, keys[i].meaning);
    is_on_left = !is_on_left;
  }
}

static char *introduction(const Source *source, int total) {
  guint steps = source->script->steps->len;
  GString *text = g_string_new("Teacher's plan: ");
  if (total)
    g_string_append_printf(text, "%d minute%s, ", total, total == 1 ? "" : "s");
  g_autofree char *name = g_path_get_basename(source->name);
  g_string_append_printf(text,
                         "%u step%s. To run it, type “lastpeg lesson %s”.\n"
                         "Steps are numbered as on the screen. Questions are bold, and shaded "
                         "notes are never projected.",
                         steps, steps == 1 ? "" : "s", name);
  return g_string_free(text, false);
}

Flow add_overview(Document *document, const Source *source, const GArray *parts,
                  const GArray *inserts, GArray *blanks) {
  Part last = g_array_index(parts, Part, parts->len - 1);
  int total = last.start + last.minutes;
  Table table = {document, document_add_page(document), blanks};
  flow_title(&table.flow, source->script->title);
  g_autofree char *words = introduction(source, total);
  flow_write(&table.flow, CELL, words);
  add_timetable(&table, source->script, parts, total);
  add_inserts(&table, inserts, false);
  add_inserts(&table, inserts, true);
  add_keys(&table, source->script);
  flow_take(&table.flow, TABLE_GAP);
  return table.flow;
}
