# A card for any spreadsheet: it prints every field with its label. Boxes are
# [left, top, right, bottom] in mm; a negative number counts from the right or bottom edge.
version: 1
size: poker
min_size: 41x57mm

# A colour is '#rrggbb' in quotes, none, or the name of another.
# To take one from a column: accent: '{colour} or tint'.
colors:
  edge: '#1d1b20'
  paper: '#fcf8ee'
  ink: '#1a1714'
  gold: '#d9b86a'
  slate: '#2c4f68'
  tint: slate  # for cards without a kind
  accent: tint  # one colour here recolours all the fronts
  ray: accent 7% lighter
  header: accent
  heading: '#ffffff'
  subheading: '#f6e7bd'
  trim: gold
  medal: edge
  emblem: subheading
  window: '#efe6cf'
  glow: '#f7f1e0'
  band: accent
  label: '#ffffff'
  footer: '#e6dcc3'
  back: slate
  pattern: back 7% lighter

# Colours for the cards whose kind has this word in it.
kinds:
  hero: &red {tint: '#86231f'}
  leader: *red
  character: *red
  assault: *red
  attack: *red
  henchman: &green {tint: '#2d5a39'}
  henchmen: *green
  infantry: *green
  movement: *green
  animal: &brown {tint: '#6b4420'}
  beast: *brown
  creature: *brown
  monster: *brown
  cavalry: *brown
  equipment: &teal {tint: '#1c5a5e'}
  item: *teal
  weapon: &steel {tint: '#454b55'}
  vehicle: *steel
  artillery: *steel
  spell: &violet {tint: '#523078'}
  magic: *violet
  prayer: *violet
  wizard: *violet
  rally: *violet
  titan: &blue {tint: '#23457f'}
  aircraft: *blue
  shooting: *blue

# Colours for any other kinds, in their order in the deck.
other_kinds: [*blue, *red, *green, *violet, *brown, *teal, {tint: '#7d2650'}, {tint: '#5c5a1c'}, *steel]

# Their emblems, which stand in for missing art.
symbols:
  hero: barbute
  leader: barbute
  character: barbute
  fighter: barbute
  henchman: crossed-sabres
  henchmen: crossed-sabres
  infantry: bayonet
  animal: wolf-head
  beast: wolf-head
  creature: wolf-head
  monster: wolf-head
  vehicle: battle-tank
  tank: battle-tank
  titan: battle-mech
  walker: battle-mech
  aircraft: jet-fighter
  flyer: jet-fighter
  equipment: knapsack
  item: knapsack
  potion: potion-ball
  prayer: prayer
  weapon: crossed-swords
  attack: crossed-swords
  assault: crossed-sabres
  armour: checked-shield
  armor: checked-shield
  artillery: artillery-shell
  spell: comet-spark
  magic: pointy-hat
  wizard: pointy-hat
  movement: fast-forward-button
  shooting: targeted
  rally: vertical-banner
  warband: crenulated-shield

# What --ink-saver changes.
ink_saver:
  edge: '#ffffff'
  paper: '#ffffff'
  header: paper
  heading: accent
  subheading: ink
  trim: accent
  ray: none
  medal: paper
  emblem: accent
  window: paper
  glow: none
  band: none
  label: accent
  footer: ink
  back: paper
  pattern: none

# What --mono changes in that look.
mono: {ink: '#000000', accent: ink}

# Lines to measure boxes from. One with `give` moves that far when the fields or the code need it.
# Art gives up a part of its window, and an emblem all of it.
guides:
  foot: {at: -6.6, give: -5.4}
  head: {at: 16.6, give: 6}
  picture: {at: head+30, give: -18}
  panel: {at: picture, give: -30}
  column: {axis: x, at: 34.8, give: -15}
  side: {axis: x, at: column, give: -31}
  code_top: {at: foot-20, give: -12}
  code_left: {axis: x, at: -23.8, give: -12}

# Elements are drawn in order. {name}, {text} and the like come from the card.
front:
  - {type: rect, box: [3.8, 3.8, -3.8, foot], radius: 2, fill: paper}
  - {type: rect, box: [3.8, 3.8, -3.8, head], radius: 2, fill: header}
  - {type: rect, box: [3.8, 10, -3.8, head], fill: header}

  # The window of an upright card.
  - {type: rect, box: &window [3.8, head, -3.8, panel], fill: header, least: 1, when: &emblem [not landscape, not art]}
  - {type: rays, box: *window, count: 20, fill: ray, least: 1, when: *emblem}
  - {type: circle, box: *window, scale: 0.84, fill: medal, stroke: trim, width: 0.45, least: 4, when: *emblem}
  - {type: star, box: *window, scale: 0.66, count: 8, inner: 0.42, fill: emblem, least: 4, when: [not landscape, not art, not symbol]}
  - {type: rect, box: *window, fill: window, when: [not landscape, art]}
  - {type: rays, box: *window, count: 20, fill: glow, when: [not landscape, art]}
  - {type: art, box: *window, source: '{symbol}', scale: 0.56, color: emblem, least: 4, when: *emblem}
  - {type: art, box: [5.3, head+1.5, -5.3, panel-1.5], color: accent, when: [not landscape, art, not cropped]}
  - {type: art, box: *window, color: accent, when: [not landscape, cropped]}
  - {type: line, box: [3.8, panel, -3.8, panel], stroke: trim, width: 0.45, when: not landscape}

  # The window of a card on its side.
  - {type: rect, box: &pane [3.8, head, side, foot], fill: header, least: 1, when: &badge [landscape, not art]}
  - {type: rays, box: *pane, count: 20, fill: ray, least: 1, when: *badge}
  - {type: circle, box: *pane, scale: 0.8, fill: medal, stroke: trim, width: 0.45, least: 4, when: *badge}
  - {type: star, box: *pane, scale: 0.62, count: 8, inner: 0.42, fill: emblem, least: 4, when: [landscape, not art, not symbol]}
  - {type: rect, box: *pane, fill: window, when: [landscape, art]}
  - {type: rays, box: *pane, count: 20, fill: glow, when: [landscape, art]}
  - {type: art, box: *pane, source: '{symbol}', scale: 0.53, color: emblem, least: 4, when: *badge}
  - {type: art, box: [5.3, head+1.5, side-1.5, foot-1.5], color: accent, when: [landscape, art, not cropped]}
  - {type: art, box: *pane, color: accent, when: [landscape, cropped]}
  - {type: line, box: [side, head, side, foot], stroke: trim, width: 0.45, when: landscape}

  - {type: line, box: [3.8, head, -3.8, head], stroke: trim, width: 0.45}
  - {type: rect, box: [3.2, 3.2, -3.2, foot+0.6], radius: 2.6, stroke: edge, width: 1.2}  # rounds the window
  - {type: rect, box: [3.8, 3.8, -3.8, foot], radius: 2, stroke: trim, width: 0.45}

  - &name {type: text, box: [5.6, 4.6, -5.6, 12.4], text: '{name}', font: title, size: 15, leading: 1, color: heading, when: kind}
  - {<<: *name, when: [not kind, subtitle]}
  - {<<: *name, when: [not kind, not subtitle, number]}
  - {<<: *name, when: [not kind, not subtitle, not number, warband]}
  - {<<: *name, box: [5.6, 4.6, -5.6, head-0.6], when: [not kind, not subtitle, not number, not warband]}
  - {type: text, box: [5.6, 12.4, -5.6, head-0.7], text: '**{number|kind|subtitle|warband}**', size: 7, tracking: 0.04, color: subheading, moves: head}

  - &fields
    type: fields
    box: [5.8, panel+2, -5.8, foot-1.2]
    text: "*{timing}*\n{text}\n*{note}*"
    size: 9
    leading: 1.16
    fill: band
    stroke: accent
    label_color: label
    radius: 1
    moves: panel
    when: *emblem
  - {<<: *fields, moves: picture, when: [not landscape, art]}
  - {<<: *fields, box: [side+2, head+2, -5.8, foot-1.2], moves: side, when: *badge}
  - {<<: *fields, box: [side+2, head+2, -5.8, foot-1.2], moves: column, when: [landscape, art]}
  - {type: qr, box: [code_left, code_top, -4.8, foot-1], moves: [code_top, code_left]}

  - {type: text, box: [4.4, foot+0.8, -19.6, -3.2], text: '{owner|tag}', size: 6.5, leading: 1.05, align: left, color: footer, moves: foot}
  - {type: text, box: [-19.4, foot+0.8, -4.4, -3.2], text: '{index}/{count}', size: 6.5, moves: foot, align: right, color: footer, when: not kit}

# Where a tournament kit prints the deck's table.
table_mark: {type: text, box: [-16.6, -5.8, -3.8, -3.2], text: '**{mark}**', size: 6.5, align: right, color: footer}

# `twin` draws an element again upside down, so that the back has no top or bottom.
back:
  - {type: rect, box: &all [3.8, 3.8, -3.8, -3.8], radius: 2, fill: back}
  - {type: rays, box: *all, radius: 2, count: 28, fill: pattern}
  - {type: rect, box: *all, radius: 2, stroke: trim, width: 0.45}
  - {type: rect, box: [5.4, 5.4, -5.4, -5.4], radius: 1, stroke: trim, width: 0.2}
  - {type: circle, box: &seal [28%, 34%, 72%, 66%], fill: medal, stroke: trim, width: 0.45}
  - {type: star, box: *seal, count: 8, inner: 0.42, scale: 0.78, fill: trim}
  - {type: rect, box: [9, 9, -9, 28%], radius: 1.5, fill: medal, stroke: trim, width: 0.3, twin: true}
  - {type: text, box: [10.5, 9.5, -10.5, 28%-0.5], text: '{deck}', font: title, size: 14, leading: 1.05, color: emblem, twin: true}
