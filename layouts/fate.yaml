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
  paper: '#ffffff'
  ink: '#14171a'
  accent: '#46535c'
  window: accent
  ray: '#56646e'
  dial: '#262f35'
  band: dial
  outline: none
  footer: '#c5ccd0'
  sight: amber
  emblem: figure
  ribbon: amber
  ribbon_text: edge
  back: '#1c252b'
  back_grid: '#31404a'

# Colours for the cards whose kind has this word in it.
kinds:
  movement: {accent: '#1c6238', ray: '#287646', dial: '#0f3520'}
  shooting: {accent: '#18528a', ray: '#2565a1', dial: '#0d2c4b'}
  assault: {accent: '#97231a', ray: '#ad3423', dial: '#4f110d'}
  rally: {accent: '#5b2f86', ray: '#6e409c', dial: '#301749'}

# Their marks, which tell them apart without colour.
symbols: {movement: fast-forward-button, shooting: targeted, assault: crossed-sabres, rally: vertical-banner}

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
  ribbon: none
  ribbon_text: ink
  ray: none
  back_grid: none

# What --mono changes in that look.
mono: {ink: '#000000', accent: ink, dial: ink, figure: '#ffffff', sight: figure, emblem: ink}

# Every word that this layout prints, for translating.
words:
  when: When
  or: or
  back: Fate

# Lines to measure boxes from. One with `give` moves that far for what names it in `moves`.
guides:
  foot: {at: -6.1, give: -5.6}
  small_print: {at: foot-4.1, give: -13}
  row: {at: foot-23.8, without_qr: foot-16, give: -12}
  panel: {at: row-15.2, give: -18}
  phase: {at: panel-6.4, give: -12}
  side: {axis: x, at: -27.6, without_qr: -5, give: -12}
  # The either/or card
  pair_row: {at: foot-25.9, without_qr: foot-18}
  pair_side: {axis: x, at: -29.5, without_qr: -5}
  split: {at: 50%-14.3, give: -3}
  code_top: {at: pair_row+4.2, without_qr: pair_row+2, give: -4.2}
  code_left: {axis: x, at: pair_side+4.2, without_qr: -4.4, give: -4.2}
  first: {at: 20.7%, without_qr: 23%, give: -6}
  half: {at: split+10.6, without_qr: split+16.2, give: -2.1}
  ribbon: {at: half-4.7, give: -3}
  second: {at: code_top-4.4, give: -5}

# Elements are drawn in order. {name}, {text} and the like come from the card.
front:
  # A card with one effect: its window
  - {type: rect, box: [3.8, 10.4, -3.8, foot], corner: 1.2, fill: paper, when: not pair}
  - {type: rect, box: [3.8, 10.4, -3.8, phase-2], corner: 1.2, fill: window, when: not pair}
  - {type: rays, box: &window [3.8, 10.4, -3.8, phase-4.4], corner: 1.2, count: 20, fill: ray, when: not pair}
  - {type: rays, box: *window, corner: 1.2, count: 20, stroke: outline, width: 0.1, when: not pair}
  - {type: star, box: &dial [15, 10.9, -15, phase-4.9], count: 40, inner: 0.93, fill: amber, when: [not pair, not ink_saver]}
  - {type: star, box: *dial, count: 40, inner: 0.93, fill: paper, stroke: outline, when: [not pair, mono]}
  - {type: circle, box: *dial, scale: 0.89, fill: dial, stroke: outline, when: not pair}
  - {type: star, box: *dial, count: 5, inner: 0.4, scale: 0.7, fill: figure, when: [not pair, not art]}
  - {type: art, box: *dial, scale: 0.64, color: figure, when: [not pair, not cropped]}
  - {type: art, box: *window, color: figure, when: [not pair, cropped]}

  # Its phase, its timing, its rule and its small print
  - {type: rect, box: [3.8, phase-4.4, -3.8, phase], fill: band, stroke: outline, when: not pair}
  - {type: line, box: [3.8, phase-4.4, -3.8, phase-4.4], stroke: amber, width: 0.3, when: not pair}
  - {type: rect, box: [3.8, 10.4, -3.8, foot], corner: 1.2, stroke: amber, width: 0.3, when: not pair}
  - {type: line, box: [5.6, panel+1, -5.6, panel+1], stroke: accent, width: 0.2, when: [not pair, timing]}
  - {type: art, box: [5, phase-3.8, 8.2, phase-0.6], source: '{symbol}', color: figure, when: not pair}
  - {type: art, box: [-8.2, phase-3.8, -5, phase-0.6], source: '{symbol}', color: figure, when: not pair}
  - {type: circle, box: &seal [5.6, row+4.6, side+1.2, small_print-2.4], fill: window, stroke: outline, width: 0.35, when: &sealed [not pair, qr, symbol]}
  - {type: art, box: *seal, source: '{symbol}', scale: 0.62, color: emblem, when: *sealed}

  - {type: text, box: [4.5, 3.4, -4.5, 10], text: '{name}', font: title, size: 14, leading: 1, upper: true, color: heading, when: not pair}
  - {type: text, box: [8.6, phase-4.1, -8.6, phase-0.2], text: &label '**{number|kind|subtitle}**', size: 8, upper: true, tracking: 0.08, color: figure, when: [not pair, symbol]}
  - {type: text, box: [5, phase-4.1, -5, phase-0.2], text: *label, size: 8, upper: true, tracking: 0.08, color: figure, when: [not pair, not symbol]}
  - {type: text, box: [5.4, phase+0.4, 16.2, panel+0.8], text: '**{words.when}**', size: 8, leading: 1, align: left, upper: true, tracking: 0.04, color: accent, when: [not pair, timing]}
  - {type: text, box: [16.4, phase+0.4, -4.6, panel+0.8], text: '*{timing}*', size: 8.5, leading: 1.08, align: left, moves: phase, when: not pair}
  - {type: text, box: [5.2, panel+2, -5.2, row+2.1], text: '{text}', size: 10.5, leading: 1.1, moves: panel, when: [not pair, timing]}
  - {type: text, box: [5.2, phase+0.8, -5.2, row+2.1], text: '{text}', size: 10.5, leading: 1.1, moves: panel, when: [not pair, not timing]}
  - {type: text, box: [5.2, small_print-1.6, side+1.6, foot-1], text: '*{note}*', size: 8, leading: 1.1, moves: small_print, when: *sealed}
  - {type: text, box: [5.2, row+2.4, side+1.6, foot-1], text: '*{note}*', size: 8, leading: 1.1, when: [not pair, qr, not symbol]}
  - {type: text, box: [5.2, row+2.4, -5.2, foot-1], text: '*{note}*', size: 8, leading: 1.1, when: [not pair, not qr]}
  - {type: qr, box: [side+2.1, row+2.1, -4.6, foot-0.8], moves: [row, side], when: [not pair, qr]}

  # An either/or card: two small cards, with a ribbon between them
  - {type: rect, box: &panel1 [3.8, first-4.4, -3.8, ribbon-0.7], corner: 1.2, fill: paper, when: pair}
  - {type: rect, box: [3.8, first-4.4, -3.8, first], fill: band, stroke: outline, colors_of: option1, when: pair}
  - {type: rect, box: *panel1, corner: 1.2, stroke: amber, width: 0.3, colors_of: option1, when: pair}
  - {type: rect, box: &window1 [3.8, 3.8, 22, first], corner: 1.2, fill: window, colors_of: option1, when: pair}
  - {type: rays, box: *window1, corner: 1.2, count: 16, fill: ray, colors_of: option1, when: pair}
  - {type: rays, box: *window1, corner: 1.2, count: 16, stroke: outline, width: 0.1, colors_of: option1, when: pair}
  - {type: rect, box: *window1, corner: 1.2, stroke: amber, width: 0.3, colors_of: option1, when: pair}
  - {type: star, box: *window1, count: 28, inner: 0.92, scale: 0.95, fill: amber, when: [pair, not ink_saver]}
  - {type: circle, box: *window1, scale: 0.83, fill: dial, stroke: outline, colors_of: option1, when: pair}
  - {type: star, box: *window1, count: 5, inner: 0.4, scale: 0.66, fill: figure, colors_of: option1, when: [pair, not option1.art]}
  - {type: art, box: *window1, source: '{option1.art}', scale: 0.62, color: figure, colors_of: option1, when: pair}
  - {type: art, box: [-8.2, first-3.8, -5, first-0.6], source: '{option1.symbol}', color: figure, colors_of: option1, when: pair}

  - {type: rect, box: &panel2 [3.8, second-4.4, -3.8, foot], corner: 1.2, fill: paper, when: pair}
  - {type: rect, box: [3.8, second-4.4, -3.8, second], fill: band, stroke: outline, colors_of: option2, when: pair}
  - {type: rect, box: *panel2, corner: 1.2, stroke: amber, width: 0.3, colors_of: option2, when: pair}
  - {type: rect, box: &window2 [3.8, half+0.7, 22, second], corner: 1.2, fill: window, colors_of: option2, when: pair}
  - {type: rays, box: *window2, corner: 1.2, count: 16, fill: ray, colors_of: option2, when: pair}
  - {type: rays, box: *window2, corner: 1.2, count: 16, stroke: outline, width: 0.1, colors_of: option2, when: pair}
  - {type: rect, box: *window2, corner: 1.2, stroke: amber, width: 0.3, colors_of: option2, when: pair}
  - {type: star, box: *window2, count: 28, inner: 0.92, scale: 0.95, fill: amber, when: [pair, not ink_saver]}
  - {type: circle, box: *window2, scale: 0.83, fill: dial, stroke: outline, colors_of: option2, when: pair}
  - {type: star, box: *window2, count: 5, inner: 0.4, scale: 0.66, fill: figure, colors_of: option2, when: [pair, not option2.art]}
  - {type: art, box: *window2, source: '{option2.art}', scale: 0.62, color: figure, colors_of: option2, when: pair}
  - {type: art, box: [-8.2, second-3.8, -5, second-0.6], source: '{option2.symbol}', color: figure, colors_of: option2, when: pair}

  - {type: rect, box: [3.8, ribbon+0.2, -3.8, half-0.2], corner: 1.2, fill: ribbon, stroke: outline, when: pair}

  - {type: text, box: [22.8, 3.6, -3.8, first-4.7], text: '{option1.name}', font: title, size: 11, leading: 1, upper: true, color: heading, when: pair}
  - {type: text, box: [22.6, first-4.1, -8.5, first-0.2], text: '**{option1.kind}**', size: 8, upper: true, tracking: 0.05, color: figure, colors_of: option1, when: pair}
  - {type: text, box: [4.8, first+0.5, -4.8, ribbon-1.3], text: "*{option1.timing}*\n{option1.text}", size: 9, leading: 1.08, moves: first, when: pair}
  - {type: text, box: [5, ribbon+0.3, -5, half-0.3], text: '**{words.or}** · {note}', size: 8, leading: 1.05, upper: true, color: ribbon_text, moves: ribbon, when: [pair, not own_name]}
  - {type: text, box: [5, ribbon+0.3, -5, half-0.3], text: '**{name}** · {note}', size: 8, leading: 1.05, color: ribbon_text, moves: ribbon, when: [pair, own_name]}
  - {type: text, box: [22.8, half+0.5, -3.8, second-4.7], text: '{option2.name}', font: title, size: 11, leading: 1, upper: true, color: heading, moves: split, when: pair}
  - {type: text, box: [22.6, second-4.1, -8.5, second-0.2], text: '**{option2.kind}**', size: 8, upper: true, tracking: 0.05, color: figure, colors_of: option2, when: pair}
  - {type: text, box: [4.8, second+0.5, -4.8, code_top], text: '*{option2.timing}*', size: 9, leading: 1.08, moves: second, when: pair}
  - {type: text, box: [4.8, code_top+0.2, code_left, foot-0.8], text: '{option2.text}', size: 9, leading: 1.08, moves: code_top, when: pair}
  - {type: qr, box: [code_left, code_top, -4.4, foot-0.8], moves: [code_top, code_left, half], when: [pair, qr]}

  - {type: text, box: [3.8, foot+0.3, -16.8, -3.2], text: '{owner|tag}', size: 6.5, leading: 1.05, align: left, color: footer, moves: foot}

# Where a tournament kit prints the deck's table.
table_mark: {type: text, box: [-16.6, -5.8, -3.8, -3.2], text: '**{mark}**', size: 6.5, align: right, color: heading}

# `twin` draws an element again upside down, so that the back has no top or bottom.
back:
  - {type: rect, box: [3.8, 3.8, -3.8, -3.8], corner: 3, fill: back}
  - {type: grid, box: [3.8, 3.8, -3.8, -3.8], corner: 3, step: 4.5, stroke: back_grid, width: 0.15}
  - {type: rays, box: [3.8, 3.8, -3.8, -3.8], corner: 3, count: 40, stroke: outline, width: 0.1, when: mono}
  - {type: rect, box: [3.8, 3.8, -3.8, -3.8], corner: 3, stroke: amber, width: 0.4}
  - {type: star, box: [11, 26%, -11, 74%], count: 40, inner: 0.93, fill: amber, when: not ink_saver}
  - {type: star, box: [11, 26%, -11, 74%], count: 40, inner: 0.93, fill: edge, stroke: outline, when: mono}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.91, fill: edge, stroke: outline, when: not mono}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.88, fill: dial, when: mono}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.76, stroke: figure, width: 0.7}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.5, stroke: sight, width: 0.2}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.28, stroke: sight, width: 0.2}
  - {type: star, box: [11, 26%, -11, 74%], count: 4, inner: 0.09, scale: 0.88, fill: figure}
  - {type: circle, box: [11, 26%, -11, 74%], scale: 0.1, fill: amber, stroke: edge, width: 0.6}
  - {type: rect, box: [12, 10%, -12, 22.5%], corner: 2, fill: edge, stroke: amber, width: 0.25, twin: true}
  - {type: text, box: [14, 10.5%, -14, 22%], text: '{words.back}', font: title, size: 24, upper: true, tracking: 0.08, color: heading, twin: true}
