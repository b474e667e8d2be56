#include "session/intake.h"

#include "session/command.h"

#include <string.h>

static const gint64 LONGEST_TURN = 10 * G_TIME_SPAN_MILLISECOND;

static const Command *command_in(const Session *session, const char *line) {
  scan_char(&line, ':');
  g_autofree char *word = scan_token(&line), *name = g_ascii_strdown(word, -1);
  return command_find(session, name, NULL);
}

static bool begins_file(const Session *session, const char *line) {
  return session->catalogue->begins_file(line) && !command_in(session, line);
}

/* A file ends at the first command, but shares a few words with the commands. */
static bool goes_on_with_file(const Session *session, const char *line) {
  const Command *command = *line == '(' ? NULL : command_in(session, line);
  if (!command || scan_word(&line, "title") || scan_word(&line, "jump"))
    return true;
  int64_t number;
  if (scan_word(&line, "variation") || scan_word(&line, "bookmark"))
    return scan_integer(&line, &number) && (scan_word(&line, "from") || scan_word(&line, "at"));
  return command->flags & ALSO_A_MOVE;
}

static void gather(GatheredFile *file, const char *line, int64_t number) {
  if (!file->text)
    *file = (GatheredFile){g_string_new(""), number};
  if (file->text->len <= INTAKE_MAX_BYTES)
    g_string_append_c(g_string_append(file->text, line), '\n');
}

bool gathered_file_takes(GatheredFile *file, const Session *session, const char *line,
                         int64_t number) {
  bool takes = file->text ? goes_on_with_file(session, line) : begins_file(session, line);
  if (takes)
    gather(file, line, number);
  return takes;
}

bool gathered_file_open(GatheredFile *file, Session *session, const char *source, GError **error) {
  g_autoptr(GString) text = g_steal_pointer(&file->text);
  if (!text)
    return true;
  /* Blank lines in place of those before it keep the numbers right. */
  g_autofree char *before = g_strnfill((size_t)file->first_line - 1, '\n');
  bool is_too_long = text->len > INTAKE_MAX_BYTES;
  g_string_prepend(text, before);
  g_autoptr(Reader) reader = reader_from_text(source, text->str, text->len);
  if (is_too_long)
    return fail_at(reader, file->first_line, error,
                   "a game among commands is over the limit of %d MiB; load it from a file",
                   INTAKE_MAX_BYTES >> 20);
  return session_open(session, reader, error);
}

struct Paste {
  char *text;
  const char *next;
  int64_t number;
  GatheredFile file;
};

Paste *paste_new(const char *text) {
  Paste *paste = g_new0(Paste, 1);
  paste->next = paste->text = g_strdup(text);
  return paste;
}

void paste_free(Paste *paste) {
  if (paste->file.text)
    g_string_free(paste->file.text, true);
  g_free(paste->text);
  g_free(paste);
}

static char *take_line(const char **text) {
  size_t length = strcspn(*text, "\n");
  char *line = g_strndup(*text, length);
  *text += length + ((*text)[length] == '\n');
  return line;
}

/* A title or a comment belongs to a game file that comes straight after it. */
static bool heads_a_file(const Paste *paste, const Session *session, const char *line) {
  enum { MOST_HEADING_LINES = 20 };
  const char *rest = paste->next;
  g_autofree char *each = g_strdup(line);
  for (int count = 0; count < MOST_HEADING_LINES && *rest; count++) {
    if (!at_end(each) && !scan_word(&(const char *){each}, "title"))
      break;
    g_free(each);
    each = take_line(&rest);
  }
  return begins_file(session, each);
}

static bool open_file(Paste *paste, Session *session) {
  g_autoptr(GError) error = NULL;
  if (gathered_file_open(&paste->file, session, "pasted line", &error))
    return true;
  g_string_truncate(session->message, 0);
  session_say(session, INK_BAD, "%s", error->message);
  return false;
}

static bool run_line(Paste *paste, Session *session) {
  g_autofree char *line = take_line(&paste->next);
  paste->number++;
  if (!paste->file.text && heads_a_file(paste, session, line)) {
    gather(&paste->file, line, paste->number);
    return true;
  }
  if (gathered_file_takes(&paste->file, session, line, paste->number))
    return true;
  if (!open_file(paste, session))
    return false;
  if (at_end(line) || session_run(session, line, NULL))
    return true;
  if (*paste->next)
    session_say(session, INK_BAD, "(That was line %" PRId64 " of the paste; the rest was not run.)",
                paste->number);
  return false;
}

bool paste_run(Paste *paste, Session *session) {
  gint64 deadline = g_get_monotonic_time() + LONGEST_TURN;
  while (*paste->next) {
    if (jobs_activity(&session->jobs) || g_get_monotonic_time() > deadline)
      return true;
    if (!run_line(paste, session) || session->wants_quit)
      return false;
  }
  open_file(paste, session);
  return false;
}
