# yaml-language-server: $schema=../../schemas/card-template.schema.json
# Bible Cards: each verse stands in a church window. docs/templates.md explains this file.

fonts:
  body: CrimsonPro-Regular
  italic: CrimsonPro-Italic
  strong: CrimsonPro-Bold
  display: Cinzel-Bold
  text: BarlowSemiCondensed-Regular
  sans: BarlowSemiCondensed-SemiBold

colours:
  navy: '#14233f'
  gold: '#d9b45f'
  cream: '#fdf9ee'
  red: '#c8141e'
  # Fronts
  wall: '{colour}'
  onWall: { readable: [white, navy], on: wall }
  trim: { mix: '{colour}', with: '#f3d98f', share: 85% }
  window: cream
  glow: { mix: '{colour}', with: window, share: 62% }
  inWindow: { readable: [{ mix: '{colour}', with: navy, share: 12% }], on: window }
  # Backs
  house: navy
  ground: house
  gilt: gold
  lattice: '#2c3f63'
  glassBlue: '#2a62ad'
  glassRed: '#a82a45'
  glassGreen: '#2b7a52'

savingColours:
  wall: white
  onWall: inWindow
  trim: '{colour}'
  window: white
  ground: white
  gilt: navy
  glassBlue: white
  glassRed: white
  glassGreen: white

look:
  dark: house
  accent: gold
  paper: cream
  display: display
  body: body
  sans: sans
  emblem: rose-window

parts:
  # All that play needs while the hand is fanned. It stands in both top corners, for either hand.
  index:
    - { text: '{number}', top: 0, height: 14pt, font: strong, size: 21pt, minSize: 12pt, colour: onWall }
    - { art: 'symbols/{symbol}', top: 17pt, width: 13pt, height: 13pt, colour: onWall }
    - when: redLetter
      top: 34pt
      width: 18pt
      height: 18pt
      items:
        - { shape: ellipse, fill: white, stroke: red, strokeWidth: 1.1pt }
        - { art: symbols/cross, inset: 3.2pt, colour: red }

  # The same either way up, so that a back tells nothing. The dots give the order of the categories.
  backHalf:
    - top: 27pt
      width: 116pt
      height: 42pt
      items:
        - { shape: rect, radius: 5pt, fill: ground, stroke: gilt, strokeWidth: 0.7pt }
        - { text: '{title}', left: 6pt, right: 6pt, top: 4pt, height: 16pt, font: display, size: 13pt, minSize: 7pt,
            leading: 1, tracking: 0.04, colour: gilt }
        - each: categories
          mirror: true
          direction: across
          step: 19pt
          pack: centre
          top: 22pt
          height: 14pt
          items:
            - { shape: ellipse, width: 14pt, fill: '{colour}', stroke: gilt, strokeWidth: 0.7pt }
            - { art: 'symbols/{symbol}', width: 8.5pt, height: 8.5pt, colour: { readable: [white, navy], on: '{colour}' } }

  referenceFrame:
    - { shape: rect, inset: 4mm, radius: 7pt, fill: window, stroke: navy, strokeWidth: 1pt }
    - { text: '{cards.hands}', left: 20pt, right: 20pt, top: 19pt, height: 11pt, font: display, size: 12pt, colour: navy }
    - { art: rule, top: 43pt, width: 70pt, height: 7pt, colour: gold }

  hand:
    - { text: '{rank}', left: 0, width: 15pt, top: 5pt, height: 11pt, font: strong, size: 14pt, align: right, colour: navy }
    - { text: '{name}', left: 20pt, top: 3pt, height: 7pt, font: display, size: 8.5pt, align: left, colour: navy }
    - { text: '{description}', left: 20pt, top: 12.5pt, bottom: 0, font: text, size: 7pt, leading: 1, align: left, valign: top }

faces:
  front:
    - inset: 4mm
      items:
        - { shape: rect, radius: 7pt, fill: wall }
        - { shape: rect, when: saving, radius: 7pt, stroke: trim, strokeWidth: 1.5pt }
        - left: 6pt
          right: 6pt
          top: 8pt
          bottom: 25pt
          items:
            - { shape: M0 100V37C0 21 22 8 50 0 78 8 100 21 100 37V100Z, fill: window, stroke: trim, strokeWidth: 1.8pt }
            - { shape: M0 100V37C0 21 22 8 50 0 78 8 100 21 100 37V100Z, left: 3pt, right: 3pt, top: 3.3pt, bottom: 3pt,
                stroke: glow, strokeWidth: 0.5pt }
            - { art: rays, top: 11pt, width: 40pt, height: 40pt, colour: glow }
            - { art: 'symbols/{symbol}', top: 22.5pt, width: 17pt, height: 17pt, colour: '{colour}' }
            - { text: '{category}', left: 27pt, right: 27pt, top: 52pt, height: 9pt, font: display, size: 9.5pt, minSize: 7pt,
                capitals: true, tracking: 0.08, colour: inWindow }
    - { use: index, left: 14pt, top: 17pt, width: 24pt }
    - { use: index, right: 14pt, top: 17pt, width: 24pt }
    - { verse: verse, left: 25pt, right: 25pt, top: 87pt, bottom: 45pt, size: 14pt, minSize: 7pt, margin: 7pt,
        leading: 1.14, italic: italic, red: red }
    - { text: '{reference}{version}', left: 18pt, right: 18pt, bottom: 15pt, height: 17pt, font: strong, size: 13pt,
        minSize: 7pt, leading: 1, tracking: 0.02, colour: onWall }

  back:
    - inset: 4mm
      items:
        - { shape: rect, radius: 7pt, fill: ground }
        - { pattern: quatrefoil, unless: saving, inset: 5pt, radius: 3pt, tile: 21pt, colour: lattice }
        - { shape: rect, inset: 4.5pt, radius: 3.5pt, stroke: gilt, strokeWidth: 1pt }
    - { art: rose-window, unless: hasLogo, width: 104pt, height: 104pt, colour: gilt }
    - { logo: ground, when: hasLogo, stroke: gilt, left: 25pt, right: 25pt, top: 78pt, bottom: 78pt }
    - { use: backHalf }
    - { use: backHalf, rotate: 180 }

  high-hands:
    - { use: referenceFrame }
    - { text: '{cards.higherHands}', left: 20pt, right: 20pt, top: 33pt, height: 8pt, font: italic, size: 9.5pt }
    - { each: highHands, mirror: true, left: 14pt, right: 15pt, top: 52pt, bottom: 15pt, items: [{ use: hand }] }

  low-hands:
    - { use: referenceFrame }
    - { text: '{cards.lowerHands}', left: 20pt, right: 20pt, top: 33pt, height: 8pt, font: italic, size: 9.5pt }
    - { each: lowHands, mirror: true, left: 14pt, right: 15pt, top: 52pt, bottom: 15pt, items: [{ use: hand }] }

  panel:
    - { shape: rect, fill: house }
    - { pattern: quatrefoil, tile: 21pt, colour: lattice }
