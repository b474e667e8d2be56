core_sources += files(
  'diagram.c',
  'diagram/captions.c',
  'diagram/frames.c',
  'diagram/grid.c',
  'diagram/labels.c',
  'diagram/symbols.c',
  'life.c',
  'limits.c',
  'notation.c',
  'setup.c',
  'tatham.c',
)
