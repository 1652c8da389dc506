version: 1
name: Winter Clash
date: 2027-01-16
cards: cards.yaml
paper: letter
size: poker
sides: duplex
flip: short
bleed: 1
back_offset: 0.5,-1
marks: yes
ink_saver: no
qr: link
base_url: https://my-club.github.io/clash/
seed: 4711
order: stack
thickness: 0.3
sleeves: yes
rulings: [Be on time.]
games:
  - {deck: tarot, tables: 1, spares: 1, suggested_rulings: no}
  - deck: club
    tables: 2
    first_table: 2
    rounds: 2
    method: d3
    per: 500
    underdog: yes
    scenario: raid
    max_points: 1000
    pairings: pairings.csv
    rulings: [No flyers.]
