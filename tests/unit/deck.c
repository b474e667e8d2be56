/* A lesson as HTML slides. The file is well-formed XML but for its script, so no browser is needed
 * to see what each frame holds. */
#include "handouts/deck/deck.h"
#include "support/play.h"
#include "system/data.h"

static const atomic_bool NEVER = false;

static char *deck_named(const char *name) {
  GString *out = g_string_new("");
  g_autoptr(GError) error = NULL;
  deck_write(&CATALOGUE, name, out, &NEVER, &error);
  g_assert_no_error(error);
  return g_string_free(out, false);
}

static char *deck_of(const char *lesson) {
  write_file("my.lesson", lesson);
  return deck_named("my.lesson");
}

/* The first group of each match, with a blank after each but the last. Lasts until the next call.
 */
static const char *all(const char *text, const char *pattern) {
  static char *joined;
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    g_ptr_array_add(found, g_match_info_fetch(match, 1));
  g_ptr_array_add(found, NULL);
  g_free(joined);
  return joined = g_strjoinv(" ", (char **)found->pdata);
}

static void assert_well_formed(const char *deck) {
  g_autoptr(GString) markup = g_string_new(deck);
  g_assert_cmpuint(g_string_replace(markup, data_find("deck", "script")->text, "", 0), ==, 1);
  const GMarkupParser parser = {0};
  g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, NULL, NULL);
  g_autoptr(GError) error = NULL;
  if (g_markup_parse_context_parse(context, markup->str, -1, &error))
    g_markup_parse_context_end_parse(context, &error);
  g_assert_no_error(error);
}

TEST(every_lesson_is_one_small_file_that_refers_to_nothing) {
  for (const DataFile *file = DATA_FILES; file->name; file++) {
    if (!g_str_equal(file->folder, "lessons"))
      continue;
    g_autofree char *deck = deck_named(file->name);
    assert_well_formed(deck);
    g_assert_cmpuint(strlen(deck), <, 1 << 20);
    g_assert_cmpstr(all(deck, "(://|\\b(src|href)=|url\\(|@import|<link)"), ==, "");
    assert_contains(deck, "content=\"default-src 'none';");
  }
}

TEST(the_policy_names_the_script_by_its_hash) {
  g_autofree char *deck = deck_of("## a\nWords.");
  g_autofree char *wanted =
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, all(deck, "<script>(.*?)</script>"), -1);
  gsize length = 0;
  g_autofree guchar *hash = g_base64_decode(all(deck, "'sha256-(.*?)'"), &length);
  g_autoptr(GString) given = g_string_new("");
  for (gsize i = 0; i < length; i++)
    g_string_append_printf(given, "%02x", hash[i]);
  g_assert_cmpstr(given->str, ==, wanted);
}

TEST(the_authors_words_stay_text) {
  g_autofree char *deck = deck_of("# </title><x>\n## \"<x>\" & é\n> new 9\n@label (4,4) <x>&\n"
                                  "</script><x> { steps} שלום\n- <x>\n@ask </template><x>'?\n");
  assert_well_formed(deck);
  assert_lacks(deck, "<x>");
  assert_contains(deck, "<title>&lt;/title&gt;&lt;x&gt;</title>");
  assert_contains(deck, ">&quot;&lt;x&gt;&quot; &amp; é</h1>");
  assert_contains(deck, "&lt;x&gt;&amp;</text>");
  assert_contains(deck, "&lt;/script&gt;&lt;x&gt; { steps} שלום");
  g_autofree char *braces = deck_of("# {marks}\n## {script}\nWords.");
  assert_contains(braces, "<title>{marks}</title>");
  assert_contains(braces, ">{script}</h1>");
}

TEST(lists_are_lists_and_a_slide_has_no_board) {
  g_autofree char *deck = deck_of("## a\n@slide\nOne\\\ntwo\n\nThree\n- a\n- b\n1. c\n@ask Why?");
  g_autoptr(GString) words = g_string_new(all(deck, "<div class=\"prose\">(.*?)</section>"));
  g_string_replace(words, " dir=\"auto\"", "", 0);
  assert_contains(words->str, "<p>One<br/>two</p><p>Three</p><ul><li>a</li><li>b</li></ul>"
                              "<ol><li value=\"1\">c</li></ol><div class=\"question\"><p>Why?</p>");
  assert_lacks(words->str, "data-marks");
}

TEST(nothing_for_the_teacher_is_included) {
  g_autofree char *deck =
      deck_of("## a\n@minutes 7\n@show results\n@ask Well?\n@predict secret\n@note secret\n"
              "@expect secret\n@mistake secret\n@reveal\nSo.\n@homework secret\n@key secret\n");
  assert_lacks(deck, "secret");
  g_assert_cmpstr(all(deck, "<section (.*?)>"), ==,
                  "data-minutes=\"7\" data-results=\"\" data-minutes=\"0\" data-reveal=\"\"");
}

#define COUNTS "<b>(\\d+)</b>"

TEST(an_open_question_is_not_answered) {
  g_autofree char *asked = deck_of("## a\n> new 3\n> invariant on\n@ask Can it be won?\n");
  g_assert_cmpstr(all(asked, COUNTS), ==, "3 3 3");
  assert_lacks(asked, "ODD");
  assert_lacks(asked, "Goal");
  g_autofree char *told = deck_of("## a\n> new 3\n> invariant on\nIt cannot.\n");
  g_assert_cmpstr(all(told, COUNTS), ==, "3 3 3 1 0 0");
  g_assert_cmpstr(all(told, ">(ODD|even)<"), ==, "ODD ODD ODD ODD even even");

  g_autofree char *nim_asked = deck_of("## a\n> new nim 1 2\n> idea on\n@ask Who wins?\n");
  assert_lacks(nim_asked, "XOR");
  g_autofree char *nim_told = deck_of("## a\n> new nim 1 2\n> idea on\nThe mover.\n");
  assert_contains(nim_told, "XOR");
}

TEST(counts_have_their_history_in_any_colouring) {
  g_autofree char *usual = deck_of("## a\n> new 3\n> (1,0) -> (3,0)\nSo.");
  g_assert_cmpstr(all(usual, COUNTS), ==, "3 3 3 4 2 2");
  g_assert_cmpstr(all(usual, "<i>(.*?)</i>"), ==, "+1 -1 -1");
  g_autofree char *tried = deck_of("## a\n> new 3\n> try y mod 2\n> (1,0) -> (3,0)\nSo.");
  g_assert_cmpstr(all(tried, COUNTS), ==, "6 3 5 3");
  assert_contains(tried, "y mod 2</caption>");
  g_autofree char *hidden = deck_of("## a\n> new 3\n> counts off\nSo.");
  assert_lacks(hidden, "<table");
  assert_contains(hidden, ">B</text>");
}

TEST(each_jump_is_a_frame_that_comes_at_a_key_or_in_time) {
  g_autofree char *deck = deck_of("## a\n> new 4\n> construct\n@pace triple 2\n"
                                  "## b\n> speed 5\n> autoplay 2\n## c\n> new vieta 8 2\nText.");
  g_assert_cmpstr(all(deck, "data-arrival=\"(.*?)\""), ==,
                  "step key time time key time time step time time step");
  g_assert_cmpstr(all(deck, "(\\d+) pegs</li>"), ==, "16 15 14 13 12 11 10 10 9 8");
  assert_contains(deck, "data-seconds=\"0.2\"");
  assert_contains(deck, "The quotient is k = 4.");
}

/* Where the discs of the last frame stand. */
static char *last_pieces(const char *deck) {
  g_auto(GStrv) marks =
      g_strsplit(all(deck, "<template id=\"marks\"><svg>\n(.*?)</svg>"), "\n", -1);
  g_auto(GStrv) ranges = g_strsplit(all(deck, "^.*data-marks=\"(.*?)\""), " ", -1);
  g_autoptr(GString) shown = g_string_new("");
  for (GStrv range = ranges; *range; range++) {
    char *end = NULL;
    guint64 first = g_ascii_strtoull(*range, &end, 10);
    guint64 last = *end ? g_ascii_strtoull(end + 1, NULL, 10) : first;
    g_assert_cmpuint(last, <, g_strv_length(marks));
    for (guint64 i = first; i <= last; i++)
      g_string_append(shown, marks[i]);
  }
  return g_strdup(all(shown->str, "data-piece=\"([^\"]*)\"><circle"));
}

TEST(a_frame_names_its_marks_and_the_peg_that_slides) {
  g_autofree char *deck =
      deck_of("## a\n> new 3x1\n@frame (0,0) (3,0)\nBefore.\n@reveal\n> (1,0) -> (3,0)\nAfter.");
  g_autofree char *pieces = last_pieces(deck);
  g_assert_cmpstr(pieces, ==, "(0,0) (3,0)");
  assert_contains(deck, "data-from=\"(1,0)\" data-to=\"(3,0)\" data-shift=\"36.00 0.00\"");
  g_assert_cmpstr(all(deck, "data-piece=\"(\\(0,0\\))\"><circle"), ==, "(0,0)");
}

TEST(the_subcommand_writes_a_deck_or_nothing) {
  assert_script("lastpeg export lesson parity --output p.html && cat p.html", 0, "<!DOCTYPE html>");
  write_file("bad.lesson", "## a\n> nonsense\n");
  assert_script("lastpeg export lesson bad.lesson --output bad.html", 2, "bad.lesson:2");
  g_assert_false(g_file_test("bad.html", G_FILE_TEST_EXISTS));

  const atomic_bool cancelled = true;
  g_autoptr(GString) out = g_string_new("");
  g_assert_false(deck_write(&CATALOGUE, "class", out, &cancelled, NULL));
  g_assert_cmpuint(out->len, ==, 0);
}

TEST(mathematics_is_kept_on_one_line) {
  g_autofree char *deck = deck_of("## a\nWe have C 3, so n < 3 here.\n- not 1, 0, 0 yet");
  g_assert_cmpstr(all(deck, "<span class=\"phrase\">(.*?)</span>"), ==, "C 3, n &lt; 3 1, 0, 0");
}

TEST(a_task_says_where_it_is_played) {
  g_autofree char *task = deck_of("## a\n> new 2\nWin.\n@task pegs = 1\n"),
                  *plain = deck_of("## a\n> new 2\nLook.\n");
  assert_contains(task, "with counters, or in lastpeg");
  assert_lacks(plain, "with counters, or in lastpeg");
}
