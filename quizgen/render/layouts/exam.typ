
// An exam: its cover, and its key's headings and notes

#let name-line(name, value) = (strong[#name:], if value == none {
  box(width: 1fr, height: 0.7em, outset: (bottom: 2pt), stroke: (bottom: 0.5pt))
} else { value })
#let front(title, kind, fields) = {
  v(22mm / zoom)
  align(center, text(size: 24pt * calc.sqrt(zoom), weight: "bold", title))
  v(14mm / zoom)
  set text(size: calc.max(12pt, 10pt * zoom))
  block(width: 100%, stroke: (y: 0.9pt), inset: (x: 15mm / zoom, top: 10mm, bottom: 7mm), grid(
    columns: (auto, 1fr), column-gutter: 4mm, row-gutter: 8mm,
    ..fields.map(field => name-line(..field)).flatten(),
  ))
}
#let front-matter(instructions, rows) = {
  set text(size: calc.max(12pt, 10pt * zoom))
  block(inset: (x: 15mm / zoom, y: 6mm), instructions)
  let run = if zoom > 1 { 7 } else { 10 }
  for cells in rows.chunks(if rows.len() == run + 1 { run + 1 } else { run }) {
    align(center, block(breakable: false, table(
      columns: (auto, ..cells.map(((name, _)) => if name == "Total" { 3.4em } else if zoom > 1 { 2em } else { 2.6em })),
      align: center + horizon, stroke: 0.5pt, inset: (x: 0.4em, y: 0.55em), rows: (auto, auto, 2.6em),
      [*Question*], ..cells.map(cell => strong(cell.first())),
      [Points], ..cells.map(array.last),
      [Score], ..cells.map(_ => []),
    )))
  }
  pagebreak()
}
#let banner(name) = kept(fill: luma(225), inset: 0.5em, text(size: 12pt, weight: "bold", name))
#let small(body) = block(above: 0.55em, below: 0.9em, inset: (left: 0.8em), {
  set text(size: 8pt)
  set par(leading: 0.45em, spacing: 0.55em)
  body
})
