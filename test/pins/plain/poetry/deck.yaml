kind: verse-cards
title: Poetry
translation: Sample
usfm: bible
notice: A sample.
