#include "shell/line_editor.h"

#include "session/completion.h"
#include "system/files.h"
#include "system/wake.h"

#include <fcntl.h>
#include <histedit.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { HISTORY_LINES = 500 };

struct LineEditor {
  Session *session;
  EditorSource source;
  EditLine *line;
  History *history;
  char *history_path;
  FILE *nowhere;
  int private_master, private_slave;
  GArray *paste; /* of wchar_t, terminated */
  bool given_up;
};

static LineEditor *editor_of(EditLine *line) {
  LineEditor *editor;
  el_get(line, EL_CLIENTDATA, &editor);
  return editor;
}

static char *to_utf8(const wchar_t *text, ptrdiff_t length) {
  GString *out = g_string_new("");
  for (ptrdiff_t i = 0; i < length; i++)
    g_string_append_unichar(out, g_unichar_validate((gunichar)text[i]) ? (gunichar)text[i] : '?');
  return g_string_free(out, false);
}

static int next_character(EditLine *line, wchar_t *character) {
  LineEditor *editor = editor_of(line);
  /* Some vi commands leave the cursor outside the line, and the next key would write there. */
  const LineInfoW *info = el_wline(line);
  if (info->cursor < info->buffer || info->cursor > info->lastchar)
    el_cursor(line, info->cursor < info->buffer ? 1 : -1);
  editor->given_up = editor->given_up || !editor->source.next(editor->source.data, character);
  return !editor->given_up;
}

/* The first character of `text` at which `other` differs. */
static const char *end_of_shared_start(const char *text, const char *other) {
  while (*text && g_utf8_get_char(text) == g_utf8_get_char(other)) {
    text = g_utf8_next_char(text);
    other = g_utf8_next_char(other);
  }
  return text;
}

static unsigned char complete_word(EditLine *line, wint_t key) {
  LineEditor *editor = editor_of(line);
  const LineInfoW *info = el_wline(line);
  g_autofree char *typed = to_utf8(info->buffer, info->cursor - info->buffer);
  size_t start;
  g_autoptr(GPtrArray) found = complete(editor->session, typed, &start);
  if (!found->len)
    return CC_NORM;
  const char *first = found->pdata[0];
  const char *shared = end_of_shared_start(first, found->pdata[found->len - 1]);
  for (const char *at = first + strlen(typed + start); at < shared; at = g_utf8_next_char(at))
    el_winsertstr(line, (wchar_t[]){(wchar_t)g_utf8_get_char(at), 0});
  if (found->len == 1 && !g_str_has_suffix(first, "/"))
    el_winsertstr(line, L" ");
  if (found->len == 1)
    return CC_REFRESH;
  g_ptr_array_add(found, NULL);
  g_autofree char *all = g_strjoinv("  ", (GStrv)found->pdata);
  editor->source.list(editor->source.data, all);
  return CC_REDISPLAY;
}

/* vi's own end-of-line stops one short. */
static unsigned char go_to_end(EditLine *line, wint_t key) {
  const LineInfoW *info = el_wline(line);
  el_cursor(line, (int)(info->lastchar - info->cursor));
  return CC_CURSOR;
}

void editor_offer_paste(LineEditor *editor, const char *text) {
  g_array_set_size(editor->paste, 0);
  for (; *text; text = g_utf8_next_char(text)) {
    wchar_t character = (wchar_t)g_utf8_get_char(text);
    g_array_append_val(editor->paste, character);
  }
}

static unsigned char insert_paste(EditLine *line, wint_t key) {
  GArray *paste = editor_of(line)->paste;
  if (paste->len)
    el_winsertstr(line, &g_array_index(paste, wchar_t, 0));
  g_array_set_size(paste, 0);
  return CC_REFRESH;
}

static unsigned char give_up(EditLine *line, wint_t key) {
  editor_of(line)->given_up = true;
  return CC_EOF;
}

static wchar_t *prompt_text(EditLine *line) {
  static wchar_t usual[] = L"lastpeg> ", unsaved[] = L"lastpeg (NOT SAVED)> ";
  return session_unsaved(editor_of(line)->session) ? unsaved : usual;
}

bool editor_wants_escape(LineEditor *editor) {
  const wchar_t *mode;
  return el_wget(editor->line, EL_EDITOR, &mode) == 0 && !wcscmp(mode, L"vi");
}

static void bind_vi_keys(LineEditor *editor) {
  /* These would replay keys past the source, or start an editor or libedit's own command line. */
  for (const wchar_t *key = L".v:"; *key; key++)
    el_wset(editor->line, EL_BIND, L"-a", (wchar_t[]){*key, 0}, L"ed-unassigned", NULL);
  if (editor->nowhere)
    el_wset(editor->line, EL_BIND, L"-a", L"\\e", L"lastpeg-give-up", NULL);
}

/* These would start libedit's own command line. */
static void bind_emacs_keys(LineEditor *editor) {
  el_wset(editor->line, EL_BIND, L"\033x", L"ed-unassigned", NULL);
  el_wset(editor->line, EL_BIND, L"\033X", L"ed-unassigned", NULL);
}

static void bind_keys(LineEditor *editor) {
  static const struct {
    EditKey key;
    const wchar_t *action;
  } bindings[] = {{EDIT_UP, L"ed-prev-history"},         {EDIT_DOWN, L"ed-next-history"},
                  {EDIT_LEFT, L"ed-prev-char"},          {EDIT_RIGHT, L"ed-next-char"},
                  {EDIT_HOME, L"ed-move-to-beg"},        {EDIT_END, L"lastpeg-end"},
                  {EDIT_DELETE, L"ed-delete-next-char"}, {EDIT_PASTE, L"lastpeg-paste"}};
  EditLine *line = editor->line;
  el_wset(line, EL_ADDFN, L"lastpeg-complete", L"Complete a word", complete_word);
  el_wset(line, EL_ADDFN, L"lastpeg-end", L"Go to the end", go_to_end);
  el_wset(line, EL_ADDFN, L"lastpeg-paste", L"Insert pasted text", insert_paste);
  el_wset(line, EL_ADDFN, L"lastpeg-give-up", L"Give up the line", give_up);
  el_wset(line, EL_BIND, L"\t", L"lastpeg-complete", NULL);
  bool is_vi = editor_wants_escape(editor);
  for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
    const wchar_t key[] = {(wchar_t)bindings[i].key, 0};
    el_wset(line, EL_BIND, key, bindings[i].action, NULL);
    if (is_vi)
      el_wset(line, EL_BIND, L"-a", key, bindings[i].action, NULL);
  }
  if (is_vi)
    bind_vi_keys(editor);
  else
    bind_emacs_keys(editor);
}

/* libedit edits only on a terminal, and changes its modes; so it gets one that nobody else uses. */
static EditLine *open_unseen(LineEditor *editor) {
  /* The BSDs refuse any other flag here. */
  int master = posix_openpt(O_RDWR | O_NOCTTY);
  int slave = -1;
  if (master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0)
    slave = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
  editor->private_master = master;
  editor->private_slave = slave;
  editor->nowhere = fopen("/dev/null", "r+");
  return el_init_fd("lastpeg", editor->nowhere, editor->nowhere, editor->nowhere, slave, slave,
                    slave);
}

static History *load_history(const char *path) {
  History *lines = history_init();
  HistEvent event;
  history(lines, &event, H_SETSIZE, HISTORY_LINES);
  history(lines, &event, H_SETUNIQUE, 1);
  history(lines, &event, H_LOAD, path);
  return lines;
}

LineEditor *editor_new(Session *session, bool own_terminal, EditorSource source) {
  LineEditor *editor = g_new(LineEditor, 1);
  *editor = (LineEditor){.session = session,
                         .source = source,
                         .paste = g_array_new(true, false, sizeof(wchar_t)),
                         .history_path = state_path("history")};
  editor->history = load_history(editor->history_path);
  EditLine *line = editor->line =
      own_terminal ? el_init("lastpeg", stdin, stdout, stderr) : open_unseen(editor);
  el_set(line, EL_CLIENTDATA, editor);
  el_wset(line, EL_EDITOR, L"emacs");
  el_wset(line, EL_PROMPT, prompt_text);
  el_set(line, EL_HIST, history, editor->history);
  el_wset(line, EL_GETCFN, next_character);
  el_source(line, NULL);
  el_set(line, EL_EDITMODE, 1);
  bind_keys(editor);
  return editor;
}

void editor_free(LineEditor *editor) {
  el_end(editor->line);
  history_end(editor->history);
  if (editor->nowhere) {
    fclose(editor->nowhere);
    close(editor->private_slave);
    close(editor->private_master);
  }
  g_array_unref(editor->paste);
  g_free(editor->history_path);
  g_free(editor);
}

/* Another copy of the program may have added to the file, so it is read again, under a lock.
 * H_SAVE rewrites a file in place, which a crash could leave half done. */
static void add_to_history_file(const char *path, const char *line) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *temporary = g_strdup_printf("%s.%d", path, (int)getpid());
  g_mkdir_with_parents(folder, 0700);
  int lock = open(folder, O_RDONLY | O_CLOEXEC);
  if (lock < 0)
    return;
  flock(lock, LOCK_EX);
  History *lines = load_history(path);
  HistEvent event;
  history(lines, &event, H_ENTER, line);
  if (history(lines, &event, H_SAVE, temporary) < 0 || rename(temporary, path) != 0)
    unlink(temporary);
  history_end(lines);
  close(lock);
}

static void remember(LineEditor *editor, const char *text) {
  g_autofree char *line = g_locale_from_utf8(text, -1, NULL, NULL, NULL);
  if (!line || !*line)
    return;
  HistEvent event;
  history(editor->history, &event, H_ENTER, line);
  add_to_history_file(editor->history_path, line);
}

char *editor_read(LineEditor *editor) {
  int length;
  editor->given_up = false;
  const wchar_t *text = el_wgets(editor->line, &length);
  if (!text || editor->given_up)
    return NULL;
  if (length > 0 && text[length - 1] == '\n')
    length--;
  char *line = to_utf8(text, length);
  remember(editor, line);
  return line;
}

char *editor_line(LineEditor *editor, size_t *cursor) {
  const LineInfoW *info = el_wline(editor->line);
  g_autofree char *before =
      to_utf8(info->buffer, CLAMP(info->cursor, info->buffer, info->lastchar) - info->buffer);
  *cursor = strlen(before);
  return to_utf8(info->buffer, info->lastchar - info->buffer);
}

void editor_resize(LineEditor *editor) {
  el_resize(editor->line);
}

void editor_suspend(LineEditor *editor) {
  el_set(editor->line, EL_PREP_TERM, 0);
  wake_suspend();
  if (wake_is_ending())
    return;
  el_set(editor->line, EL_PREP_TERM, 1);
  editor_redraw(editor);
}

void editor_redraw(LineEditor *editor) {
  putchar('\r');
  el_set(editor->line, EL_REFRESH);
}
