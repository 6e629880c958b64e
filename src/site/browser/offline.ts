// Starts the service worker, and moves on to a rebuilt site once all of it has arrived.
import { UNSAVED, WORKER } from '../shared.js';

export async function keepOffline(workers: ServiceWorkerContainer, script: string): Promise<void> {
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    // A reload loses nothing of a tool that can save as it goes.
    if (controlled && !document.getElementById(UNSAVED)) location.reload();
    controlled = true;
  });
  const registration = await workers.register(new URL(`../${WORKER}`, script), { updateViaCache: 'none' });
  const lookForUpdate = (): void => {
    if (!document.hidden) registration.update().catch(() => undefined);
  };
  document.addEventListener('visibilitychange', lookForUpdate);
  if (controlled) lookForUpdate();
  await workers.ready;
  document.getElementById('offline')?.removeAttribute('hidden');
}
