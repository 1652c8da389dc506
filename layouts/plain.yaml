# A neutral card for any game. Boxes are [left, top, right, bottom] in mm;
# a negative number counts from the right or bottom edge.
version: 1
size: poker
min_size: 57x88mm

# A colour is '#rrggbb' in quotes, none, or the name of another.
colors:
  edge: '#26323a'
  paper: '#ffffff'
  ink: '#15191c'
  accent: '#2f5d7c'
  header: accent
  plate: edge
  heading: '#ffffff'
  outline: none
  footer: '#dde3e7'
  back: accent
  pattern: '#487592'

# Colours for the cards whose kind has this word in it.
kinds:
  movement: {accent: '#1c6238'}
  shooting: {accent: '#18528a'}
  assault: {accent: '#97231a'}
  rally: {accent: '#5b2f86'}

# Their marks, which tell them apart without colour.
symbols:
  movement: fast-forward-button
  shooting: targeted
  assault: crossed-sabres
  rally: vertical-banner
  warband: crenulated-shield
  magic: pointy-hat
  fighter: barbute
  omen: semi-closed-eye

# What --ink-saver changes.
ink_saver:
  edge: '#ffffff'
  header: '#ffffff'
  back: '#ffffff'
  heading: accent
  outline: accent
  footer: ink
  pattern: none

# What --mono changes in that look.
mono: {ink: '#000000', accent: ink, header: ink, plate: ink, heading: '#ffffff', pattern: ink}

# Lines to measure boxes from. One with `give` moves that far for a text that names it in `moves`.
guides:
  foot: {at: -6.1, give: -5.6}
  row: {at: foot-25.4, without_qr: foot-10}
  picture: {at: row-18, give: -14}
  side: {axis: x, at: -29.2, without_qr: -5}

# Elements are drawn in order. {name}, {text} and the like come from the card.
front:
  - {type: rect, box: [3.8, 3.8, -3.8, foot], fill: paper, stroke: outline}
  - {type: rect, box: [3.8, 3.8, -3.8, 14], fill: header, stroke: outline}
  - {type: art, box: [6, 15.5, -6, picture-0.5], color: accent, when: not cropped}
  - {type: art, box: [3.8, 14, -3.8, picture], color: accent, when: cropped}
  - {type: art, box: [5.6, 6, 11.4, 11.8], source: '{symbol}', color: heading}
  - {type: text, box: [5.5, 4.3, -5.5, 13.6], text: '{name}', font: title, size: 14, leading: 1.05, color: heading, when: not symbol}
  - {type: text, box: [12.2, 4.3, -5.5, 13.6], text: '{name}', font: title, size: 14, leading: 1.05, color: heading, when: symbol}
  - {type: text, box: [6, picture+1, -6, row-0.5], text: &rule "*{timing}*\n{text}", size: 10, moves: picture, when: art}
  - {type: text, box: [6, 16, -6, row-0.5], text: *rule, size: 12, when: not art}
  - type: text
    box: [6, row, side-1, foot-1.5]
    text: "**{number|kind|subtitle}**\n*{note}*"
    size: 8
    leading: 1.12
    align: left
    valign: bottom
  - {type: qr, box: [side, row, side+25, row+25]}
  - {type: text, box: [3.8, foot+0.3, -16.8, -3.2], text: '{owner|tag}', size: 6.5, leading: 1.05, align: left, color: footer, moves: foot}

# Where a tournament kit prints the deck's table.
table_mark: {type: text, box: [-16.6, -5.8, -3.8, -3.2], text: '**{mark}**', size: 6.5, align: right, color: footer}

# `twin` draws an element again upside down, so that the back has no top or bottom.
back:
  - {type: rect, box: [3.8, 3.8, -3.8, -3.8], fill: back, stroke: outline}
  - {type: grid, box: [3.8, 3.8, -3.8, -3.8], step: 5, stroke: pattern, width: 0.2}
  - {type: circle, box: [18, 36%, -18, 64%], fill: plate, stroke: heading, width: 0.4}
  - {type: star, box: [18, 36%, -18, 64%], count: 8, inner: 0.4, scale: 0.75, fill: heading}
  - {type: rect, box: [7, 9%, -7, 28%], fill: plate, stroke: heading, twin: true}
  - {type: text, box: [9, 10%, -9, 27%], text: '{deck}', font: title, size: 15, leading: 1.05, color: heading, twin: true}
