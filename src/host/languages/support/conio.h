#pragma once
#define getch() trove_read_key()
#define _getch() trove_read_key()
#define getche() trove_read_key()
#define _getche() trove_read_key()
#define kbhit() 1
#define _kbhit() 1
#define clrscr() ((void)0)
