// Tarot-size cards, four to an A4 sheet, with crop marks and duplex backs.
#let cards = json("/typst.json")
#let (w, h) = (70mm, 120mm)
#let (left, top) = ((210mm - 2 * w) / 2, (297mm - 2 * h) / 2)
#let (dark, gold, cream) = (rgb("#17121a"), rgb("#d2ab55"), rgb("#f6ecd4"))
#set page(paper: "a4", margin: 0mm)
#set text(font: "Fira Sans", size: 9pt)

#let frame(body) = block(width: w, height: h, fill: dark, inset: 4.5mm,
  block(width: 100%, height: 100%, stroke: gold, fill: cream, inset: 2.5mm, body))

#let front(card) = frame(align(center, {
  text(font: "Pirata One", size: 20pt, card.name)
  parbreak()
  strong(upper(card.subtitle))
  parbreak()
  card.text
  place(bottom + right, image(bytes(card.qr), format: "svg", width: 22.6mm))
}))

#let back = frame(align(center + horizon, circle(radius: 20mm, fill: dark, stroke: gold)))

#let marks = for i in range(3) {
  for y in (top - 6mm, top + 2 * h + 2mm) {
    place(dx: left + i * w, dy: y, line(angle: 90deg, length: 4mm, stroke: 0.3pt))
  }
  for x in (left - 6mm, left + 2 * w + 2mm) {
    place(dx: x, dy: top + i * h, line(length: 4mm, stroke: 0.3pt))
  }
}

#for sheet in cards.chunks(4) {
  page({
    marks
    for (i, card) in sheet.enumerate() {
      place(dx: left + calc.rem(i, 2) * w, dy: top + calc.quo(i, 2) * h, front(card))
    }
  })
  page(for i in range(sheet.len()) {
    place(dx: left + (1 - calc.rem(i, 2)) * w, dy: top + calc.quo(i, 2) * h, back)
  })
}
