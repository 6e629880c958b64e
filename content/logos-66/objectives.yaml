# yaml-language-server: $schema=../../schemas/objectives.schema.json
# The published rules list no objectives. These are this project's own, and model-labelled.
# After a change, run `versedeck simulate`: each objective needs a combination that keeps accepting cards.
A:
  - title: Letters of Paul
    difficulty: easy
    needs: [{ kind: group, size: 4, of: pauline }, { kind: set, size: 2 }]
  - title: In Good Order
    difficulty: easy
    needs: [{ kind: run, size: 3 }, { kind: group, size: 4 }]
  - title: Good News and Letters
    difficulty: medium
    needs: [{ kind: group, size: 3, of: gospels }, { kind: group, size: 4, of: pauline }]
  - title: Two Roads
    difficulty: medium
    needs: [{ kind: run, size: 4 }, { kind: run, size: 4 }]
  - title: The Long Road
    difficulty: hard
    needs: [{ kind: run, size: 6 }, { kind: group, size: 3, of: general }]
B:
  - title: Short and Long
    difficulty: easy
    needs: [{ kind: chapters, size: 4, max: 6 }, { kind: chapters, size: 2, min: 13 }]
  - title: In Bonds
    difficulty: easy
    needs: [{ kind: group, size: 2, of: prison }, { kind: chapters, size: 4, max: 6 }]
  - title: The Beloved Disciple
    difficulty: medium
    needs: [{ kind: group, size: 3, of: johannine }, { kind: group, size: 4, of: pauline }]
  - title: Three Witnesses
    difficulty: medium
    needs: [{ kind: group, size: 3, of: synoptics }, { kind: chapters, size: 5, max: 6 }]
  - title: Shepherd and Flock
    difficulty: hard
    needs: [{ kind: group, size: 3, of: pastorals }, { kind: set, size: 3 }, { kind: chapters, size: 3, min: 13 }]
