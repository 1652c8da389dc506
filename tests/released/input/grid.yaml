version: 1
decks:
  grid:
    title: Grid
    layout: plain
    cards:
      - {name: Q01, text: Go.}
      - {name: Q02, text: Go.}
      - {name: Q03, text: Go.}
      - {name: Q04, text: Go.}
      - {name: Q05, text: Go.}
      - {name: Q06, text: Go.}
      - {name: Q07, text: Go.}
      - {name: Q08, text: Go.}
      - {name: Q09, text: Go.}
      - {name: Q10, text: Go.}
