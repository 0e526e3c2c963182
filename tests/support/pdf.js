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

/** The box of each run of text on a page, as left, top, right and bottom from the page's foot. */
function textBoxes({ module, pageIdx }) {
  const text = module._FPDFText_LoadPage(pageIdx);
  const sides = module.wasmExports.malloc(32);
  const boxes = Array.from({ length: module._FPDFText_CountRects(text, 0, -1) }, (_, index) => {
    module._FPDFText_GetRect(text, index, sides, sides + 8, sides + 16, sides + 24);
    return [...new Float64Array(module.HEAPU8.buffer, sides, 4)];
  });
  module.wasmExports.free(sides);
  module._FPDFText_ClosePage(text);
  return boxes;
}

const overlap = ([left, top, right, bottom], other) =>
  Math.min(right, other[2]) - Math.max(left, other[0]) > 3 &&
  Math.min(top, other[1]) - Math.max(bottom, other[3]) > 3;

/** For each page, how many runs of text are printed over an earlier one. */
export async function fetchOverprints(url) {
  return eachPage(await (await fetch(url)).arrayBuffer(), (page) => {
    const boxes = textBoxes(page);
    return boxes.filter((box, at) => boxes.slice(0, at).some((other) => overlap(box, other)))
      .length;
  });
}
