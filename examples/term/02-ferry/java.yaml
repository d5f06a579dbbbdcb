trovekit: assignment
version: 1
title: Ferry
language: java
sheet: sheet.md
starter: starter/Main.java
model: model/Main.java
ignore: prompts
tasks:
  - name: Hours and minutes
    marks: 10
    cases:
      - { input: [50, 75], expect: The journey takes 2 h 5 min }
      - { input: [10, 35], expect: The journey takes 0 h 45 min }
      - { input: [30, 30], expect: The journey takes 1 h 0 min }
      - { input: [600, 959], expect: The journey takes 25 h 59 min, hidden: true }
