version: 1
extends: plain
size: 63x88mm
min_size: 57x88mm
fonts: {title: PirataOne-Regular, fallback: [FiraSans-Bold]}
colors: {edge: '#101020'}
kinds: {rally: {accent: '#303060'}}
ink_saver: {edge: '#fff'}
words: {hello: Good night}
guides:
  mid: {at: 50%, axis: y, give: -5, without_qr: 60%}
front:
  - {type: rect, box: bleed, fill: paper}
  - {type: line, box: [5, mid, -5, mid], stroke: accent, width: 0.2}
  - {type: art, box: [20, 14, -20, 30], source: '{art}', color: accent, fit: fit, scale: 0.9}
  - {type: text, box: [5, 4, -5, 13], text: '{name}', font: title, size: 14, upper: false}
  - {type: text, box: [5, 31, -5, mid], text: "{roman|subtitle|kind|warband}\n{timing}", size: 8}
  - {type: text, box: [5, mid, -5, -28], text: '{text}', align: left, valign: top, moves: mid}
  - {type: text, box: [5, -27, -29, -7], text: '{note}', leading: 1.1, tracking: 0.01, when: note}
  - {type: qr, box: [-28, -28, -6, -6], when: [qr, not ink_saver]}
  - {type: text, box: [4, -5.9, -19, -3.2], text: '{owner|tag}', size: 6.5, when: kit}
back:
  - {type: rays, box: [4, 4, -4, -4], corner: 2, count: 12, spin: 15, fill: accent}
  - {type: grid, box: [4, 4, -4, -4], step: 6, stroke: paper}
  - {type: circle, box: [20, 30, -20, -30], scale: 0.9, fill: paper, colors_of: card}
  - {type: star, box: [20, 30, -20, -30], count: 6, inner: 0.4, fill: ink}
  - {type: text, box: [8, 8, -8, 20], text: '{words.hello}', color: paper, twin: true}
table_mark: {type: text, box: [-18, -5.9, -4, -3.2], text: '{mark}', size: 6.5}
