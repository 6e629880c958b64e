// pdf.js, without the price that its polyfills would put on every test that shares its process.
const natives = [
  [Array.prototype, 'push'],
  [Function.prototype, 'toString'],
  [JSON, 'parse'],
  [JSON, 'stringify'],
].map(([owner, name]: any) => ({ owner, name, native: owner[name] }));

export const { getDocument, OPS, Util } = await import('pdfjs-dist/legacy/build/pdf.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.mjs');

// They are replaced for corner cases that pdf.js never meets, by versions that are many times slower.
for (const { owner, name, native } of natives) owner[name] = native;
// Without this, pdf.js inflates by itself, which for a PDF's many small streams is far quicker.
Reflect.deleteProperty(globalThis, 'DecompressionStream');
