/* The manual, held against the program. */
#include "session/dispatch.h"
#include "support/play.h"

static char *page_text(const char *name) {
  g_autofree char *path = source_path(name), *source = read_file(path);
  GString *text = g_string_new(source);
  g_string_replace(text, "\\&", "", 0);
  g_string_replace(text, "\\e", "\\", 0);
  return g_string_free(text, false);
}

TEST(the_manual_lists_exactly_the_commands) {
  g_autofree char *manual = page_text("man/lastpeg.6");
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  g_autoptr(GArray) entries = dispatch_entries(session);
  g_autoptr(GString) rest = g_string_new(manual);
  for (guint i = 0; i < entries->len; i++) {
    g_autofree char *usage = command_usage(g_array_index(entries, CommandEntry, i).command);
    g_autofree char *entry = g_strdup_printf(".It Ic \"%s\"\n", usage);
    g_assert_cmpstr(strstr(manual, entry) ? entry : "(not in the manual)", ==, entry);
    g_string_replace(rest, entry, "", 0);
  }
  g_assert_cmpstr(strstr(rest->str, "\n.It Ic \""), ==, NULL);
}

static void assert_facts_are_listed(const char *start, const char *section) {
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  g_autofree char *lines = g_strdup_printf("new %s\nstatus", start);
  g_auto(GStrv) facts = g_strsplit(obey(session, lines), "\n", -1);
  g_assert_cmpuint(g_strv_length(facts), >, 3);
  for (GStrv line = facts; *line && **line; line++) {
    g_autofree char *entry = g_strdup_printf("(Li|,) %.*s\\s", (int)strcspn(*line, ":"), *line);
    g_assert_cmpstr(g_regex_match_simple(entry, section, 0, 0) ? entry : "(not listed)", ==, entry);
  }
}

TEST(the_manual_lists_every_fact) {
  g_autofree char *manual = page_text("man/lastpeg-files.5");
  const char *section = strstr(manual, ".Sh FACTS");
  assert_facts_are_listed("1", section);
  assert_facts_are_listed("soldiers 2", section);
  assert_facts_are_listed("average 5", section);
  for (const GameKind *const *kind = CATALOGUE.kinds; *kind; kind++)
    if ((*kind)->start)
      assert_facts_are_listed((*kind)->example, section);
}

/* Entries such as "k = cursor up" stand two or more blanks apart. */
static void add_keys_on_line(const char *line, const char *mode, GPtrArray *keys) {
  g_auto(GStrv) entries = g_regex_split_simple("  +", line, 0, 0);
  for (GStrv entry = entries; *entry; entry++)
    g_ptr_array_add(keys, g_strdup_printf("%s/%s", mode, *entry));
}

/* Under KEYS, each display holds for the mode that is named on the line before it, if any. */
static GPtrArray *keys_in_manual(void) {
  g_autofree char *manual = page_text("man/lastpeg.6");
  g_auto(GStrv) lines = g_strsplit(strstr(manual, ".Sh KEYS"), "\n", -1);
  GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
  for (GStrv line = lines + 1; !g_str_has_prefix(*line, ".Sh"); line++) {
    if (!g_str_has_prefix(*line, ".Bd"))
      continue;
    const char *before = line[-1];
    g_autofree char *mode = scan_word(&before, ".li") ? scan_token(&before) : g_strdup("");
    for (line++; !g_str_equal(*line, ".Ed"); line++)
      add_keys_on_line(*line, mode, keys);
  }
  return keys;
}

TEST(the_manual_lists_exactly_the_keys) {
  g_autoptr(GPtrArray) listed = keys_in_manual();
  g_autoptr(Session) session = session_new(&CATALOGUE, IN_SHELL);
  const GArray *bindings = keymap_bindings(session->keymap);
  for (guint i = 0; i < bindings->len; i++) {
    Binding binding = g_array_index(bindings, Binding, i);
    g_autofree char *entry =
        g_strdup_printf("%s/%s = %s", binding.mode, binding.key, binding.command);
    guint index;
    if (g_ptr_array_find_with_equal_func(listed, entry, g_str_equal, &index))
      g_ptr_array_remove_index(listed, index);
    else
      g_assert_cmpstr(entry, ==, "(in the manual)");
  }
  for (guint i = 0; i < listed->len; i++)
    g_assert_cmpstr(listed->pdata[i], ==, "(bound)");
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
