trovekit: assignment
version: 1
title: Tides
language: python
sheet: sheet-python.md
starter: starter/tides.py
model: model/tides.py
required: [loops]
banned: [max(), sorted(), sort()]
tasks:
  - name: The highest water
    marks: 5
    cases:
      - { code: "print(highest([3, 9, 4]))", expect: 9 }
      - { code: "print(highest([-8, -2, -5]))", expect: -2, hint: All the heights can be below 0. }
      - { code: "print(highest([7]))", expect: 7, hidden: true }
      - { code: "print(highest([1, 2, 6]))", expect: 6, hidden: true }
  - name: Rises
    marks: 5
    cases:
      - { code: "print(count_rises([3, 5, 5, 2, 4]))", expect: 2 }
      - { code: "print(count_rises([]))", expect: 0 }
      - { code: "print(count_rises([9, 4, 1]))", expect: 0, hidden: true }
      - name: The heights are not changed
        hint: Your functions must only read the list. Do not remove, add or move any height.
        code: |
          heights = [4, 9, 1]
          highest(heights)
          count_rises(heights)
          print(heights)
        expect: "[4, 9, 1]"
