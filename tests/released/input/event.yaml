version: 1
name: Winter Clash
cards: club.yaml
seed: 4711
games:
  - {deck: club, tables: 2, spares: 1, rounds: 2, method: d3}
