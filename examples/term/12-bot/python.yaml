trovekit: assignment
version: 1
title: A Pacman bot
language: python
sheet: sheet.md
starter: starter/main.py
model: model/main.py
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
