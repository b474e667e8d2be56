/* The command line. */
#pragma once

#include "games/jump/print/export_options.h"

typedef struct Options Options;

typedef struct {
  const char *name;     /* NULL for playing, which needs no word */
  const char *synopsis; /* its arguments */
  const char *summary;
  const char *own_options; /* separated by spaces */
  int (*run)(const Options *options,
             GError **error); /* the exit status; an error makes it 2, unless it is 1 */
} Subcommand;

/* Ended by the row with no name. */
extern const Subcommand SUBCOMMANDS[];

struct Options {
  const Subcommand *subcommand;
  char *start; /* the other words, joined by spaces; NULL if there are none */
  gboolean help, version, ascii, check, wins, fewest;
  char *list, *colour, *time, *finish, *depth;
  ExportOptions export;
};

bool options_parse(Options *options, char **arguments, GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

void options_write_help(GString *out);
/* The names that --list asks for, one a line. */
bool options_write_list(const char *what, GString *out, GError **error);
