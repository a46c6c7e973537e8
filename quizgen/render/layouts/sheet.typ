// The look of every PDF sheet. `column-count`, `worked` (it is not a paper), `zoom` and `close`
// are set above. heights.py and paging.py know the sizes of what is on a paper.
// The first three fonts come with Typst; the rest are for names.
#let fonts = (
  "New Computer Modern", "New Computer Modern Math", "Libertinus Serif",
  "Noto Serif CJK SC", "Songti SC", "SimSun",
)
#let width = 180mm
#let gutter = 7mm
#let margin = if close { (top: 12mm, bottom: 15mm) } else { (top: 15mm, bottom: 18mm) }
#let gap = if close { 0.59em } else { 0.72em } // between the items of a list
#let indent = 8.5mm * zoom
#let marker = 1.8em
#let table-ems = if column-count == 1 and zoom <= 1 { 42 } else { 24 } // what surely fits, even when indented
#let styled(body) = {
  set text(font: fonts, size: if worked { 9.5pt } else { 10pt * zoom }, lang: "en", region: "gb")
  set par(leading: if close { 0.52em } else { 0.58em }, spacing: gap + 0.13em)
  set list(spacing: gap)
  set enum(spacing: gap)
  show math.equation: set text(weight: "regular")
  show raw: set text(size: 1.05em)
  show raw.where(block: true): set block(fill: luma(244), inset: 6pt, width: 100%)
  body
}

// Prose

#let subheading(body) = block(sticky: true, strong(body))
#let quotation = pad.with(left: indent)
// Typst lets inline maths reach into the lines beside it, where fractions would collide.
#let roomy = text.with(top-edge: "bounds", bottom-edge: "bounds")
#let displayed(body) = align(center, par(roomy(body)))
#let boxed = box.with(stroke: 0.5pt, inset: (x: 3pt), outset: (y: 3pt))
// A figure's labels lie on a sheet of one size, so that none wraps and each is laid out once.
#let pixel = 1em / 13
#let label-room = 1000em
#let label-at(x, baseline, words, side: center, ..look) = place(
  top + side, text(..look, words), dy: baseline * pixel,
  dx: x * pixel - if side == center { label-room / 2 } else if side == right { label-room } else { 0em },
)
#let graphic(across, down, svg, alt, labels) = {
  let ems = across * calc.min(if worked { 0.063 } else { 0.066 }, 53 / down)
  let shown(width) = text(size: width / across / pixel.em, top-edge: "baseline", block({
    image(bytes(svg), format: "svg", width: across * pixel, alt: alt)
    place(top + left, pdf.artifact(block(width: label-room, height: 1em, labels)))
  }))
  align(center, if ems * zoom < 22 { shown(ems * 1em) } else {
    layout(room => shown(calc.min(ems * text.size, room.width)))
  })
}
#let graphics(body) = align(center, par(body.children.map(box).join(h(1.5em, weak: true) + " ")))
// Shrinks a formula that cannot break until it fits its line, which may be indented.
#let fit(body) = box(layout(room => {
  let size = measure(body)
  let factor = calc.min((room.width - marker.to-absolute()) / size.width, 220mm / (size.height + 1pt))
  if factor >= 1 { body } else { scale(factor * 100%, reflow: true, box(width: size.width, body)) }
}))
#let one-line = 0.683em + 2 * 0.33em // a capital's height, and the insets
#let data(sides, heading, ..cells, columns: none, rows: auto) = align(center, block(
  breakable: cells.pos().len() > 10 * sides.len() or columns != none,
  table(
    columns: if columns == none { sides.len() } else { columns }, rows: rows,
    align: sides, stroke: none, inset: (x: 0.5em, y: 0.33em),
    table.header(table.hline(stroke: 0.8pt), ..heading, table.hline(stroke: 0.4pt)),
    ..cells, table.hline(stroke: 0.8pt),
  ),
))
// A table that may be too wide wraps its cells, then takes smaller type, then continues below.
#let measured-data(sides, heading, ..cells) = layout(room => {
  let rows = (heading, ..cells.pos().chunks(sides.len()))
  // As the lines of one paragraph, a column is measured several times quicker than as cells.
  let columns = range(sides.len()).map(at => rows.map(row => row.at(at)).join(linebreak()))
  let padded-width(column) = measure(column).width + 1.02em.to-absolute()
  let most = columns.map(padded-width)
  if most.sum() <= room.width { return data(sides, heading, ..cells) }
  let least = columns.map(column => calc.min(23em.to-absolute(), padded-width({
    show regex("[ \u{200b}]"): linebreak()
    column
  })))
  let runs = ((0, 0),)
  for at in range(sides.len()) {
    let (from, _) = runs.last()
    if at > from and least.slice(from, at + 1).sum() * 0.75 > room.width { runs.push((at, at)) }
    runs.last().at(1) = at + 1
  }
  let factor = calc.min(1, ..runs.map(run => room.width / least.slice(..run).sum()))
  set text(size: factor * 1em)
  for run in runs {
    let (least, most) = (least, most).map(widths => widths.slice(..run).map(one => one * factor))
    let share = calc.min(1, (room.width - least.sum()) / (most.sum() - least.sum() + 0.1pt))
    let (heading, ..body) = rows.map(row => row.slice(..run))
    let columns = least.zip(most).map(((low, high)) => low + share * (high - low))
    data(sides.slice(..run), heading, ..body.flatten(), columns: columns)
  }
})
#let data-of(ems) = if ems < table-ems { data } else { measured-data }
#let beside(prose, aside) = grid(columns: (1fr, auto), column-gutter: 2em, prose, aside)

// Options, steps and mistakes

#let whole = block.with(breakable: false, width: 100%)
#let kept = whole.with(sticky: true)
#let mark = box.with(width: marker)
#let hang(sign) = h(-marker) + mark(sign)
#let entry = par.with(hanging-indent: marker, spacing: gap)
#let item = whole.with(inset: (left: marker), spacing: gap)
#let options(count, ..cells) = grid(columns: count, column-gutter: 1.6em, row-gutter: gap, align: horizon, ..cells)
#let heading-line(name, points) = text(size: 1.1em, weight: "bold", name) + h(1fr) + text(size: 0.9em, points)

// A question on a paper is a chain of pieces, each stuck to the next, which Typst moves to a new
// page as one. The gaps between them stretch to fill the page, most where there is work to do.

#let piece = whole.with(spacing: 0pt)
#let opening = piece.with(above: if close { 1.5em } else { 1.7em })
#let question-gap = if close { 0.5em } else { 1em } // at least: Typst drops `above` after a stretch
#let whole-if-short(body) = layout(room => block(
  breakable: measure(body, width: room.width).height > 90mm, width: 100%, body,
))
#let part-gap = if close { 0.7em } else { 1em }
#let part = piece.with(inset: (top: part-gap))
#let labelled-part = piece.with(inset: (top: part-gap, left: indent))
#let numbered(label) = h(-indent) + box(width: indent, strong(label))
#let how = text.with(size: 0.85em, fill: luma(if zoom > 1 { 0 } else { 60 }))
#let answer-box(label, points, across) = block(
  width: across, height: if close { 2.55em } else { 2.84em }, stroke: 0.7pt, inset: 3pt,
  align(top, text(size: 0.75em, text(weight: "bold", label) + h(1fr) + points)),
)
#let by-box = grid.with(columns: (1fr, auto), column-gutter: 1.1em, align: (top, if close { top } else { bottom }))
#let rule = piece.with(height: 8mm * calc.sqrt(zoom), stroke: (bottom: 0.4pt + luma(120)))

// A worked question

#let section(name, points) = kept(above: 1.7em, stroke: (bottom: 0.5pt), inset: (bottom: 0.4em), heading-line(name, points))
#let stem(breakable: false, body) = whole(breakable: breakable, sticky: not breakable, body)
#let ask = kept.with(above: 1.2em)
#let key = whole.with(fill: luma(232), inset: (x: 0.5em, y: 0.45em))
#let mistakes(..style, body) = whole(..style, text(size: 8.5pt, body))
#let note(name) = block(sticky: true, below: gap, strong(name))
#let lesson = whole.with(stroke: (left: 1.5pt), inset: (left: 0.7em, y: 2pt), above: 1em)
#let correct = whole.with(inset: 0.5em, stroke: 0.6pt + rgb("#227744"))
#let wrong = whole.with(inset: 0.5em, stroke: (left: 3pt + rgb("#aa3333"), rest: 0.6pt + rgb("#aa3333")))

// The sheet

#let footer = context text(size: 8.5pt * calc.min(zoom, 1.5), {
  query(<footer>).map(found => found.value).join()
  h(1fr)
  [ Page #here().page() of #counter(page).final().first()]
})
#let sheet(size, has-breaks, body) = {
  let (paper, across) = if size == "a4" { ("a4", 210mm) } else { ("us-letter", 8.5in) }
  set page(paper: paper, margin: (x: (across - width) / 2, ..margin), footer: footer)
  set page(columns: column-count) if has-breaks
  set columns(gutter: gutter)
  // Typst lays the pages out again once it has counted them, but remembers what is in `columns`.
  // No page break may be in there.
  styled(if worked and not has-breaks { columns(column-count, body) } else { body })
}
#let cover(title, kind, fields) = {
  let body = whole(stroke: (bottom: 0.9pt), inset: (bottom: if close { 2mm } else { 3mm }), {
    align(center, text(size: 15pt * zoom, weight: "bold", title + if kind != "" [ (#lower(kind))]))
    v(if worked { 1mm } else if close { 2mm } else { 5mm })
    grid(
      row-gutter: 7mm,
      columns: if zoom > 1 { (1fr,) } else { fields.enumerate().map(((at, (_, value))) => {
        if at == 0 { 3fr } else if value == none { 2fr } else { auto }
      }) },
      column-gutter: gutter,
      ..fields.map(((name, value)) => [*#name:* ] + if value == none {
        box(width: 1fr, outset: (bottom: 2pt), stroke: (bottom: 0.5pt))
      } else { value }),
    )
  })
  if column-count == 1 { body } else { place(top, scope: "parent", float: true, body) }
}
#let words(name, body) = {
  set text(size: if zoom > 1 { 16pt } else { 8pt })
  set par(spacing: 0.6em, leading: 0.45em, hanging-indent: 3mm)
  kept(above: 4mm, stroke: (top: 0.5pt), inset: (top: 6pt), strong(name))
  body
}
#let run-on-words(name, body) = whole(above: 2mm, stroke: (top: 0.5pt), inset: (top: 5pt), {
  set text(size: calc.max(7.5pt, 8pt * zoom))
  par(leading: 0.5em, name + "." + h(0.8em) + body)
})
