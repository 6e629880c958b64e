// A deck in each script, with a rulebook and a box that are made of its sample's words.
import { deckIn, type Sample } from './scripts.js';

/** Most kinds of block. */
function rulebookIn({ title, text }: Sample) {
  return `# {{title}}
${title}

{{facts "${title}" (range 2 6) "${title}" 90}}

${text} **${title}** ${text} ${text}

{{contents}}

## ${title} 1

### ${title}

1. ${text} ${text} ${text}
2. {{verse verses.[0]}} ({{verses.[0].reference}})

- ${text}

> ${text}

{{show verses.[0] verses.[1] spread="fan" title="${title}"}}

## ${title} 2

| ${title} | ${title} | ${title} |
| --- | :-: | --: |
| ${text} | | 77 |
| {{tag categories.[0]}} | | 88 |

{{#note "${title}"}}
${text}
{{/note}}

{{qr "${title}"}}
`;
}

export function fullDeckIn(sample: Sample, files: Record<string, string> = {}) {
  const { language, title, ref, text } = sample;
  return deckIn(sample, {
    'deck.yaml': `kind: verse-cards
title: ${title}
subtitle: ${title}
blurb: ${text}
translation: Our own
language: ${language}
notice: ${text}
site: https://example.org/verses
categories:
  - { id: first, name: ${title}, colour: '#1d4f91', symbol: key }
`,
    'cards.yaml': [1, 2]
      .map(
        (verse) =>
          `- ref: ${ref.replace(/\d+$/, `${verse}`)}\n  category: first\n  number: ${verse}\n  text: ${text}\n`,
      )
      .join(''),
    'templates/rulebook.md': rulebookIn(sample),
    [`templates/locales/${language}.yaml`]: `box:
  cards: '{count} ${title}'
  contents: '{cards} ${title}'
  glue: ${title}
  instructions: "${title} {height}${[1, 2, 3, 4].map((step) => `\\n${step}. ${title}`).join('')}"
notice:
  heading: ${title}
rulebook:
  contents: ${title}
`,
    ...files,
  });
}
