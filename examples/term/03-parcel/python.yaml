trovekit: assignment
version: 1
title: Parcel
language: python
sheet: sheet.md
starter: starter/main.py
model: model/main.py
ignore: prompts
tasks:
  - name: Postage
    marks: 6
    cases:
      - { input: [40], expect: "Postage: 2 coins" }
      - { input: [100], expect: "Postage: 2 coins", hint: 100 grams is still a light parcel. }
      - { input: [101], expect: "Postage: 5 coins" }
      - { input: [1], expect: "Postage: 2 coins", hidden: true }
      - { input: [2000], expect: "Postage: 5 coins", hidden: true }
  - name: Refusals
    marks: 4
    cases:
      - { input: [2001], expect: Too heavy }
      - { input: [0], expect: Not a weight }
      - { input: [-7], expect: Not a weight, hidden: true }
