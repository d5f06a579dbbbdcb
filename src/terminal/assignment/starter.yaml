# yaml-language-server: $schema=assignment.schema.json
#
# 1. Write your tasks, and the input of each case.
# 2. Fill in what a model answer prints:  trove record THIS-FILE -- python3 model.py
# 3. Try it on any program:               trove mark THIS-FILE --from FOLDER
trovekit: assignment
version: 1
title: Greeter

# inOrder: true       # a task counts only once all earlier ones are complete
# latePenalty: 20     # percent for each day late
# banned: [arrays]    # in Java; also inheritance, exceptions, varargs, interfaces, generics

# Output must match exactly. These two loosen that: here, in a task or in a case.
# ignore: [case, space]
# tolerance: 0.01     # or 1%

tasks:
  - name: Says hello
    marks: 6 # shared among its cases; the tasks need not add up to 100
    cases:
      - input: [Ada, 36] # the lines typed, each as it is written
      - name: A name with a space
        input: [Mary Ann, 7]
        hint: Read the whole line.

  - name: Unusual answers
    marks: 4
    cases:
      - input: ["Li, Bo", 007] # quotes keep a comma, a colon, a # or an empty line
      - name: A newborn
        hidden: true # students see its name and verdict only
        input: [Zoe, 0]

      # All that a case can have besides:
      # - args: [names.txt, --loud]   # added to the command
      #   files:                      # put in the program's folder
      #     names.txt: |
      #       Ada
      #       Bo
      #   writes:                     # files to be written; trove record fills them in
      #     greetings.txt:
      #   exitCode: 0
      #   lines: [Ada, Bo]            # in place of expect: texts to be printed, in this order
      #   pattern: '^Done in \d+ ms$' # or a regular expression
