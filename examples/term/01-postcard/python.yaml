trovekit: assignment
version: 1
title: Postcard
language: python
sheet: sheet.md
starter: starter/main.py
model: model/main.py
tasks:
  - name: Prints the card
    marks: 10
    cases:
      - hint: To print a quotation mark, write \" inside your text.
        expect: |
          Dear Sam,
          The island is "very" windy.
          See you in 3 days!
