front_end_sources += files(
  'batch.c',
  'interactive.c',
  'options.c',
  'subcommands.c',
)
