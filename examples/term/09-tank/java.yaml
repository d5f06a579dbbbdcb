trovekit: assignment
version: 1
title: Water tank
language: java
sheet: sheet-java.md
starter: starter/Tank.java
model: model/Tank.java
tasks:
  - name: Filling
    marks: 4
    cases:
      - code: System.out.println(new Tank(10));
        expect: 0 of 10 litres
      - code: Tank tank = new Tank(10); tank.fill(3); tank.fill(4); System.out.println(tank);
        expect: 7 of 10 litres
      - code: Tank tank = new Tank(5); tank.fill(4); tank.fill(4); System.out.println(tank);
        expect: 5 of 5 litres
      - name: Each tank has its own water
        hint: All tanks share a static field. Do not make the fields static.
        code: Tank one = new Tank(5); new Tank(8).fill(2); System.out.println(one);
        expect: 0 of 5 litres
  - name: Taking
    marks: 4
    cases:
      - code: Tank tank = new Tank(10); tank.fill(7); System.out.println(tank.take(3) + "\n" + tank);
        expect: "3\n4 of 10 litres"
      - code: Tank tank = new Tank(10); tank.fill(2); System.out.println(tank.take(6) + "\n" + tank);
        expect: "2\n0 of 10 litres"
  - name: Style
    marks: 2
    rubric: { Names: 1, Layout: 1 }
