/* Pacman. The tasks are in the task sheet. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIZE 100

/* Fills the map with one string for each row, and gives the number of rows. */
int load_map(const char *file_name, char map[][MAX_SIZE]) {
    int rows = 0;
    FILE *file = fopen(file_name, "r");
    if (file == NULL) {
        printf("Cannot open %s.\n", file_name);
        exit(1);
    }
    while (rows < MAX_SIZE && fgets(map[rows], MAX_SIZE, file) != NULL) {
        map[rows][strcspn(map[rows], "\r\n")] = '\0'; /* Cuts off the line end. */
        rows++;
    }
    fclose(file);
    return rows;
}

void print_map(char map[][MAX_SIZE], int rows) {
    for (int row = 0; row < rows; row++) {
        printf("%s\n", map[row]);
    }
}

int main(int argc, char *argv[]) {
    char map[MAX_SIZE][MAX_SIZE];
    int rows = load_map(argc > 1 ? argv[1] : "map1.txt", map);
    print_map(map, rows);
    /* Task 2: print where Pacman and the ghosts are. */
    while (1) {
        char choice;
        /* Task 3: add the other lines of the menu. */
        printf("Move Up (U)\n");
        printf("End game (E)\n");
        printf("Choose: ");
        fflush(stdout);
        if (scanf(" %c", &choice) != 1 || toupper(choice) == 'E') {
            return 0;
        }
        /* Task 1, and tasks 4 to 8: do what the other keys ask. */
        printf("%c does not work yet.\n", choice);
    }
}
