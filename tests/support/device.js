import { readdirSync, readFileSync } from 'node:fs';

const ASSETS = 'dist/app/assets';

/** Runs a function of the built app's device code on a file's bytes, in the page. */
async function onFile(page, chunk, name, bytes) {
  const file = readdirSync(ASSETS).find(
    (asset) =>
      new RegExp(`^${chunk}-.*\\.js$`).test(asset) &&
      readFileSync(`${ASSETS}/${asset}`, 'utf8').includes(name),
  );
  // As text, because the test runner would rewrite an `import()` of its own.
  const module = await page.evaluateHandle(`import('/assets/${file}')`);
  return page.evaluateHandle(
    ([loaded, exported, base64]) => {
      const text = atob(base64);
      const content = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
      return loaded[exported](new Blob([content]));
    },
    [module, name, bytes.toString('base64')],
  );
}

/** The text of each QR code that the app's scanner finds in a picture. */
export async function scan(page, bytes) {
  return (await onFile(page, 'qr', 'codesInPhoto', bytes)).jsonValue();
}

/** A photo as the app prepares it for upload, with the JPEG's bytes. */
export async function prepare(page, bytes) {
  const prepared = await onFile(page, 'prepare', 'preparePhoto', bytes);
  const { dataUrl, ...metadata } = await prepared.evaluate(async ({ blob, ...rest }) => {
    const reader = new FileReader();
    await new Promise((onload) => Object.assign(reader, { onload }).readAsDataURL(blob));
    return { ...rest, dataUrl: reader.result };
  });
  return { ...metadata, jpeg: Buffer.from(dataUrl.split(',')[1], 'base64') };
}
