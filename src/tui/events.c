/* The bytes are read here, and curses is only asked what a sequence means. Its own reading takes a
 * system call a byte, cannot tell Alt from Esc, and has a mouse with no drags and few columns. */
#include "tui/events.h"

#include "base/text.h"
#include "shell/keyboard.h"
#include "shell/line_editor.h"
#include "system/wake.h"

#include <curses.h>
#include <string.h>

enum { ESCAPE = 0x1b, DELETE = 0x7f, LONGEST_SEQUENCE = 40 };

/* How long to wait for more bytes. */
enum {
  ESCAPE_MILLISECONDS = 25,
  EXPECTED_ESCAPE_MILLISECONDS = 10,
  SEQUENCE_MILLISECONDS = 50,
  SPLIT_CHARACTER_MILLISECONDS = 1000,
};

static const char MOUSE_BEGINS[] = "\033[<", LEGACY_MOUSE_BEGINS[] = "\033[M";

static const struct {
  int code; /* a byte, or a key of curses */
  wchar_t character;
  NamedKey name;
  const char *sequences[3]; /* common spellings that terminfo may not list */
} NAMED[] = {{KEY_UP, EDIT_UP, KEY_NAME_UP, {"\033[A", "\033OA"}},
             {KEY_DOWN, EDIT_DOWN, KEY_NAME_DOWN, {"\033[B", "\033OB"}},
             {KEY_RIGHT, EDIT_RIGHT, KEY_NAME_RIGHT, {"\033[C", "\033OC"}},
             {KEY_LEFT, EDIT_LEFT, KEY_NAME_LEFT, {"\033[D", "\033OD"}},
             {KEY_SR, 0, KEY_NAME_SHIFT_UP, {"\033[1;2A"}},
             {KEY_SF, 0, KEY_NAME_SHIFT_DOWN, {"\033[1;2B"}},
             {KEY_SRIGHT, 0, KEY_NAME_SHIFT_RIGHT, {"\033[1;2C"}},
             {KEY_SLEFT, 0, KEY_NAME_SHIFT_LEFT, {"\033[1;2D"}},
             {KEY_HOME, EDIT_HOME, KEY_NAME_HOME, {"\033[1~", "\033[H", "\033OH"}},
             {KEY_END, EDIT_END, KEY_NAME_END, {"\033[4~", "\033[F", "\033OF"}},
             {KEY_DC, EDIT_DELETE, KEY_NAME_DELETE, {"\033[3~"}},
             {KEY_IC, 0, KEY_NAME_INSERT, {"\033[2~"}},
             {KEY_PPAGE, 0, KEY_NAME_PAGE_UP, {"\033[5~"}},
             {KEY_NPAGE, 0, KEY_NAME_PAGE_DOWN, {"\033[6~"}},
             {KEY_BTAB, 0, KEY_NAME_SHIFT_TAB, {"\033[Z"}},
             {KEY_BACKSPACE, DELETE, KEY_NAME_BACKSPACE},
             {DELETE, DELETE, KEY_NAME_BACKSPACE},
             {'\b', DELETE, KEY_NAME_BACKSPACE},
             {KEY_ENTER, '\n', KEY_NAME_ENTER},
             {'\r', '\n', KEY_NAME_ENTER},
             {'\n', '\n', KEY_NAME_ENTER},
             {'\t', '\t', KEY_NAME_TAB},
             {' ', ' ', KEY_NAME_SPACE},
             {';', ';', KEY_NAME_SEMICOLON},
             {ESCAPE, ESCAPE, KEY_NAME_ESC}};

static Event read_paste(void) {
  Event event = {.kind = EVENT_PASTE};
  PasteOutcome outcome = keyboard_read_paste(&event.text);
  if (outcome != PASTE_WHOLE)
    event.kind = outcome == PASTE_TOO_LONG ? EVENT_PASTE_TOO_LONG : EVENT_NONE;
  return event;
}

/* The parts of the first number in a mouse report. */
enum { BUTTON_MASK = 3, BUTTON_LEFT = 0, SHIFT = 4, MODIFIERS = 28, DRAG = 32, WHEEL = 64 };

static Event mouse_event(int button, int column, int row, bool released) {
  static const char *const directions[] = {"up", "down", "left", "right"};
  enum { SIDEWAYS = 2 };
  int plain = button & ~MODIFIERS;
  MouseEvent mouse = {.x = column - 1, .y = row - 1};
  if (plain == BUTTON_LEFT) {
    mouse.action = released ? MOUSE_RELEASE : MOUSE_PRESS;
  } else if (plain == DRAG) {
    mouse.action = MOUSE_DRAG;
  } else if ((plain & ~BUTTON_MASK) == WHEEL && !released) {
    mouse.action = MOUSE_WHEEL;
    mouse.direction = directions[(plain & BUTTON_MASK) | (button & SHIFT ? SIDEWAYS : 0)];
  } else {
    return (Event){.kind = EVENT_NONE};
  }
  return (Event){.kind = EVENT_MOUSE, .mouse = mouse};
}

/* "button;column;row" and then M, or m for a release. */
static Event parse_mouse(const char *report) {
  enum { BUTTON, COLUMN, ROW, NUMBERS, LARGEST = 100000 };
  int numbers[NUMBERS] = {0}, index = BUTTON;
  for (; *report == ';' || g_ascii_isdigit(*report); report++) {
    if (*report == ';')
      index = MIN(index + 1, ROW);
    else
      numbers[index] = MIN(10 * numbers[index] + *report - '0', LARGEST);
  }
  if (*report != 'M' && *report != 'm')
    return (Event){.kind = EVENT_NONE};
  return mouse_event(numbers[BUTTON], numbers[COLUMN], numbers[ROW], *report == 'm');
}

/* A byte each for the button, the column and the row. A release does not say of which button. */
static Event read_legacy_mouse(void) {
  enum { LENGTH = 3, OFFSET = 32, RELEASE = 3 };
  if (!keyboard_await(LENGTH, SEQUENCE_MILLISECONDS)) {
    keyboard_skip(keyboard_queued());
    return (Event){.kind = EVENT_NONE};
  }
  int button = keyboard_take() - OFFSET;
  int column = keyboard_take() - OFFSET;
  int row = keyboard_take() - OFFSET;
  bool released = (button & ~MODIFIERS) == RELEASE;
  return mouse_event(released ? BUTTON_LEFT : button, column, row, released);
}

/* `code` is an ASCII character or a key of curses. */
static Event key_event(int code) {
  enum { LAST_FUNCTION_KEY = 12, CONTROL_OFFSET = '@' };
  Event event = {.kind = EVENT_KEY};
  for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++) {
    if (NAMED[i].code == code) {
      g_strlcpy(event.name, KEY_NAMES[NAMED[i].name], sizeof event.name);
      event.character = NAMED[i].character;
      return event;
    }
  }
  if (code >= KEY_F(1) && code <= KEY_F(LAST_FUNCTION_KEY)) {
    g_snprintf(event.name, sizeof event.name, "F%d", code - KEY_F0);
  } else if (code >= 'A' - CONTROL_OFFSET && code <= 'Z' - CONTROL_OFFSET) {
    g_snprintf(event.name, sizeof event.name, "Ctrl-%c", code + CONTROL_OFFSET);
    event.character = code;
  } else if (code > ' ' && code < DELETE) {
    event.name[0] = (char)code;
    event.character = code;
  } else {
    event.kind = EVENT_NONE;
  }
  return event;
}

static Event read_character(void) {
  if (keyboard_peek(0) <= DELETE)
    return key_event(keyboard_take());
  Event event = {.kind = EVENT_KEY};
  size_t length;
  do {
    length = mbrtowc(&event.character, keyboard_bytes(), keyboard_queued(), &(mbstate_t){0});
  } while (length == (size_t)-2 &&
           keyboard_await(keyboard_queued() + 1, SPLIT_CHARACTER_MILLISECONDS));
  bool is_valid = length <= MB_LEN_MAX;
  keyboard_skip(is_valid ? length : 1);
  if (!is_valid || g_unichar_iscntrl((gunichar)event.character))
    return (Event){.kind = EVENT_NONE};
  g_unichar_to_utf8((gunichar)event.character, event.name);
  return event;
}

/* Terminfo has no names for most of the keypad, and for a VT100 calls its digits function keys. */
static int keypad_character(const char *sequence) {
  static const char finals[] = "jklmnopqrstuvwxyXMI ";
  static const char characters[] = "*+,-./0123456789=\r\t ";
  const char *found = sequence[1] == 'O' && sequence[2] ? strchr(finals, sequence[2]) : NULL;
  return found ? characters[found - finals] : 0;
}

/* 0 for a sequence that is not known. */
static int code_of_sequence(const char *sequence) {
  if (keypad_character(sequence))
    return keypad_character(sequence);
  if (key_defined(sequence) > 0)
    return key_defined(sequence);
  for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++)
    for (size_t j = 0; j < G_N_ELEMENTS(NAMED[i].sequences); j++)
      if (g_strcmp0(NAMED[i].sequences[j], sequence) == 0)
        return NAMED[i].code;
  return 0;
}

/* A sequence runs to its first letter or the like, except that terminfo knows better: rxvt ends
 * some with `$`, and the Linux console has a second `[` in some. */
static bool is_whole(const char *sequence, size_t length) {
  if (g_str_has_prefix(sequence, MOUSE_BEGINS))
    return sequence[length - 1] >= '@';
  int code = key_defined(sequence);
  bool begins_a_longer_one = code < 0;
  if (code > 0 || keypad_character(sequence))
    return true;
  return length > 2 && sequence[length - 1] >= '@' && !begins_a_longer_one;
}

/* Takes the whole even of an unknown sequence, whose letters would otherwise be taken for keys.
 * The start of one that is too long is kept, and means nothing. */
static void take_sequence(char sequence[LONGEST_SEQUENCE]) {
  size_t length = 0;
  sequence[length++] = (char)keyboard_take();
  while (keyboard_await(1, SEQUENCE_MILLISECONDS) && keyboard_peek(0) >= ' ' &&
         keyboard_peek(0) < DELETE) {
    length = MIN(length, LONGEST_SEQUENCE - 2);
    sequence[length++] = (char)keyboard_take();
    if (is_whole(sequence, length))
      return;
  }
}

static Event with_alt(Event key) {
  g_autofree char *plain = g_strdup(key.name);
  g_snprintf(key.name, sizeof key.name, "Alt-%s", plain);
  key.alt = true;
  return key;
}

static Event read_sequence(void) {
  char sequence[LONGEST_SEQUENCE] = {0};
  take_sequence(sequence);
  if (g_str_equal(sequence, PASTE_BEGINS))
    return read_paste();
  if (g_str_equal(sequence, LEGACY_MOUSE_BEGINS))
    return read_legacy_mouse();
  if (g_str_has_prefix(sequence, MOUSE_BEGINS))
    return parse_mouse(sequence + strlen(MOUSE_BEGINS));
  int code = code_of_sequence(sequence);
  if (!code && strlen(sequence) == 2)
    return with_alt(key_event(sequence[1]));
  return key_event(code);
}

static bool sequence_begins_at(size_t offset) {
  if (keyboard_peek(offset) != ESCAPE || keyboard_peek(offset + 1) == NO_BYTE)
    return false;
  char start[] = {ESCAPE, (char)keyboard_peek(offset + 1), '\0'};
  return start[1] == '[' || start[1] == 'O' || (start[1] && key_defined(start) != 0);
}

static bool report_begins_at(size_t offset) {
  return keyboard_has_at(offset, PASTE_BEGINS) || keyboard_has_at(offset, MOUSE_BEGINS) ||
         keyboard_has_at(offset, LEGACY_MOUSE_BEGINS);
}

static int escape_milliseconds(bool expect_escape) {
  if (g_getenv("ESCDELAY"))
    return MAX(get_escdelay(), 0);
  return expect_escape ? EXPECTED_ESCAPE_MILLISECONDS : ESCAPE_MILLISECONDS;
}

/* Alt sends Esc and the key in one write. However quick a person is, two keys take two. */
static Event read_after_escape(bool expect_escape) {
  bool came_together = keyboard_queued() > 1;
  keyboard_await(2, escape_milliseconds(expect_escape));
  if (sequence_begins_at(0))
    return read_sequence();
  keyboard_take();
  if (!came_together || report_begins_at(0))
    return key_event(ESCAPE);
  if (sequence_begins_at(0))
    return with_alt(read_sequence());
  if (keyboard_peek(0) == ESCAPE)
    return key_event(ESCAPE);
  return with_alt(read_character());
}

Event events_next(bool expect_escape) {
  while (!wake_is_ending() && keyboard_await(1, 0)) {
    Event event = keyboard_peek(0) == ESCAPE ? read_after_escape(expect_escape) : read_character();
    if (event.kind != EVENT_NONE)
      return event;
  }
  return (Event){.kind = EVENT_NONE};
}
