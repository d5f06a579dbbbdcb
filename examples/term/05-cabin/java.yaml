trovekit: assignment
version: 1
title: Cabin
language: java
sheet: sheet.md
starter: starter/Main.java
model: model/Main.java
tasks:
  - name: Books a cabin
    marks: 4
    cases:
      - dialogue: [{ type: 7 }, { see: Booked cabin 7 }, { never: No such cabin }, { ends: true }]
      - dialogue: [{ type: 1 }, { see: Booked cabin 1 }, { ends: true }]
      - dialogue: [{ type: 40 }, { see: Booked cabin 40 }, { ends: true }]
        hidden: true
  - name: Asks again
    marks: 6
    cases:
      - dialogue: [{ type: 41 }, { see: No such cabin }, { never: Booked cabin }, { waits: true }]
      - dialogue:
          - type: 13
          - see: That one is closed
          - never: [Booked cabin, No such cabin]
          - type: 0
          - see: No such cabin
          - never: That one is closed
          - type: 13
          - see: That one is closed
          - type: 14
          - see: Booked cabin 14
          - ends: true
