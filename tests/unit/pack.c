#include "handouts/pack/pack.h"
#include "support/play.h"
#include "system/data.h"

static const atomic_bool NEVER = false;

static Document *pack_on(Paper paper, const char *name) {
  g_autoptr(GError) error = NULL;
  Document *pack = pack_of_lesson(&CATALOGUE, name, (PackOptions){paper, true}, &NEVER, &error);
  g_assert_no_error(error);
  return pack;
}

static Document *pack_of_text(const char *lesson) {
  write_file("my.lesson", lesson);
  return pack_on(PAPER_A4, "my.lesson");
}

/* Each line of text in the order drawn, between bars. Pages count from 1. */
static char *words_on(const Document *pack, guint number) {
  g_assert_cmpuint(number, <=, pack->pages->len);
  const Drawing *page = pack->pages->pdata[number - 1];
  GString *words = g_string_new("|");
  for (guint i = 0; i < page->marks->len; i++)
    if (drawing_mark(page, i)->kind == MARK_TEXT)
      g_string_append_printf(words, "%s|", drawing_mark(page, i)->text.line);
  return g_string_free(words, false);
}

/* The first that has it, or 0. */
static guint page_with(const Document *pack, const char *part) {
  for (guint number = 1; number <= pack->pages->len; number++) {
    g_autofree char *words = words_on(pack, number);
    if (strstr(words, part))
      return number;
  }
  return 0;
}

static int pegs_on_first_page(const Document *pack) {
  const Drawing *page = pack->pages->pdata[0];
  int count = 0;
  for (guint i = 0; i < page->marks->len; i++)
    count += drawing_mark(page, i)->kind == MARK_DISC && drawing_mark(page, i)->is_piece;
  return count;
}

/* A <#> in `line` becomes its number. */
static char *repeated(const char *first, const char *line, int count) {
  GString *text = g_string_new(first);
  for (int i = 1; i <= count; i++) {
    g_autoptr(GString) own = g_string_new(line);
    g_autofree char *number = g_strdup_printf("%d", i);
    g_string_replace(own, "<#>", number, 0);
    g_string_append(text, own->str);
  }
  return g_string_free(text, false);
}

static void assert_within_margins(const Document *pack) {
  const double slack = 0.5;
  PaperBox room = document_room(pack);
  for (guint i = 0; i < pack->pages->len; i++) {
    const Drawing *page = pack->pages->pdata[i];
    for (guint j = 0; j < page->marks->len; j++) {
      const Mark *mark = drawing_mark(page, j);
      PaperPoint at = mark->kind == MARK_PATH ? mark->path.points[0] : mark->at;
      double right = at.x;
      if (mark->kind == MARK_TEXT && mark->text.style.align == ALIGN_LEFT)
        right += typeset_width(mark->text.line, mark->text.style);
      g_assert_cmpfloat(at.x, >, room.x - slack);
      g_assert_cmpfloat(right, <, room.x + room.width + slack);
      g_assert_cmpfloat(at.y, <, room.y + room.height + slack);
    }
  }
}

TEST(every_lesson_fits_both_papers) {
  for (const DataFile *file = DATA_FILES; file->name; file++) {
    if (!g_str_equal(file->folder, "lessons"))
      continue;
    g_autoptr(Document) a4 = pack_on(PAPER_A4, file->name);
    g_autoptr(Document) letter = pack_on(PAPER_LETTER, file->name);
    assert_within_margins(a4);
    assert_within_margins(letter);
  }
}

TEST(the_class_has_its_plan_sheets_homework_and_keys_in_order) {
  static const char *const openings[] = {"|Playing mat|",
                                         "|Can one peg be left?|",
                                         "|Number the triples|",
                                         "|Homework|Name|",
                                         "|Homework (answers)|",
                                         "|Can one peg be left? (answers)|",
                                         "|Number the triples (answers)|"};
  g_autoptr(Document) pack = pack_on(PAPER_A4, "class");
  guint plan = pack->pages->len - G_N_ELEMENTS(openings);
  g_assert_cmpuint(plan, <=, 8);
  for (guint i = 0; i < G_N_ELEMENTS(openings); i++) {
    g_autofree char *words = words_on(pack, plan + i + 1);
    g_assert_true(g_str_has_prefix(words, openings[i]));
  }
  g_assert_cmpuint(page_with(pack, "No. It is five rows"), ==, plan + 5);
  g_assert_cmpuint(page_with(pack, "All three flip together"), ==, plan + 6);
}

TEST(the_first_page_adds_up_minutes_and_gives_page_numbers) {
  g_autoptr(Document) pack =
      pack_of_text("# T\n## One\n@minutes 3\nA\n@reveal\n@minutes 4\nB\n## Two\n@minutes 5\nC\n"
                   "@sheet mat\n@sheet mat\n@homework Why?\n@key Because.\n");
  g_autofree char *words = words_on(pack, 1);
  assert_contains(words, "12 minutes, 3 steps");
  assert_contains(words, "|One|0|7|1–2|Two|7|5|3|");
  assert_contains(words, "|Playing mat|3|Homework|");
  assert_contains(words, "|5 min, from minute 7|");
  g_assert_true(g_str_has_suffix(words, "|2|3|4|"));
  g_assert_cmpuint(pack->pages->len, ==, 4);
  g_assert_cmpuint(page_with(pack, "Because."), ==, 4);
}

TEST(the_keys_on_the_first_page_are_bound_as_it_says) {
  static const char *const keys[][2] = {{"|PageDown|Go on", "bind lesson/PageDown next\n"},
                                        {"|PageUp|Go back", "bind lesson/PageUp previous\n"},
                                        {"|P|Make it large", "bind P projector\n"},
                                        {"|g|Go to any", "bind lesson/g contents\n"},
                                        {"|R|Put the", "bind lesson/R again\n"},
                                        {"|L|Leave", "bind lesson/L leave\n"},
                                        {"|W|Start or stop", "bind W timer\n"},
                                        {"|p|Check", "bind p predict\n"},
                                        {"|E|Enter", "bind lesson/E result\n"},
                                        {"|N|Set up", "bind lesson/N prompt new\n"}};
  g_autoptr(Document) pack = pack_on(PAPER_A4, "class"), plain = pack_on(PAPER_A4, "tutorial");
  g_autofree char *path = source_path("data/keys.txt"), *bindings = read_file(path);
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_assert_cmpuint(page_with(pack, keys[i][0]), ==, 1);
    assert_contains(bindings, keys[i][1]);
  }
  g_assert_cmpuint(page_with(plain, "timer"), ==, 0);
}

TEST(a_step_has_its_counts_words_and_notes) {
  g_autoptr(Document) pack = pack_of_text(
      "## S\n> new 4\n> parities off\n@label (0,0) here\n- first\n- second\n@ask Then?\n"
      "@predict {colours} | none\n@note Wait.\n@expect This.\n@mistake That.\n"
      "@reveal\n> (1,0) -> (-1,0)\n> parities on\nSo.\n");
  g_autofree char *words = words_on(pack, 1);
  assert_contains(words, "|here|A|6|B|5|C|5|• |first|• |second|Then?|Do|Wait.|Expect|This.|"
                         "Accepts|“5 4 6” or “none”|Mistake|That.|");
  assert_contains(words, "|A|5|ODD|B|4|even|C|6|even|So.|");
}

TEST(a_short_line_is_drawn_jump_by_jump_and_a_long_one_by_its_ends) {
  g_autoptr(Document) few = pack_of_text("## S\n> new 2\n> plan off\n> construct\n@pace jump\nA\n");
  g_assert_cmpint(pegs_on_first_page(few), ==, 4 + 3 + 2 + 1);
  g_autoptr(Document) many =
      pack_of_text("## S\n> new 5\n> plan off\n> construct\n> autoplay\nA\n");
  g_assert_cmpint(pegs_on_first_page(many), ==, 25 + 1);
  g_assert_cmpuint(page_with(many, "24 jumps are played."), ==, 1);
}

TEST(a_map_is_all_bars_and_has_only_numbers_that_can_be_read) {
  g_autoptr(Document) small = pack_of_text("## S\n> new 4\n@show map\n@pace triple\nA\n");
  g_assert_cmpint(pegs_on_first_page(small), ==, 1);
  g_autoptr(Document) middling = pack_of_text("## S\n> new 8\n@show map\nA\n");
  g_assert_cmpuint(page_with(middling, "|21|"), ==, 1);
  g_autoptr(Document) large = pack_of_text("## S\n> new 20\n> fit\n@show map\nA\n");
  g_assert_cmpuint(page_with(large, "|21|"), ==, 0);
}

TEST(side_games_show_their_text) {
  g_autoptr(Document) vieta = pack_on(PAPER_A4, "vieta"), nim = pack_on(PAPER_A4, "nim");
  g_assert_cmpuint(page_with(vieta, "ab + 1 = 6481"), ==, 1);
  g_assert_cmpuint(page_with(nim, "|XOR  "), >, 0);
}

TEST(only_a_step_longer_than_a_page_is_split) {
  enum { STEPS = 30, ITEMS = 150 };
  g_autofree char *steps =
      repeated("", "## S\n@slide\nfirst <#>\n- a\n- b\n- c\n- d\n@note last <#>\n", STEPS);
  g_autofree char *text = repeated(steps, "- item <#>\n", ITEMS);
  g_autoptr(Document) pack = pack_of_text(text);
  assert_within_margins(pack);
  for (int i = 1; i < STEPS; i++) {
    g_autofree char *first = g_strdup_printf("|first %d|", i),
                    *last = g_strdup_printf("|last %d|", i);
    g_assert_cmpuint(page_with(pack, first), >, 0);
    g_assert_cmpuint(page_with(pack, first), ==, page_with(pack, last));
  }
  g_assert_cmpuint(page_with(pack, "|item 150|"), >, page_with(pack, "|item 1|"));
}

TEST(a_line_from_right_to_left_keeps_its_direction) {
  g_autoptr(Document) pack = pack_of_text("## S\nשלום.\n");
  g_assert_cmpuint(page_with(pack, "|\u202Bשלום.\u202C|"), ==, 1);
}

TEST(the_pupils_board_has_no_colours) {
  g_autoptr(Document) pack = pack_of_text("## S\nA\n@homework Why?\n@picture 2\n@key So.\n");
  g_autofree char *sheet = words_on(pack, 2), *key = words_on(pack, 3);
  assert_lacks(sheet, "|B|");
  assert_contains(key, "|B|");
}

TEST(only_the_key_to_a_block_that_is_won_has_its_map) {
  g_autoptr(Document) won = pack_of_text("## S\nA\n@homework Why?\n@picture 7\n@key So.\n");
  g_assert_cmpuint(page_with(won, "|16|"), ==, 3);
  g_autoptr(Document) lost = pack_of_text("## S\nA\n@homework Why?\n@picture 9\n@key So.\n");
  g_assert_cmpuint(page_with(lost, "|16|"), ==, 0);
}

static void assert_refused(const char *lesson, const char *message) {
  write_file("my.lesson", lesson);
  assert_script("lastpeg export lesson my.lesson --output my.pdf", 2, message);
  g_assert_false(g_file_test("my.pdf", G_FILE_TEST_EXISTS));
}

TEST(what_cannot_be_printed_is_blamed_on_its_line) {
  assert_refused("## S\nA\n@sheet parity 30\n", "my.lesson:3: the board is 30 by 30");
  assert_refused("## S\nA\n@sheet triples english\n", "my.lesson:3: a sheet of triples needs");
  assert_refused("## S\nA\n@sheet parity nim 3 5\n", "my.lesson:3: only a board of pegs");
  assert_refused("## S\nA\n@homework Q\n@picture 21\n", "my.lesson:4: the board is 21 by 21");
}

TEST(limits_are_named) {
  g_autofree char *steps = repeated("", "## S\n> new 3\nA\n", 600),
                  *sheets = repeated("## S\nA\n", "@sheet parity <#>\n", 11),
                  *words = repeated("## S\n", "many words, over and over\n", 1000),
                  *pegs = repeated("", "## S\n> new 60\n> fit\nA\n", 100);
  assert_refused(steps, "over the limit of 60 pages");
  assert_refused(sheets, "my.lesson:13: over the limit of 10 sheets");
  assert_refused(words, "my.lesson:1: this step's words are over the limit");
  assert_refused(pegs, "the pictures are over the limit");
}

TEST(the_subcommand_writes_a_pdf_in_which_text_stays_text) {
  write_file("my first.lesson", "# Урок <b>\n## S\n\\input{x1} &amp; %s αβγ\n@sheet parity 3\n");
  assert_script("lastpeg export lesson 'my first.lesson' --paper letter --output my.pdf", 0, "");
  assert_script("pdfinfo my.pdf", 0, "612 x 792");
  assert_script("pdftotext my.pdf -", 0, "Урок <b>");
  assert_script("pdftotext my.pdf -", 0, "\\input{x1} &amp; %s αβγ");
  assert_script("lastpeg export lesson nim --output my.pdf", 2, "--force");
  assert_script("lastpeg export lesson my first.lesson --format pdf --no-colours | pdftotext - -",
                0, "Counters on the board");
}

TEST(wrong_calls_are_explained) {
  assert_script("lastpeg export lesson --format pdf", 2, "usage: lastpeg export lesson");
  assert_script("lastpeg export lesson class", 2, "pdf, to print, or html");
  assert_script("lastpeg export lesson class --output a.svg", 2, "pdf, to print, or html");
  assert_script("lastpeg export lesson class --format pdf --map", 2, "--map does not go");
  assert_script("lastpeg export lesson class --format html --paper a4", 2, "--paper does not go");
  assert_script("lastpeg export lesson nowhere --format pdf", 2, "no such lesson");
  assert_script("echo export lesson class | lastpeg shell", 1, "lastpeg export lesson NAME");
  write_file("lesson", "start 2\n");
  assert_script("lastpeg export lesson --format text", 0, "oo");
}
