# A frozen sample with every setting. Teachers keep such files: never edit it to make a test pass.
lineEnds: crlf
lowerCase: no
students:
  Ada Lovelace:
    language: Java
    main: Game2.java
    map: file
    mapName: maps/level.txt
    lowerCase: true
    keys: { U: w, D: s, L: a, R: d, S: n, P: m, E: 0 }
    answers: { difficulty: easy, your code: 007 }
  1815:
    command: [go, run, ., "{map}"]
    map: argument
    lineEnds: lf
