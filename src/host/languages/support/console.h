/* Comes before every source. It includes nothing, so that it takes no name that a program might use. */
#ifdef __cplusplus
extern "C" {
#endif
int trove_discard_input(void);
int trove_read_key(void);
int trove_clear_screen(void);
int trove_move_cursor(int x, int y);
char *trove_read_line(char *line, unsigned long size);
#ifndef _WIN32
int trove_scan(void *file, const char *text, const char *format, ...);
#endif
#ifdef __cplusplus
}
#endif

/* On Windows too, where the real one leaves no trace in a pipe. The place may be written as {x, y}. */
#define trove_set_cursor(console, ...) ({ COORD trove_at = __VA_ARGS__; trove_move_cursor(trove_at.X, trove_at.Y); })

/* Newer standards have dropped gets, which knows no size. */
#define trove_gets(line) trove_read_line(line, 1 << 20)

/* Visual Studio's own functions. Its templates let a call leave out the size of an array. */
#ifndef _WIN32
#define TROVE_THIRD(a, b, c, ...) c
#define TROVE_FIRST(a, ...) a
#define TROVE_LAST(...) TROVE_THIRD(__VA_ARGS__, TROVE_SECOND, TROVE_FIRST, 0)(__VA_ARGS__, 0)
#define TROVE_SECOND(a, b, ...) b
#define scanf_s(...) trove_scan(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) trove_scan(file, 0, __VA_ARGS__)
#define sscanf_s(text, ...) trove_scan(0, text, __VA_ARGS__)
#define gets_s(line, ...) trove_read_line(line, TROVE_SECOND(0, ##__VA_ARGS__, sizeof(line), 0))
#define strcpy_s(to, ...) (__builtin_strcpy(to, TROVE_LAST(__VA_ARGS__)), 0)
#define strcat_s(to, ...) (__builtin_strcat(to, TROVE_LAST(__VA_ARGS__)), 0)
#define fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) ? 0 : 2)
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define strtok_s strtok_r
#define _countof(array) (sizeof(array) / sizeof(*(array)))
#define _stricmp __builtin_strcasecmp
#define _strdup __builtin_strdup
#define _tmain main
typedef int errno_t;
#endif
