/* Linked into every program, and compiled in that program's language. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A prompt shows at once, as on a terminal, and a crash loses nothing that was printed. */
__attribute__((constructor)) static void show_output_at_once(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#if defined(_WIN32)
int trove_discard_input(void) { return fflush(stdin); }
#elif defined(__linux__)
void __fpurge(FILE *file);
int trove_discard_input(void) { return __fpurge(stdin), 0; }
#else
int fpurge(FILE *file);
int trove_discard_input(void) { return fpurge(stdin); }
#endif

/* A typed line stands for one key. As on Windows, what scanf has left unread is not seen. */
int trove_read_key(void) {
  char key = '\n', next = 0;
  if (read(0, &key, 1) < 1) exit(0);
  for (next = key; next != '\n' && read(0, &next, 1) == 1;) {}
  return key == '\n' ? '\r' : key;
}

int trove_clear_screen(void) { return printf("\033[2J\033[H") < 0; }
int trove_move_cursor(int x, int y) { return printf("\033[%d;%dH", y + 1, x + 1) > 0; }

char *trove_read_line(char *line, unsigned long size) {
  if (!fgets(line, (int)size, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

#ifndef _WIN32
/* C lets a program call these without their header. One that has its own keeps them. */
__attribute__((weak)) int getch(void) { return trove_read_key(); }
__attribute__((weak)) int _getch(void) { return trove_read_key(); }

/* scanf_s takes a size after each place for text, which scanf does not. */
int trove_scan(void *file, const char *text, const char *format, ...) {
  void *to[12] = {0};
  int count = 0;
  const char *at = format;
  va_list given;
  va_start(given, format);
  while (count < 12 && (at = strchr(at, '%'))) {
    int is_stored = at[1] != '*' && at[1] != '%';
    at += 1 + strspn(at + 1, "*0123456789hlLjzt");
    if (!*at) break;
    if (is_stored) to[count++] = va_arg(given, void *);
    if (is_stored && strchr("sc[", *at)) (void)va_arg(given, unsigned);
    at++;
  }
  va_end(given);
#define PLACES to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
  return text ? sscanf(text, format, PLACES) : fscanf((FILE *)file, format, PLACES);
}
#endif

#ifdef __cplusplus
}
#endif
