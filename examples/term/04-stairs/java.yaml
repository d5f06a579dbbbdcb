trovekit: assignment
version: 1
title: Stairs
language: java
sheet: sheet.md
starter: starter/Main.java
model: model/Main.java
ignore: prompts
required: [loops]
tasks:
  - name: Draws and counts
    marks: 10
    cases:
      - { input: [3], expect: "#\n##\n###\nBlocks: 6" }
      - { input: [1], expect: "#\nBlocks: 1" }
      - { input: [0], expect: "Blocks: 0" }
      - { input: [5], expect: "#\n##\n###\n####\n#####\nBlocks: 15", hidden: true }
