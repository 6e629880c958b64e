/** Reads a file that `SiteFiles.data` wrote. It is a script, since a page on disk may not fetch. */
export function loadData<T>(address: string): Promise<T> {
  const script: HTMLScriptElement & { data?: T } = document.createElement('script');
  script.src = address;
  return new Promise<T>((resolve, reject) => {
    const settle = (): void => (script.data ? resolve(script.data) : reject(new Error(`No ${address}`)));
    document.head.append(Object.assign(script, { onload: settle, onerror: settle }));
  }).finally(() => script.remove());
}
