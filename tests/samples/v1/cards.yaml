version: 1
base_url: https://my-club.github.io/cards/
decks:
  tarot:
    extends: tarot
    drop: [the-moon]
    cards:
      - {name: The Sun, copies: 2}
  club:
    title: Club Deck
    layout: night
    game: fate
    about: Our own cards.
    tag: Draft
    credit: Art by the club
    how_to_play: [Deal., Play.]
    rulings: [Be kind.]
    reminder: Play once.
    warband_note: Discard if absent.
    options_note: One or the other.
    warbands:
      rats: {name: Rats, aliases: [Vermin]}
    dealing:
      scenarios:
        Raid: {method: points, per: 500, underdog: false, attacker: +1, defender: -1}
      races:
        Elves: {bonus: +1, method: d3, aliases: [Eldar]}
    cards:
      - name: Nightfall
        id: night
        number: 3
        subtitle: Dusk
        kind: Rally phase
        warband: vermin
        timing: Any time.
        text: Nobody **shoots** [icon:bunker].
        note: Once a game.
        art: bunker
        art_fit: fit
        copies: 12
        url: https://my-club.github.io/night
        rulings: [Flyers too.]
      - name: Fork
        options:
          - {name: Left, kind: Movement, timing: Early., text: Go left., art: boots}
          - {name: Right, text: Go right.}
