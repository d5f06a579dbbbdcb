lineEnds: crlf # or lf
students:
  Ada Lovelace: # a row's name, or its id
    language: java # python, c, c++, javascript
    main: Game2.java # a file, or a Java class
    map: file # argument, question
    mapName: maps/level.txt
    lowerCase: true
    keys: { U: w, D: s, L: a, R: d, S: n }
    answers: { difficulty: easy } # words in a question, and what to type
  Bo Li:
    command: [go, run, .]
