core_sources += files(
  'canvas.c',
  'page.c',
  'paper.c',
  'view.c',
)
