// The class report. `report` is defined above this, from class_report.py.
#let accent = rgb("#2b5c8a")
#let weak = rgb("#c2571a")
#let faint = luma(232)
#let grey = luma(95)

#set document(title: report.title + ": class report")
#set page(paper: report.page, margin: (x: 17mm, y: 15mm))
#set text(font: "New Computer Modern", size: 10pt, lang: "en", region: "gb")
#set par(spacing: 0.7em, leading: 0.5em)

#let aside(body) = text(size: 8.5pt, fill: grey, body)
#let section(title, note) = block(above: 19pt, below: 7pt)[
  #text(size: 12pt, weight: "bold", fill: accent, title) #h(6pt) #aside(note)
]
#let percent(share) = [#int(calc.round(100 * share, digits: 0))%]
#let bar(share, fill, end: 0) = box(width: 100%, height: 8pt, fill: faint, {
  place(left, rect(width: share * 100%, height: 100%, fill: fill))
  place(right, rect(width: end * 100%, height: 100%, fill: luma(160)))
})

#let scores = {
  let tallest = calc.max(1, ..report.scores.map(each => each.count))
  grid(
    columns: (1fr,) * report.scores.len(),
    align: center + bottom,
    inset: (x: 1.2pt),
    ..report.scores.map(each => stack(
      spacing: 2pt,
      if each.count > 0 { aside[#each.count] },
      rect(width: 100%, height: 24mm * each.count / tallest, fill: accent),
    )),
    grid.hline(stroke: 0.5pt + grey),
    ..report.scores.map(each => pad(top: 3pt, text(size: 8.5pt, each.label))),
  )
}

#let compared = report.parts.any(each => each.separation != none)
#let two-places(value) = {
  let hundredths = int(calc.round(100 * calc.abs(value)))
  let sign = if value < 0 and hundredths > 0 { "−" }
  sign + str(calc.quo(hundredths, 100)) + "." + str(100 + calc.rem(hundredths, 100)).slice(1)
}
#let parts = grid(
  columns: (auto, auto, 1fr, auto, auto),
  align: (left, left, left + horizon, right, right),
  column-gutter: 7pt,
  row-gutter: 4.5pt,
  ..if compared { ([], [], [], aside[earned], aside[separation]) },
  ..for (at, each) in report.parts.enumerate() {
    let result = if each.share == none {
      (aside(if each.void [void] else [no marks yet]), [])
    } else {
      let colour = if each.share < report.secure_share { weak } else { accent }
      (bar(each.share, colour, end: each.blank), percent(each.share))
    }
    let separation = if each.separation == none [] else if each.separation < 0.195 {
      text(fill: weak, weight: "bold", two-places(each.separation))
    } else { two-places(each.separation) }
    let repeats = at > 0 and report.parts.at(at - 1).title == each.title and each.label.last() > "a"
    (each.label, if repeats [] else { each.title }, ..result, separation)
  },
)

#let mistakes = if report.mistakes == () [No wrong answer showed its cause.] else {
  let most = report.mistakes.first().students
  grid(
    columns: (24mm, auto, 1fr),
    align: (left, right, left),
    column-gutter: 7pt,
    row-gutter: 7pt,
    ..for each in report.mistakes {
      (
        rect(width: 100% * each.students / most, height: 8pt, fill: weak),
        [#each.students],
        [*#each.name* (#each.parts) \ #aside(each.example)],
      )
    },
  )
}

#let lessons = if report.respondents == 0 [Nothing has been marked yet.] else if report.lessons == () [
  Nothing stands out: no question fell below #percent(report.secure_share).
] else {
  enum(spacing: 7pt, ..report.lessons.map(each => [*#each.skill*: #each.evidence. \ #each.lesson]))
}

#let body = [
  #text(size: 17pt, weight: "bold", report.title) #h(1fr) #text(fill: grey)[Class report]
  #line(length: 100%, stroke: 0.6pt + accent)
  #v(3pt)
  #grid(
    columns: (1fr,) * 4,
    ..report.figures.map(((value, name)) => [#text(size: 15pt, fill: accent, value) \ #aside(name)]),
  )
  #if report.caveat != "" { text(fill: weak)[#report.caveat Their totals may rise.] }

  #section[Scores][students by total out of #report.out_of\; a bar runs from its label up to the next]
  #scores

  #section[Parts][
    share of the points earned; orange is under #percent(report.secure_share), dark grey was left blank
    #if report.parts_left_out > 0 [(the #report.parts.len() hardest)]
  ]
  #parts
  #if compared {
    aside[
      Separation is the correlation between a part's points and the rest of the paper's. From 0.3, a part
      tells strong students from weak. Under 0.2 it hardly does; below 0, read its wording and key again.
    ]
  }

  #section[Commonest mistakes][students who made each, and what one of them was told]
  #mistakes

  #section[Teach again][the skills behind the weakest questions]
  #lessons
]

// Whatever the words' length, the report is one page.
#layout(room => {
  let whole = block(width: room.width, breakable: false, align(left, body))
  let fit = calc.min(1, room.height / measure(whole).height)
  place(top + center, scale(fit * 100%, reflow: true, whole))
})
