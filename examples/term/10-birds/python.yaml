trovekit: assignment
version: 1
title: Bird count
language: python
sheet: sheet.md
starter: starter/main.py
model: model/main.py
tasks:
  - name: The sum
    marks: 5
    cases:
      - files: { birds.txt: "puffin,12\nsea eagle,1\ngull,40\ntern,4\n" }
        expect: "Birds seen: 57\n"
      - files: { birds.txt: "" }
        expect: "Birds seen: 0\n"
  - name: Rare birds
    marks: 5
    cases:
      - files: { birds.txt: "puffin,12\nsea eagle,1\ngull,40\ntern,4\n" }
        lines: []
        writes: { rare.txt: "sea eagle\ntern\n" }
        hint: If rare.txt is empty, check that you close the file after you write to it.
      - files: { birds.txt: "skua,5\n" }
        lines: []
        writes: { rare.txt: "" }
      - name: An old list is replaced
        files: { birds.txt: "owl,0\n", rare.txt: "swan\n" }
        lines: []
        writes: { rare.txt: "owl\n" }
