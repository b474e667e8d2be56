front_end_sources += files(
  'editor.c',
  'keyboard.c',
  'shell.c',
)
