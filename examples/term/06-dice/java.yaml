trovekit: assignment
version: 1
title: Waiting for a six
language: java
sheet: sheet-java.md
starter: starter/Main.java
model: model/Main.java
tasks:
  - name: Throws until a six
    marks: 10
    cases:
      - random: [2 of 6, 5 of 6, 6 of 6]
        hint: The marker chooses the random numbers. Check that your die can show 1, 2, 3, 4, 5 and 6, and nothing else.
        expect: "You threw 2\nYou threw 5\nYou threw 6\nThrows: 3\n"
      - random: [6 of 6]
        expect: "You threw 6\nThrows: 1\n"
      - random: [1 of 6, 1 of 6, 4 of 6, 3 of 6, 6 of 6]
        expect: "You threw 1\nYou threw 1\nYou threw 4\nYou threw 3\nYou threw 6\nThrows: 5\n"
        hidden: true
