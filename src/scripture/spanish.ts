import type { BookNames } from '../rules/books.js';

export const SPANISH: BookNames = {
  // biome-ignore format: a table
  books: [
    'Génesis|Gn', 'Éxodo|Ex', 'Levítico|Lv', 'Números|Nm', 'Deuteronomio|Dt', 'Josué|Jos', 'Jueces|Jc', 'Rut|Rt',
    '1 Samuel|1Sm', '2 Samuel|2Sm', '1 Reyes|1Re', '2 Reyes|2Re', '1 Crónicas', '2 Crónicas', 'Esdras', 'Nehemías',
    'Ester', 'Job|Jb', 'Salmos|Salmo|Sl', 'Proverbios|Pr', 'Eclesiastés|Ec|Ecl',
    'Cantares|Cantar de los Cantares|Cnt|Ct', 'Isaías', 'Jeremías|Jr', 'Lamentaciones|Lm', 'Ezequiel|Ez', 'Daniel|Dn',
    'Oseas', 'Joel|Jl', 'Amós', 'Abdías', 'Jonás', 'Miqueas|Mi', 'Nahum', 'Habacuc', 'Sofonías', 'Hageo|Ageo',
    'Zacarías', 'Malaquías|Ml', 'Mateo|S. Mateo|Mt', 'Marcos|S. Marcos|Mr|Mc', 'Lucas|S. Lucas|Lc', 'Juan|S. Juan|Jn',
    'Hechos|Hechos de los Apóstoles|Hch', 'Romanos|Rm', '1 Corintios', '2 Corintios', 'Gálatas|Gl', 'Efesios',
    'Filipenses|Fil|Flp', 'Colosenses', '1 Tesalonicenses|1Ts', '2 Tesalonicenses|2Ts', '1 Timoteo|1Tm',
    '2 Timoteo|2Tm', 'Tito|Tt', 'Filemón|Flm', 'Hebreos|He|Hb', 'Santiago|Stg|Sgo', '1 Pedro|1Pe', '2 Pedro|2Pe',
    '1 Juan|1Jn', '2 Juan|2Jn', '3 Juan|3Jn', 'Judas|Jud', 'Apocalipsis|Ap',
  ],
  psalm: 'Salmo',
  ordinals: [
    'i|1a|1o|1ra|1ro|1er|1era|primer|primera|primero',
    'ii|2a|2o|2da|2do|segunda|segundo',
    'iii|3a|3o|3ra|3ro|3er|3era|tercer|tercera|tercero',
  ],
  fillers: 'el|los|las|de|del|a|libro|evangelio|segun|epistola|carta|san',
  commaBeforeVerse: true,
};

// biome-ignore format: a table
export const SPANISH_CORNERS: readonly string[] = [
  'Mt', 'Mr', 'Lc', 'Jn', 'Hch', 'Ro', '1Co', '2Co', 'Gá', 'Ef', 'Fil', 'Col', '1Ts', '2Ts', '1Ti', '2Ti', 'Tit',
  'Flm', 'Heb', 'Stg', '1Pe', '2Pe', '1Jn', '2Jn', '3Jn', 'Jud', 'Ap',
];
