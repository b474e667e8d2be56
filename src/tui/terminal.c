#include "tui/terminal.h"

#include "base/text.h"
#include "system/wake.h"

#include <curses.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static SCREEN *screen;
static FILE *keyboard;
static bool coloured, has_modes, has_direct_colour;
static int pairs[HUES][HUES]; /* by front and back; 0 until it is first needed */
static int pairs_made;

/* Reports of mouse drags, in the form with no limit on columns, and marks around pasted text. */
static void set_modes(bool on) {
  if (has_modes)
    fputs(on ? "\033[?1002h\033[?1006h\033[?2004h" : "\033[?2004l\033[?1006l\033[?1002l", stdout);
  fflush(stdout);
}

/* Blue, orange and green stay apart under the common kinds of colour blindness, and each of these
 * has a contrast of at least 3.5 to 1 on both black and white. With eight colours, blue is too dark
 * on black and yellow too pale on white. */
static void choose_colours(void) {
  static const struct {
    int of_256, direct, of_8;
  } palette[INKS] = {
      [INK_FAINT] = {244, 0x808080, -1},           [INK_A] = {33, 0x0087ff, COLOR_CYAN},
      [INK_B] = {166, 0xd75f00, COLOR_RED},        [INK_C] = {29, 0x00875f, -1},
      [INK_MARK] = {163, 0xd700af, COLOR_MAGENTA}, [INK_GOOD] = {29, 0x00875f, COLOR_GREEN},
      [INK_BAD] = {197, 0xff005f, COLOR_RED}};
  coloured =
      has_colors() && start_color() == OK && use_default_colors() == OK && COLOR_PAIRS >= INKS;
  if (!coloured)
    return;
  has_direct_colour = tigetflag("RGB") > 0;
  for (int ink = INK_FAINT; ink < INKS; ink++) {
    int colour = palette[ink].of_8;
    if (has_direct_colour)
      colour = palette[ink].direct;
    else if (COLORS >= 256)
      colour = palette[ink].of_256;
    init_extended_pair(ink, colour, -1);
  }
}

bool terminal_has_hues(void) {
  return coloured && COLORS >= 256 && COLOR_PAIRS >= INKS + HUES * HUES;
}

static int colour_of(Hue hue) {
  return has_direct_colour && hue != HUE_NONE ? hue_rgb(hue) : hue_number(hue);
}

static int pair_of(Cell cell) {
  if (cell.front == HUE_NONE)
    return coloured ? cell.style & INK_MASK : 0;
  int *pair = &pairs[cell.front][cell.back];
  if (!*pair) {
    *pair = INKS + pairs_made++;
    init_extended_pair(*pair, colour_of(cell.front), colour_of(cell.back));
  }
  return *pair;
}

/* Otherwise Ctrl-S freezes the screen, a pasted CRLF becomes two line ends, and on the BSDs Ctrl-Y
 * suspends. */
static void pass_keys_untouched(void) {
  struct termios modes;
  if (tcgetattr(terminal_descriptor(), &modes) != 0)
    return;
  modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
  modes.c_lflag &= ~(tcflag_t)IEXTEN;
  tcsetattr(terminal_descriptor(), TCSANOW, &modes);
  def_prog_mode();
}

static bool no_terminal(const char *why, GError **error) {
  return fail(error, "%s; use \"lastpeg shell\" to play a line at a time", why);
}

/* When the game came through a pipe, the keys still come from the terminal. */
bool terminal_check(GError **error) {
  if (!keyboard && isatty(STDOUT_FILENO))
    keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
  return keyboard || no_terminal("there is no terminal to draw on", error);
}

int terminal_descriptor(void) {
  return fileno(keyboard);
}

bool terminal_open(bool colour, GError **error) {
  /* Exported LINES and COLUMNS would otherwise fix the size. */
  use_env(false);
  use_tioctl(true);
  screen = newterm(NULL, stdout, keyboard);
  const char *move = screen ? tigetstr("cup") : NULL;
  if (!move) {
    terminal_close();
    return no_terminal("this terminal (see TERM) is unknown or cannot move its cursor", error);
  }
  /* Until the screen has been left and entered once, ncurses writes at each move of the cursor. A
   * frame would then go out in hundreds of pieces, and be seen half drawn. */
  endwin();
  refresh();
  cbreak();
  noecho();
  nonl();
  keypad(stdscr, true);
  /* A key that is waiting must not cut a repaint short. */
  typeahead(-1);
  pass_keys_untouched();
  if (colour)
    choose_colours();
  has_modes = g_str_has_prefix(move, "\033[");
  set_modes(true);
  return true;
}

static void give_back(void) {
  if (isendwin())
    return;
  set_modes(false);
  endwin();
}

void terminal_close(void) {
  if (!screen)
    return;
  give_back();
  delscreen(g_steal_pointer(&screen));
}

void terminal_size(int *width, int *height) {
  getmaxyx(stdscr, *height, *width);
}

void terminal_resize(void) {
  struct winsize size;
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
    resize_term(size.ws_row, size.ws_col);
  clearok(curscr, true);
}

void terminal_suspend(void) {
  give_back();
  wake_suspend();
  if (wake_is_ending())
    return;
  /* In the background this stops the process again, before anything is drawn. */
  reset_prog_mode();
  terminal_resize();
  refresh();
  set_modes(true);
}

/* A full block leaves seams in many fonts, and an inverse space never does. */
static bool is_solid(Cell cell) {
  return cell.glyph == U'█';
}

static attr_t attributes_of(Cell cell) {
  int ink = cell.style & INK_MASK;
  /* With eight colours bold also means pale, which is lost on a light background. */
  bool bold_is_pale = coloured && COLORS < 256 && (ink == INK_A || ink == INK_GOOD);
  bool has_grey = coloured && COLORS >= 256;
  attr_t attributes = A_NORMAL;
  if (cell.style & BOLD && !is_solid(cell) && !bold_is_pale)
    attributes |= A_BOLD;
  if (cell.style & INVERSE || is_solid(cell))
    attributes |= A_REVERSE;
  if (ink == INK_FAINT && !has_grey)
    attributes |= A_DIM;
  return attributes;
}

/* If the C library gives a glyph another width, it would shift the rest of the row. */
static bool is_showable(gunichar glyph) {
  return glyph < 0x80 || wcwidth((wchar_t)glyph) == glyph_width(glyph);
}

static wchar_t character_of(Cell cell, bool ascii) {
  if (is_solid(cell))
    return L' ';
  if (ascii)
    return (wchar_t)text_ascii(cell.glyph);
  return cell.glyph && is_showable(cell.glyph) ? (wchar_t)cell.glyph : L'?';
}

static cchar_t terminal_cell(const Canvas *canvas, Cell cell) {
  wchar_t text[1 + MOST_MARKS_ON_GLYPH + 1] = {character_of(cell, canvas->ascii)};
  size_t length = 1;
  for (const gunichar *mark = canvas_marks(canvas, cell); *mark; mark++)
    if (is_showable(*mark))
      text[length++] = (wchar_t)*mark;
  cchar_t made;
  setcchar(&made, text, attributes_of(cell), (short)pair_of(cell), NULL);
  return made;
}

/* `row` is room for a row of the canvas. */
static void paint_row(const Canvas *canvas, int y, cchar_t *row) {
  const Cell *cells = &canvas->cells[y * canvas->width];
  int count = 0;
  for (int x = 0; x < canvas->width; x++) {
    bool is_covered = !cells[x].glyph && is_showable(cells[x - 1].glyph);
    if (is_covered)
      continue;
    bool repeats = x > 0 && memcmp(&cells[x], &cells[x - 1], sizeof(Cell)) == 0;
    row[count] = repeats ? row[count - 1] : terminal_cell(canvas, cells[x]);
    count++;
  }
  mvadd_wchnstr(y, 0, row, count);
}

void terminal_paint(const Canvas *canvas, int cursor_column) {
  g_autofree cchar_t *row = g_new(cchar_t, canvas->width);
  erase();
  for (int y = 0; y < canvas->height; y++)
    paint_row(canvas, y, row);
  curs_set(cursor_column >= 0);
  move(canvas->height - 1, MAX(cursor_column, 0));
  refresh();
}
