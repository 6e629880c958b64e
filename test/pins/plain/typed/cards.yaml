- ref: Psalm 110:1
  text: |
    The LORD said unto my Lord,
      "Sit thou at my right hand."
- ref: Psalm 24:1
  text: The earth is the LORD's, and the fulness thereof.
