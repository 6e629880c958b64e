kind: verse-cards
title: Own Files
translation: Sample
usfm: bible
notice: A sample.
