# A gilded tarot card. Boxes are [left, top, right, bottom] in mm;
# a negative number counts from the right or bottom edge.
version: 1
size: tarot
min_size: 57x88mm

fonts:
  title: PirataOne-Regular

# A colour is '#rrggbb' in quotes, none, or the name of another.
colors:
  edge: '#17121a'
  plate: edge
  gold: '#d2ab55'
  halo: gold
  inlay: gold
  needle: halo
  figure: '#f6ecd4'
  paper: '#f6ecd4'
  ink: '#1b1512'
  accent: '#5a4128'
  window: accent
  tag: window
  ray: '#6b5033'
  outline: none
  footer: gold
  back: '#3a0f1c'
  back_ray: '#4d1626'

# Colours for the cards whose kind has this word in it.
kinds:
  warband: {accent: '#7a1622', ray: '#93242c'}
  magic: {accent: '#44246e', ray: '#573487'}
  fighter: {accent: '#14523f', ray: '#1e684f'}
  omen: {accent: '#173f6e', ray: '#225287'}

# Their marks, which tell them apart without colour.
symbols: {warband: crenulated-shield, magic: pointy-hat, fighter: barbute, omen: semi-closed-eye}

# What --ink-saver changes.
ink_saver:
  edge: '#ffffff'
  paper: '#ffffff'
  window: '#ffffff'
  back: '#ffffff'
  gold: accent
  halo: '#ffffff'
  figure: accent
  outline: accent
  footer: ink
  ray: none
  back_ray: none

# What --mono changes in that look.
mono: {ink: '#000000', accent: ink, halo: ink, plate: ink, tag: ink, figure: '#ffffff', inlay: figure, needle: figure}

# Lines to measure boxes from. One with `give` moves that far for a text that names it in `moves`.
guides:
  foot: {at: -6.4, give: -5.6}
  row: {at: foot-24.2, without_qr: foot-14, give: -9}
  panel: {at: row-26.1, give: -18}
  side: {axis: x, at: -29.2, without_qr: -7}

# Elements are drawn in order. {name}, {text} and the like come from the card.
front:
  # The window
  - {type: rect, box: [4.6, 4.6, -4.6, panel], corner: 2.4, fill: window}
  - {type: rays, box: [4.6, 4.6, -4.6, panel], corner: 2.4, count: 28, fill: ray}
  - {type: rays, box: [4.6, 4.6, -4.6, panel], corner: 2.4, count: 32, stroke: outline, width: 0.1}
  - {type: star, box: [6, 6.5, -6, panel-2.5], count: 32, inner: 0.87, scale: 1.03, fill: halo, stroke: outline, width: 0.15}
  - {type: circle, box: [6, 6.5, -6, panel-2.5], scale: 0.88, fill: plate, stroke: outline}
  - {type: circle, box: [6, 6.5, -6, panel-2.5], scale: 0.835, stroke: inlay, width: 0.18}
  - {type: star, box: [6.6, 6.6, 12.6, 12.6], count: 4, inner: 0.28, fill: gold, when: not symbol}
  - {type: star, box: [-12.6, 6.6, -6.6, 12.6], count: 4, inner: 0.28, fill: gold, when: not symbol}
  - {type: star, box: [6, 6.5, -6, panel-2.5], count: 8, inner: 0.3, scale: 0.7, fill: inlay, when: not art}
  - {type: art, box: [6, 6.5, -6, panel-2.5], scale: 0.61, color: figure, when: not cropped}
  - {type: art, box: [4.6, 4.6, -4.6, panel], corner: 2.4, color: figure, when: cropped}

  # The parchment, the frame and the two plates
  - {type: rect, box: [4.6, panel-4, -4.6, foot], corner: 2.4, fill: paper}
  - {type: rect, box: [4.6, 4.6, -4.6, foot], corner: 2.4, stroke: edge, width: 1.4}
  - {type: rect, box: [4.4, 4.4, -4.4, foot+0.1], corner: 2.4, stroke: gold, width: 0.35}
  - {type: rect, box: [3.3, panel-5.2, -3.3, panel+5.2], corner: 3, fill: plate, stroke: gold, width: 0.35}
  - {type: rect, box: [4.2, panel-4.3, -4.2, panel+4.3], corner: 2.5, stroke: inlay, width: 0.12}
  - {type: rect, box: [50%-8, 3, 50%+8, 9.6], corner: 2, fill: plate, stroke: gold, width: 0.35, when: number}
  - {type: circle, box: &left [3.3, 3.3, 13.3, 13.3], fill: plate, stroke: gold, width: 0.35, when: symbol}
  - {type: circle, box: &right [-13.3, 3.3, -3.3, 13.3], fill: plate, stroke: gold, width: 0.35, when: symbol}
  - {type: art, box: *left, source: '{symbol}', scale: 0.64, color: inlay}
  - {type: art, box: *right, source: '{symbol}', scale: 0.64, color: inlay}

  - {type: text, box: [50%-7, 3.5, 50%+7, 9.2], text: '**{roman}**', size: 11, color: inlay, tracking: 0.04}
  - {type: text, box: [6.5, panel-4.3, -6.5, panel+4.3], text: '{name}', font: title, size: 20, leading: 1, color: figure}
  - {type: text, box: [7, panel+5.9, -7, panel+9.9], text: '**{subtitle}**', size: 8, color: accent, upper: true, tracking: 0.08}
  - type: text
    box: [7, panel+10, -7, row-0.4]
    text: "*{timing}*\n{text}"
    size: 10.5
    leading: 1.16
    moves: panel

  - {type: rect, box: [7.2, row+0.9, side-1.4, row+5.3], corner: 1.1, fill: tag, stroke: outline, when: kind}
  - {type: text, box: [8, row+1.1, side-2.2, row+5.1], text: '**{kind}**', size: 7.5, color: figure, upper: true, tracking: 0.08}
  - {type: text, box: [7, row+5.8, side-1.2, foot-1.4], text: '*{note}*', size: 8, leading: 1.12, moves: row}
  - {type: qr, box: [side, foot-24.2, side+22.6, foot-1.6]}
  - {type: text, box: [5.5, foot+0.55, -5.5, -3.2], text: '{owner|tag}', size: 6.5, leading: 1.05, color: footer, moves: foot, when: not kit}
  - {type: text, box: [5.5, foot+0.55, -19.2, -3.2], text: '{owner|tag}', size: 6.5, leading: 1.05, align: left, color: footer, moves: foot, when: kit}

# Where a tournament kit prints the deck's table.
table_mark: {type: text, box: [-19, -5.85, -5.5, -3.2], text: '**{mark}**', size: 6.5, align: right, color: footer}

# `twin` draws an element again upside down, so that the back has no top or bottom.
back:
  - {type: rect, box: [4.6, 4.6, -4.6, -4.6], corner: 2.4, fill: back}
  - {type: rays, box: [4.6, 4.6, -4.6, -4.6], corner: 2.4, count: 44, fill: back_ray}
  - {type: rays, box: [4.6, 4.6, -4.6, -4.6], corner: 2.4, count: 22, stroke: outline, width: 0.1}
  - {type: rect, box: [4.4, 4.4, -4.4, -4.4], corner: 2.4, stroke: gold, width: 0.35}
  - {type: rect, box: [6, 6, -6, -6], corner: 1.8, stroke: gold, width: 0.12}
  - {type: star, box: [7.6, 7.6, 13.6, 13.6], count: 4, inner: 0.28, fill: gold, twin: true}
  - {type: star, box: [-13.6, 7.6, -7.6, 13.6], count: 4, inner: 0.28, fill: gold, twin: true}
  - {type: star, box: [9, 28%, -9, 72%], count: 32, inner: 0.87, fill: halo, stroke: outline, width: 0.15}
  - {type: circle, box: [9, 28%, -9, 72%], scale: 0.855, fill: plate, stroke: outline}
  - {type: circle, box: [9, 28%, -9, 72%], scale: 0.81, stroke: inlay, width: 0.18}
  - {type: circle, box: [9, 28%, -9, 72%], scale: 0.48, stroke: inlay, width: 0.18}
  - {type: star, box: [9, 28%, -9, 72%], count: 4, inner: 0.24, scale: 0.62, spin: 45, fill: figure}
  - {type: star, box: [9, 28%, -9, 72%], count: 4, inner: 0.2, scale: 0.8, fill: needle, stroke: gold, width: 0.2}
  - {type: circle, box: [9, 28%, -9, 72%], scale: 0.09, fill: plate, stroke: outline}
  - {type: circle, box: [9, 10%, -9, 24%], fill: plate, stroke: gold, width: 0.3, twin: true}
  - {type: art, box: [9, 10%, -9, 24%], source: comet-spark, scale: 0.62, color: figure, twin: true}
