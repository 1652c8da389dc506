version: 1
base_url: https://my-club.github.io/cards/
decks:
  club:
    title: Club Deck
    layout: plain
    game: fate
    dealing:
      scenarios:
        Raid: {method: d3, underdog: true, attacker: +1, defender: -1}
      races:
        Elves: {bonus: +1, method: 2d3}
    cards:
      - name: Żubr's Charge!
        number: 3
        subtitle: Dusk
        kind: Rally phase
        timing: Any time.
        text: Nobody **shoots**.
        note: Once a game.
        art: bunker
        rulings: [Flyers too.]
      - name: Fork
        options:
          - {name: Left, kind: Movement, timing: Early., text: Go left.}
          - {name: Right, text: Go right.}
      - {name: Nightfall, id: night, text: It is dark., copies: 2, url: https://my-club.github.io/n}
      - {name: Ambush, text: Hide., copies: 3}
      - {name: Засада, text: Wait., copies: 3}
