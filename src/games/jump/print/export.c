#include "games/jump/print/export.h"

#include "base/label.h"
#include "base/text.h"
#include "formats/life.h"
#include "formats/position_writer.h"
#include "formats/tatham.h"
#include "games/jump/print/handout.h"
#include "games/jump/print/worksheet.h"

/* As file names, the strings are passed through as they are, whatever the locale. */
static const struct {
  const char *name;
  GOptionArg kind;
  glong offset;
} OPTIONS[] = {{"format", G_OPTION_ARG_FILENAME, G_STRUCT_OFFSET(ExportOptions, format)},
               {"steps", G_OPTION_ARG_FILENAME, G_STRUCT_OFFSET(ExportOptions, steps)},
               {"title", G_OPTION_ARG_FILENAME, G_STRUCT_OFFSET(ExportOptions, title)},
               {"worksheet", G_OPTION_ARG_NONE, G_STRUCT_OFFSET(ExportOptions, worksheet)},
               {"key", G_OPTION_ARG_NONE, G_STRUCT_OFFSET(ExportOptions, key)},
               {"no-colours", G_OPTION_ARG_NONE, G_STRUCT_OFFSET(ExportOptions, no_colours)},
               {"no-colors", G_OPTION_ARG_NONE, G_STRUCT_OFFSET(ExportOptions, no_colours)}};

void export_options_clear(ExportOptions *options) {
  g_free(options->format);
  g_free(options->steps);
  g_free(options->title);
}

GOptionGroup *export_option_group(ExportOptions *options) {
  GOptionEntry entries[G_N_ELEMENTS(OPTIONS) + 1] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++)
    entries[i] = (GOptionEntry){.long_name = OPTIONS[i].name,
                                .arg = OPTIONS[i].kind,
                                .arg_data = G_STRUCT_MEMBER_P(options, OPTIONS[i].offset)};
  GOptionGroup *group = g_option_group_new("export", "", "", NULL, NULL);
  g_option_group_add_entries(group, entries);
  return group;
}

const char *export_option_given(const ExportOptions *options) {
  for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
    bool is_given = OPTIONS[i].kind == G_OPTION_ARG_NONE
                        ? G_STRUCT_MEMBER(gboolean, options, OPTIONS[i].offset)
                        : G_STRUCT_MEMBER(char *, options, OPTIONS[i].offset) != NULL;
    if (is_given)
      return OPTIONS[i].name;
  }
  return NULL;
}

typedef enum { FORMAT_TEXT, FORMAT_SVG, FORMAT_TIKZ, FORMAT_RLE, FORMAT_TATHAM, FORMATS } Format;

static bool read_format(const char *name, Format *format, GError **error) {
  static const char *const names[FORMATS] = {"text", "svg", "tikz", "rle", "tatham"};
  for (Format each = 0; each < FORMATS; each++)
    if (name && g_ascii_strcasecmp(name, names[each]) == 0) {
      *format = each;
      return true;
    }
  return fail(error, "the format is one of text, svg, tikz, rle and tatham");
}

static Drawing *draw_key(const Position *position, const ExportOptions *options, HandoutStyle style,
                         GError **error) {
  const double seconds = 1;
  Rect area;
  if (!area_to_print(position, 0, WORKSHEET_MAX_SIDE, &area, error))
    return NULL;
  g_auto(Solution) solution =
      solve(position, (SolveOptions){.seconds = seconds, .cancel = options->cancel});
  return draw_worksheet(position, &solution, style, error);
}

static Drawing *draw_handout(const Game *game, const ExportOptions *options, HandoutStyle style,
                             GError **error) {
  const Position *position = jump_position(game->state);
  if (options->key)
    return draw_key(position, options, style, error);
  if (options->worksheet)
    return draw_worksheet(position, NULL, style, error);
  if (options->steps)
    return draw_sheet_of_steps(game, g_str_equal(options->steps, "triple") ? 3 : 1, style, error);
  return draw_position_picture(position, style, error);
}

static bool check_options(const ExportOptions *options, Format format, GError **error) {
  bool is_worksheet = options->worksheet || options->key;
  if (format != FORMAT_SVG && format != FORMAT_TIKZ && (options->steps || is_worksheet))
    return fail(error, "sheets and worksheets are drawn as svg or tikz");
  if (options->steps && is_worksheet)
    return fail(error, "choose one of --steps, --worksheet and --key");
  if (options->steps && !g_str_equal(options->steps, "jump") &&
      !g_str_equal(options->steps, "triple"))
    return fail(error, "--steps is jump or triple");
  return true;
}

static const char *caveat_of(const Position *position, Format format) {
  if (format == FORMAT_TATHAM && !position->squares)
    return "a Pegs ID is always bounded: the board now ends a few squares from the pegs";
  if (format == FORMAT_TATHAM && position->goal.kind != GOAL_ONE_PEG)
    return "a Pegs ID has no finish square";
  if (format == FORMAT_RLE && (position->squares || position->goal.kind != GOAL_ONE_PEG))
    return "RLE holds only the pegs, not the board's edges or a finish";
  return NULL;
}

bool jump_export(const Game *game, const ExportOptions *options, GString *out, const char **caveat,
                 GError **error) {
  if (game->kind != &JUMP_GAME)
    return fail(error, "export is for the jump game");
  Format format;
  if (!read_format(options->format, &format, error) || !check_options(options, format, error))
    return false;
  const Position *position = jump_position(game->state);
  g_autofree char *title = options->title ? text_label(options->title) : g_strdup(game->title);
  *caveat = caveat_of(position, format);
  if (format == FORMAT_TATHAM)
    return tatham_write_id(position, out, error);
  if (format == FORMAT_RLE) {
    life_write_rle(position->pegs, title, out);
    return true;
  }
  if (format == FORMAT_TEXT) {
    if (title) {
      label_write(title, g_string_append(out, "title "));
      g_string_append_c(out, '\n');
    }
    position_write(position, out);
    return true;
  }
  g_autoptr(Drawing) drawing =
      draw_handout(game, options, (HandoutStyle){title, !options->no_colours}, error);
  if (!drawing)
    return false;
  if (format == FORMAT_SVG)
    drawing_write_svg(drawing, out);
  else
    drawing_write_tikz(drawing, out);
  return true;
}

typedef struct {
  const Game *game;
  ExportOptions options;
  char *name;
  gboolean forced;
  GString *contents;
  const char *caveat;
  GError *error;
} ExportJob;

static void render(void *data, const atomic_bool *cancelled) {
  ExportJob *job = data;
  job->options.cancel = cancelled;
  jump_export(job->game, &job->options, job->contents, &job->caveat, &job->error);
}

static bool write_rendering(void *state, const Context *context, void *data, Response *response,
                            GError **error) {
  ExportJob *job = data;
  if (job->error) {
    g_propagate_error(error, g_steal_pointer(&job->error));
    return false;
  }
  if (job->caveat)
    response_say(response, INK_PLAIN, "Note that %s.", job->caveat);
  response_write_file(response, job->name, job->forced, g_steal_pointer(&job->contents));
  return true;
}

static void export_job_free(void *data) {
  ExportJob *job = data;
  export_options_clear(&job->options);
  g_free(job->name);
  if (job->contents)
    g_string_free(job->contents, true);
  g_clear_error(&job->error);
  g_free(job);
}

static bool read_arguments(const Arguments *arguments, ExportJob *job, GError **error) {
  const GOptionEntry entries[] = {
      {.long_name = "force", .arg = G_OPTION_ARG_NONE, .arg_data = &job->forced}, {0}};
  g_autoptr(GOptionContext) parser = g_option_context_new(NULL);
  g_option_context_set_help_enabled(parser, false);
  g_option_context_add_main_entries(parser, entries, NULL);
  g_option_context_add_group(parser, export_option_group(&job->options));
  /* The format stands where GOption expects the program's name. What it leaves is the file's. */
  g_auto(GStrv) words = g_new0(char *, arguments->words->len + 1);
  for (guint i = 0; i < arguments->words->len; i++)
    words[i] = g_strdup(argument_at(arguments, i));
  g_autoptr(GError) cause = NULL;
  if (!g_option_context_parse_strv(parser, &words, &cause))
    return fail(error, "%s", cause->message);
  if (!job->options.format)
    job->options.format = g_strdup(words[0]);
  job->name = g_strjoinv(" ", words + 1);
  return true;
}

bool run_export_command(void *state, const Context *context, const Arguments *arguments,
                        Response *response, GError **error) {
  static const JobKind kind = {"Exporting", true, render, write_rendering, export_job_free};
  ExportJob *job = g_new(ExportJob, 1);
  *job = (ExportJob){.game = context->game, .contents = g_string_new("")};
  if (!read_arguments(arguments, job, error)) {
    export_job_free(job);
    return false;
  }
  response_start_job(response, &kind, job);
  return true;
}
