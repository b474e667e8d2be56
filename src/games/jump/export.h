/* Writing a game of pegs in other formats. */
#pragma once

#include "session/command.h"

typedef struct {
  char *format;
  char *steps; /* "jump" or "triple" for a sheet of steps, else NULL */
  char *title; /* in place of the game's */
  gboolean worksheet, key, no_colours;
} ExportOptions;

void export_options_clear(ExportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExportOptions, export_options_clear)

/* The options as the command line and the `export` command both take them. */
GOptionGroup *export_option_group(ExportOptions *options);

/* Leaves the game where it was. `*caveat` is set if the format cannot hold all of the position. */
bool jump_export(Game *game, const ExportOptions *options, GString *out, const char **caveat,
                 GError **error);

bool jump_export_command(Session *session, const Arguments *arguments, GError **error);
