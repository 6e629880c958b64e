# The Spanish of en.yaml, whose comments say where each message is used. It is model-translated.

cards:
  part: '{part} de {parts}'
  referenceWithPart: '{reference} ({part} de {parts})'
