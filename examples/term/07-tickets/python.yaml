trovekit: assignment
version: 1
title: Tickets
language: python
sheet: sheet-python.md
starter: starter/tickets.py
model: model/tickets.py
tasks:
  - name: One ticket
    marks: 6
    cases:
      - { code: "print(ticket_price(4))", expect: 0 }
      - { code: "print(ticket_price(5))", expect: 4 }
      - { code: "print(ticket_price(18))", expect: 10 }
      - { code: "print(ticket_price(65))", expect: 6 }
      - { code: "print(ticket_price(17))", expect: 4, hidden: true }
      - { code: "print(ticket_price(64))", expect: 10, hidden: true }
  - name: A group
    marks: 4
    cases:
      - { code: "print(group_price(4))", expect: 40 }
      - { code: "print(group_price(5))", expect: 40 }
      - { code: "print(group_price(11))", expect: 90 }
      - { code: "print(group_price(0))", expect: 0, hidden: true }
