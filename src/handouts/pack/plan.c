#include "handouts/pack/plan.h"

#include "games/jump/state.h"
#include "handouts/pack/column.h"

#include <string.h>

static const double NUMBER_WIDTH = 8, GUTTER = 4, STEP_GAP = 2, PADDING = 1.2, LABEL_WIDTH = 15;
static const TextStyle PROJECTED = {3.3, PAINT_BLACK}, NOTE = {2.9, PAINT_BLACK},
                       ASIDE = {2.7, PAINT_GREY};

GArray *parts_of(const Script *script) {
  GArray *parts = g_array_new(false, false, sizeof(Part));
  Part part = {0};
  for (guint i = 0; i < script->steps->len; i++) {
    part.last = i;
    part.minutes += script_step(script, i)->minutes;
    if (script_reveals_after(script, i))
      continue;
    g_array_append_val(parts, part);
    part = (Part){i + 1, .start = part.start + part.minutes};
  }
  return parts;
}

/* WORDS */

/* In the largest size at which no line is cut. */
static void write_board_text(Column *column, const char *board) {
  TextStyle style = {2.7, PAINT_GREY, .is_monospaced = true};
  g_autofree char *text = g_strchomp(g_strdup(board + strspn(board, "\n")));
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (GStrv line = lines; *line; line++)
    style = line_shrunk(column->width, style, *line);
  column_write_verbatim(column, style, text);
  column_skip(column, STEP_GAP);
}

/* What a side game says beside its lattice, such as the heaps of Nim in binary. */
static void write_panel(Column *column, Context context) {
  const Area area = {0, 0, 58, 16};
  g_autoptr(Canvas) canvas = canvas_new(area.width, area.height, false);
  context.as_text = true;
  context.has_hues = false;
  context.game->kind->draw_panel(&context, &(Camera){0}, (Layout){.whole = area, .panel = area},
                                 canvas);
  g_autofree char *text = canvas_to_text(canvas);
  if (*text)
    write_board_text(column, text);
}

static void write_projected(Column *column, const Moment *moment) {
  TextStyle question = PROJECTED;
  question.is_bold = true;
  column_write(column, PROJECTED, moment->speech->text->str);
  column_write(column, question, moment->speech->question->str);
}

static void write_how_it_plays(Column *column, const Moment *moment, int64_t moves) {
  const Step *step = script_step(moment->script, moment->step);
  const char *noun = moment->context->game->kind == &JUMP_GAME ? "jump" : "move";
  g_autoptr(GString) text = g_string_new("");
  if (moment->speech->paced_moves && moves == 1)
    g_string_printf(text, "PageDown plays the %s.", noun);
  else if (moment->speech->paced_moves)
    g_string_printf(text, "PageDown plays %" PRId64 " %ss, %d at each press.", moves, noun,
                    step->pace.stride);
  else if (moves > 1 && !step->is_slide)
    g_string_printf(text, "%" PRId64 " %ss are played.", moves, noun);
  if (step->shown & EXHIBIT_RESULTS)
    g_string_append_printf(text, "%sThe table of results is shown.", text->len ? " " : "");
  column_write(column, ASIDE, text->str);
}

static void write_note(Column *column, const char *label, TextStyle style, const char *text) {
  if (!*text)
    return;
  if (!column->is_shaded) {
    column_skip(column, column->height > 0 ? PADDING : 0);
    column->is_shaded = true;
    column_skip(column, PADDING);
  }
  column_write_labelled(column, label, LABEL_WIDTH, style, text);
  column_skip(column, PADDING / 2);
}

static char *accepted_answers(const char *answers) {
  g_auto(GStrv) each = g_strsplit(answers, "|", -1);
  GString *text = g_string_new("");
  for (GStrv answer = each; *answer; answer++)
    g_string_append_printf(text, "%s“%s”", text->len ? " or " : "", g_strstrip(*answer));
  return g_string_free(text, false);
}

static void write_notes(Column *column, const Moment *moment) {
  const Step *step = script_step(moment->script, moment->step);
  const Speech *speech = moment->speech;
  const TextStyle answer = {NOTE.size, PAINT_ANSWER};
  /* Those of a step with a title are in its heading. */
  if (step->minutes && step->is_reveal) {
    g_autofree char *minutes = g_strdup_printf("%d min", step->minutes);
    write_note(column, "Time", NOTE, minutes);
  }
  write_note(column, "Do", NOTE, speech->note->str);
  write_note(column, "Hint", NOTE, speech->hints->str);
  write_note(column, "Expect", answer, speech->expected->str);
  g_autofree char *accepted = accepted_answers(speech->answers->str);
  write_note(column, "Accepts", answer, accepted);
  for (guint i = 0; i < step->cues->len; i++)
    if (step_cue(step, i)->kind == CUE_TASK)
      write_note(column, "Done if", NOTE, step_cue(step, i)->text);
  write_note(column, "Mistake", NOTE, speech->mistake->str);
  if (column->is_shaded)
    column_skip(column, PADDING / 2);
}

/* THE PAGE */

static const double HEADING_HEIGHT = 10;

static void draw_rule(const Flow *flow, double thickness, Paint paint) {
  PaperBox room = flow->room;
  drawing_line(flow->drawing, (PaperPoint){room.x, room.y},
               (PaperPoint){room.x + room.width, room.y}, thickness, paint);
}

static void draw_heading(Flow *flow, const char *title, const Part *part) {
  const double room_for_time = 50, above_rule = 3, thickness = 0.35;
  PaperBox box = flow_take(flow, HEADING_HEIGHT);
  double y = box.y + box.height - above_rule;
  drawing_text(flow->drawing, (PaperPoint){box.x, y},
               line_shrunk(box.width - room_for_time, HEADING_TEXT, title), title);
  if (part->minutes) {
    g_autofree char *time = g_strdup_printf("%d min, from minute %d", part->minutes, part->start);
    drawing_text(flow->drawing, (PaperPoint){box.x + box.width, y},
                 (TextStyle){SMALL_TEXT.size, PAINT_GREY, ALIGN_RIGHT}, time);
  }
  draw_rule(flow, thickness, PAINT_BLACK);
}

/* At the top of a page it repeats the title. */
static void draw_divider(Flow *flow, const char *title) {
  const double thickness = 0.15, above_rule = 2.5;
  if (!flow->drawing->marks->len) {
    g_autofree char *text = g_strconcat(title, ", continued", NULL);
    drawing_text(flow->drawing, (PaperPoint){flow->room.x, flow->room.y - above_rule},
                 line_shrunk(flow->room.width, SMALL_TEXT, text), text);
  }
  draw_rule(flow, thickness, PAINT_RULE);
}

static void draw_number(const Flow *flow, guint number) {
  const PaperBox plate = {flow->room.x, flow->room.y, 6.4, 4.6};
  const TextStyle style = {2.9, PAINT_WHITE, ALIGN_CENTRE, true};
  g_autofree char *text = g_strdup_printf("%u", number);
  drawing_box(flow->drawing, plate, 1, (Pen){PAINT_BLACK});
  drawing_text(flow->drawing, (PaperPoint){plate.x + plate.width / 2, plate.y + plate.height / 2},
               line_shrunk(plate.width - 1, style, text), text);
}

/* It stands where the board would. */
static Drawing *slide_sign(void) {
  const double left = 9.75, width = 25, height = 9, thickness = 0.25;
  Drawing *sign = drawing_new(STORYBOARD_WIDTH, height);
  drawing_box(sign, (PaperBox){left, 0, width, height}, 1,
              (Pen){PAINT_NONE, PAINT_RULE, thickness});
  drawing_text(sign, (PaperPoint){left + width / 2, height / 2},
               (TextStyle){ASIDE.size, PAINT_GREY, ALIGN_CENTRE}, "Words only");
  return sign;
}

guint add_step_to_plan(Document *document, Flow *flow, const Moment *last,
                       const Storyboard *storyboard, const Part *opened) {
  const double least_height = 5;
  const Step *step = script_step(last->script, last->step);
  g_autoptr(Drawing) picture = step->is_slide ? slide_sign() : storyboard_draw(storyboard, last);
  double indent = NUMBER_WIDTH + (picture ? picture->width + GUTTER : GUTTER / 2);
  g_autoptr(Column) column = column_new(flow->room.width - indent);
  if (last->scene && last->context->game->kind != &JUMP_GAME)
    write_panel(column, *last->context);
  write_projected(column, last);
  write_how_it_plays(column, last, storyboard_moves(storyboard));
  write_notes(column, last);

  double height = MAX(column->height, picture ? picture->height : least_height);
  flow_need(flow, document, (opened ? HEADING_HEIGHT : 0) + STEP_GAP + height);
  guint page = document->pages->len;
  if (opened)
    draw_heading(flow, step->title, opened);
  else
    draw_divider(flow, step->title);
  flow_take(flow, STEP_GAP);
  draw_number(flow, last->step + 1);
  column_place(column, flow->room.x + indent, picture, flow->room.x + NUMBER_WIDTH, flow, document);
  flow_take(flow, STEP_GAP);
  return page;
}
