version: 1
decks:
  big:
    title: Big Deck
    layout: plain
    game: fate
    cards:
      - {name: Ambush, text: Hide., copies: 80}
