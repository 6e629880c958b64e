// What every page does, with a tool or without.
import { keepOffline } from '../offline.js';
import { ignoreDoubleTaps } from '../taps.js';

const { src } = document.currentScript as HTMLScriptElement;
ignoreDoubleTaps();
// Without HTTPS there is no service worker, and the site works online only.
if ('serviceWorker' in navigator) {
  addEventListener('load', () => keepOffline(navigator.serviceWorker, src).catch(() => undefined));
}
