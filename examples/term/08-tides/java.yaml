trovekit: assignment
version: 1
title: Tides
language: java
sheet: sheet-java.md
starter: starter/Tides.java
model: model/Tides.java
required: [loops]
banned: [max(), sort()]
tasks:
  - name: The highest water
    marks: 5
    cases:
      - { code: "System.out.println(highest(new int[] {3, 9, 4}));", expect: 9 }
      - code: System.out.println(highest(new int[] {-8, -2, -5}));
        expect: -2
        hint: All the heights can be below 0.
      - { code: "System.out.println(highest(new int[] {7}));", expect: 7, hidden: true }
      - { code: "System.out.println(highest(new int[] {1, 2, 6}));", expect: 6, hidden: true }
  - name: Rises
    marks: 5
    cases:
      - { code: "System.out.println(countRises(new int[] {3, 5, 5, 2, 4}));", expect: 2 }
      - { code: "System.out.println(countRises(new int[] {}));", expect: 0 }
      - { code: "System.out.println(countRises(new int[] {9, 4, 1}));", expect: 0, hidden: true }
      - name: The heights are not changed
        hint: Your methods must only read the array. Do not change or move any height.
        code: |
          int[] heights = {4, 9, 1};
          highest(heights);
          countRises(heights);
          System.out.println(Arrays.toString(heights));
        expect: "[4, 9, 1]"
