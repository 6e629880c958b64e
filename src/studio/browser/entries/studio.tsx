import { render, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Shelf } from '../../protocol.js';
import { type Announcement, StudioContext } from '../context.js';
import { SettingsView } from '../forms/entry-form.js';
import { KeysDialog } from '../frame/dialogs.js';
import { Banner, Header, Toast } from '../frame/header.js';
import { Sidebar } from '../frame/sidebar.js';
import { useShortcuts } from '../keys.js';
import type { StudioSection } from '../kind-parts.js';
import { LiveDeck } from '../live.js';
import { PRINT } from '../printing/view.js';
import { ProblemsView } from '../problems.js';
import { CardsView } from '../views/cards.js';
import { CategoriesView } from '../views/categories.js';

const CARDS: StudioSection = { id: 'cards', name: 'Cards', icon: 'cards', View: CardsView };
const CATEGORIES: StudioSection = { id: 'categories', name: 'Categories', icon: 'categories', View: CategoriesView };
const SETTINGS: StudioSection = { id: 'settings', name: 'Settings', icon: 'settings', View: SettingsView };
const PROBLEMS: StudioSection = { id: 'problems', name: 'Problems', icon: 'problems', View: ProblemsView };

function sectionsOf({ view, parts }: LiveDeck): StudioSection[] {
  if (!view?.deck) return view ? [PROBLEMS] : [];
  const hasCategories = view.lists.some(({ name }) => name === 'categories');
  return [CARDS, ...(hasCategories ? [CATEGORIES] : []), ...(parts.sections ?? []), SETTINGS, PRINT, PROBLEMS];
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

function App({ shelf }: { shelf: Shelf }): VNode {
  const [wantedDeck, wantedSection, card] = usePlace();
  const id = (shelf.decks.find((deck) => deck.id === wantedDeck) ?? shelf.decks[0])?.id ?? '';
  const live = useMemo(() => new LiveDeck(id), [id]);
  const [, redraw] = useState({});
  const [announcement, notify] = useState<Announcement>();
  const [showsKeys, setShowsKeys] = useState(false);
  useLayoutEffect(() => live.follow(() => redraw({})), [live]);
  // An Undo button that outlived its deck would undo something in the next.
  useLayoutEffect(() => notify((last) => (last?.step ? undefined : last)), [live]);
  useShortcuts({ '?': () => setShowsKeys(true) });

  const { view, isCutOff } = live;
  const sections = sectionsOf(live);
  const section = sections.find((each) => each.id === wantedSection) ?? sections[0];
  const canEdit = !shelf.readOnly && !view?.held;
  const studio = useMemo(() => view && { shelf, live, view, canEdit, notify }, [view, isCutOff]);
  useLayoutEffect(() => setVariables({ ...view?.card }), [view?.card]);
  useEffect(() => {
    if (!view) return;
    document.title = `${view.deck?.title ?? id} · versedeck studio`;
    setVariables({ dark: view.look?.dark, accent: view.look?.accent });
  }, [view?.deck?.title, view?.look]);

  return (
    <StudioContext.Provider value={studio}>
      <Sidebar
        shelf={shelf}
        id={id}
        view={view}
        sections={sections}
        section={section}
        onKeys={() => setShowsKeys(true)}
      />
      {section ? (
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

fetch('/decks').then(async (response) => {
  const shelf: Shelf = await response.json();
  render(<App shelf={shelf} />, document.getElementById('studio') as Element);
});
