version: 1
decks:
  club:
    title: Club Deck
    cards:
      - {name: Ambush, text: Hide., copies: many}
