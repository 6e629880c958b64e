import { render, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Shelf } from '../../protocol.js';
import { type Notice, type Section, StudioContext, useStudio } from '../context.js';
import { KeysDialog } from '../frame/dialogs.js';
import { Banner, Header } from '../frame/header.js';
import { Sidebar, sectionsOf } from '../frame/sidebar.js';
import { Toast } from '../frame/toast.js';
import { useShortcuts } from '../keys.js';
import { LiveDeck } from '../live.js';
import { CardsView } from '../views/cards.js';
import { CategoriesView } from '../views/categories.js';
import { MappingView } from '../views/mapping.js';
import { ObjectivesView } from '../views/objectives.js';
import { ProblemsView } from '../views/problems.js';
import { SettingsView } from '../views/settings.js';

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
  const [notice, notify] = useState<Notice>();
  const [showsKeys, setShowsKeys] = useState(false);
  useLayoutEffect(() => live.follow(() => redraw({})), [live]);
  // An Undo button that outlived its deck would undo something in the next.
  useLayoutEffect(() => notify((last) => (last?.canUndo ? undefined : last)), [live]);
  useShortcuts({ '?': () => setShowsKeys(true) });

  const { view, isCutOff } = live;
  const sections = view && sectionsOf(view);
  const section = sections?.find((each) => each === wantedSection) ?? sections?.[0];
  const canEdit = !shelf.readOnly && !view?.held;
  const studio = useMemo(() => view && { shelf, live, view, canEdit, notify }, [view, isCutOff]);
  useEffect(() => {
    if (!view) return;
    document.title = `${view.deck?.title ?? id} · versedeck studio`;
    setVariables({ dark: view.theme?.dark, accent: view.theme?.accent });
  }, [view?.deck?.title, view?.theme]);

  return (
    <StudioContext.Provider value={studio}>
      <Sidebar shelf={shelf} id={id} view={view} section={section} onKeys={() => setShowsKeys(true)} />
      {section ? (
        <main key={id}>
          <Header />
          <Banner section={section} />
          <Content key={card} section={section} card={card} />
          <Toast notice={notice} onDone={() => notify(undefined)} />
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

function Content({ section, card }: { section: Section; card: string | undefined }): VNode {
  const { deck } = useStudio().view;
  if (section === 'cards') return <CardsView wanted={card} />;
  if (section === 'categories') return <CategoriesView />;
  if (section === 'mapping' && deck?.kind === 'cut-your-heart') return <MappingView deck={deck} />;
  if (section === 'objectives' && deck?.kind === 'logos-66') return <ObjectivesView deck={deck} />;
  return section === 'settings' && deck ? <SettingsView deck={deck} /> : <ProblemsView />;
}

function setVariables(values: Readonly<Record<string, string | number | undefined>>): void {
  for (const [name, value = ''] of Object.entries(values)) {
    document.documentElement.style.setProperty(`--${name}`, String(value));
  }
}

fetch('/decks').then(async (response) => {
  const shelf: Shelf = await response.json();
  setVariables(shelf.card);
  render(<App shelf={shelf} />, document.getElementById('studio') as Element);
});
