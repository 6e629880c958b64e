// A browser may clear a site's storage: any when it is short of room, and Safari after seven days without a visit.

/** For all the sites at one host, which share their storage. */
const TOLD = 'versedeck home-screen';

let hasAsked = false;

/** Call it once a player has done something that was saved, and not before, since Firefox asks them. */
export async function keepSaves(say: (key: string) => string): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  // Only Safari says whether a page was opened from the Home Screen, where it spares the storage.
  const isSafariTab = (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;
  if (!isKept && isSafariTab && localStorage.getItem(TOLD) === null) suggestHomeScreen(say);
}

/** Below the tool, where it is out of the game's way. */
function suggestHomeScreen(say: (key: string) => string): void {
  const note = Object.assign(document.createElement('div'), { className: 'panel keep-saves', role: 'note' });
  const onclick = (): void => {
    note.remove();
    document.querySelector('main')?.focus({ preventScroll: true });
    localStorage.setItem(TOLD, 'told');
  };
  const button = { type: 'button', className: 'button', textContent: say('site.tool.homeScreen.done'), onclick };
  note.append(
    Object.assign(document.createElement('p'), { textContent: say('site.tool.homeScreen.advice') }),
    Object.assign(document.createElement('button'), button),
  );
  document.getElementById('tool')?.after(note);
}
