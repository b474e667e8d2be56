#include "shell/shell.h"

#include "base/output.h"
#include "base/progress.h"
#include "base/text.h"
#include "base/wake.h"
#include "engine/lesson.h"
#include "shell/editor.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
  Session *session;
  Editor *editor;
  mbstate_t decoding;
  bool interrupted, ended;
} Shell;

bool shell_is_interactive(void) {
  return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static void print_text(const Session *session, const char *text) {
  g_autofree char *printable = text_printable(text);
  g_autofree char *folded = session->ascii ? text_to_ascii(printable) : NULL;
  g_autoptr(GString) out = g_string_new(folded ? folded : printable);
  if (out->len && out->str[out->len - 1] != '\n')
    g_string_append_c(out, '\n');
  output_flush(out);
}

/* Says what the screen would show by itself: where a move has left the game. */
static void print_reply(Session *session, bool moved) {
  g_autoptr(GString) reply = g_string_new("");
  g_autofree char *narration =
      moved && !session->has_hint && !session->page ? session_narration(session) : NULL;
  if (narration && *narration)
    g_string_append_printf(reply, "%s\n", narration);
  if (session->page)
    page_write(session->page, reply);
  print_text(session, g_string_append(reply, session->message->str)->str);
}

static bool should_end(Shell *shell) {
  return shell->ended |= wake_take(SIGTERM) || wake_take(SIGHUP);
}

static bool wait_for_work(Shell *shell, GError **error) {
  Session *session = shell->session;
  const char *activity = jobs_activity(&session->jobs, NULL);
  G_GNUC_UNUSED g_autoptr(Progress) progress =
      session->jobs.running ? progress_begin(activity ? activity : "Thinking") : NULL;
  while (session->jobs.running) {
    wake_wait(-1, -1);
    if (wake_take(SIGINT) || should_end(shell)) {
      jobs_cancel(&session->jobs);
      return refuse(error, "cancelled");
    }
    if (!session_poll(session, error))
      return false;
  }
  return true;
}

static bool run_line(Shell *shell, const char *line, GError **error) {
  Session *session = shell->session;
  uint64_t moves = session->moves;
  if (!session_run(session, line, error) || !wait_for_work(shell, error))
    return false;
  print_reply(session, session->moves != moves);
  return true;
}

static int run_piped(Shell *shell) {
  g_autoptr(GError) failure = NULL;
  g_autoptr(Reader) reader = reader_open("-", &failure);
  int status = 0;
  for (const char *line; reader && !shell->session->wants_quit && (line = reader_next(reader));) {
    g_autoptr(GError) error = NULL;
    if (run_line(shell, line, &error))
      continue;
    reader_blame(reader, &error);
    output_complain(error->message);
    status = ERROR_REFUSED;
  }
  if (reader && reader_check(reader, &failure))
    return status;
  output_complain(failure->message);
  return ERROR_INVALID;
}

static bool next_character(void *data, wchar_t *character) {
  Shell *shell = data;
  for (;;) {
    if (wake_take(SIGWINCH))
      editor_resize(shell->editor);
    if ((shell->interrupted = wake_take(SIGINT)) || should_end(shell))
      return false;
    WakeCause cause = wake_wait(STDIN_FILENO, -1);
    char byte;
    if (cause == WAKE_OTHER)
      continue;
    if ((shell->ended = cause == WAKE_HANGUP || read(STDIN_FILENO, &byte, 1) != 1))
      return false;
    size_t decoded = mbrtowc(character, &byte, 1, &shell->decoding);
    if (decoded <= 1)
      return true;
    if (decoded == (size_t)-1)
      shell->decoding = (mbstate_t){0};
  }
}

static void list_completions(void *data, const char *completions) {
  g_autofree char *text = g_strconcat("\n", completions, NULL);
  fflush(stdout);
  print_text(((Shell *)data)->session, text);
}

static int run_interactive(Shell *shell) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGWINCH};
  Session *session = shell->session;
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
    wake_catch(signals[i]);
  shell->editor =
      editor_new(session, true, (EditorSource){next_character, list_completions, shell});
  print_text(session, session->message->str);
  run_line(shell, "show", NULL);
  print_text(session, "Type help for the commands.");
  while (!session->wants_quit && !shell->ended) {
    g_autofree char *line = editor_read(shell->editor);
    g_autoptr(GError) error = NULL;
    fflush(stdout);
    if (!line && !shell->ended)
      print_text(session, "\n");
    if (!line)
      shell->ended |= !shell->interrupted;
    else if (!run_line(shell, !*line && session->lesson ? "next" : line, &error))
      output_complain(error->message);
  }
  editor_free(shell->editor);
  return 0;
}

int shell_run(Session *session) {
  Shell shell = {.session = session};
  return shell_is_interactive() ? run_interactive(&shell) : run_piped(&shell);
}
