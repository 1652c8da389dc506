# A battlefield order card. Boxes are [left, top, right, bottom] in mm;
# a negative number counts from the right or bottom edge.
version: 1
size: poker
min_size: 57x88mm

fonts:
  title: BlackOpsOne-Regular

# A colour is '#rrggbb' in quotes, none, or the name of another.
colors:
  edge: '#14191d'
  amber: '#f2a91e'
  heading: amber
  figure: '#f3f1e9'
  paper: '#f3f1e9'
  ink: '#14171a'
  accent: '#46535c'
  window: accent
  ray: '#56646e'
  dial: '#262f35'
  band: dial
  outline: none
  footer: '#c5ccd0'
  back: '#1c252b'
  back_grid: '#31404a'

# Colours for the cards whose kind has this word in it.
kinds:
  movement: {accent: '#1c6238', ray: '#287646', dial: '#0f3520'}
  shooting: {accent: '#18528a', ray: '#2565a1', dial: '#0d2c4b'}
  assault: {accent: '#97231a', ray: '#ad3423', dial: '#4f110d'}
  rally: {accent: '#5b2f86', ray: '#6e409c', dial: '#301749'}

# What --ink-saver changes.
ink_saver:
  edge: '#ffffff'
  paper: '#ffffff'
  window: '#ffffff'
  dial: '#ffffff'
  back: '#ffffff'
  amber: accent
  heading: ink
  figure: accent
  outline: accent
  footer: ink
  ray: none
  back_grid: none

# Every word that this layout prints, for translating.
words:
  when: When
  or: or
  back: Fate

# Lines to measure boxes from. One with `give` moves that far for a text that names it in `moves`.
guides:
  foot: {at: -6.1, give: -5.6}
  small_print: {at: foot-4.1, give: -13}
  row: {at: foot-23.8, without_qr: foot-16, give: -12}
  panel: {at: row-15.2, give: -18}
  side: {axis: x, at: -27.6, without_qr: -5}
  # The either/or card
  pair_row: {at: foot-25.9, without_qr: foot-18}
  pair_side: {axis: x, at: -29.5, without_qr: -5}
  split: {at: 50%-14.3, give: -3}

# Elements are drawn in order. {name}, {text} and the like come from the card.
front:
  # A card with one effect
  - {type: rect, box: [3.8, 11.6, -3.8, foot], corner: 1.2, fill: paper, when: not pair}
  - {type: rect, box: [3.8, 11.6, -3.8, panel-2], corner: 1.2, fill: window, when: not pair}
  - {type: rays, box: [3.8, 11.6, -3.8, panel-4.6], corner: 1.2, count: 20, fill: ray, when: not pair}
  - {type: rays, box: [3.8, 11.6, -3.8, panel-4.6], corner: 1.2, count: 20, stroke: outline, width: 0.1, when: not pair}
  - {type: star, box: [8, 12.4, -8, panel-5.4], count: 40, inner: 0.93, fill: amber, when: [not pair, not ink_saver]}
  - {type: circle, box: [8, 12.4, -8, panel-5.4], scale: 0.91, fill: dial, stroke: outline, when: not pair}
  - {type: star, box: [8, 12.4, -8, panel-5.4], count: 5, inner: 0.4, scale: 0.7, fill: figure, when: [not pair, not art]}
  - {type: art, box: [8, 12.4, -8, panel-5.4], scale: 0.64, color: figure, when: [not pair, not cropped]}
  - {type: art, box: [3.8, 11.6, -3.8, panel-4.6], color: figure, when: [not pair, cropped]}
  - {type: rect, box: [3.8, panel-4.6, -3.8, panel], fill: band, stroke: outline, when: not pair}
  - {type: line, box: [3.8, panel-4.6, -3.8, panel-4.6], stroke: amber, width: 0.3, when: not pair}
  - {type: rect, box: [3.8, 11.6, -3.8, foot], corner: 1.2, stroke: amber, width: 0.3, when: not pair}
  - {type: rect, box: [5.8, row+0.6, side-1.2, row+4.4], corner: 0.9, fill: window, stroke: outline, when: [not pair, timing]}

  - {type: text, box: [4.5, 3.6, -4.5, 11], text: '{name}', font: title, size: 14, leading: 1, upper: true, color: heading, when: not pair}
  - {type: text, box: [5, panel-4.3, -5, panel-0.2], text: '**{number|kind|subtitle}**', size: 8, upper: true, tracking: 0.08, color: figure, when: not pair}
  - {type: text, box: [5.8, panel+0.7, -5.8, row-0.2], text: '{text}', size: 9.5, leading: 1.14, moves: panel, when: not pair}
  - {type: text, box: [6.6, row+0.7, side-2, row+4.3], text: '**{words.when}**', size: 7.5, upper: true, tracking: 0.08, color: figure, when: [not pair, timing]}
  - {type: text, box: [5.6, row+4.9, side-1, small_print-0.2], text: '{timing}', size: 8.5, leading: 1.1, moves: row, when: not pair}
  - {type: text, box: [5.2, small_print, side-0.6, foot-0.9], text: '*{note}*', size: 8, leading: 1.1, moves: small_print, when: not pair}
  - {type: qr, box: [side, foot-23.8, side+23, foot-0.8], when: not pair}

  # An either/or card
  - {type: rect, box: [3.8, 9.4, -3.8, split], fill: paper, stroke: outline, when: pair}
  - {type: rect, box: [3.8, 9.4, -3.8, 13], fill: window, stroke: outline, colors_of: option1, when: pair}
  - {type: rect, box: [3.8, split+6, -3.8, foot], corner: 1.2, fill: paper, stroke: outline, when: pair}
  - {type: rect, box: [3.8, split+6, -3.8, split+9.6], fill: window, stroke: outline, colors_of: option2, when: pair}
  - {type: circle, box: [5.4, pair_row+2.5, 18.4, foot-10], fill: window, stroke: outline, colors_of: option1, when: [pair, option1.art]}
  - {type: circle, box: [pair_side-14.4, pair_row+2.5, pair_side-1.4, foot-10], fill: window, stroke: outline, colors_of: option2, when: [pair, option2.art]}
  - {type: art, box: [5.4, pair_row+2.5, 18.4, foot-10], source: '{option1.art}', scale: 0.68, color: figure, colors_of: option1, when: pair}
  - {type: art, box: [pair_side-14.4, pair_row+2.5, pair_side-1.4, foot-10], source: '{option2.art}', scale: 0.68, color: figure, colors_of: option2, when: pair}

  - {type: text, box: [4.5, 3.6, -4.5, 9.1], text: '{option1.name}', font: title, size: 12.5, upper: true, color: heading, when: pair}
  - {type: text, box: [5, 9.5, -5, 12.9], text: '**{option1.kind}**', size: 7.5, upper: true, tracking: 0.08, color: figure, colors_of: option1, when: pair}
  - {type: text, box: [5.2, 13.4, -5.2, split-0.4], text: "*{option1.timing}*\n{option1.text}", size: 8.5, leading: 1.12, when: pair}
  - {type: text, box: [3.8, split+0.5, 9.3, split+5.7], text: '***{words.or}***', size: 8, align: left, color: footer, when: pair}
  - {type: text, box: [9.5, split+0.4, -9.5, split+5.8], text: '{option2.name}', font: title, size: 12.5, upper: true, color: heading, when: pair}
  - {type: text, box: [5, split+6.1, -5, split+9.5], text: '**{option2.kind}**', size: 7.5, upper: true, tracking: 0.08, color: figure, colors_of: option2, when: pair}
  - {type: text, box: [5.2, split+10, -5.2, pair_row-0.2], text: "*{option2.timing}*\n{option2.text}", size: 8.5, leading: 1.12, moves: split, when: pair}
  - {type: text, box: [5.2, foot-9.2, pair_side-1, foot-1], text: '**{note}**', size: 8.5, leading: 1.1, when: pair}
  - {type: qr, box: [pair_side, pair_row, pair_side+25.1, pair_row+25.1], when: pair}

  - {type: text, box: [3.8, foot+0.3, -16.8, -3.2], text: '{owner|tag}', size: 6.5, leading: 1.05, align: left, color: footer, moves: foot}

# Where a tournament kit prints the deck's table.
table_mark: {type: text, box: [-16.6, -5.8, -3.8, -3.2], text: '**{mark}**', size: 6.5, align: right, color: heading}

# `twin` draws an element again upside down, so that the back has no top or bottom.
back:
  - {type: rect, box: [3.8, 3.8, -3.8, -3.8], corner: 3, fill: back}
  - {type: grid, box: [3.8, 3.8, -3.8, -3.8], corner: 3, step: 4.5, stroke: back_grid, width: 0.15}
  - {type: rect, box: [3.8, 3.8, -3.8, -3.8], corner: 3, stroke: amber, width: 0.4}
  - {type: star, box: [11, 26%, -11, 74%], count: 40, inner: 0.93, fill: amber, when: not ink_saver}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.91, fill: edge, stroke: outline}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.76, stroke: figure, width: 0.7}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.5, stroke: amber, width: 0.2}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.28, stroke: amber, width: 0.2}
  - {type: star, box: [11, 26%, -11, 74%], count: 4, inner: 0.09, scale: 0.88, fill: figure}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.1, fill: amber, stroke: edge, width: 0.6}
  - {type: rect, box: [12, 10%, -12, 22.5%], corner: 2, fill: edge, stroke: amber, width: 0.25, twin: true}
  - {type: text, box: [14, 10.5%, -14, 22%], text: '{words.back}', font: title, size: 24, upper: true, tracking: 0.08, color: heading, twin: true}
