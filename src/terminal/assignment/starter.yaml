# yaml-language-server: $schema=assignment.schema.json
#
# 1. Write the sheet, your tasks, and the input of each case.
# 2. Fill in what a model answer prints:  trove record THIS-FILE -- python3 model.py
# 3. Try it before you hand it out:       trove assignment check THIS-FILE -- python3 model.py
trovekit: assignment
version: 1
title: Greeter
sheet: | # Markdown, or the name of a file, such as sheet.md
  Ask for a name, and then for an age. Print `Hello, NAME.`

# language: python    # or java, javascript, c, c++
# starter: starter    # a folder or a file beside this one, which students begin with
# model: model.py     # your answer; with this, the commands above need nothing after THIS-FILE
# inOrder: true       # a task counts only once all earlier ones are complete
# latePenalty: 20     # percent for each day late
# banned: [arrays]    # features whose use is flagged

# Students may word their prompts as they like. The rest of the output must match exactly.
# These two settings can also be put in a task or in a case.
ignore: [prompts] # you can add case and space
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

      # A case that checks step by step, and may stop in the middle of the program:
      # - dialogue:
      #     - type: Ada
      #     - type: -1
      #     - see: Too young          # printed since the last typed line
      #     - never: Hello
      #     - waits: true             # it asks again; the opposite is ends: true

      # A case that calls the student's function. It needs the language:
      # - code: print(greeting("Ada"))
      #   expect: Hello, Ada.

      # What else a case can have:
      # - args: [names.txt, --loud]   # added to the command
      #   files:                      # put in the program's folder
      #     names.txt: |
      #       Ada
      #       Bo
      #   writes:                     # files to be written; trove record fills them in
      #     greetings.txt:
      #   exitCode: 0                 # or nonzero
      #   errors: [No such file]      # texts to be printed on standard error
      #   lines: [Ada, Bo]            # in place of expect: texts to be printed, in this order
      #   pattern: '^Done in \d+ ms$' # or a regular expression
