trovekit: assignment
version: 1
title: Postcard
language: java
sheet: sheet.md
starter: starter/Main.java
model: model/Main.java
tasks:
  - name: Prints the card
    marks: 10
    cases:
      - hint: To print a quotation mark, write \" inside your text.
        expect: |
          Dear Sam,
          The island is "very" windy.
          See you in 3 days!
