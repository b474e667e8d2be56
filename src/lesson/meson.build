core_sources += files(
  'script.c',
)
