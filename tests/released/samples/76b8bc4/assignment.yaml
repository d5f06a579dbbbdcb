# README.md sets the task. After a change: trove record assignment.yaml --from model
trovekit: assignment
version: 1
title: Receipt
latePenalty: 10
banned: [inheritance]
ignore: [case, space]
tolerance: 0.01
tasks:
  - name: Adds up
    marks: 5
    cases:
      - name: Two items
        args: [basket.txt]
        files: &basket # the cases below use it again
          basket.txt: |
            2 1.50 green apples
            1 4.25 tea
        input: [1]
        lines: ["green apples: 3.00", "tea: 4.25", "Total: 7.25"]
      - name: An empty basket
        hidden: true
        args: [empty.txt]
        files: { empty.txt: "" }
        input: [1]
        lines: ["Total: 0.00"]

  - name: Splits the bill
    marks: 3
    cases:
      - name: Between two
        args: [basket.txt]
        files: *basket
        input: [2]
        writes:
          share.txt: "Each pays: 3.63\n"
        hint: Close the file, or what you wrote may be lost.
        expect: |
          green apples: 3.00
          tea: 4.25
          Total: 7.25
          People? Each pays: 3.63

  - name: Bad files
    marks: 2
    cases:
      - name: A missing file
        args: [nowhere.txt]
        expect: "Cannot read nowhere.txt\n"
        exitCode: 2
      - name: A line without a price
        args: [basket.txt]
        files:
          basket.txt: |
            1 4.25 tea
            some milk
        pattern: '\bline 2\b'
        exitCode: 3
