trovekit: assignment
version: 1
title: Timetable
language: python
sheet: sheet-python.md
starter: starter/main.py
model: model/main.py
tasks:
  - name: Reads a time
    marks: 6
    cases:
      - { code: 'print(to_minutes("09:30"))', expect: 570 }
      - { code: 'print(to_minutes("23:59"))', expect: 1439, hidden: true }
      - name: Refuses what is not a time
        hint: None of these texts is a time. For each of them, you must raise a ValueError.
        code: |
          for text in ["24:00", "10:60", "9:30", "0930", "ab:cd", "-1:30", ""]:
              try:
                  print(text, "gave", to_minutes(text))
              except ValueError:
                  pass
        expect: ""
  - name: The program
    marks: 4
    cases:
      - { input: ["01:05"], lines: ["Minutes since midnight: 65"], exitCode: 0 }
      - { input: [noon], errors: [Not a time], exitCode: nonzero }
