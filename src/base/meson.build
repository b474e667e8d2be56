core_sources += files(
  'arguments.c',
  'error.c',
  'label.c',
  'scan.c',
  'text.c',
)
