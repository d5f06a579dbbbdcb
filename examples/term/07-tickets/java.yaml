trovekit: assignment
version: 1
title: Tickets
language: java
sheet: sheet-java.md
starter: starter/Tickets.java
model: model/Tickets.java
tasks:
  - name: One ticket
    marks: 6
    cases:
      - { code: "System.out.println(ticketPrice(4));", expect: 0 }
      - { code: "System.out.println(ticketPrice(5));", expect: 4 }
      - { code: "System.out.println(ticketPrice(18));", expect: 10 }
      - { code: "System.out.println(ticketPrice(65));", expect: 6 }
      - { code: "System.out.println(ticketPrice(17));", expect: 4, hidden: true }
      - { code: "System.out.println(ticketPrice(64));", expect: 10, hidden: true }
  - name: A group
    marks: 4
    cases:
      - { code: "System.out.println(groupPrice(4));", expect: 40 }
      - { code: "System.out.println(groupPrice(5));", expect: 40 }
      - { code: "System.out.println(groupPrice(11));", expect: 90 }
      - { code: "System.out.println(groupPrice(0));", expect: 0, hidden: true }
