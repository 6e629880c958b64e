# The look of these cards. What is not named here is the bundled template's. See docs/templates.md in versedeck.

writtenFor: [poker, business]

fonts:
  names: Cinzel-Bold

colours:
  house: '#1c2b4a'
  gold: '#e6c36a'
  bronze: '#8a6414'
  parchment: '#f6efdc'
  # One for each `shade`.
  blue: '#1d4477'
  wine: '#7a2235'
  green: '#1f5a45'
  purple: '#503272'
  sky: '{shade}'
  onSky: white
  # An icon takes the colour that has its name.
  fish: '{shade}'

savingColours:
  sky: white
  onSky: '{shade}'
  gold: '#c29a32'
  parchment: white

look:
  accent: gold
  display: names
  emblem: twelve

parts:
  arms:
    - { shape: rect, radius: 5pt, fill: sky, stroke: '{shade}' }
    - { pattern: stars, unless: saving, inset: 3pt, radius: 3pt, tile: 15pt, colour: { mix: sky, with: white, share: 11% } }
    - { shape: rect, inset: 3pt, radius: 3pt, stroke: gold, strokeWidth: 0.6pt }
    - { art: 'emblems/{emblem}', inset: 11pt, colour: onSky }
    - when: place
      left: 7pt
      top: 7pt
      width: 16pt
      height: 16pt
      items:
        - { shape: ellipse, fill: gold }
        - { text: '{place}', font: sans, size: 10pt, colour: house }

  words:
    - stack: down
      gap: 5.5pt
      items:
        - { text: '{name}', height: 13pt, font: names, size: 17pt, minSize: 8pt, colour: '{shade}' }
        - { text: '{known_as}', font: sans, size: 7pt, minSize: 6pt, capitals: true, tracking: 0.1, colour: bronze }
        - { text: '{story}', top: 2pt, bottom: 1pt, size: 9.5pt, minSize: 6pt, leading: 1.12 }
        - grow: true
          items:
            - { shape: rect, radius: 4pt, fill: parchment }
            - stack: down
              inset: 5pt
              gap: 5pt
              pack: centre
              items:
                - { verse: passage, size: 9.5pt, minSize: 6pt, leading: 1.1, italic: italic, red: red }
                - { text: '{passageReference}{version}', font: display, size: 8.5pt, minSize: 6pt, colour: '{shade}' }

faces:
  front:
    - unless: wide
      items:
        - { use: arms, left: 4mm, right: 4mm, top: 4mm, height: 37% }
        - { use: words, inset: 5mm, top: 44% }
    - when: wide
      items:
        - { use: arms, inset: 4mm, right: 66% }
        - { use: words, inset: 5mm, left: 37% }

  back:
    - { shape: rect, inset: 4mm, radius: 7pt, fill: ground }
    - { pattern: stars, unless: saving, inset: 16pt, radius: 3pt, tile: 15pt, colour: lattice }
    - { shape: rect, inset: 16pt, radius: 3pt, stroke: gold, strokeWidth: 0.8pt }
    - stack: down
      inset: 26pt
      gap: 14pt
      pack: centre
      items:
        - { art: twelve, unless: hasLogo, height: 54%, minHeight: 30%, colour: gold }
        - { logo: ground, when: hasLogo, height: 40%, minHeight: 30%, stroke: gold }
        - { text: '{deckTitle}', font: names, size: 17pt, minSize: 7pt, colour: onGround }
