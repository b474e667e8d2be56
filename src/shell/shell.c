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
  Editor *editor; /* NULL when the lines come from a pipe */
  mbstate_t decoding;
  bool interrupted; /* Ctrl-C gave up the line, as opposed to Ctrl-D */
} Shell;

bool shell_is_interactive(void) {
  return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static void print_text(const Shell *shell, const char *text) {
  g_autofree char *printable = text_printable(text);
  g_autofree char *folded = shell->session->ascii ? text_to_ascii(printable) : NULL;
  g_autoptr(GString) out = g_string_new(folded ? folded : printable);
  if (out->len && out->str[out->len - 1] != '\n')
    g_string_append_c(out, '\n');
  if (shell->editor) {
    /* On a closed terminal output_flush would exit before the game was saved. */
    fputs(out->str, stdout);
    fflush(stdout);
  } else {
    output_flush(out);
  }
}

/* Says what the screen would show by itself: where a move has left the game. */
static void print_reply(const Shell *shell, bool moved) {
  Session *session = shell->session;
  g_autoptr(GString) reply = g_string_new("");
  g_autofree char *narration =
      moved && !session->has_hint && !session->page ? session_narration(session) : NULL;
  if (narration && *narration)
    g_string_append_printf(reply, "%s\n", narration);
  if (session->page)
    page_write(session->page, reply);
  print_text(shell, g_string_append(reply, session->message->str)->str);
}

static bool wait_for_work(Shell *shell, GError **error) {
  Session *session = shell->session;
  const char *activity = jobs_activity(&session->jobs, NULL);
  G_GNUC_UNUSED g_autoptr(Progress) progress =
      session->jobs.running ? progress_begin(activity ? activity : "Thinking") : NULL;
  while (session->jobs.running) {
    wake_wait(-1, -1);
    if (wake_take(SIGINT) || wake_is_ending()) {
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
  print_reply(shell, session->moves != moves);
  return true;
}

/* Returns whether every line succeeded. */
static bool run_lines(Shell *shell, Reader *reader) {
  bool all_succeeded = true;
  while (!shell->session->wants_quit) {
    const char *line = reader_next(reader);
    if (!line)
      break;
    g_autoptr(GError) error = NULL;
    if (!run_line(shell, line, &error)) {
      reader_blame(reader, &error);
      output_complain(error->message);
      all_succeeded = false;
    }
  }
  return all_succeeded;
}

static int run_piped(Shell *shell) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Reader) reader = reader_open("-", &error);
  if (reader) {
    bool all_succeeded = run_lines(shell, reader);
    if (reader_check(reader, &error))
      return all_succeeded ? 0 : ERROR_REFUSED;
  }
  output_complain(error->message);
  return ERROR_INVALID;
}

static bool next_character(void *data, wchar_t *character) {
  Shell *shell = data;
  for (;;) {
    if (wake_take_suspension())
      editor_suspend(shell->editor);
    if (wake_take(SIGWINCH))
      editor_resize(shell->editor);
    shell->interrupted = wake_take(SIGINT);
    if (shell->interrupted || wake_is_ending())
      return false;
    char byte;
    if (!wake_wait(STDIN_FILENO, -1) || read(STDIN_FILENO, &byte, 1) != 1)
      continue;
    size_t decoded = mbrtowc(character, &byte, 1, &shell->decoding);
    if (decoded <= 1)
      return true;
    if (decoded == (size_t)-1)
      shell->decoding = (mbstate_t){0};
  }
}

static void list_completions(void *data, const char *completions) {
  g_autofree char *text = g_strconcat("\n", completions, NULL);
  print_text(data, text);
}

/* Only while a line is being edited has the terminal any modes to restore for Ctrl-Z. */
static char *read_line(Shell *shell) {
  wake_catch_suspension(true);
  char *line = editor_read(shell->editor);
  wake_catch_suspension(false);
  fflush(stdout);
  return line;
}

static int run_interactive(Shell *shell) {
  Session *session = shell->session;
  wake_catch_signals();
  shell->editor =
      editor_new(session, true, (EditorSource){next_character, list_completions, shell});
  print_text(shell, session->message->str);
  run_line(shell, "show", NULL);
  print_text(shell, "Type help for the commands.");
  while (!session->wants_quit && !wake_is_ending()) {
    g_autofree char *line = read_line(shell);
    g_autoptr(GError) error = NULL;
    if (!line) {
      print_text(shell, "\n");
      if (!shell->interrupted)
        break;
    } else if (!run_line(shell, !*line && session->lesson ? "next" : line, &error)) {
      output_complain(error->message);
    }
  }
  editor_free(shell->editor);
  return 0;
}

int shell_run(Session *session) {
  Shell shell = {.session = session};
  return shell_is_interactive() ? run_interactive(&shell) : run_piped(&shell);
}
