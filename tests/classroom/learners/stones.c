/* A learner's Stones. With any argument it crashes on a take-back, and its buffered output is lost. */
#include <signal.h>
#include <stdio.h>

int main(int argc, char **argv) {
  const char *symbols[] = {"", "#", "@", "%", "$"};
  int ground[] = {0, 1, 2, 3, 4}, chest[4], placed = 0, at = 0, held = 0, combination, moves;
  char name[64], move;
  for (;;) {
    printf("Enter combination for the treasure chest (5-10): ");
    scanf("%d", &combination);
    if (combination >= 5 && combination <= 10) break;
    puts("Invalid combination.");
  }
  printf("Enter maximum allowed moves: ");
  scanf("%d", &moves);
  printf("Enter player name: ");
  scanf("%63s", name);
  for (;; moves--) {
    int open = placed == 4 && (chest[0] + chest[1]) * chest[2] == combination;
    printf("%s%s(%d)", name, symbols[held], at);
    for (int i = 1; i <= 4; i++) printf(" %s(%d)", symbols[ground[i]], i);
    printf(open ? " Treasure\\%d/(5)\n" : " Treasure/%d\\(5)\n", combination);
    if (open || moves == 0) return puts(open ? "You unlocked the treasure!" : "You lose.") < 0;
    printf("Move (l/r/p/d): ");
    scanf(" %c", &move);
    if (move == 'l' && at > 0) at--;
    else if (move == 'r' && at < 5) at++;
    else if (move == 'p' && !held && at < 5) held = ground[at], ground[at] = 0;
    else if (move == 'p' && !held && placed && argc > 1) raise(SIGSEGV);
    else if (move == 'p' && !held && placed) held = chest[--placed];
    else if (move == 'd' && held && at == 5) chest[placed++] = held, held = 0;
    else if (move == 'd' && held && at > 0 && !ground[at]) ground[at] = held, held = 0;
  }
}
