/* What console programs use of Windows. Colours, sounds and delays change nothing that is marked. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef char TCHAR, _TCHAR;
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

#define TRUE 1
#define FALSE 0
#define GetStdHandle(which) ((HANDLE)0)
#define Sleep(milliseconds) ((void)0)
#define Beep(...) 1
#define GetConsoleMode(...) 1
#define SetConsoleMode(...) 1
#define GetConsoleCursorInfo(...) 1
#define SetConsoleCursorInfo(...) 1
#define SetConsoleCP(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
