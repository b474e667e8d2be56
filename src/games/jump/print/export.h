/* Writing a game of pegs in other formats. */
#pragma once

#include "game/command.h"

typedef struct {
  char *format;
  char *steps; /* "jump" or "triple" for a sheet of steps, else NULL */
  char *title; /* in place of the game's */
  gboolean worksheet, key, no_colours;
  const atomic_bool *cancel; /* for the search that a key needs; may be NULL */
} ExportOptions;

/* What to complete after `export`. */
#define EXPORT_WORDS                                                                               \
  "text|svg|tikz|rle|tatham|--steps=jump|--steps=triple|--worksheet|--key|--no-colours|--force"

void export_options_clear(ExportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExportOptions, export_options_clear)

/* The options as the command line and the `export` command both take them. */
GOptionGroup *export_option_group(ExportOptions *options);
/* The name, without its dashes, of one that has been given; or NULL. */
const char *export_option_given(const ExportOptions *options);

/* `*caveat` is set if the format cannot hold all of the position. */
bool jump_export(const Game *game, const ExportOptions *options, GString *out, const char **caveat,
                 GError **error);

bool run_export_command(void *state, const Context *context, const Arguments *arguments,
                        Response *response, GError **error);
