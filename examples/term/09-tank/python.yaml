trovekit: assignment
version: 1
title: Water tank
language: python
sheet: sheet-python.md
starter: starter/tank.py
model: model/tank.py
tasks:
  - name: Filling
    marks: 4
    cases:
      - { code: "print(Tank(10))", expect: 0 of 10 litres }
      - { code: "tank = Tank(10); tank.fill(3); tank.fill(4); print(tank)", expect: 7 of 10 litres }
      - { code: "tank = Tank(5); tank.fill(4); tank.fill(4); print(tank)", expect: 5 of 5 litres }
      - name: Each tank has its own water
        code: one = Tank(5); other = Tank(8); other.fill(2); print(one)
        expect: 0 of 5 litres
  - name: Taking
    marks: 4
    cases:
      - code: tank = Tank(10); tank.fill(7); print(tank.take(3)); print(tank)
        expect: "3\n4 of 10 litres"
      - code: tank = Tank(10); tank.fill(2); print(tank.take(6)); print(tank)
        expect: "2\n0 of 10 litres"
  - name: Style
    marks: 2
    rubric: { Names: 1, Layout: 1 }
