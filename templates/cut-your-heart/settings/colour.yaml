# yaml-language-server: $schema=../../../schemas/card-template.schema.json
# Laid over cards.yaml when deck.yaml gives a `colour`. That is `chosen` here, and `deep` is a dark shade of it.

colours:
  house: chosen
  ground: house
  lettering: { readable: [parchment, white, deep], on: house }
  # The title stands on the pattern, so that goes whichever way leaves it readable.
  weave: { readable: [{ mix: house, with: gold, share: 14% }, { mix: house, with: white, share: 30% }, { mix: house, with: black, share: 14% }], on: lettering }
  trim: { readable: [gold, lettering], on: weave }

savingColours:
  ground: white
  lettering: { readable: [house], on: white }
  trim: lettering

look:
  accent: trim

parts:
  chosenBackHalf:
    - { text: '{title}', left: 26pt, right: 26pt, top: 28pt, height: 20pt, font: display, size: 19pt, minSize: 8pt,
        leading: 0.95, colour: lettering }
    - { text: '{cards.heart}', top: 52pt, height: 8pt, font: sans, size: 9pt, capitals: true, tracking: 0.3, colour: trim }

faces:
  # The other four sorts of card keep their backs, by which players tell them apart, and the gilt that needs a dark ground.
  heart-back:
    - { shape: rect, inset: 4mm, radius: 6pt, fill: ground }
    - { pattern: lattice, unless: saving, inset: 18pt, tile: 18pt, colour: weave }
    - { shape: rect, inset: 15.5pt, radius: 3pt, stroke: trim, strokeWidth: 1pt }
    - { shape: rect, inset: 18pt, radius: 1pt, stroke: trim, strokeWidth: 0.35pt }
    - unless: hasLogo
      items:
        - { art: rays, width: 122pt, height: 122pt, colour: trim }
        - { shape: ellipse, width: 72pt, height: 72pt, fill: wine, stroke: trim, strokeWidth: 1pt }
        - { art: four-hearts, width: 64pt, height: 64pt, colour: gilt }
    - { logo: ground, when: hasLogo, stroke: trim, left: 28pt, right: 28pt, top: 70pt, bottom: 108pt }
    - when: hasLogo
      bottom: 68pt
      height: 32pt
      items:
        - { shape: ellipse, width: 31pt, height: 31pt, fill: wine, stroke: trim }
        - { art: four-hearts, width: 28pt, height: 28pt, colour: gilt }
    - { use: chosenBackHalf }
    - { use: chosenBackHalf, rotate: 180 }
