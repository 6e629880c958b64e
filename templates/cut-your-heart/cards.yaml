# yaml-language-server: $schema=../../schemas/card-template.schema.json
# Cut Your Heart: heraldry in wine, steel and gold. docs/templates.md explains this file.

fonts:
  body: CrimsonPro-Regular
  italic: CrimsonPro-Italic
  strong: CrimsonPro-Bold
  display: Grenze-SemiBold
  text: BarlowSemiCondensed-Regular
  sans: BarlowSemiCondensed-SemiBold
  reference: BarlowSemiCondensed-Bold

colours:
  gold: '#d8ac4e'
  parchment: '#faf5e9'
  red: '#c8141e'
  # One ground for each of the five kinds of card
  wine: '#43101c'
  steel: '#1e3242'
  bronze: '#7a5410'
  midnight: '#1c1b45'
  forest: '#1d3a2c'
  house: wine
  ground: wine
  gilt: gold
  onDark: parchment
  sheet: parchment
  goldSheet: '#fdf1c9'
  sky: '#fdeab5'
  # The art
  bladeLight: '#eef2f5'
  bladeDark: '#c2ced8'
  grip: '#4a2a1c'
  heartLight: '#d5303f'
  heartDark: '#a3182b'
  sunCore: '#f9d566'
  crater: '#d6d2c4'
  moonlight: '#ece7d6'
  outline: '#2b0a12'
  rubyLight: '#e5414a'
  rubyDark: '#bd2336'
  goldShade: '#a8782a'
  flame: '#ee8a22'
  petal: '#f2a0ac'
  leafPale: '#a5cf72'
  leafLight: '#5fa04e'
  leafDark: '#3d7a3c'
  rainPale: '#b5dcf2'
  rainLight: '#4f8cc4'
  rainDark: '#35689f'
  stoneLight: '#7f8b99'
  stoneDark: '#5a6574'
  iron: '#3b4350'
  plumLight: '#a05aa8'
  plumDark: '#7c3d8a'

savingColours:
  wine: white
  steel: white
  bronze: white
  midnight: white
  forest: white
  gilt: '#7a5410'
  onDark: '#43101c'
  sheet: white
  goldSheet: white
  sky: white
  moonlight: '#b9b4a2'
  crater: '#99947f'

look:
  dark: house
  accent: gold
  paper: parchment
  display: display
  body: body
  sans: sans
  emblem: pierced-heart

parts:
  gildedEdge:
    - { shape: rect, inset: 15.5pt, radius: 3pt, stroke: gilt, strokeWidth: 1pt }
    - { shape: rect, inset: 18pt, radius: 1pt, stroke: gilt, strokeWidth: 0.35pt }

  backTitle:
    - { text: '{title}', left: 26pt, right: 26pt, top: 28pt, height: 20pt, font: display, size: 19pt, minSize: 8pt,
        leading: 0.95, colour: onDark }

  backFrame:
    - { use: gildedEdge }
    - { use: backTitle }
    - { use: backTitle, rotate: 180 }
    - { art: rays, unless: hasLogo, width: 122pt, height: 122pt, colour: gilt }

  heartLabel:
    - { text: '{cards.heart}', top: 52pt, height: 8pt, font: sans, size: 9pt, capitals: true, tracking: 0.3, colour: gilt }
  swordLabel:
    - { text: '{cards.sword}', top: 52pt, height: 8pt, font: sans, size: 9pt, capitals: true, tracking: 0.3, colour: gilt }
  goldLabel:
    - { text: '{cards.gold}', top: 52pt, height: 8pt, font: sans, size: 9pt, capitals: true, tracking: 0.3, colour: onDark }
  tieBreakerLabel:
    - { text: '{cards.tieBreaker}', top: 52pt, height: 8pt, font: sans, size: 9pt, capitals: true, tracking: 0.3, colour: gilt }
  guideLabel:
    - { text: '{cards.guide}', top: 52pt, height: 8pt, font: sans, size: 9pt, capitals: true, tracking: 0.3, colour: gilt }

  guideSheet:
    - inset: 4mm
      items:
        - { shape: rect, radius: 6pt, fill: sheet }
        - { shape: rect, top: 0, height: 20pt, radius: 6pt, fill: forest }
        - { shape: rect, top: 10pt, height: 11pt, fill: forest }
        - { shape: M0 50H100, when: saving, top: 20pt, height: 1pt, stroke: '#1d3a2c' }
        - { shape: rect, radius: 6pt, stroke: '#1d3a2c', strokeWidth: 1pt }

  # One side of a two-sided guide card.
  guideSide:
    - { art: 'symbols/{symbol}', when: symbol, mirror: true, right: 15pt, width: 19pt, top: 12.5pt, height: 19pt, colour: gilt }
    - { text: '{name}', mirror: true, left: 16pt, right: 64pt, top: 13.5pt, height: 17pt, font: display, size: 17pt,
        minSize: 7pt, leading: 0.9, align: left, colour: onDark }
    - { text: '{cards.guidePart}', mirror: true, right: 37pt, width: 26pt, top: 14pt, height: 17pt, font: sans, size: 8pt,
        minSize: 7pt, align: right, colour: gilt }
    - stack: down
      each: answers
      mirror: true
      left: 15.5pt
      right: 15.5pt
      top: 33pt
      bottom: 22pt
      items:
        - grow: true
          items:
            # A no-break space and a plain one follow the reference.
            - text:
                - { text: '{reference}  ', font: reference, colour: '#1d3a2c' }
                - { text: '{reason}' }
              top: 0.6pt
              bottom: 0.6pt
              font: text
              size: 9.5pt
              minSize: 7pt
              leading: 1
              margin: 1.5pt
              align: left
              smallCapitals: true
            - { shape: M0 100H100, stroke: { mix: gold, with: sheet, share: 30% }, strokeWidth: 0.4pt }
    - mirror: true
      left: 16pt
      right: 16pt
      bottom: 12.5pt
      height: 9pt
      items:
        - { text: '{cards.guideNext}', when: next, font: sans, size: 7.5pt, minSize: 7pt, maxLines: 1, align: right, colour: '#7a5410' }
        - { text: '{cards.guidePrevious}', unless: next, when: previous, font: sans, size: 7.5pt, minSize: 7pt, maxLines: 1,
            align: left, colour: '#7a5410' }

faces:
  heart:
    - inset: 4mm
      items:
        - { shape: rect, radius: 6pt, fill: wine }
        - { pattern: lattice, unless: saving, inset: 7pt, tile: 18pt, colour: { mix: wine, with: red, share: 16% } }
    - { use: gildedEdge }
    - { text: '{name}', left: 24pt, right: 24pt, top: 26pt, height: 28pt, font: display, size: 31pt, minSize: 11pt,
        leading: 0.9, colour: onDark }
    - when: symbol
      top: 55pt
      width: 112pt
      height: 112pt
      items:
        - { shape: ellipse, unless: saving, inset: 1pt, fill: { mix: wine, with: black, share: 30% },
            stroke: { mix: wine, with: gold, share: 30% } }
        - { art: 'symbols/{symbol}', inset: 2pt, colour: gilt }
    - { art: thorned-heart, unless: symbol, top: 58pt, width: 108pt, height: 108pt, colour: gilt }
    - left: 22pt
      right: 22pt
      top: 170pt
      bottom: 22pt
      items:
        - { shape: rect, radius: 2pt, fill: sheet }
        - { text: '{description}', inset: 7pt, font: italic, size: 11.5pt, minSize: 7pt, leading: 1.08 }

  # The reference is engraved on the blade, where it shows while the hand is fanned, on the left in every language.
  sword:
    - inset: 4mm
      items:
        - { shape: rect, radius: 6pt, fill: sheet }
        - { shape: rect, left: 0, width: 20pt, radius: 6pt, fill: steel }
        - { shape: rect, left: 10pt, width: 22pt, fill: steel }
        - { shape: rect, radius: 6pt, stroke: '#1e3242', strokeWidth: 1pt }
        - left: 0
          width: 32pt
          items:
            - { shape: M50 0 100 9V100H0V9Z, width: 17pt, top: 6pt, bottom: 37pt, fill: bladeDark }
            - { shape: M50 0 100 8V100H0V8Z, width: 12.5pt, top: 8pt, bottom: 37pt, fill: bladeLight }
            - { art: hilt, width: 29pt, bottom: 5pt, height: 36pt }
        - { art: rule, left: 52pt, right: 20pt, top: 9pt, height: 8pt, colour: gold }
        - { art: rule, left: 52pt, right: 20pt, bottom: 31pt, height: 8pt, colour: gold }
    - left: 20pt
      width: 14.7pt
      items:
        - { text: '{reference}', mirror: true, top: 36pt, bottom: 58pt, rotate: 90, align: left, font: sans,
            size: 10pt, minSize: 7pt, maxLines: 1, tracking: 0.03, colour: '#1e3242' }
    - { verse: verse, left: 49pt, right: 17pt, top: 33pt, bottom: 55pt, size: 14pt, minSize: 7pt, margin: 4pt,
        leading: 1.16, italic: italic, red: red }
    - { text: '{reference}{version}', left: 50pt, right: 18pt, bottom: 22pt, height: 14pt, font: strong, size: 13pt,
        minSize: 7pt, leading: 0.95, colour: '#1e3242' }

  gold:
    - inset: 4mm
      items:
        - { shape: rect, unless: saving, radius: 6pt, fill: gold }
        - { pattern: lattice, unless: saving, inset: 3pt, tile: 18pt, colour: { mix: gold, with: white, share: 35% } }
        - { shape: rect, radius: 6pt, stroke: '#7a5410', strokeWidth: 1pt }
    - { shape: rect, left: 20pt, right: 20pt, top: 52pt, bottom: 42pt, radius: 3pt, fill: goldSheet, stroke: '#7a5410' }
    - { shape: ellipse, top: 19pt, width: 54pt, height: 54pt, fill: wine, stroke: '#7a5410', strokeWidth: 1pt }
    - { art: rays, top: 21pt, width: 50pt, height: 50pt, colour: gold }
    - { art: symbols/crown, top: 35pt, width: 21pt, height: 21pt, colour: gold }
    - { verse: verse, left: 27pt, right: 27pt, top: 80pt, bottom: 72pt, size: 14pt, minSize: 7pt, leading: 1.12,
        italic: italic, red: red }
    - { text: '{reference}{version}', left: 26pt, right: 26pt, bottom: 49pt, height: 16pt, font: strong, size: 13pt,
        minSize: 7pt, maxLines: 1, colour: '#43101c' }
    - bottom: 19pt
      left: 20pt
      right: 20pt
      height: 18pt
      items:
        - { shape: rect, radius: 3pt, fill: wine, stroke: '#7a5410' }
        - { text: '{cards.goldWorth}', inset: 3pt, font: sans, size: 9.5pt, minSize: 7pt, colour: onDark }

  sun:
    - { shape: rect, inset: 4mm, radius: 6pt, fill: sky }
    - { shape: rect, inset: 15.5pt, radius: 3pt, stroke: '#c9781a', strokeWidth: 1pt }
    - { art: sun, top: 26pt, left: 22pt, right: 22pt, height: 124pt, colour: '#e8961e' }
    - { text: '{name}', left: 24pt, right: 24pt, top: 156pt, height: 24pt, font: display, size: 31pt, minSize: 11pt, colour: '#43101c' }
    - { text: '{text}', left: 26pt, right: 26pt, top: 186pt, bottom: 24pt, size: 11pt, minSize: 7pt, leading: 1.1 }

  moon:
    - { shape: rect, inset: 4mm, radius: 6pt, fill: midnight }
    - { shape: rect, inset: 15.5pt, radius: 3pt, stroke: gilt, strokeWidth: 1pt }
    - { art: moon, top: 26pt, left: 22pt, right: 22pt, height: 124pt, colour: moonlight }
    - { text: '{name}', left: 24pt, right: 24pt, top: 156pt, height: 24pt, font: display, size: 31pt, minSize: 11pt, colour: onDark }
    - { text: '{text}', left: 26pt, right: 26pt, top: 186pt, bottom: 24pt, font: strong, size: 10.5pt, minSize: 7pt,
        leading: 1.15, colour: onDark }

  guide:
    - inset: 4mm
      items:
        - { shape: rect, radius: 6pt, fill: sheet }
        - { shape: rect, top: 0, height: 20pt, radius: 6pt, fill: forest }
        - { shape: rect, top: 10pt, height: 15pt, fill: forest }
        - { shape: rect, radius: 6pt, stroke: '#1d3a2c', strokeWidth: 1pt }
    - { text: '{name}', mirror: true, left: 18pt, right: 46pt, top: 15pt, height: 18pt, font: display, size: 18pt, minSize: 8pt, leading: 0.9,
        align: left, colour: onDark }
    - { text: '{cards.guidePart}', when: continued, mirror: true, right: 18pt, width: 27pt, top: 15pt, height: 18pt, font: sans, size: 8.5pt,
        minSize: 7pt, align: right, colour: gilt }
    - each: answers
      mirror: true
      left: 17pt
      right: 17pt
      top: 36.5pt
      bottom: 14pt
      step: 33pt
      items:
        - { shape: M0 0H100, top: 0, height: 1pt, stroke: { mix: gold, with: sheet, share: 40% }, strokeWidth: 0.4pt }
        # A no-break space and a plain one follow the reference.
        - text:
            - { text: '{reference}  ', font: sans, colour: '#1d3a2c' }
            - { text: '{reason}' }
          top: 2pt
          bottom: 2.5pt
          font: text
          size: 8.25pt
          minSize: 7pt
          leading: 1.08
          align: left
          smallCapitals: true

  guide-front:
    - { use: guideSheet }
    - { each: frontSide, items: [{ use: guideSide }] }

  guide-reverse:
    - { use: guideSheet }
    - { each: reverseSide, items: [{ use: guideSide }] }

  care:
    - { use: guideSheet }
    - { text: '{cards.care.title}', left: 16pt, right: 16pt, top: 13.5pt, height: 17pt, font: display, size: 17pt,
        minSize: 7pt, leading: 0.9, colour: onDark }
    - stack: down
      mirror: true
      left: 18pt
      right: 18pt
      top: 37pt
      bottom: 14pt
      gap: 3pt
      pack: centre
      items:
        - { text: '{cards.care.passHeading}', font: sans, size: 10pt, minSize: 7.5pt, align: left, colour: '#1d3a2c' }
        - { text: '{cards.care.pass}', bottom: 3pt, font: text, size: 9pt, minSize: 7pt, leading: 1.1, align: left }
        - { text: '{cards.care.listenHeading}', font: sans, size: 10pt, minSize: 7.5pt, align: left, colour: '#1d3a2c' }
        - { text: '{cards.care.listen}', bottom: 3pt, font: text, size: 9pt, minSize: 7pt, leading: 1.1, align: left }
        - { text: '{cards.care.helpHeading}', font: sans, size: 10pt, minSize: 7.5pt, align: left, colour: '#1d3a2c' }
        - { text: '{cards.care.help}', bottom: 3pt, font: text, size: 9pt, minSize: 7pt, leading: 1.1, align: left }

  heart-back:
    - { shape: rect, inset: 4mm, radius: 6pt, fill: wine }
    - { pattern: lattice, unless: saving, inset: 18pt, tile: 18pt, colour: { mix: wine, with: gold, share: 14% } }
    - { use: backFrame }
    - unless: hasLogo
      items:
        - { shape: ellipse, width: 72pt, height: 72pt, fill: wine, stroke: gilt, strokeWidth: 1pt }
        - { art: four-hearts, width: 64pt, height: 64pt, colour: gilt }
    - { logo: wine, when: hasLogo, stroke: gilt, left: 28pt, right: 28pt, top: 70pt, bottom: 108pt }
    - when: hasLogo
      bottom: 68pt
      height: 32pt
      items:
        - { shape: ellipse, width: 31pt, height: 31pt, fill: wine, stroke: gilt }
        - { art: four-hearts, width: 28pt, height: 28pt, colour: gilt }
    - { use: heartLabel }
    - { use: heartLabel, rotate: 180 }

  sword-back:
    - { shape: rect, inset: 4mm, radius: 6pt, fill: steel }
    - { pattern: lattice, unless: saving, inset: 18pt, tile: 18pt, colour: { mix: steel, with: gold, share: 14% } }
    - { use: backFrame }
    - unless: hasLogo
      items:
        - { shape: ellipse, width: 72pt, height: 72pt, fill: steel, stroke: gilt, strokeWidth: 1pt }
        - { art: four-swords, width: 112pt, height: 112pt, colour: gilt }
    - { logo: steel, when: hasLogo, stroke: gilt, left: 28pt, right: 28pt, top: 70pt, bottom: 108pt }
    - when: hasLogo
      bottom: 68pt
      height: 32pt
      items:
        - { shape: ellipse, width: 31pt, height: 31pt, fill: steel, stroke: gilt }
        - { art: four-swords, width: 36pt, height: 36pt, colour: gilt }
    - { use: swordLabel }
    - { use: swordLabel, rotate: 180 }

  gold-back:
    - { shape: rect, inset: 4mm, radius: 6pt, fill: bronze }
    - { pattern: lattice, unless: saving, inset: 18pt, tile: 18pt, colour: { mix: bronze, with: gold, share: 18% } }
    - { use: backFrame }
    - unless: hasLogo
      items:
        - { shape: ellipse, width: 72pt, height: 72pt, fill: bronze, stroke: gilt, strokeWidth: 1pt }
        - { art: four-crowns, width: 64pt, height: 64pt, colour: gilt }
    - { logo: bronze, when: hasLogo, stroke: gilt, left: 28pt, right: 28pt, top: 70pt, bottom: 108pt }
    - when: hasLogo
      bottom: 68pt
      height: 32pt
      items:
        - { shape: ellipse, width: 31pt, height: 31pt, fill: bronze, stroke: gilt }
        - { art: four-crowns, width: 28pt, height: 28pt, colour: gilt }
    - { use: goldLabel }
    - { use: goldLabel, rotate: 180 }

  tie-breaker-back:
    - { shape: rect, inset: 4mm, radius: 6pt, fill: midnight }
    - { pattern: lattice, unless: saving, inset: 18pt, tile: 18pt, colour: { mix: midnight, with: gold, share: 14% } }
    - { use: backFrame }
    - unless: hasLogo
      items:
        - { shape: ellipse, width: 72pt, height: 72pt, fill: midnight, stroke: gilt, strokeWidth: 1pt }
        - { art: sun-and-moons, width: 64pt, height: 64pt, colour: gilt }
    - { logo: midnight, when: hasLogo, stroke: gilt, left: 28pt, right: 28pt, top: 70pt, bottom: 108pt }
    - when: hasLogo
      bottom: 68pt
      height: 32pt
      items:
        - { shape: ellipse, width: 31pt, height: 31pt, fill: midnight, stroke: gilt }
        - { art: sun-and-moons, width: 28pt, height: 28pt, colour: gilt }
    - { use: tieBreakerLabel }
    - { use: tieBreakerLabel, rotate: 180 }

  guide-back:
    - { shape: rect, inset: 4mm, radius: 6pt, fill: forest }
    - { pattern: lattice, unless: saving, inset: 18pt, tile: 18pt, colour: { mix: forest, with: gold, share: 14% } }
    - { use: backFrame }
    - unless: hasLogo
      items:
        - { shape: ellipse, width: 72pt, height: 72pt, fill: forest, stroke: gilt, strokeWidth: 1pt }
        - { art: four-books, width: 64pt, height: 64pt, colour: gilt }
    - { logo: forest, when: hasLogo, stroke: gilt, left: 28pt, right: 28pt, top: 70pt, bottom: 108pt }
    - when: hasLogo
      bottom: 68pt
      height: 32pt
      items:
        - { shape: ellipse, width: 31pt, height: 31pt, fill: forest, stroke: gilt }
        - { art: four-books, width: 28pt, height: 28pt, colour: gilt }
    - { use: guideLabel }
    - { use: guideLabel, rotate: 180 }

  panel:
    - { shape: rect, fill: house }
    - { pattern: lattice, tile: 18pt, colour: { mix: house, with: gold, share: 14% } }
