core_sources += files(
  'camera.c',
  'canvas.c',
  'cell_painter.c',
  'figures.c',
  'hue.c',
  'number_line.c',
  'page.c',
  'paper.c',
  'paper_painter.c',
  'scene.c',
)
