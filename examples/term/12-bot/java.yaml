trovekit: assignment
version: 1
title: A Pacman bot
language: java
sheet: sheet.md
starter: starter/Main.java
model: model/Main.java
tasks:
  - name: Shortest way
    marks: 5
    bot:
      levels:
        - |
          *******
          *@  * *
          * *   *
          *   *$*
          *******
      hiddenLevels:
        - |
          *********
          *$*     *
          * * *** *
          *     *@*
          * *** * *
          *       *
          *********
  - name: Every ghost
    marks: 5
    bot:
      levels: [lure]
      generate: { game: pacman, count: 2, difficulty: easy }
      overPar: any
