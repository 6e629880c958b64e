# yaml-language-server: $schema=../../schemas/objectives.schema.json
# The published rules list no objectives. These are this project's own, and model-labelled.
# After a change, run `versedeck simulate`: each objective needs a combination that keeps accepting cards.
# The fifth takes nine cards at most, so that laying it down does not end the round.

# The order of the books and their categories.
A:
  - title: First Steps
    difficulty: easy
    needs: [{ kind: run, size: 3 }, { kind: group, size: 4 }]
  - title: Two by Two
    difficulty: easy
    needs: [{ kind: run, size: 3 }, { kind: set, size: 2 }, { kind: group, size: 4, of: pauline }]
  - title: Good News and Letters
    difficulty: medium
    needs: [{ kind: group, size: 3, of: gospels }, { kind: group, size: 4, of: pauline }]
  - title: The Long Road
    difficulty: medium
    needs: [{ kind: run, size: 5 }, { kind: group, size: 4 }]
  - title: Three Journeys
    difficulty: hard
    needs: [{ kind: run, size: 3 }, { kind: run, size: 3 }, { kind: run, size: 3 }]

# The named groups and the lengths of the books.
B:
  - title: Short and Long
    difficulty: easy
    needs: [{ kind: chapters, size: 4, max: 4 }, { kind: chapters, size: 3, min: 13 }]
  - title: The Beloved Disciple
    difficulty: easy
    needs: [{ kind: group, size: 3, of: johannine }, { kind: chapters, size: 4, min: 4 }]
  - title: In Bonds
    difficulty: medium
    needs: [{ kind: group, size: 3, of: prison }, { kind: chapters, size: 4, min: 5 }]
  - title: Three Witnesses
    difficulty: medium
    needs: [{ kind: group, size: 3, of: synoptics }, { kind: chapters, size: 4, max: 6 }]
  - title: Shepherd and Flock
    difficulty: hard
    needs:
      - { kind: group, size: 3, of: pastorals }
      - { kind: chapters, size: 4, min: 13 }
      - { kind: chapters, size: 2, max: 6 }
