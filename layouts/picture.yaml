# For finished card pictures: a card's art is its whole front.
version: 1
size: poker
min_size: 20x20mm
finished: true

colors: {edge: '#ffffff', back: '#26323a', line: '#c9d2d8', ink: '#000000', halo: '#ffffff'}
ink_saver: {back: none, line: accent}
mono: {line: ink}

front:
  - {type: art, box: [0, 0, 100%, 100%], fit: crop}

# Where a tournament kit prints the deck's table, over the picture.
table_mark: {type: text, box: [-16.6, -6.2, -3.8, -3.6], text: '**{mark}**', size: 6.5, align: right, outline: halo, outline_width: 0.4}

back:
  - {type: rect, box: [0, 0, 100%, 100%], fill: back}
  - {type: rect, box: [5, 5, -5, -5], radius: 2, stroke: line, width: 0.4}
  - {type: star, box: [35%, 35%, 65%, 65%], count: 8, inner: 0.42, stroke: line, width: 0.4}
