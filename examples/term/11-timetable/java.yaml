trovekit: assignment
version: 1
title: Timetable
language: java
sheet: sheet-java.md
starter: starter/Main.java
model: model/Main.java
tasks:
  - name: Reads a time
    marks: 6
    cases:
      - { code: 'System.out.println(toMinutes("09:30"));', expect: 570 }
      - { code: 'System.out.println(toMinutes("23:59"));', expect: 1439, hidden: true }
      - name: Refuses what is not a time
        hint: None of these texts is a time. For each of them, you must throw an IllegalArgumentException.
        code: |
          for (String text : List.of("24:00", "10:60", "9:30", "0930", "ab:cd", "-1:30", "")) {
              try {
                  System.out.println(text + " gave " + toMinutes(text));
              } catch (IllegalArgumentException refused) {
              }
          }
        expect: ""
  - name: The program
    marks: 4
    cases:
      - { input: ["01:05"], lines: ["Minutes since midnight: 65"], exitCode: 0 }
      - { input: [noon], errors: [Not a time], exitCode: nonzero }
