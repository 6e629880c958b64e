// Translations that people quote, but that are not bundled. Only their names are known here.
import { bundledTranslations, findBundled, isCalled } from './bundled.js';
import { plain } from './words.js';

export interface WellKnown {
  /** As a card prints them. */
  readonly initials: string;
  readonly name: string;
  /** A BCP 47 tag. */
  readonly language: string;
}

/** By language, each translation's name and then its initials, the usual ones first. */
const NAMES: Readonly<Record<string, string>> = {
  en: `21st Century King James Version: KJ21; American King James Version: AKJV; American Standard Version: ASV;
    Amplified Bible: AMP; Amplified Bible, Classic Edition: AMPC; Berean Literal Bible: BLB; Bible in Basic English: BBE;
    Christian Standard Bible: CSB; Common English Bible: CEB; Complete Jewish Bible: CJB; Contemporary English Version: CEV;
    Darby Translation: DBY DARBY; Douay-Rheims: DRA DRB; Easy-to-Read Version: ERV; English Standard Version: ESV ESVUK;
    Evangelical Heritage Version: EHV; Expanded Bible: EXB; Geneva Bible: GNV; God's Word: GW GWT;
    Good News Translation: GNT; Good News Bible: GNB TEV; Holman Christian Standard Bible: HCSB;
    International Children's Bible: ICB; International Standard Version: ISV; Jerusalem Bible: JB; Jubilee Bible: JUB;
    Legacy Standard Bible: LSB; Lexham English Bible: LEB; Literal Standard Version: LSV; Living Bible: TLB;
    Majority Standard Bible: MSB; The Message: MSG; Modern English Version: MEV; Names of God Bible: NOG;
    New American Bible: NAB NABRE; New American Standard Bible: NASB NAS NASV NASU; New Century Version: NCV;
    New English Bible: NEB; New English Translation: NET; New International Reader's Version: NIrV;
    New International Version: NIV NIVUK; New Jerusalem Bible: NJB; New King James Version: NKJV NKJ; New Life Version: NLV;
    New Living Translation: NLT; New Revised Standard Version: NRSV NRSVA NRSVCE NRSVue; Open English Bible: OEB;
    Passion Translation: TPT; Phillips: PHILLIPS JBP; Revised English Bible: REB; Revised Standard Version: RSV RSVCE;
    Revised Version: RV; Today's New International Version: TNIV; Tree of Life Version: TLV; unfoldingWord Literal Text: ULT;
    The Voice: VOICE; World Messianic Bible: WMB; Young's Literal Translation: YLT`,
  es: `Biblia de las Américas: LBLA; Dios Habla Hoy: DHH; Nueva Biblia de las Américas: NBLA NBLH; Nueva Biblia Viva: NBV;
    Nueva Traducción Viviente: NTV; Nueva Versión Internacional: NVI; Palabra de Dios para Todos: PDT; La Palabra: BLP BLPH;
    Reina-Valera 1960: RVR1960 RVR60 RV1960 RV60 RVR; Reina-Valera 1995: RVR1995 RVR95 RV95; Reina-Valera 1977: RVR1977;
    Reina-Valera Actualizada: RVA2015; Reina-Valera Contemporánea: RVC; Reina-Valera Gómez: RVG;
    Traducción en Lenguaje Actual: TLA`,
  pt: `Almeida Corrigida Fiel: ACF; Almeida Revista e Atualizada: ARA; Almeida Revista e Corrigida: ARC;
    Nova Almeida Atualizada: NAA; Nova Tradução na Linguagem de Hoje: NTLH; Nova Versão Transformadora: NVT`,
  fr: `Bible du Semeur: BDS; Louis Segond: LSG; Nouvelle Bible Segond: NBS; Nouvelle Édition de Genève: NEG;
    Nouvelle Français courant: NFC; Parole de Vie: PDV; Segond 21: S21 SG21; Traduction œcuménique de la Bible: TOB`,
  de: `Einheitsübersetzung: EÜ; Elberfelder: ELB; Hoffnung für alle: HFA; Lutherbibel: LUT LUTHER;
    Neue Genfer Übersetzung: NGÜ; Schlachter: SCH SLT`,
  it: 'Conferenza Episcopale Italiana: CEI; Nuova Diodati: LND; Nuova Riveduta: NR',
  nl: 'Herziene Statenvertaling: HSV; Statenvertaling: SV',
  ru: 'Синодальный перевод: SYN RST RUSV; Новый русский перевод: НРП NRT',
  zh: '和合本: CUV CUVS CUVT; 新譯本: CNV',
  ko: '개역개정: NKRV; 개역한글: KRV',
};

/** An edition's year, whole or short, as in NIV84 and NASB 1995. */
const YEAR = /(?:1[5-9]|20)?\d\d$/;

let byKey: ReadonlyMap<string, WellKnown> | undefined;

/** The translation that is called this: `NIV`, `niv84`, `The New International Version`. */
export function findWellKnown(text: string): WellKnown | undefined {
  byKey ??= new Map(Object.entries(NAMES).flatMap(([language, list]) => list.split(';').flatMap(keysIn(language))));
  const key = keyOf(text);
  return byKey.get(key) ?? byKey.get(key.replace(YEAR, ''));
}

/** Whether words after a reference name a translation, be it bundled or not. Any others are a note. */
export function isTranslationName(text: string): boolean {
  return !!(findBundled(text) ?? findWellKnown(text)) || bundledTranslations().some((each) => isCalled(each, text));
}

function keysIn(language: string): (entry: string) => [string, WellKnown][] {
  return (entry) => {
    const [name = '', short = ''] = entry.trim().split(': ');
    const [initials = '', ...others] = short.split(' ');
    const keys = [name, initials, ...others, name + initials].map(keyOf);
    return keys.map((key) => [key, { initials, name, language }]);
  };
}

function keyOf(text: string): string {
  return plain(text.replace(/^\W*(?:the|la) /i, '')).replace(/bible|version|translation/g, '');
}
