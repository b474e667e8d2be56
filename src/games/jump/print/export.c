#include "games/jump/print/export.h"

#include "base/label.h"
#include "base/text.h"
#include "draw/paper/render.h"
#include "draw/paper/svg.h"
#include "draw/paper/tex_text.h"
#include "draw/paper/tikz.h"
#include "formats/life.h"
#include "formats/position_writer.h"
#include "formats/tatham.h"
#include "games/jump/print/handout.h"
#include "games/jump/print/picture.h"

static const char *caveat_of(const Position *position, ExportFormat format) {
  bool has_goal = position->goal.kind != GOAL_ONE_PEG;
  if (format == FORMAT_TATHAM && !position->squares && has_goal)
    return "a Pegs ID is always bounded and holds no goal: the board now ends a few squares from "
           "the pegs, and one peg anywhere wins";
  if (format == FORMAT_TATHAM && !position->squares)
    return "a Pegs ID is always bounded: the board now ends a few squares from the pegs";
  if (format == FORMAT_TATHAM && has_goal)
    return "a Pegs ID holds no goal: one peg anywhere wins";
  if (format == FORMAT_RLE && (position->squares || has_goal))
    return "RLE holds only the pegs, not the board's edges or a goal";
  return NULL;
}

static bool write_position(const Position *position, ExportFormat format, const char *title,
                           GString *out, GError **error) {
  if (format == FORMAT_TATHAM)
    return tatham_write_id(position, out, error);
  if (format == FORMAT_RLE) {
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

static const char *caveat_of_title(const char *title, ExportFormat format) {
  g_autoptr(GString) spelt = g_string_new("");
  if (format == FORMAT_TIKZ && !tex_write_text(title, spelt))
    return "pdflatex cannot set all of the title, so it has lost accents or gained question marks; "
           "pdf, png and svg keep it whole";
  if (format_is_binary(format) && !typeset_has_fonts_for(title))
    return "no installed font has all of the title's characters, so some are boxes";
  return NULL;
}

bool export_document(Document *document, ExportChoices choices, bool is_bare, GString *out,
                     GError **error) {
  guint pages = document->pages->len;
  if (choices.page > pages)
    return fail(error, "there is no page %" PRId64 "; the last is %u", choices.page, pages);
  if (!is_bare)
    document_number_pages(document);
  if (choices.page)
    document_keep_page(document, (guint)choices.page - 1);
  if (choices.format == FORMAT_PDF)
    return render_pdf(document, out, error);
  if (choices.format == FORMAT_PNG)
    return render_png(document, out, error);
  if (choices.format == FORMAT_SVG)
    svg_write_document(document, out);
  else if (is_bare)
    tikz_write_pictures(document, out);
  else
    tikz_write_document(document, out);
  return true;
}

/* A title that is drawn is never cut short. NULL if there is none. */
static char *title_for(const Game *game, const ExportOptions *options, ExportFormat format) {
  if (!options->title)
    return g_strdup(game->title);
  if (!format_is_drawn(format))
    return text_label(options->title);
  return g_strstrip(g_strdelimit(text_printable(options->title), "\n", ' '));
}

static bool wants_more_than_a_picture(const ExportOptions *options) {
  return options->steps || options->map || options->worksheet || options->mat || options->key;
}

bool jump_export(const Game *game, const ExportOptions *options, GString *out, const char **caveat,
                 GError **error) {
  ExportChoices choices;
  if (!export_read_choices(options, &choices, error))
    return false;
  bool is_jump_game = game->kind == &JUMP_GAME;
  if (!is_jump_game && (!game->kind->start || !format_is_drawn(choices.format) ||
                        wants_more_than_a_picture(options)))
    return fail(error,
                "that is for the jump game; a side game has a picture, as pdf, png, svg or tikz");
  g_autofree char *title = title_for(game, options, choices.format);
  if (!format_is_drawn(choices.format)) {
    const Position *position = jump_position(game->state);
    *caveat = caveat_of(position, choices.format);
    return write_position(position, choices.format, title, out, error);
  }
  *caveat = title ? caveat_of_title(title, choices.format) : NULL;
  g_autoptr(Document) document = document_new(choices.paper, title ? title : game->name);
  HandoutStyle style = {title && *title ? title : NULL, !options->no_colours,
                        .is_cropped = choices.format != FORMAT_PDF && !options->paper};
  bool is_drawn = is_jump_game ? add_handout(document, game, options, choices.steps, style, error)
                               : add_side_game_picture(document, game, style, error);
  return is_drawn && export_document(document, choices, options->bare, out, error);
}
