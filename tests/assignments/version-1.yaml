# Every field of version 1. Teachers keep files like this one, so it is never edited: mend the reader.
trovekit: assignment
version: 1
title: Café bill
inOrder: true
latePenalty: 12.5
banned: [arrays, generics]
ignore: space
tasks:
  - name: Says hello
    marks: 1
    cases:
      - input: [Ada, 007, no, 1.50, "", ~]
        expect: "Hello, Ada.\n"
      - name: As a block
        input: |
          Zoë Li
          36
        expect: |
          Hello, Zoë Li.
        ignore: []
        hint: Read the whole line.
      - hidden: true
        input: Bo
        lines: [Hello, Bo]
        ignore: [case, space]
  - name: Files
    marks: 2.5
    tolerance: 1%
    cases:
      - args: [in.txt, 010]
        files: &given
          data/in.txt: "1\n2\n"
        writes:
          out.txt: "3\n"
        pattern: '^Done in \d+ ms$'
        exitCode: 0
      - files: *given
        expect: ""
        tolerance: 0.01
        exitCode: 2
