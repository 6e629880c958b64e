# yaml-language-server: $schema=../../schemas/card-template.schema.json
# A deck of your own design, until it has a template: every field that a card gives. docs/templates.md explains this file.

writtenFor: [poker, square, business]

fonts:
  body: CrimsonPro-Regular
  italic: CrimsonPro-Italic
  display: CrimsonPro-SemiBold
  sans: BarlowSemiCondensed-SemiBold

colours:
  house: '#1f4a4d'
  sand: '#ecd9a5'
  cream: '#fcfaf3'
  red: '#c8141e'
  # The choices of a field take these in turn.
  tone1: '#1d4f91'
  tone2: '#9c2a2a'
  tone3: '#2b7148'
  tone4: '#7a3d8f'
  tone5: '#a85a14'
  tone6: '#16707a'
  tone7: '#a3306b'
  tone8: '#4d5560'
  band: '{colour}'
  onBand: { readable: [white, '#1c1c1c'], on: band }
  tint: { mix: white, with: '{colour}', share: 10% }
  onTint: { readable: ['{colour}'], on: tint }
  tile: '{tone}'
  onTile: { readable: [white, '#1c1c1c'], on: tile }
  ground: house
  onGround: { readable: [sand, white, '#1c1c1c'], on: house }
  lattice: { mix: house, with: onGround, share: 15% }

savingColours:
  band: white
  onBand: onTint
  tint: white
  tile: white
  onTile: { readable: ['{tone}'], on: white }
  ground: white
  onGround: { readable: [house], on: white }

look:
  dark: house
  accent: sand
  paper: cream
  display: display
  body: body
  sans: sans
  emblem: rosette

parts:
  plainPictures:
    - { each: pictures, stack: across, gap: 4pt, minStep: 56pt, pack: centre, items: [{ picture: '{value}', radius: 3pt }] }

  # A number, a choice, a flag, a symbol or a colour, on a tile.
  plainFact:
    - { shape: rect, unless: tone, radius: 3.5pt, fill: tint, stroke: { mix: white, with: '{colour}', share: 45% } }
    - { shape: rect, when: tone, radius: 3.5pt, fill: tile, stroke: '{tone}' }
    - stack: down
      top: 4pt
      bottom: 4.5pt
      left: 2.5pt
      right: 2.5pt
      gap: 4.5pt
      pack: centre
      items:
        - { text: '{label}', unless: tone, font: sans, size: 7pt, minSize: 6pt, leading: 1.05, capitals: true, tracking: 0.04, colour: onTint }
        - { text: '{label}', when: tone, font: sans, size: 7pt, minSize: 6pt, leading: 1.05, capitals: true, tracking: 0.04, colour: onTile }
        - { text: '{value}', when: type = choice, font: sans, size: 11pt, minSize: 7pt, leading: 1.05, colour: onTile }
        - { art: 'symbols/{value}', when: type = symbol, height: 12pt, minHeight: 7pt, colour: onTint }
        - when: type = number
          items:
            - { text: '{value}', unless: isSparse, font: sans, size: 15pt, minSize: 8pt, colour: onTint }
            - { text: '{value}', when: isSparse, top: 3pt, bottom: 3pt, font: sans, size: 54pt, minSize: 8pt, colour: onTint }

  plainWords:
    - stack: down
      unless: isVerse
      gap: 5pt
      items:
        - { text: '{label}', font: sans, size: 7pt, minSize: 6pt, capitals: true, tracking: 0.08, colour: onTint }
        - { text: '{value}', unless: isSparse, size: 12pt, minSize: 6.5pt, leading: 1.14, bottom: 1.5pt }
        - { text: '{value}', when: isSparse, size: 17pt, minSize: 6.5pt, leading: 1.14, bottom: 1.5pt }
    - stack: down
      when: isVerse
      gap: 6pt
      items:
        - { art: rule, unless: isSparse, height: 5pt, minHeight: 3pt, colour: '{colour}' }
        - { verse: value, unless: isSparse, size: 11.5pt, minSize: 6.5pt, leading: 1.14, bottom: 1pt, italic: italic, red: red }
        - { verse: value, when: isSparse, size: 16pt, minSize: 6.5pt, leading: 1.14, bottom: 3pt, italic: italic, red: red }
        - { text: '{reference}{version}', font: display, size: 10pt, minSize: 6.5pt, leading: 1, bottom: 1pt, colour: onTint }

  plainFacts:
    - { each: facts, stack: across, gap: 4pt, minStep: 24pt, step: 70pt, pack: centre, items: [{ use: plainFact }] }

  plainBody:
    - stack: down
      unless: pictures
      gap: 9pt
      items:
        - { use: plainFacts, when: words }
        - { each: words, stack: down, gap: 10pt, grow: true, pack: centre, items: [{ use: plainWords }] }
        - { stack: down, unless: words, grow: true, pack: centre, items: [{ use: plainFacts }] }
    - when: pictures
      items:
        - stack: down
          unless: wide
          gap: 8pt
          items:
            - { use: plainPictures, height: 45%, minHeight: 16%, grow: true }
            - { use: plainFacts }
            - { each: words, stack: down, gap: 9pt, items: [{ use: plainWords }] }
        - when: wide
          mirror: true
          items:
            - { use: plainPictures, unless: hasText }
            - { each: pictures, stack: down, when: hasText, right: 68%, gap: 4pt, items: [{ picture: '{value}', radius: 3pt }] }
            - stack: down
              left: 35%
              gap: 8pt
              pack: centre
              items:
                - { use: plainFacts }
                - { each: words, stack: down, gap: 8pt, items: [{ use: plainWords }] }

  plainFront:
    - when: hasBody
      items:
        - when: heading
          items:
            - { shape: rect, top: 0, height: 20pt, radius: 7pt, fill: band }
            - { shape: rect, top: 10pt, height: 16pt, fill: band }
            - { shape: M0 0H100, top: 25.5pt, height: 1pt, stroke: '{colour}', strokeWidth: 1.2pt }
            - { text: '{heading}', left: 6pt, right: 6pt, top: 3.5pt, height: 18pt, font: display, size: 15pt, minSize: 6pt, leading: 1.05, colour: onBand }
            - { use: plainBody, left: 7pt, right: 7pt, top: 33pt, bottom: 8pt }
        - { use: plainBody, unless: heading, inset: 8pt }
    # A card with nothing but its name is a card of one large word.
    - stack: down
      unless: hasBody
      inset: 10pt
      gap: 12pt
      pack: centre
      items:
        - { text: '{heading}', font: display, size: 30pt, minSize: 7pt, leading: 1.05, colour: onTint }
        - { art: rule, height: 7pt, colour: '{colour}' }
    - { shape: rect, radius: 7pt, stroke: '{colour}', strokeWidth: 1.2pt }

  backEmblem:
    - { art: rosette, unless: hasLogo, colour: onGround }
    - { logo: ground, stroke: onGround, when: hasLogo }

  backTitle:
    - { text: '{deckTitle}', font: display, size: 19pt, minSize: 7pt, leading: 1.05, colour: onGround }

faces:
  front:
    - { each: everyField, inset: 4mm, mirror: true, items: [{ use: plainFront }] }

  back:
    - { shape: rect, inset: 4mm, radius: 7pt, fill: ground }
    - { pattern: stars, unless: saving, inset: 16pt, radius: 3pt, tile: 22pt, colour: lattice }
    - { shape: rect, inset: 16pt, radius: 3pt, stroke: onGround, strokeWidth: 0.8pt }
    - stack: down
      unless: wide
      inset: 25pt
      gap: 13pt
      pack: centre
      items:
        - { use: backEmblem, left: 12pt, right: 12pt, height: 46%, minHeight: 30% }
        - { use: backTitle }
    - when: wide
      inset: 26pt
      mirror: true
      items:
        - { use: backEmblem, right: 60%, top: 6pt, bottom: 6pt }
        - { use: backTitle, left: 45% }

  panel:
    - { shape: rect, fill: house }
    - { pattern: stars, tile: 22pt, colour: lattice }
