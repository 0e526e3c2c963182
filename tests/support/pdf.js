import { PDFiumLibrary } from '@hyzyla/pdfium';
import sharp from 'sharp';

const library = await PDFiumLibrary.init();

async function eachPage(bytes, read) {
  const document = await library.loadDocument(new Uint8Array(bytes));
  const results = [];
  for (const page of document.pages()) results.push(await read(page));
  document.destroy();
  return results;
}

/** The text of each page of a PDF, with its spacing made uniform. */
export function pdfPages(bytes) {
  return eachPage(bytes, (page) => page.getText().replace(/\s+/g, ' '));
}

/** Each page of a PDF as a PNG. */
export function pdfImages(bytes, scale = 2) {
  return eachPage(bytes, async (page) => {
    const { data, width, height } = await page.render({ scale, render: 'bitmap' });
    return sharp(data, { raw: { width, height, channels: 4 } })
      .png()
      .toBuffer();
  });
}

export async function fetchPdfPages(url) {
  return pdfPages(await (await fetch(url)).arrayBuffer());
}
