#include "tui/events.h"

#include "shell/editor.h"

#include <curses.h>
#include <string.h>

enum {
  CODE_MOUSE = KEY_MAX + 1000,
  CODE_PASTE_BEGINS,
  CODE_PASTE_ENDS,
  SEQUENCE_MILLISECONDS = 50,
  ESCAPE = 27
};

static const struct {
  int code;
  wchar_t character;
  const char *name;
  const char *sequence; /* a common spelling that terminfo may not list */
} NAMED[] = {{KEY_UP, EDIT_UP, "Up", "\033[A"},
             {KEY_DOWN, EDIT_DOWN, "Down", "\033[B"},
             {KEY_RIGHT, EDIT_RIGHT, "Right", "\033[C"},
             {KEY_LEFT, EDIT_LEFT, "Left", "\033[D"},
             {KEY_SR, 0, "Shift-Up", "\033[1;2A"},
             {KEY_SF, 0, "Shift-Down", "\033[1;2B"},
             {KEY_SRIGHT, 0, "Shift-Right", "\033[1;2C"},
             {KEY_SLEFT, 0, "Shift-Left", "\033[1;2D"},
             {KEY_HOME, EDIT_HOME, "Home", "\033[1~"},
             {KEY_END, EDIT_END, "End", "\033[4~"},
             {KEY_DC, EDIT_DELETE, "Delete", "\033[3~"},
             {KEY_IC, 0, "Insert", "\033[2~"},
             {KEY_PPAGE, 0, "PageUp", "\033[5~"},
             {KEY_NPAGE, 0, "PageDown", "\033[6~"},
             {KEY_BTAB, 0, "Shift-Tab", "\033[Z"},
             {KEY_BACKSPACE, 0x7f, "Backspace", NULL},
             {0x7f, 0x7f, "Backspace", NULL},
             {'\b', 0x7f, "Backspace", NULL},
             {KEY_ENTER, '\n', "Enter", NULL},
             {'\r', '\n', "Enter", NULL},
             {'\n', '\n', "Enter", NULL},
             {'\t', '\t', "Tab", NULL},
             {' ', ' ', "Space", NULL},
             {';', ';', "Semicolon", NULL},
             {ESCAPE, ESCAPE, "Esc", NULL}};

static mbstate_t decoding;
static bool pasting;

void events_init(void) {
  /* curses' own mouse decoding has no drags, loses columns past 223 and delays clicks. */
  define_key("\033[<", 0);
  define_key("\033[<", CODE_MOUSE);
  define_key("\033[200~", CODE_PASTE_BEGINS);
  define_key("\033[201~", CODE_PASTE_ENDS);
  for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++)
    if (NAMED[i].sequence && !key_defined(NAMED[i].sequence))
      define_key(NAMED[i].sequence, NAMED[i].code);
}

static int next_in_sequence(void) {
  timeout(SEQUENCE_MILLISECONDS);
  int code = getch();
  nodelay(stdscr, true);
  return code;
}

bool events_pending(void) {
  int code = getch();
  return code != ERR && ungetch(code) == OK;
}

/* False for buttons that mean nothing here. */
static bool mouse_event(int button, int column, int row, bool released, Event *event) {
  enum { SHIFT = 4, MODIFIERS = 28, DRAG = 32, WHEEL = 64 };
  static const char *const wheel[] = {"up", "down", "left", "right"};
  int plain = button & ~MODIFIERS;
  event->kind = EVENT_MOUSE;
  event->mouse = (MouseEvent){.x = column - 1, .y = row - 1};
  event->mouse.action = plain >= WHEEL  ? MOUSE_WHEEL
                        : plain == DRAG ? MOUSE_DRAG
                        : released      ? MOUSE_RELEASE
                                        : MOUSE_PRESS;
  event->mouse.direction = wheel[(plain & 3) | (button & SHIFT ? 2 : 0)];
  return plain == 0 || plain == DRAG || (plain >= WHEEL && plain < WHEEL + 4 && !released);
}

/* "button;column;row" and then M, or m for a release. */
static bool read_mouse(Event *event) {
  enum { LARGEST = 100000 };
  int numbers[3] = {0}, code;
  for (int index = 0; (code = next_in_sequence()) == ';' || (code >= '0' && code <= '9');) {
    if (code == ';')
      index = MIN(index + 1, 2);
    else
      numbers[index] = MIN(10 * numbers[index] + code - '0', LARGEST);
  }
  return (code == 'M' || code == 'm') &&
         mouse_event(numbers[0], numbers[1], numbers[2], code == 'm', event);
}

static bool read_legacy_mouse(Event *event) {
  enum { OFFSET = 32, RELEASE = 3 };
  int button = next_in_sequence() - OFFSET, column = next_in_sequence() - OFFSET,
      row = next_in_sequence() - OFFSET;
  return button >= 0 &&
         mouse_event(button == RELEASE ? 0 : button, column, row, button == RELEASE, event);
}

/* Left alone, the letters of a sequence that curses does not know would be taken for keys. */
static bool skip_unknown_sequence(void) {
  int code = getch();
  if (code != '[' && code != 'O') {
    if (code != ERR)
      ungetch(code);
    return false;
  }
  do
    code = next_in_sequence();
  while (code >= ' ' && code < '@');
  return true;
}

static bool read_key(int code, Event *event) {
  event->kind = pasting ? EVENT_PASTED : EVENT_KEY;
  for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++)
    if (NAMED[i].code == code) {
      g_strlcpy(event->name, NAMED[i].name, sizeof event->name);
      event->character = pasting && code != ';' ? ' ' : NAMED[i].character;
      return true;
    }
  if (code >= KEY_F(1) && code <= KEY_F(12))
    return g_snprintf(event->name, sizeof event->name, "F%d", code - KEY_F0);
  if (code >= 1 && code <= 26) {
    event->character = pasting ? ' ' : code;
    return g_snprintf(event->name, sizeof event->name, "Ctrl-%c", '@' + code);
  }
  /* get_wch would lose a character that is split between two reads. */
  size_t decoded =
      code < 256 ? mbrtowc(&event->character, &(char){(char)code}, 1, &decoding) : (size_t)-1;
  if (decoded == (size_t)-1)
    decoding = (mbstate_t){0};
  return decoded == 1 && !g_unichar_iscntrl((gunichar)event->character) &&
         g_unichar_to_utf8((gunichar)event->character, event->name);
}

Event events_next(bool expect_escape) {
  if (!g_getenv("ESCDELAY"))
    set_escdelay(expect_escape ? 10 : 25);
  for (int code; (code = getch()) != ERR;) {
    Event event = {0};
    if (code == CODE_PASTE_BEGINS || code == CODE_PASTE_ENDS) {
      pasting = code == CODE_PASTE_BEGINS;
    } else if (code == CODE_MOUSE ? read_mouse(&event)
               : code == KEY_MOUSE
                   ? read_legacy_mouse(&event)
                   : !(code == ESCAPE && skip_unknown_sequence()) && read_key(code, &event)) {
      return event;
    }
  }
  return (Event){.kind = EVENT_NONE};
}
