/* Turns text files into the C table that src/system/data.h declares: embed OUTPUT FILE... */
#include <stdio.h>
#include <string.h>

static int put_contents(FILE *out, const char *path, int number) {
  FILE *in = fopen(path, "rb");
  if (!in)
    return 0;
  fprintf(out, "static const unsigned char text%d[] = {", number);
  for (int byte; (byte = fgetc(in)) != EOF;)
    fprintf(out, byte == '\n' ? "%d,\n" : "%d,", byte);
  fputs("0};\n", out);
  return fclose(in) == 0;
}

static void put_entry(FILE *out, const char *path, int number) {
  const char *name = strrchr(path, '/') + 1, *folder = name - 1;
  while (folder > path && folder[-1] != '/')
    folder--;
  fprintf(out, "{\"%.*s\", \"%.*s\", (const char *)text%d},\n", (int)(name - 1 - folder), folder,
          (int)strcspn(name, "."), name, number);
}

int main(int argc, char **argv) {
  FILE *out = fopen(argv[1], "w");
  if (!out)
    return 1;
  fputs("#include \"system/data.h\"\n", out);
  int complete = 1;
  for (int i = 2; i < argc; i++)
    complete &= put_contents(out, argv[i], i);
  fputs("const DataFile DATA_FILES[] = {\n", out);
  for (int i = 2; i < argc; i++)
    put_entry(out, argv[i], i);
  fputs("{0}};\n", out);
  return fclose(out) != 0 || !complete;
}
