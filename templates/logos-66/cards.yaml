# yaml-language-server: $schema=../../schemas/card-template.schema.json
# Logos 66: each card is a book, with its index on the spine. docs/templates.md explains this file.

fonts:
  body: CrimsonPro-Regular
  italic: CrimsonPro-Italic
  text: BarlowSemiCondensed-Medium
  sans: BarlowSemiCondensed-SemiBold
  display: BarlowSemiCondensed-Bold

colours:
  night: '#10282e'
  amber: '#f2b63d'
  ivory: '#fbf6ea'
  # Fronts
  spine: '{colour}'
  onSpine: { readable: [white, night], on: spine }
  spineRule: { mix: spine, with: onSpine, share: 45% }
  cover: { mix: '{colour}', with: white, share: 91% }
  burst: { mix: '{colour}', with: white, share: 80% }
  onCover: { readable: ['{colour}'], on: cover }
  onColour: { readable: [white, night], on: '{colour}' }
  # The second colour of a book's emblem.
  gilt: { mix: onSpine, with: amber, share: 80% }
  # Backs
  house: night
  ground: house
  lettering: ivory
  highlight: amber
  weave: '#1f424a'
  spine1: '#e0574a'
  spine2: '#f2a23d'
  spine3: '#4a9be0'
  spine4: '#46b587'
  spine5: '#a679d6'

savingColours:
  spine: white
  onSpine: onCover
  cover: white
  gilt: '#d9971c'
  ground: white
  lettering: night
  highlight: night

look:
  dark: house
  accent: amber
  paper: ivory
  display: display
  body: body
  sans: sans
  emblem: ring-of-books

parts:
  binding:
    - inset: 4mm
      items:
        - { shape: rect, radius: 6pt, fill: cover }
        - { shape: rect, left: 0, width: 20pt, radius: 6pt, fill: spine }
        - { shape: rect, left: 10pt, width: 22pt, fill: spine }
        - { shape: rect, radius: 6pt, stroke: '{colour}', strokeWidth: 1pt }
        - { shape: M0 0V100, left: 32pt, width: 1pt, stroke: '{colour}', strokeWidth: 1pt }

  # On the cover: the box to the right of the spine.
  medallion:
    - { art: sunburst, width: 92pt, height: 92pt, colour: burst }
    - { shape: ellipse, width: 66pt, height: 66pt, fill: cover }
    - { shape: ellipse, width: 60pt, height: 60pt, fill: spine, stroke: '{colour}', strokeWidth: 1pt }
    - { shape: ellipse, width: 54pt, height: 54pt, stroke: spineRule }

  bookEmblem:
    - unless: emblem
      items:
        - { use: medallion }
        - { art: 'symbols/{symbol}', width: 36pt, height: 36pt, colour: onSpine }
    - when: emblem
      items:
        - { art: sunburst, width: 92pt, height: 92pt, colour: burst }
        - { shape: ellipse, width: 80pt, height: 80pt, fill: cover }
        - { shape: ellipse, width: 76pt, height: 76pt, fill: spine, stroke: '{colour}', strokeWidth: 1pt }
        - { shape: ellipse, width: 71pt, height: 71pt, stroke: spineRule }
        - { art: 'symbols/{emblem}', width: 60pt, height: 60pt, colour: onSpine }

  bookName:
    - { text: '{name}', font: display, size: 24pt, minSize: 9pt, margin: 2pt, maxLines: 1, colour: night }

  bookFacts:
    - { text: '{cards.chapters}', top: 0, height: 8pt, font: text, size: 10pt }
    - each: groups
      mirror: true
      direction: across
      bottom: 0
      height: 13pt
      step: 68pt
      pack: centre
      items:
        - { shape: rect, left: 1pt, right: 1pt, radius: 50%, fill: white, stroke: '{colour}', strokeWidth: 0.7pt }
        - { art: 'symbols/{symbol}', left: 5.5pt, width: 9pt, colour: '{colour}' }
        - { text: '{group}', left: 15pt, right: 5pt, font: sans, size: 8.5pt, minSize: 7pt, maxLines: 1,
            colour: { readable: ['{colour}'], on: white } }

  # The 27 books on a shelf, each as tall as it is long.
  bookShelf:
    - each: shelf
      mirror: true
      direction: across
      items:
        - { shape: rect, unless: current, width: 76%, bottom: 0, height: '{length}',
            fill: { mix: '{colour}', with: white, share: 58% } }
        - { shape: rect, when: current, width: 76%, bottom: 0, height: '{length}', fill: night }
        - { shape: M0 0H100L50 100Z, when: current, width: 6pt, top: -6pt, height: 4pt, fill: night }

  special:
    - { use: binding }
    - left: 4mm
      width: 32pt
      items:
        - { text: '{name}', mirror: true, top: 46pt, bottom: 20pt, rotate: 90, align: left, font: display,
            size: 15pt, minSize: 8pt, capitals: true, tracking: 0.08, colour: onSpine }
    - left: 50pt
      right: 18pt
      items:
        - { use: medallion, top: 34pt, height: 92pt }
        - { text: '{name}', top: 131pt, height: 22pt, font: display, size: 19pt, minSize: 9pt, leading: 1, colour: night }
        - { text: '{text}', top: 160pt, bottom: 22pt, font: text, size: 10pt, minSize: 7pt, valign: top }

  kicker:
    - { text: '{cards.interruption}', left: 50pt, right: 18pt, top: 20pt, height: 8pt, font: sans, size: 8.5pt, capitals: true,
        tracking: 0.08, colour: onCover }

  backHalf:
    - { shape: rect, left: 25pt, right: 25pt, top: 24pt, height: 41pt, radius: 2pt, fill: ground, stroke: highlight }
    - { text: '{title}', left: 30pt, right: 30pt, top: 29pt, height: 19pt, font: display, size: 22pt, minSize: 8pt,
        leading: 1, capitals: true, tracking: 0.08, colour: lettering }
    - { text: '{subtitle}', left: 29pt, right: 29pt, top: 49pt, height: 14pt, font: sans, size: 8pt, minSize: 7pt,
        leading: 1, capitals: true, tracking: 0.2, colour: highlight }

  bookRow:
    - { shape: rect, top: 0.4pt, bottom: 0.4pt, radius: 2pt, fill: cover }
    - { text: '{place}', left: 0, width: 13pt, font: sans, size: 8.5pt, align: right }
    - { art: 'symbols/{symbol}', left: 17pt, width: 9pt, height: 9pt, colour: onCover }
    - { text: '{name}', left: 30pt, right: 40pt, font: sans, size: 9pt, minSize: 7pt, maxLines: 1, align: left, colour: onCover }
    - each: groups
      direction: across
      step: 10pt
      pack: end
      right: 20pt
      width: 20pt
      items: [{ art: 'symbols/{symbol}', height: 9pt, colour: '{colour}' }]
    - { text: '{chapters}', right: 4pt, width: 14pt, font: text, size: 8.5pt, align: right }

  bookHeadings:
    - { text: '{cards.books}', left: 16pt, width: 90pt, top: 15pt, height: 10pt, font: display, size: 11pt, capitals: true,
        tracking: 0.06, align: left, colour: night }
    - { text: '{cards.chaptersHeading}', right: 18pt, width: 50pt, top: 17pt, height: 8pt, font: text, size: 7.5pt, align: right }

faces:
  book:
    - { use: binding }
    # The spine shows all that play needs while the hand is fanned. Hands fan one way in every language, so it is not mirrored.
    - left: 12.5pt
      width: 30pt
      items:
        - { text: '{place}', top: 18pt, height: 16pt, font: display, size: 21pt, colour: onSpine }
        - { text: '{abbreviation}', left: 2pt, right: 2pt, top: 38pt, height: 10pt, font: display, size: 11pt, minSize: 7pt,
            maxLines: 1, colour: onSpine }
        - { art: 'symbols/{symbol}', top: 53pt, width: 17pt, height: 17pt, colour: onSpine }
        - { shape: M0 0H100, top: 76pt, width: 18pt, height: 1pt, stroke: spineRule }
        - { text: '{chapters}', top: 82pt, height: 10pt, font: sans, size: 13pt, colour: onSpine }
        - { text: '{cards.chaptersShort}', top: 94pt, height: 6pt, font: sans, size: 7.5pt, colour: onSpine }
        - each: groups
          top: 106pt
          bottom: 40pt
          step: 23pt
          items:
            - { shape: ellipse, width: 20pt, height: 20pt, fill: white, stroke: '{colour}', strokeWidth: 0.8pt }
            - { art: 'symbols/{symbol}', width: 13.5pt, height: 13.5pt, colour: '{colour}' }
        - { shape: M0 0H100M0 50H100M0 100H100, bottom: 22pt, width: 18pt, height: 6pt, stroke: spineRule }
    - left: 50pt
      right: 18pt
      items:
        - { text: '{category}', top: 19pt, height: 10pt, font: sans, size: 8.5pt, minSize: 7pt, maxLines: 1, capitals: true,
            tracking: 0.08, colour: onCover }
        - unless: description
          items:
            - { use: bookEmblem, top: 34pt, height: 92pt }
            - { use: bookName, top: 128pt, height: 22pt }
            - { use: bookFacts, top: 156.5pt, height: 26.5pt }
            - { use: bookShelf, bottom: 32pt, height: 22pt }
        - when: description
          items:
            - { use: bookEmblem, top: 30pt, height: 92pt }
            - { use: bookName, top: 122pt, height: 22pt }
            - { text: '{description}', left: 3pt, right: 3pt, top: 146pt, height: 23pt, font: italic, size: 10.5pt, minSize: 7pt,
                leading: 1.02, colour: night }
            - { use: bookFacts, top: 174pt, height: 25pt }
            - { use: bookShelf, bottom: 32pt, height: 13pt }
        - { shape: rect, bottom: 30.5pt, height: 1pt, fill: night }
        - { text: '‹ {previous}', when: previous, mirror: true, left: 0, width: 50%, bottom: 19pt, height: 8pt, font: sans, size: 9pt,
            minSize: 7pt, maxLines: 1, align: left }
        - { text: '{next} ›', when: next, mirror: true, right: 0, width: 50%, bottom: 19pt, height: 8pt, font: sans, size: 9pt,
            minSize: 7pt, maxLines: 1, align: right }

  wild:
    - { use: special }
    - { text: '{cards.anyBook}', left: 50pt, right: 18pt, top: 20pt, height: 8pt, font: sans, size: 8.5pt, capitals: true,
        tracking: 0.08, colour: onCover }
    - { art: symbols/star, left: 17pt, top: 19pt, width: 21pt, height: 21pt, colour: onSpine }
    - { left: 50pt, right: 18pt, top: 60pt, height: 38pt, art: symbols/star, colour: onSpine }

  sola-scriptura:
    - { use: special }
    - { use: kicker }
    - { art: symbols/book, left: 17pt, top: 19pt, width: 21pt, height: 21pt, colour: onSpine }
    - { left: 50pt, right: 18pt, top: 62pt, height: 36pt, art: symbols/book, colour: onSpine }

  persecution:
    - { use: special }
    - { use: kicker }
    - { art: symbols/sword, left: 17pt, top: 19pt, width: 21pt, height: 21pt, colour: onSpine }
    - { left: 50pt, right: 18pt, top: 63pt, height: 34pt, art: symbols/sword, colour: onSpine }

  back:
    - inset: 4mm
      items:
        - { shape: rect, radius: 6pt, fill: ground }
        - { pattern: meander, unless: saving, inset: 5pt, radius: 2pt, tile: 19pt, colour: weave }
        - { shape: rect, inset: 4.5pt, radius: 2.5pt, stroke: highlight, strokeWidth: 0.8pt }
    - { shape: ellipse, unless: hasLogo, width: 116pt, height: 116pt, fill: ground }
    - { art: ring-of-books, unless: hasLogo, width: 112pt, height: 112pt, colour: highlight }
    - { logo: ground, when: hasLogo, stroke: highlight, left: 25pt, right: 25pt, top: 75pt, bottom: 75pt }
    - { use: backHalf }
    - { use: backHalf, rotate: 180 }

  first-books:
    - { use: bookHeadings, mirror: true }
    - { each: firstBooks, mirror: true, left: 14pt, right: 14pt, top: 29pt, bottom: 57pt, step: 13pt, items: [{ use: bookRow }] }
    - each: categories
      mirror: true
      left: 14pt
      right: 14pt
      bottom: 13pt
      height: 42pt
      items:
        - { art: 'symbols/{symbol}', left: 18pt, width: 7pt, height: 7pt, colour: '{colour}' }
        - { text: '{category}', left: 30pt, font: text, size: 7pt, leading: 1, maxLines: 1, align: left }

  last-books:
    - { use: bookHeadings, mirror: true }
    - { each: lastBooks, mirror: true, left: 14pt, right: 14pt, top: 29pt, bottom: 57pt, step: 13pt, items: [{ use: bookRow }] }
    - each: allGroups
      mirror: true
      left: 14pt
      right: 14pt
      bottom: 13pt
      height: 42pt
      items:
        - { art: 'symbols/{symbol}', left: 18pt, width: 7pt, height: 7pt, colour: '{colour}' }
        - { text: '{group}', left: 30pt, font: text, size: 7pt, leading: 1, maxLines: 1, align: left }

  panel:
    - { shape: rect, fill: house }
    - { pattern: meander, tile: 19pt, colour: weave }
