import { schemaOf } from '../../deck/json-schemas.js';
import { deckIdOf, findDeckFolders } from '../../deck/load.js';
import { readYaml } from '../../deck/yaml/read.js';
import type { Printer } from '../../pipeline/printer.js';
import type { Deck } from '../../rules/decks.js';
import { bundledTranslations } from '../../scripture/bundled.js';
import { Session } from '../deck/session.js';
import type { Shelf } from '../protocol.js';
import { notFound } from './http.js';

/** The decks of one folder. Each is read when a page first asks for it. */
export class Library {
  private readonly sessions = new Map<string, Session>();

  constructor(
    private readonly root: string,
    readonly readOnly: boolean,
    readonly printer: Printer | string | undefined,
  ) {}

  shelf(): Shelf {
    const decks = findDeckFolders(this.root).map((folder) => {
      const { title = deckIdOf(folder) } =
        readYaml<Pick<Deck, 'title'>>('deck.yaml', schemaOf('deck'), folder).accepted ?? {};
      return { id: deckIdOf(folder), title };
    });
    return {
      decks,
      readOnly: this.readOnly,
      translations: bundledTranslations().map(({ id, name }) => ({ id, name })),
    };
  }

  /** The id is only ever compared with those of the decks that are there. */
  async open(id: string): Promise<Session> {
    const session = this.sessions.get(id) ?? this.start(id);
    if (!session.proof) await session.refresh();
    return session;
  }

  async close(): Promise<void> {
    await Promise.all([...this.sessions.values()].map((session) => session.close()));
  }

  private start(id: string): Session {
    const folder = findDeckFolders(this.root).find((each) => deckIdOf(each) === id);
    if (!folder) throw notFound('There is no such deck here.');
    const session = new Session(folder);
    this.sessions.set(id, session);
    return session;
  }
}
