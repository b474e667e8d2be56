/* The manual, held against the program. */
#include "support/play.h"

static char *page_text(const char *name) {
  g_autofree char *path = source_path(name), *source = read_file(path);
  GString *text = g_string_new(source);
  g_string_replace(text, "\\&", "", 0);
  g_string_replace(text, "\\e", "\\", 0);
  return g_string_free(text, false);
}

static int occurrences(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++)
    count++;
  return count;
}

static char *entry_for(const Command *row) {
  g_autofree char *arguments = row->choices
                                   ? g_strdup_printf(" [%s]", row->choices)
                                   : g_strconcat(row->synopsis ? " " : "", row->synopsis, NULL);
  return g_strdup_printf(".It Ic \"%s%s\"\n%s.\n", row->name, arguments, row->summary);
}

TEST(the_manual_lists_exactly_the_commands) {
  g_autofree char *manual = page_text("man/lastpeg.6");
  g_autoptr(GArray) groups = command_groups(&CATALOGUE);
  int count = 0;
  for (guint i = 0; i < groups->len; i++)
    for (const Command *row = g_array_index(groups, CommandGroup, i).rows; row->name;
         row++, count++) {
      g_autofree char *entry = entry_for(row);
      g_assert_cmpstr(strstr(manual, entry) ? entry : "(not in the manual)", ==, entry);
    }
  g_assert_cmpint(occurrences(manual, "\n.It Ic \""), ==, count);
}

TEST(the_manual_lists_exactly_the_keys) {
  g_autofree char *manual = page_text("man/lastpeg.6");
  g_autoptr(Session) session = session_new(&CATALOGUE, false);
  g_autoptr(GString) table = g_string_new(manual);
  while (g_string_replace(table, "  ", " ", 0)) {
  }
  g_string_replace(table, "\n", " ", 0);
  const GArray *bindings = keymap_bindings(session->keymap);
  for (guint i = 0; i < bindings->len; i++) {
    Binding binding = g_array_index(bindings, Binding, i);
    g_autofree char *entry = g_strdup_printf(" %s = %s ", binding.key, binding.command);
    g_assert_cmpstr(strstr(table->str, entry) ? entry : "(not in the manual)", ==, entry);
  }
}

/* A display after the comment `.\" file NAME` is written to that file. In any other, each line that
 * starts with "$ " is run, and the lines under it must be among what it prints. */
static int run_display(const char *before, GStrv *cursor) {
  g_autoptr(GString) text = g_string_new("");
  g_auto(Run) run = {0};
  int examples = 0;
  for (++*cursor; !g_str_equal(**cursor, ".Ed"); ++*cursor) {
    const char *line = **cursor;
    g_string_append_printf(text, "%s\n", line);
    if (g_str_has_prefix(line, "$ ")) {
      run_clear(&run);
      run = run_script(line + 2);
      g_assert_cmpstr(run.err, ==, "");
      examples++;
    } else if (run.out && !g_str_equal(line, "...")) {
      assert_contains(run.out, line);
    }
  }
  if (g_str_has_prefix(before, ".\\\" file "))
    write_file(before + strlen(".\\\" file "), text->str);
  return examples;
}

TEST(the_examples_run) {
  static const char *const pages[] = {"man/lastpeg.6", "man/lastpeg-files.5"};
  for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
    g_autofree char *text = page_text(pages[i]);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int examples = 0;
    for (GStrv line = lines + 1; *line; line++)
      if (g_str_has_prefix(*line, ".Bd -literal"))
        examples += run_display(line[-1], &line);
    g_assert_cmpint(examples, >=, 3);
  }
}
