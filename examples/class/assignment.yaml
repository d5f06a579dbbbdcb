trovekit: assignment
version: 1
title: Bike hire
language: javascript
sheet: |
  Write three functions for a shop that hires out bikes. Each one returns its answer.

  1. `price(minutes)` is the price of one ride. The first 30 minutes are free. After that, you pay 2 for every 15 minutes,
     rounded up. No ride costs more than 20.
  2. `longest(rides)` takes an array of minutes, and returns the greatest. For no rides it returns 0. Do not use `sort`.
  3. `bill(rides)` returns a text such as `3 rides, 2 free, total 4`. For one ride, it starts with `1 ride,`.
starter:
  bikes.js: |
    function price(minutes) {
      return -1;
    }
model: submissions/amara-okafor/bikes.js
banned: [sort()]
tasks:
  - name: Price
    marks: 30
    cases:
      - { code: "console.log(price(30))", expect: 0 }
      - { code: "console.log(price(31))", expect: 2, hint: Round up to the next 15 minutes. }
      - { code: "console.log(price(600))", expect: 20, hidden: true }
  - name: Longest ride
    marks: 20
    cases:
      - { code: "console.log(longest([9, 100, 25]))", expect: 100 }
      - { code: "console.log(longest([]))", expect: 0 }
  - name: Bill
    marks: 30
    cases:
      - { code: "console.log(bill([10, 60, 30]))", expect: "3 rides, 2 free, total 4" }
      - { code: "console.log(bill([45]))", expect: "1 ride, 0 free, total 2" }
  - name: Style
    marks: 20
    rubric: { Names: 10, Layout: 10 }
