// Libertine, no bookmarks, unframed tints, banded rows, a buyer's mark in the footer, and numbers under their labels.
#let sea = rgb("#1d4250")
#set page(
  width: 7in, height: 9.5in, margin: (x: 0.7in, y: 0.9in), columns: 2,
  background: image("paper.jpg", width: 100%, height: 100%),
  header: context if here().page() > 1 { align(center, text(8pt, tracking: 1.5pt, upper[A Lantern Press Scenario])) },
  footer: context grid(
    columns: (1fr, auto, 1fr), align: (left, center, right),
    text(6.5pt, gray)[Prepared for A. Reader (order 40417)], image("ornament.png", width: 0.8in), counter(page).display(),
  ),
)
#set text(font: "Libertinus Serif", size: 11pt, lang: "en", hyphenate: true)
#set par(justify: true, first-line-indent: 1em, spacing: 0.65em)
#set heading(bookmarked: false)
#set figure(numbering: none)
#show heading: set block(above: 1.2em, below: 0.7em)
#show heading: set par(justify: false)
#show heading: set text(sea, hyphenate: false)
#show heading.where(level: 1): it => align(center, text(17pt, weight: "regular", smallcaps(it)))
#show heading.where(level: 2): it => text(13pt, smallcaps(it))
#show heading.where(level: 3): set text(11pt, style: "italic")

#let rich(words) = eval(words.replace("#", "\\#").replace("**", "*"), mode: "markup")
#let panel(body, ..style) = block(width: 100%, inset: 7pt, spacing: 1em, breakable: false, ..style, {
  set par(first-line-indent: 0pt, spacing: 0.9em)
  body
})
#let paragraphs(texts) = texts.map(rich).join(parbreak())
// As many words as fill two lines stand beside the capital.
#let opening(words) = layout(size => {
  set par(first-line-indent: 0pt)
  let capital = text(29pt, sea, words.first())
  let rest = words.slice(1).split(" ")
  let width = size.width - measure(capital).width - 3pt
  let first(n) = rich(rest.slice(0, n).join(" "))
  let n = range(2, rest.len()).find(n => measure(block(width: width, first(n))).height > 28pt) - 1
  grid(columns: (auto, width), gutter: 3pt, capital, par(first(n) + linebreak(justify: true)))
  par(rich(rest.slice(n).join(" ")))
})
#let titled(it, body) = panel(inset: 0pt, { align(center, strong(it.title)); set par(justify: false); text(9.5pt, body) })

#let draw = (
  title: it => place(top + center, scope: "parent", float: true, clearance: 1em, text(34pt, sea, smallcaps(it))),
  subtitle: it => place(top + center, scope: "parent", float: true, emph(text(13pt, it))),
  h1: it => heading(level: 1, it), h2: it => heading(level: 2, it), h3: it => heading(level: 3, it),
  p: it => par(rich(it)),
  opening: opening,
  italic: it => panel(inset: (x: 1em), emph(rich(it))),
  boxed: it => panel(stroke: (y: 1pt + sea), fill: white, rich(it)),
  sidebar: it => place(top, float: true, panel(fill: sea.lighten(80%), radius: 4pt, {
    set text(9pt, font: "Liberation Sans")
    par(strong(upper(it.title)))
    paragraphs(it.text)
  })),
  handout: it => panel(stroke: (dash: "dashed"), { par(strong(it.title)); emph(paragraphs(it.text)) }),
  list: it => block(spacing: 1em, list(..it.map(rich))),
  steps: it => block(spacing: 1em, enum(..it.map(rich))),
  table: it => titled(it, table(columns: 3, stroke: 0.5pt, ..it.rows.first().map(strong), ..it.rows.slice(1).flatten())),
  dice: it => titled(it, table(
    columns: (auto, 1fr), stroke: none, fill: (_, y) => if y == 0 { sea } else if calc.even(y) { sea.lighten(80%) },
    ..it.rows.first().map(cell => text(white, strong(cell))), ..it.rows.slice(1).flatten(),
  )),
  picture: it => if it.file == "map.png" {
    figure(image(it.file, width: 85%), caption: emph(it.caption), placement: bottom, scope: "parent")
  } else { panel(figure(image(it.file, width: 65%), caption: emph(it.caption))) },
  ornament: _ => panel(align(center, image("ornament.png", width: 1.1in))),
  npc: it => panel(stroke: 1pt + sea, {
    set text(9pt)
    set par(justify: false)
    par[#text(11pt, strong(upper(it.name))), #emph(it.role)]
    for row in it.grid.pairs().chunks(5) {
      table(
        columns: (1fr,) * row.len(), align: center, stroke: 0.4pt, inset: 3pt,
        ..row.map(pair => strong(pair.first())), ..row.map(pair => str(pair.last())),
      )
    }
    paragraphs(it.lines)
  }),
)
#for part in yaml("scenario.yaml") { for (kind, it) in part { draw.at(kind)(it) } }
