# Menus list boards, puzzles and lessons in this order.
data_files = files('keys.txt')
foreach folder, names : {
  'menus/@0@.txt': ['main', 'boards', 'puzzles', 'lessons', 'problems'],
  'boards/@0@.pegs': ['english', 'french', 'wiegleb', 'diamond'],
}
  foreach name : names
    data_files += files(folder.format(name))
  endforeach
endforeach

embedded_data = custom_target('embedded-data',
  input: data_files,
  output: 'embedded.c',
  command: [executable('embed', 'embed.c', native: true), '@OUTPUT@', '@INPUT@'],
)
