/** What a marker does to the words after it. */
export type Role =
  /** Starts a paragraph of Scripture, or a row of a table. */
  | 'paragraph'
  /** Starts a line of poetry, or an item of a list. */
  | 'line'
  /** Parts words, and leaves the paragraph as it is. */
  | 'gap'
  /** Starts a title or a colophon that may be part of a verse. */
  | 'title'
  /** Starts a paragraph that is not Scripture: a heading, an introduction. */
  | 'heading'
  /** The rest of its line is not Scripture. */
  | 'remark'
  /** Holds something that is not Scripture, up to its closing marker. */
  | 'note'
  /** Marks words that stay in the verse, in a style that cards show. */
  | 'span'
  /** Marks words that stay in the verse as they are. */
  | 'style';

const MARKERS: Record<Role, string> = {
  paragraph: 'p m po pr cls pmo pm pmc pmr pi mi nb pc lh lf tr',
  line: 'q qr qc qm li lim ph',
  gap: 'b pb th thr thc tc tcr tcc',
  title: 'd qd',
  heading: `ide sts usfm restore h toc toca mt mte ms mr s sr r sp sd qa cl cp cd lit periph
    imt imte is ip ipi ipc im imi ipq imq ipr iq ib ili ilit iot io iex ie`,
  remark: 'id rem',
  note: 'f fe ef efe x ex fig rq va vp ca cat esb pro fm efm fv',
  span: 'wj add nd',
  style: `w wg wh wa wl ta rb qs qac qt bk dc k ord pl pn png addpn sig sls tl em bd it bdit no sc sup jmp ref
    lik liv litl ior iqt ndx xt ts`,
};

const ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries(MARKERS).flatMap(([role, names]) => names.split(/\s+/).map((name) => [name, role as Role] as const)),
);

export function roleOf(name: string, level: string): Role | undefined {
  // "\k" marks a keyword, but "\k1" heads an entry of a concordance.
  return name === 'k' && level ? 'heading' : ROLES.get(name);
}

const DEEPEST_INDENT = 4;

/** A line that is centred or set to the right counts as a second line. */
export function indentOf(name: string, level: string): number {
  return Math.min(Number(level) || (name === 'qr' || name === 'qc' ? 2 : 1), DEEPEST_INDENT);
}

/** Whether all that follows a bar in it is an attribute. Elsewhere a bar may be text: some scripts end a sentence so. */
export function takesAttributes(name: string): boolean {
  return /^(?:w[ghal]?|rb|jmp|ref|xt|k|tl|ta|z.*)$/.test(name);
}
