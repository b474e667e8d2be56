#include "tui/terminal.h"

#include "base/text.h"
#include "base/wake.h"

#include <curses.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static SCREEN *screen;
static FILE *keyboard;
static bool coloured, has_modes;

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
  bool is_direct = tigetflag("RGB") > 0;
  for (int ink = INK_FAINT; coloured && ink < INKS; ink++)
    init_extended_pair(ink,
                       is_direct       ? palette[ink].direct
                       : COLORS >= 256 ? palette[ink].of_256
                                       : palette[ink].of_8,
                       -1);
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
    keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "re");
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

static cchar_t terminal_cell(Cell cell, bool ascii) {
  int ink = (int)(cell.style & INK_MASK);
  /* A full block leaves seams in many fonts, and an inverse space never does. */
  bool is_solid = cell.glyph == U'█';
  /* With eight colours bold also means pale, which is lost on a light background. */
  bool is_bold = cell.style & BOLD && !is_solid &&
                 !(coloured && COLORS < 256 && (ink == INK_A || ink == INK_GOOD));
  attr_t attributes = (is_bold ? A_BOLD : 0) | (cell.style & INVERSE || is_solid ? A_REVERSE : 0) |
                      (ink == INK_FAINT && !(coloured && COLORS >= 256) ? A_DIM : 0);
  wchar_t text[] = {is_solid ? L' '
                    : ascii  ? (wchar_t)text_ascii(cell.glyph)
                             : (wchar_t)cell.glyph,
                    0};
  if (text[0] >= 0x80 && wcwidth(text[0]) != glyph_width(cell.glyph))
    text[0] = L'?';
  cchar_t made;
  setcchar(&made, text, attributes, (short)(coloured ? ink : 0), NULL);
  return made;
}

void terminal_paint(const Canvas *canvas, int cursor_column) {
  g_autofree cchar_t *row = g_new(cchar_t, canvas->width);
  erase();
  for (int y = 0; y < canvas->height; y++) {
    int count = 0;
    Cell before = {0};
    for (const Cell *cell = &canvas->cells[y * canvas->width], *end = cell + canvas->width;
         cell < end; before = *cell++)
      if (cell->glyph) {
        row[count] = cell->glyph == before.glyph && cell->style == before.style
                         ? row[count - 1]
                         : terminal_cell(*cell, canvas->ascii);
        count++;
      }
    mvadd_wchnstr(y, 0, row, count);
  }
  curs_set(cursor_column >= 0);
  move(canvas->height - 1, MAX(cursor_column, 0));
  refresh();
}
