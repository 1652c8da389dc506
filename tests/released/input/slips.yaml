# Hands of 23 to 38 cards: no other number on a slip can be taken for a hand's size.
version: 1
name: Winter Clash
cards: big.yaml
seed: SEED
games:
  - {deck: big, tables: 3, first_table: 2, rounds: 3, method: 3d6+20, pairings: pairings.csv}
