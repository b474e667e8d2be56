#include "games/jump/export.h"

#include "base/label.h"
#include "base/text.h"
#include "formats/life.h"
#include "formats/position_writer.h"
#include "formats/tatham.h"
#include "games/jump/handout.h"
#include "games/jump/state.h"
#include "session/command.h"

void export_options_clear(ExportOptions *options) {
  g_free(options->format);
  g_free(options->steps);
  g_free(options->title);
}

GOptionGroup *export_option_group(ExportOptions *options) {
  /* As file names, the strings are passed through as they are, whatever the locale. */
  const GOptionEntry entries[] = {
      {"format", 0, 0, G_OPTION_ARG_FILENAME, &options->format, NULL, NULL},
      {"steps", 0, 0, G_OPTION_ARG_FILENAME, &options->steps, NULL, NULL},
      {"title", 0, 0, G_OPTION_ARG_FILENAME, &options->title, NULL, NULL},
      {"worksheet", 0, 0, G_OPTION_ARG_NONE, &options->worksheet, NULL, NULL},
      {"key", 0, 0, G_OPTION_ARG_NONE, &options->key, NULL, NULL},
      {"no-colours", 0, 0, G_OPTION_ARG_NONE, &options->no_colours, NULL, NULL},
      {"no-colors", 0, 0, G_OPTION_ARG_NONE, &options->no_colours, NULL, NULL},
      {0}};
  GOptionGroup *group = g_option_group_new("export", "", "", NULL, NULL);
  g_option_group_add_entries(group, entries);
  return group;
}

static bool is_format(const ExportOptions *options, const char *name) {
  return options->format && !g_ascii_strcasecmp(options->format, name);
}

static bool export_drawing(Game *game, const ExportOptions *options, const char *title,
                           GString *out, GError **error) {
  Handout handout = {.title = title, .colours = !options->no_colours};
  if (!!options->steps + options->worksheet + options->key > 1 &&
      !(options->worksheet && options->key && !options->steps))
    return fail(error, "choose one of --steps, --worksheet and --key");
  if (options->steps && !g_str_equal(options->steps, "jump") &&
      !g_str_equal(options->steps, "triple"))
    return fail(error, "--steps is jump or triple");
  handout.kind = options->key         ? HANDOUT_KEY
                 : options->worksheet ? HANDOUT_WORKSHEET
                 : options->steps     ? HANDOUT_STEPS
                                      : HANDOUT_POSITION;
  handout.stride = options->steps && g_str_equal(options->steps, "triple") ? 3 : 1;
  g_autoptr(Drawing) drawing = handout_draw(game, handout, error);
  if (drawing)
    (is_format(options, "svg") ? drawing_write_svg : drawing_write_tikz)(drawing, out);
  return drawing;
}

bool jump_export(Game *game, const ExportOptions *options, GString *out, const char **caveat,
                 GError **error) {
  if (game->kind != &JUMP_GAME)
    return fail(error, "export is for the jump game");
  const Position *position = &((JumpState *)game->state)->position;
  g_autofree char *title = options->title ? text_label(options->title) : g_strdup(game->title);
  if (is_format(options, "svg") || is_format(options, "tikz"))
    return export_drawing(game, options, title, out, error);
  if (!is_format(options, "text") && !is_format(options, "rle") && !is_format(options, "tatham"))
    return fail(error, "the format is one of text, svg, tikz, rle and tatham");
  if (options->steps || options->worksheet || options->key)
    return fail(error, "sheets and worksheets are drawn as svg or tikz");
  if (is_format(options, "tatham")) {
    *caveat = !position->squares
                  ? "a Pegs ID is always bounded: the board now ends a few squares from the pegs"
              : goal_has_square(position->goal) ? "a Pegs ID has no finish square"
                                                : NULL;
    return tatham_write_id(position, out, error);
  }
  if (is_format(options, "rle")) {
    *caveat = position->squares || goal_has_square(position->goal)
                  ? "RLE holds only the pegs, not the board's edges or a finish"
                  : NULL;
    life_write_rle(position->pegs, title, out);
    return true;
  }
  if (title) {
    label_write(title, g_string_append(out, "title "));
    g_string_append_c(out, '\n');
  }
  position_write(position, out);
  return true;
}

bool jump_export_command(Session *session, const Arguments *arguments, GError **error) {
  g_auto(ExportOptions) options = {.format = g_strdup(argument_at(arguments, 0))};
  gboolean forced = false;
  const GOptionEntry entries[] = {{"force", 0, 0, G_OPTION_ARG_NONE, &forced, NULL, NULL}, {0}};
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, false);
  g_option_context_add_main_entries(context, entries, NULL);
  g_option_context_add_group(context, export_option_group(&options));
  /* The format stands where GOption expects the program's name. What it leaves is the file's. */
  g_auto(GStrv) words = g_new0(char *, arguments->words->len + 1);
  for (guint i = 0; i < arguments->words->len; i++)
    words[i] = g_strdup(argument_at(arguments, i));
  g_autoptr(GError) cause = NULL;
  if (!g_option_context_parse_strv(context, &words, &cause))
    return fail(error, "%s", cause->message);
  g_autofree char *name = g_strjoinv(" ", words + 1);
  g_autoptr(GString) text = g_string_new("");
  const char *caveat = NULL;
  bool exported = jump_export(session->game, &options, text, &caveat, error) &&
                  command_write_file(session, name, forced, text, false, error);
  if (exported && caveat)
    session_say(session, INK_PLAIN, "Note that %s.", caveat);
  return exported;
}
