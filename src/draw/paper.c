#include "draw/paper.h"

#include "base/text.h"

typedef enum { MARK_BOX, MARK_DISC, MARK_LINE, MARK_TEXT } MarkKind;

typedef struct {
  MarkKind kind;
  PaperPoint at, other; /* `other` is a box's size or a line's end */
  double size;          /* a radius, a thickness or the height of letters */
  Paint fill, outline;
  Align align;
  char *text;
} Mark;

static const double OUTLINE = 0.2;
static const char *const RGB[PAINTS] = {
    [PAINT_BLACK] = "000000", [PAINT_WHITE] = "FFFFFF", [PAINT_GREY] = "909090",
    [PAINT_A] = "0060A8",     [PAINT_B] = "F0A030",     [PAINT_C] = "DDF3E4"};

static void clear_mark(void *mark) {
  g_free(((Mark *)mark)->text);
}

Drawing *drawing_new(double width, double height) {
  Drawing *drawing = g_new(Drawing, 1);
  *drawing =
      (Drawing){.width = width, .height = height, .marks = g_array_new(false, false, sizeof(Mark))};
  g_array_set_clear_func(drawing->marks, clear_mark);
  return drawing;
}

void drawing_free(Drawing *drawing) {
  g_array_unref(drawing->marks);
  g_free(drawing);
}

static void add(Drawing *drawing, Mark mark) {
  g_array_append_val(drawing->marks, mark);
}

void drawing_box(Drawing *drawing, PaperPoint corner, PaperPoint size, Paint fill, Paint outline) {
  add(drawing,
      (Mark){.kind = MARK_BOX, .at = corner, .other = size, .fill = fill, .outline = outline});
}

void drawing_disc(Drawing *drawing, PaperPoint centre, double radius, Paint fill, Paint outline) {
  add(drawing,
      (Mark){.kind = MARK_DISC, .at = centre, .size = radius, .fill = fill, .outline = outline});
}

void drawing_line(Drawing *drawing, PaperPoint from, PaperPoint to, double thickness, Paint paint) {
  add(drawing,
      (Mark){.kind = MARK_LINE, .at = from, .other = to, .size = thickness, .outline = paint});
}

void drawing_text(Drawing *drawing, PaperPoint at, double size, Align align, Paint paint,
                  const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  at.y += 0.35 * size; /* down to the baseline */
  add(drawing, (Mark){.kind = MARK_TEXT,
                      .at = at,
                      .size = size,
                      .fill = paint,
                      .align = align,
                      .text = text_printable(text)});
}

/* Numbers go through printf, which is safe because the program leaves LC_NUMERIC alone. */
static void write_svg_mark(const Mark *mark, GString *out) {
  PaperPoint at = mark->at, other = mark->other;
  if (mark->kind == MARK_BOX)
    g_string_append_printf(out, "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\"", at.x,
                           at.y, other.x, other.y);
  else if (mark->kind == MARK_DISC)
    g_string_append_printf(out, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\"", at.x, at.y,
                           mark->size);
  else if (mark->kind == MARK_LINE)
    g_string_append_printf(out, "<path d=\"M%.2f %.2fL%.2f %.2f\" stroke-width=\"%.2f\"", at.x,
                           at.y, other.x, other.y, mark->size);
  else
    g_string_append_printf(out, "<text x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\"%s", at.x, at.y,
                           mark->size,
                           mark->align == ALIGN_CENTRE ? " text-anchor=\"middle\"" : "");
  if (mark->fill)
    g_string_append_printf(out, " fill=\"#%s\"", RGB[mark->fill]);
  if (mark->outline)
    g_string_append_printf(out, " stroke=\"#%s\"", RGB[mark->outline]);
  g_autofree char *text = mark->text ? g_markup_escape_text(mark->text, -1) : NULL;
  if (text)
    g_string_append_printf(out, ">%s</text>\n", text);
  else
    g_string_append(out, "/>\n");
}

void drawing_write_svg(const Drawing *drawing, GString *out) {
  g_string_append_printf(out,
                         "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.2fmm\" "
                         "height=\"%.2fmm\" viewBox=\"0 0 %.2f %.2f\"\n"
                         "     font-family=\"Helvetica, Arial, sans-serif\" fill=\"none\" "
                         "stroke-width=\"%.2f\" stroke-linecap=\"round\">\n"
                         "<rect width=\"100%%\" height=\"100%%\" fill=\"#FFFFFF\"/>\n",
                         drawing->width, drawing->height, drawing->width, drawing->height, OUTLINE);
  for (guint i = 0; i < drawing->marks->len; i++)
    write_svg_mark(&g_array_index(drawing->marks, Mark, i), out);
  g_string_append(out, "</svg>\n");
}

/* pdfLaTeX stops at a character that its fonts lack, so only accented Latin letters go through. */
static void write_tex_text(const char *text, GString *out) {
  static const char *const spelt[128] = {['\\'] = "$\\backslash$",
                                         ['{'] = "$\\{$",
                                         ['}'] = "$\\}$",
                                         ['<'] = "$<$",
                                         ['>'] = "$>$",
                                         ['|'] = "$|$",
                                         ['~'] = "\\~{}",
                                         ['^'] = "\\^{}",
                                         ['"'] = "{\\ttfamily\\char34}",
                                         ['$'] = "{\\char36}",
                                         ['&'] = "\\&",
                                         ['%'] = "\\%",
                                         ['#'] = "\\#",
                                         ['_'] = "\\_",
                                         ['`'] = "{}`",
                                         ['-'] = "-{}"};
  g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
  for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
    gunichar glyph = g_utf8_get_char(at), base, accent;
    if (glyph_width(glyph) == 0)
      continue;
    bool is_accented = glyph < 0x100 && g_unichar_decompose(glyph, &base, &accent);
    if (glyph == U'×' || glyph == U'→')
      g_string_append(out, glyph == U'×' ? "$\\times$" : "$\\to$");
    else if (is_accented || glyph == U'ß')
      g_string_append_unichar(out, glyph);
    else if (spelt[(int)text_ascii(glyph)])
      g_string_append(out, spelt[(int)text_ascii(glyph)]);
    else
      g_string_append_c(out, text_ascii(glyph));
  }
}

static void write_tikz_mark(const Mark *mark, GString *out) {
  const double points_per_millimetre = 72.27 / 25.4;
  PaperPoint at = mark->at, other = mark->other;
  if (mark->kind == MARK_TEXT) {
    g_string_append_printf(out, "\\node[text=paint%d,anchor=base%s,scale=%.2f] at (%.2f,%.2f) {",
                           mark->fill, mark->align == ALIGN_LEFT ? " west" : "",
                           mark->size * points_per_millimetre / 10, at.x, at.y);
    write_tex_text(mark->text, out);
    g_string_append(out, "};\n");
    return;
  }
  g_string_append_printf(out, "\\path[line width=%.2fmm",
                         mark->kind == MARK_LINE ? mark->size : OUTLINE);
  if (mark->fill)
    g_string_append_printf(out, ",fill=paint%d", mark->fill);
  if (mark->outline)
    g_string_append_printf(out, ",draw=paint%d", mark->outline);
  g_string_append_printf(out, "] (%.2f,%.2f) ", at.x, at.y);
  if (mark->kind == MARK_DISC)
    g_string_append_printf(out, "circle[radius=%.2fmm];\n", mark->size);
  else
    g_string_append_printf(out, "%s(%.2f,%.2f);\n", mark->kind == MARK_BOX ? "rectangle +" : "-- ",
                           other.x, other.y);
}

void drawing_write_tikz(const Drawing *drawing, GString *out) {
  g_string_append_printf(
      out,
      "\\documentclass{article}\n\\usepackage{tikz}\n"
      "\\usepackage[paperwidth=%.2fmm,paperheight=%.2fmm,margin=0mm]{geometry}\n"
      "\\pagestyle{empty}\n\\setlength{\\topskip}{0pt}\n\\begin{document}\n\\noindent\n"
      "\\begin{tikzpicture}[x=1mm,y=-1mm,line cap=round,inner sep=0pt,font=\\sffamily]\n"
      "\\useasboundingbox (0,0) rectangle (%.2f,%.2f);\n",
      drawing->width, drawing->height, drawing->width - 0.1, drawing->height - 0.1);
  for (Paint paint = PAINT_BLACK; paint < PAINTS; paint++)
    g_string_append_printf(out, "\\definecolor{paint%d}{HTML}{%s}\n", paint, RGB[paint]);
  for (guint i = 0; i < drawing->marks->len; i++)
    write_tikz_mark(&g_array_index(drawing->marks, Mark, i), out);
  g_string_append(out, "\\end{tikzpicture}\n\\end{document}\n");
}
