#include "cli/subcommands.h"
#include "system/output.h"
#include "system/wake.h"

#include <locale.h>
#include <signal.h>

static int obey(const Options *options, GError **error) {
  g_autoptr(GString) out = g_string_new("");
  if (options->help)
    options_write_help(out);
  else if (options->version)
    g_string_append(out, "lastpeg " LASTPEG_VERSION "\n");
  else if (options->list)
    options_write_list(options->list, out, error);
  else
    return options->subcommand->run(options, error);
  output_flush(out);
  return EXIT_DONE;
}

static int run(char **arguments) {
  g_auto(Options) options = {0};
  g_autoptr(GError) error = NULL;
  int status = EXIT_DONE;
  if (options_parse(&options, arguments, &error))
    status = obey(&options, &error);
  if (error)
    output_complain(error->message);
  return error && status != EXIT_NO ? EXIT_ERROR : status;
}

int main(int argc, char **argv) {
  /* Only the character set: numbers in files must not follow the locale. */
  setlocale(LC_CTYPE, "");
  /* Failed writes are dealt with where they happen. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);

  int status = run(argv);
  /* The game is saved and the terminal restored, so the parent may learn what ended the program. */
  wake_raise_ending();
  return status;
}
