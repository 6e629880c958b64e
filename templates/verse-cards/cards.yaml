# yaml-language-server: $schema=../../schemas/card-template.schema.json
# A deck of your own verses: quiet, with the most room for the words. docs/templates.md explains this file.

writtenFor: [poker, square, business]

fonts:
  body: CrimsonPro-Regular
  italic: CrimsonPro-Italic
  display: CrimsonPro-SemiBold
  sans: BarlowSemiCondensed-SemiBold

colours:
  # The deck's own colour: plain backs, the box, and cards without a category.
  house: '#1f4a4d'
  sand: '#ecd9a5'
  cream: '#fcfaf3'
  red: '#c8141e'
  band: '{colour}'
  onBand: { readable: [white, '#1c1c1c'], on: band }
  onWhite: { readable: ['{colour}'], on: white }
  ground: house
  onGround: sand
  sprigs: { mix: house, with: sand, share: 14% }

savingColours:
  band: white
  onBand: onWhite
  ground: white
  onGround: house

look:
  dark: house
  accent: sand
  paper: cream
  display: display
  body: body
  sans: sans
  emblem: wreath

parts:
  frontVerse:
    - { verse: verse, unless: parts, left: 20pt, right: 20pt, size: 16pt, comfortableSize: 9pt, minSize: 7pt, margin: 8pt,
        leading: 1.16, italic: italic, red: red }
    # A passage that runs on is read like a page.
    - { verse: verse, when: parts, mirror: true, left: 20pt, right: 19pt, size: 12pt, comfortableSize: 9pt, minSize: 6pt,
        leading: 1.14, align: left, italic: italic, red: red }

  partReference:
    - { text: '{reference}{version}', top: 2.5pt, font: display, size: 11.5pt, minSize: 7pt, leading: 1, align: left, colour: onWhite }

  partNumber:
    - { text: '{cards.part}', top: 2.5pt, font: sans, size: 9.5pt, minSize: 6.5pt, leading: 1, align: right, colour: onWhite }

  # A passage that runs on has a page's footer: what it is on one side, and which part on the other.
  partFooter:
    - { shape: M0 0H100, top: 0, height: 1pt, stroke: '{colour}', strokeWidth: 0.5pt }
    - { use: partReference, unless: redLetter, right: 36pt }
    - { use: partReference, when: redLetter, left: 11pt, right: 36pt }
    - { art: symbols/cross, when: redLetter, left: -1pt, top: 4.5pt, width: 10pt, height: 10pt, colour: red }
    - { use: partNumber, right: 0, width: 35pt }

  heading:
    - { text: '{category}', left: 42pt, right: 42pt, top: 15pt, height: 19pt, font: sans, size: 10.5pt, minSize: 7pt,
        margin: 2pt, leading: 1.1, capitals: true, tracking: 0.08, colour: onBand }
    - { text: '{number}', when: number, mirror: true, right: 18pt, width: 23pt, top: 15pt, height: 19pt, font: sans,
        size: 13pt, minSize: 7pt, align: right, colour: onBand }

  footer:
    - unless: parts
      items:
        - { text: '{version}', when: asking, left: 33pt, right: 33pt, bottom: 19.5pt, height: 13pt, font: display,
            size: 10pt, minSize: 7pt, colour: onWhite }
        - { text: '{reference}{version}', unless: asking, left: 33pt, right: 33pt, bottom: 19.5pt, height: 14pt,
            font: display, size: 13pt, minSize: 7pt, leading: 1, colour: onWhite }
    - { use: partFooter, when: parts, mirror: true, left: 20pt, right: 20pt, bottom: 16pt, height: 17.5pt }
    - { art: symbols/cross, when: redLetter, unless: parts, mirror: true, left: 19pt, bottom: 20pt, width: 12pt,
        height: 12pt, colour: red }

  # A flash card's reference is on its back, so the rule takes its place, unless a translation's initials do.
  askingRule:
    - { art: rule, unless: version, bottom: 0, width: 70pt, height: 7pt, colour: '{colour}' }

  # The verse and its footer, close together, for where height is short.
  closeWords:
    - { use: frontVerse, bottom: 35pt, mirror: false }
    - { use: footer, bottom: -2pt, mirror: false }
    - { use: askingRule, when: asking, unless: parts, bottom: 20.5pt }

  cardPicture:
    - { picture: '{picture}', radius: 3pt }

  colouredBack:
    - { shape: rect, inset: 4mm, radius: 7pt, fill: band }
    - { pattern: sprigs, unless: saving, inset: 16pt, radius: 3pt, tile: 24pt, colour: { mix: band, with: onBand, share: 16% } }
    - { shape: rect, inset: 16pt, radius: 3pt, stroke: onBand, strokeWidth: 0.8pt }
    - unless: hasLogo
      items:
        - { use: backPlate, unless: wide, left: 26pt, right: 26pt, height: 104pt }
        - { use: backPlate, when: wide, left: 44pt, right: 44pt, height: 88pt }

  backPlate:
    - { shape: rect, radius: 5pt, fill: white, stroke: '{colour}' }

  # These two stand under a logo, or beside it.
  categoryPlate:
    - { use: backPlate }
    - { art: 'symbols/{symbol}', top: 12%, height: 36%, colour: '{colour}' }
    - { text: '{category}', left: 6pt, right: 6pt, top: 54%, bottom: 4pt, font: display, size: 22pt, minSize: 8pt, leading: 1, colour: onWhite }

  referencePlate:
    - { use: backPlate }
    - { art: 'symbols/{symbol}', top: 10%, height: 18%, colour: '{colour}' }
    - { text: '{reference}', left: 6pt, right: 6pt, top: 33%, bottom: 26%, font: display, size: 21pt, minSize: 8pt, leading: 1, colour: onWhite }
    - { art: rule, unless: parts, bottom: 12%, width: 60pt, height: 6pt, colour: '{colour}' }
    - { text: '{cards.part}', when: parts, left: 6pt, right: 6pt, top: 76%, bottom: 4%, font: sans, size: 12pt, minSize: 7pt, colour: onWhite }

  backLogo:
    - { logo: band, stroke: onBand, unless: wide, left: 26pt, right: 26pt, top: 25pt, bottom: 56% }
    - { logo: band, stroke: onBand, when: wide, mirror: true, left: 25pt, right: 58%, top: 28pt, bottom: 28pt }

  logoAndCategory:
    - { use: backLogo }
    - { use: categoryPlate, unless: wide, left: 26pt, right: 26pt, top: 49%, bottom: 26pt }
    - { use: categoryPlate, when: wide, mirror: true, left: 45%, right: 25pt, top: 28pt, bottom: 28pt }

  logoAndReference:
    - { use: backLogo }
    - { use: referencePlate, unless: wide, left: 26pt, right: 26pt, top: 49%, bottom: 26pt }
    - { use: referencePlate, when: wide, mirror: true, left: 45%, right: 25pt, top: 28pt, bottom: 28pt }

  backCategory:
    - { art: 'symbols/{symbol}', top: 10pt, height: 38pt, colour: '{colour}' }
    - { text: '{category}', top: 54pt, bottom: 4pt, font: display, size: 22pt, minSize: 8pt, leading: 1, colour: onWhite }

  backReference:
    - { art: 'symbols/{symbol}', bottom: 59%, height: 18pt, colour: '{colour}' }
    - { art: rule, unless: parts, top: 62%, width: 60pt, height: 6pt, colour: '{colour}' }
    - { text: '{cards.part}', when: parts, left: 32pt, right: 32pt, top: 59.5%, height: 16pt, font: sans, size: 12pt,
        minSize: 7pt, colour: onWhite }
    - { text: '{reference}', left: 32pt, right: 32pt, height: 38pt, font: display, size: 21pt, minSize: 8pt, margin: 4pt,
        leading: 1, colour: onWhite }

  backEmblem:
    - { art: wreath, unless: hasLogo, colour: onGround }
    - { logo: ground, stroke: onGround, when: hasLogo }

  backTitle:
    - { text: '{title}', left: 26pt, right: 26pt, top: 28pt, height: 38pt, font: display, size: 17pt, minSize: 8pt,
        leading: 1, colour: onGround }

faces:
  front:
    - inset: 4mm
      items:
        - { shape: rect, top: 0, height: 20pt, radius: 7pt, fill: band }
        - { shape: rect, when: upright, top: 10pt, height: 16pt, fill: band }
        - { shape: rect, unless: upright, top: 10pt, height: 11pt, fill: band }
        - { shape: rect, radius: 7pt, stroke: '{colour}', strokeWidth: 1.2pt }
        - when: upright
          items:
            - { shape: M0 0H100, top: 26pt, height: 1pt, stroke: '{colour}', strokeWidth: 1.2pt }
            - { art: 'symbols/{symbol}', mirror: true, left: 7pt, top: 6pt, width: 14pt, height: 14pt, colour: onBand }
            - unless: picture
              items:
                - unless: parts
                  items:
                    - { art: rule, unless: asking, bottom: 26pt, width: 70pt, height: 7pt, colour: '{colour}' }
                    - { use: askingRule, when: asking, bottom: 11.2pt }
        - unless: upright
          items:
            - { shape: M0 0H100, top: 21pt, height: 1pt, stroke: '{colour}', strokeWidth: 1.2pt }
            - { art: 'symbols/{symbol}', mirror: true, left: 7pt, top: 4.5pt, width: 12pt, height: 12pt, colour: onBand }
    - { use: heading, when: upright }
    - { use: heading, unless: upright, top: -2.5pt }
    - when: upright
      unless: picture
      items:
        - unless: parts
          items:
            - { use: frontVerse, unless: asking, top: 43pt, bottom: 48pt }
            - { use: frontVerse, when: asking, top: 43pt, bottom: 38pt }
        - { use: frontVerse, when: parts, top: 44pt, bottom: 40pt }
        - { use: footer }
    - unless: picture
      items: [{ use: closeWords, unless: upright, top: 38pt }]
    - when: picture
      items:
        - { use: cardPicture, when: upright, left: 19pt, right: 19pt, top: 45pt, bottom: 48% }
        - { use: closeWords, when: upright, top: 54.5% }
        - { use: cardPicture, when: square, left: 19pt, right: 19pt, top: 38pt, bottom: 47% }
        - { use: closeWords, when: square, top: 55% }
        - { use: cardPicture, when: wide, mirror: true, left: 18pt, right: 60%, top: 39pt, bottom: 18pt }
        - { use: closeWords, when: wide, mirror: true, left: 35%, top: 38pt }

  plain-back:
    - { shape: rect, inset: 4mm, radius: 7pt, fill: ground }
    - { pattern: sprigs, unless: saving, inset: 16pt, radius: 3pt, tile: 24pt, colour: sprigs }
    - { shape: rect, inset: 16pt, radius: 3pt, stroke: onGround, strokeWidth: 0.8pt }
    - when: upright
      items:
        - { use: backEmblem, unless: hasLogo, width: 104pt, height: 104pt }
        - { use: backEmblem, when: hasLogo, left: 25pt, right: 25pt, top: 30.5%, bottom: 30.5% }
        - { use: backTitle }
        - { use: backTitle, rotate: 180 }
    - when: square
      height: 180pt
      items:
        - { use: backEmblem, unless: hasLogo, top: 27pt, width: 88pt, height: 88pt }
        - { use: backEmblem, when: hasLogo, left: 25pt, right: 25pt, top: 29pt, height: 84pt }
        - { use: backTitle, top: 90pt }
    - when: wide
      mirror: true
      items:
        - { use: backEmblem, left: 25pt, right: 55%, height: 88pt }
        - { text: '{title}', left: 48%, right: 24pt, height: 60pt, font: display, size: 17pt, minSize: 8pt, leading: 1,
            colour: onGround }

  category-back:
    - { use: colouredBack }
    - unless: hasLogo
      items:
        - { use: backCategory, unless: wide, left: 32pt, right: 32pt, height: 92pt }
        - { use: backCategory, when: wide, left: 50pt, right: 50pt, height: 85pt }
    - when: hasLogo
      items:
        - { use: logoAndCategory, unless: tall }
        - { use: logoAndCategory, when: tall, height: 258pt }

  reference-back:
    - { use: colouredBack }
    - unless: hasLogo
      items:
        - { use: backReference, when: upright, unless: tall }
        - { use: backReference, when: tall, height: 252pt }
        - { use: backReference, when: square, height: 252pt }
        - { use: backReference, when: wide, left: 18pt, right: 18pt, height: 240pt }
    - when: hasLogo
      items:
        - { use: logoAndReference, unless: tall }
        - { use: logoAndReference, when: tall, height: 258pt }

  panel:
    - { shape: rect, fill: house }
    - { pattern: sprigs, tile: 24pt, colour: sprigs }
