import { BOOK_IDS, type BookId } from '../../rules/books.js';

/** What a marker does to the words after it. */
export type Role =
  /** Starts a paragraph, a line or a cell of Scripture. */
  | 'paragraph'
  /** Starts a paragraph that is not Scripture: a title, a heading, an introduction. */
  | 'heading'
  /** Holds something that is not Scripture, up to its closing marker. */
  | 'note'
  /** Marks words that stay in the verse. */
  | 'style';

const MARKERS: Record<Role, string> = {
  paragraph: 'p m po pr cls pmo pm pmc pmr pi mi nb pc ph b q qr qc qm lh li lf lim tr th thr thc tc tcr tcc pb',
  heading: `ide sts usfm restore h toc toca mt mte ms mr s sr r d sp sd qa qd cl cp cd lit periph
    imt imte is ip ipi ipc im imi ipq imq ipr iq ib ili iot io iex ie`,
  note: 'f fe ef x ex fig rq va vp ca cat esb',
  style: `wj add nd w wg wh wa rb pro qs qac qt bk dc k ord pn png addpn sig sls tl em bd it bdit no sc sup jmp ref
    lik liv litl ior iqt ndx fm xt ts`,
};

export const ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries(MARKERS).flatMap(([role, names]) => names.split(/\s+/).map((name) => [name, role as Role] as const)),
);

const CODES = `GEN EXO LEV NUM DEU JOS JDG RUT 1SA 2SA 1KI 2KI 1CH 2CH EZR NEH EST JOB PSA PRO ECC SNG ISA JER LAM EZK
  DAN HOS JOL AMO OBA JON MIC NAM HAB ZEP HAG ZEC MAL MAT MRK LUK JHN ACT ROM 1CO 2CO GAL EPH PHP COL 1TH 2TH 1TI 2TI
  TIT PHM HEB JAS 1PE 2PE 1JN 2JN 3JN JUD REV`;

export const BOOK_CODES: ReadonlyMap<string, BookId> = new Map(
  CODES.split(/\s+/).map((code, index) => [code, BOOK_IDS[index] as BookId]),
);

/** The Deuterocanon, front matter and back matter, which a deck cannot quote. */
export const OTHER_CODES: readonly string[] = `TOB JDT ESG WIS SIR BAR LJE S3Y SUS BEL 1MA 2MA 3MA 4MA 1ES 2ES MAN PS2
  ODA PSS EZA 5EZ 6EZ DAG PS3 2BA LBA JUB ENO 1MQ 2MQ 3MQ REP 4BA LAO FRT BAK OTH INT CNC GLO TDX NDX
  XXA XXB XXC XXD XXE XXF XXG`.split(/\s+/);
