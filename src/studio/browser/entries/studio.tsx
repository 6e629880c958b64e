import { render, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Shelf } from '../../protocol.js';
import { type Announcement, linkTo, StudioContext } from '../context.js';
import { KeysDialog } from '../frame/dialogs.js';
import { Banner, Header, Toast } from '../frame/header.js';
import { Sidebar } from '../frame/sidebar.js';
import { useShortcuts } from '../keys.js';
import type { StudioSection } from '../kind-parts.js';
import { IMPORT, takesLists } from '../list/view.js';
import { LiveDeck } from '../live.js';
import { ProblemsView } from '../mending/view.js';
import { PRINT } from '../printing/view.js';
import { SettingsView } from '../settings/view.js';
import { Home } from '../shelf/home.js';
import { NewDeckPage } from '../shelf/new-deck.js';
import { reloadShelf, useShelf } from '../shelf/store.js';
import { CardsView } from '../views/cards.js';
import { CategoriesView } from '../views/categories.js';
import { FieldsView } from '../views/fields.js';

const CARDS: StudioSection = { id: 'cards', name: 'Cards', icon: 'cards', View: CardsView };
const CATEGORIES: StudioSection = { id: 'categories', name: 'Categories', icon: 'categories', View: CategoriesView };
const FIELDS: StudioSection = { id: 'fields', name: 'Fields', icon: 'fields', View: FieldsView };
const SETTINGS: StudioSection = { id: 'settings', name: 'Settings', icon: 'settings', View: SettingsView };
const PROBLEMS: StudioSection = { id: 'problems', name: 'Problems', icon: 'problems', View: ProblemsView };

function sectionsOf({ view, parts }: LiveDeck, { readOnly }: Shelf): StudioSection[] {
  if (!view?.deck) return view ? [PROBLEMS] : [];
  const hasCategories = view.lists.some(({ name }) => name === 'categories');
  const lists = !readOnly && takesLists(view) ? [IMPORT] : [];
  return [
    CARDS,
    ...lists,
    ...(hasCategories ? [CATEGORIES] : []),
    ...(view.lists.some(({ declarable }) => declarable) ? [FIELDS] : []),
    ...(parts.sections ?? []),
    SETTINGS,
    PRINT,
    PROBLEMS,
  ];
}

/** The address ends `#deck/section/card`, so that a reload and the Back button keep the place. */
function usePlace(): (string | undefined)[] {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => addEventListener('hashchange', () => setHash(location.hash)), []);
  try {
    return hash.slice(1).split('/').map(decodeURIComponent);
  } catch {
    return [];
  }
}

function App({ first }: { first: Shelf }): VNode {
  const [wantedDeck, wantedSection, card, original] = usePlace();
  const latest = useShelf(first);
  const { id = '', readOnly = false } = [...latest.decks, ...latest.shipped].find(({ id }) => id === wantedDeck) ?? {};
  const shelf = useMemo(() => ({ ...latest, readOnly }), [latest, readOnly]);
  const isStarting = wantedDeck === '' && wantedSection === 'new';
  const live = useMemo(() => new LiveDeck(id), [id]);
  const [, redraw] = useState({});
  const [announcement, notify] = useState<Announcement>();
  const [showsKeys, setShowsKeys] = useState(false);
  useLayoutEffect(() => (id ? live.follow(() => redraw({})) : undefined), [live]);
  // An Undo button that outlived its deck would undo something in the next.
  useLayoutEffect(() => notify((last) => (last?.step ? undefined : last)), [live]);
  useShortcuts({ '?': () => setShowsKeys(true) });

  const { view, isCutOff } = live;
  const sections = sectionsOf(live, shelf);
  const section = sections.find((each) => each.id === wantedSection) ?? sections[0];
  const canEdit = !shelf.readOnly && !view?.held;
  const studio = useMemo(() => view && { shelf, live, view, canEdit, notify }, [view, isCutOff, shelf]);
  useLayoutEffect(() => setVariables({ ...view?.card }), [view?.card]);
  useEffect(() => {
    if (id && !view) return;
    document.title = `${id ? (view?.deck?.title ?? id) : isStarting ? 'New deck' : 'Decks'} · versedeck studio`;
    setVariables({ dark: view?.look?.dark, accent: view?.look?.accent });
  }, [id, isStarting, view?.deck?.title, view?.look]);
  useEffect(() => void (view && reloadShelf()), [view?.deck?.title]);

  return (
    <StudioContext.Provider value={studio}>
      <Sidebar
        shelf={shelf}
        id={id}
        view={view}
        sections={sections}
        section={section}
        isStarting={isStarting}
        onKeys={() => setShowsKeys(true)}
      />
      {isStarting ? (
        <NewDeckPage shelf={shelf} way={card} original={original} />
      ) : !id ? (
        <Home shelf={shelf} missing={wantedDeck} />
      ) : section ? (
        <main key={id}>
          <Header />
          <Banner section={section.id} />
          <section.View key={card} card={card} />
          <Toast announcement={announcement} onDone={() => notify(undefined)} />
        </main>
      ) : (
        <main class="empty">
          <h1>{isCutOff ? 'The studio cannot be reached' : 'Laying out the cards…'}</h1>
        </main>
      )}
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </StudioContext.Provider>
  );
}

function setVariables(values: Readonly<Record<string, string | number | undefined>>): void {
  for (const [name, value = ''] of Object.entries(values)) {
    document.documentElement.style.setProperty(`--${name}`, String(value));
  }
}

reloadShelf().then((shelf) => {
  const root = document.getElementById('studio') as Element;
  if (!shelf) return root.replaceChildren('The studio cannot be reached. Start it again, and reload this page.');
  const [only, ...others] = shelf.decks;
  if (!location.hash && only && others.length === 0) history.replaceState(null, '', linkTo(only.id, 'cards'));
  render(<App first={shelf} />, root);
});
