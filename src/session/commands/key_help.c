#include "session/commands/key_help.h"

#include "session/dispatch.h"
#include "system/data.h"

#include <string.h>

#define SHIFT "Shift-"

static const char *short_name(const char *key) {
  static const char *const names[][2] = {{"Up", "↑"},
                                         {"Down", "↓"},
                                         {"Left", "←"},
                                         {"Right", "→"},
                                         {"Shift-Up", "Shift-↑"},
                                         {"Shift-Down", "Shift-↓"},
                                         {"Shift-Left", "Shift-←"},
                                         {"Shift-Right", "Shift-→"},
                                         {"Backspace", "Bksp"},
                                         {"PageUp", "PgUp"},
                                         {"PageDown", "PgDn"}};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_str_equal(key, names[i][0]))
      return names[i][1];
  return key;
}

/* Shifted keys share one "Shift-". */
static void append_key(GString *keys, const char *key) {
  const char *name = short_name(key);
  if (g_str_has_prefix(keys->str, SHIFT) && g_str_has_prefix(name, SHIFT))
    g_string_append(keys, name + strlen(SHIFT));
  else
    g_string_append_printf(keys, "%s%s", keys->len ? " " : "", name);
}

static bool holds_here(const Session *session, const char *condition) {
  const GameKind *kind = session->game->kind;
  const struct {
    const char *name;
    bool holds;
  } conditions[] = {{kind->name, true},
                    {session->lesson ? LESSON_MODE : "no-" LESSON_MODE, true},
                    {"side", kind->start != NULL},
                    {"two", kind->turn != NULL}};
  for (size_t i = 0; i < G_N_ELEMENTS(conditions); i++)
    if (g_str_equal(conditions[i].name, condition))
      return conditions[i].holds;
  return false;
}

static bool any_holds_here(const Session *session, const char *conditions) {
  g_auto(GStrv) each = g_strsplit(conditions, " ", -1);
  for (GStrv condition = each; *condition; condition++)
    if (holds_here(session, *condition))
      return true;
  return false;
}

/* The file, as it reads for this game and these keys. */
typedef struct {
  const Session *session;
  Page *page;
  char *heading;         /* until a row has been put under it */
  GHashTable *described; /* the command lines that any row names */
  GHashTable *working;   /* those that a row for here names */
} KeySheet;

static void sheet_clear(KeySheet *sheet) {
  g_free(sheet->heading);
  g_hash_table_unref(sheet->described);
  g_hash_table_unref(sheet->working);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KeySheet, sheet_clear)

static void begin_section(KeySheet *sheet, const char *heading) {
  g_free(sheet->heading);
  sheet->heading = g_strdup(heading);
}

static void add_row(KeySheet *sheet, const char *keys, const char *words) {
  if (sheet->heading)
    page_add_heading(sheet->page, sheet->heading);
  begin_section(sheet, NULL);
  page_add(sheet->page, INK_PLAIN, "%s", words);
  page_set_label(sheet->page, keys);
}

static void append_words(GString *text, const char *separator, const char *words) {
  if (*words)
    g_string_append_printf(text, "%s%s", text->len ? separator : "", words);
}

static void read_row(KeySheet *sheet, const char *row, bool applies) {
  Context context = core_context(sheet->session);
  g_autoptr(GString) keys = g_string_new(""), text = g_string_new("");
  g_auto(GStrv) parts = g_strsplit(row, "|", -1);
  for (GStrv part = parts; *part; part++) {
    g_auto(GStrv) sides = g_strsplit(*part, "=", 2);
    const char *line = g_strstrip(sides[0]);
    if (!sides[1]) {
      append_words(text, " ", line);
      continue;
    }
    g_hash_table_add(sheet->described, g_strdup(line));
    bool is_new = applies && g_hash_table_add(sheet->working, g_strdup(line));
    const char *key = is_new ? keymap_key(context.keymap, context.modes, line) : NULL;
    if (key) {
      append_key(keys, key);
      append_words(text, ", ", g_strstrip(sides[1]));
    }
  }
  if (keys->len)
    add_row(sheet, keys->str, text->str);
}

static KeySheet read_sheet(const Session *session, Page *page) {
  KeySheet sheet = {session, page, NULL,
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  g_autoptr(Reader) reader = data_reader(data_find("data", "key-help"));
  bool applies = true;
  for (const char *line = reader_next(reader); line; line = reader_next(reader)) {
    if (scan_char(&line, '#')) {
      begin_section(&sheet, skip_blanks(line));
      applies = true;
    } else if (g_str_has_prefix(line, "@in ")) {
      applies = any_holds_here(session, line + strlen("@in "));
    } else if (!at_end(line)) {
      read_row(&sheet, line, applies);
    }
  }
  return sheet;
}

/* A line that the file does not know is trusted, unless it belongs to another game. */
static bool works_here(const KeySheet *sheet, const Binding *binding) {
  const Session *session = sheet->session;
  const char *line = binding->command;
  if (keymap_command(session->keymap, core_context(session).modes, binding->key) != line)
    return false;
  if (g_hash_table_contains(sheet->described, line))
    return g_hash_table_contains(sheet->working, line);
  const GameKind *owner = dispatch_find(session, &line).owner;
  return !owner || owner == session->game->kind;
}

/* The rows show one key for each command, which is enough for the usual second keys such as hjkl.
 */
static bool needs_own_row(const KeySheet *sheet, const Binding *binding) {
  Context context = core_context(sheet->session);
  bool is_first = keymap_key(context.keymap, context.modes, binding->command) == binding->key;
  if (is_first)
    return !g_hash_table_contains(sheet->described, binding->command);
  return !binding->is_default;
}

void key_help_fill(Page *page, const Session *session) {
  g_auto(KeySheet) sheet = read_sheet(session, page);
  begin_section(&sheet, "Other keys");
  const GArray *bindings = keymap_bindings(session->keymap);
  for (guint i = 0; i < bindings->len; i++) {
    const Binding *binding = &g_array_index(bindings, Binding, i);
    if (works_here(&sheet, binding) && needs_own_row(&sheet, binding))
      add_row(&sheet, short_name(binding->key), binding->command);
  }
}

static void free_keys(void *keys) {
  g_string_free(keys, true);
}

GHashTable *key_help_keys_by_command(const Session *session) {
  g_autoptr(Page) rows = page_new(NULL);
  g_auto(KeySheet) sheet = read_sheet(session, rows);
  const GArray *bindings = keymap_bindings(session->keymap);
  GHashTable *keys = g_hash_table_new_full(NULL, NULL, NULL, free_keys);
  for (guint i = 0; i < bindings->len; i++) {
    const Binding *binding = &g_array_index(bindings, Binding, i);
    const char *line = binding->command;
    const Command *command = dispatch_find(session, &line).command;
    if (!command || !works_here(&sheet, binding))
      continue;
    if (!g_hash_table_contains(keys, command))
      g_hash_table_insert(keys, (void *)command, g_string_new(""));
    append_key(g_hash_table_lookup(keys, command), binding->key);
  }
  return keys;
}
