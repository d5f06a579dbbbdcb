# README.md sets the task. After a change: trove record assignment.yaml --from model
trovekit: assignment
version: 1
title: Robot hunt
inOrder: true
tasks:
  - name: Closest treasure
    marks: 12
    cases:
      - name: One treasure
        input: [1, R..s, all, no]
        expect: |
          Rows? Wishlist? Sort? Step 3: square at row 1, column 4
          Haul: square 50
          Total: 50
      - name: The closer one first
        input: [1, t...R.c, all, no]
        expect: |
          Rows? Wishlist? Sort? Step 2: circle at row 1, column 7
          Step 8: triangle at row 1, column 1
          Haul: circle 75, triangle 100
          Total: 175
      - name: A wall makes the way longer
        input: [3, R*s, .*., ..c, all, no]
        hint: Count steps with a breadth-first search, and not as the crow flies.
        expect: |
          Rows? Wishlist? Sort? Step 4: circle at row 3, column 3
          Step 6: square at row 1, column 3
          Haul: circle 75, square 50
          Total: 125
      - name: The straight line settles a tie
        input: [2, R.s, .c., all, no]
        expect: |
          Rows? Wishlist? Sort? Step 2: circle at row 2, column 2
          Step 4: square at row 1, column 3
          Haul: circle 75, square 50
          Total: 125
      - name: Nothing in reach
        input: [1, R.*t, all, no]
        expect: "Rows? Wishlist? Sort? Nothing was collected.\n"
      - name: A tie in both
        hidden: true
        input: [3, .c., sRt, .t., all, no]
        expect: |
          Rows? Wishlist? Sort? Step 1: circle at row 1, column 2
          Step 3: square at row 2, column 1
          Step 5: triangle at row 3, column 2
          Step 7: triangle at row 2, column 3
          Haul: circle 75, square 50, triangle 100, triangle 100
          Total: 325

  - name: Wishlist
    marks: 10
    cases:
      - name: Walks over what it does not want
        input: [1, Rscst, 1 0 1, no]
        expect: |
          Rows? Wishlist? Sort? Step 1: square at row 1, column 2
          Step 4: triangle at row 1, column 5
          Haul: square 50, triangle 100
          Total: 150
      - name: Asks again after too large a wish
        input: [1, Rscc, 2 0 0, 0 1 1, 1 1 0, no]
        hint: Check each type by itself, though the total may fit.
        expect: |
          Rows? Wishlist? You placed 1 square but asked for 2.
          Wishlist? You placed 0 triangles but asked for 1.
          Wishlist? Sort? Step 1: square at row 1, column 2
          Step 2: circle at row 1, column 3
          Haul: square 50, circle 75
          Total: 125
      - name: A larger field
        hidden: true
        input: [4, s..*..t, .*.*.*., .*R..*c, c*.s..t, 1 2 1, no]
        expect: |
          Rows? Wishlist? Sort? Step 2: square at row 4, column 4
          Step 5: triangle at row 4, column 7
          Step 6: circle at row 3, column 7
          Step 19: circle at row 4, column 1
          Haul: square 50, triangle 100, circle 75, circle 75
          Total: 300

  - name: Sort
    marks: 8
    cases:
      - name: Rising
        input: [1, Rtscs, all, up]
        expect: |
          Rows? Wishlist? Sort? Step 1: triangle at row 1, column 2
          Step 2: square at row 1, column 3
          Step 3: circle at row 1, column 4
          Step 4: square at row 1, column 5
          Haul: square 50, square 50, circle 75, triangle 100
          Total: 275
      - name: Falling
        input: [3, R.s.., ..*.c, t...., 1 1 0, down]
        expect: |
          Rows? Wishlist? Sort? Step 2: square at row 1, column 3
          Step 5: circle at row 2, column 5
          Haul: circle 75, square 50
          Total: 125
      - name: A haul of one
        input: [1, Rc, all, down]
        expect: |
          Rows? Wishlist? Sort? Step 1: circle at row 1, column 2
          Haul: circle 75
          Total: 75
      - name: A long haul
        hidden: true
        input: [2, Rctsstc, tcscstt, all, down]
        expect: |
          Rows? Wishlist? Sort? Step 1: circle at row 1, column 2
          Step 2: triangle at row 1, column 3
          Step 3: square at row 1, column 4
          Step 4: square at row 1, column 5
          Step 5: triangle at row 1, column 6
          Step 6: circle at row 1, column 7
          Step 7: triangle at row 2, column 7
          Step 8: triangle at row 2, column 6
          Step 9: square at row 2, column 5
          Step 10: circle at row 2, column 4
          Step 11: square at row 2, column 3
          Step 12: circle at row 2, column 2
          Step 13: triangle at row 2, column 1
          Haul: triangle 100, triangle 100, triangle 100, triangle 100, triangle 100, circle 75, circle 75, circle 75, circle 75, square 50, square 50, square 50, square 50
          Total: 1000
