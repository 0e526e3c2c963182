/**
 * The parts of an XLSX file, written as its rows come. Our workbook libraries hold a whole sheet in
 * memory, which a million rows would exhaust.
 */

/** Text is always stored as text, so no spreadsheet runs it. */
export type SheetCell = string | number | null | { day: string } | { digits: string };

export interface SheetColumn {
  title: string;
  width: number;
}

type Part = [name: string, text: AsyncIterable<string> | Iterable<string>];

/** Excel's limit, less the header. */
const SHEET_ROWS = 1_048_575;
const MOST_DECIMALS = 6;
const STYLE = { header: 1, day: 2, firstDecimals: 3 };
/** Excel's number for 1 January 1970. */
const EPOCH_DAY = 25_569;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** XML cannot hold most control characters, and Excel reads `_x0041_` as an escape of its own. */
function escape(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ufffd]/g, '')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function cellOf(cell: SheetCell): string {
  if (cell === null || cell === '') return '<c/>';
  if (typeof cell === 'number') return `<c><v>${cell}</v></c>`;
  if (typeof cell === 'string') return `<c t="inlineStr"><is><t>${escape(cell)}</t></is></c>`;
  if ('day' in cell)
    return `<c s="${STYLE.day}"><v>${Date.parse(cell.day) / 86_400_000 + EPOCH_DAY}</v></c>`;
  // A number format keeps the zeros that end a reported value, such as 6.20.
  const decimals = /\.(\d*0)$/.exec(cell.digits)?.[1]?.length ?? 0;
  const style = decimals > 0 && decimals <= MOST_DECIMALS ? STYLE.firstDecimals + decimals - 1 : 0;
  return `<c s="${style}"><v>${Number(cell.digits)}</v></c>`;
}

/** A row as `sheetParts` takes it. */
export function rowOf(cells: readonly SheetCell[]): string {
  return cells.map(cellOf).join('');
}

function sheetStart(columns: readonly SheetColumn[]): string {
  const widths = columns.map(
    ({ width }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const titles = columns.map(
    ({ title }) => `<c t="inlineStr" s="${STYLE.header}"><is><t>${escape(title)}</t></is></c>`,
  );
  return `${DECLARATION}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${widths.join('')}</cols><sheetData><row r="1">${titles.join('')}</row>`;
}

function styles(): string {
  const decimals = Array.from({ length: MOST_DECIMALS }, (_, at) => `0.${'0'.repeat(at + 1)}`);
  const formats = ['yyyy\\-mm\\-dd', ...decimals].map((code, at) => ({ id: 164 + at, code }));
  return `<styleSheet xmlns="${MAIN}">
<numFmts>${formats.map(({ id, code }) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`).join('')}</numFmts>
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
<cellXfs><xf/><xf fontId="1" applyFont="1"/>${formats.map(({ id }) => `<xf numFmtId="${id}" applyNumberFormat="1"/>`).join('')}</cellXfs>
</styleSheet>`;
}

function relationships(targets: [type: string, target: string][]): string {
  const items = targets.map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`;
}

/** These name the sheets, so they are written once it is known how many there are. */
function indexParts(name: string, sheetCount: number): Record<string, string> {
  const numbers = Array.from({ length: sheetCount }, (_, at) => at + 1);
  const override = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="${CONTENT}.${type}+xml"/>`;
  const sheets = numbers.map(
    (n) => `<sheet name="${escape(n > 1 ? `${name} ${n}` : name)}" sheetId="${n}" r:id="rId${n}"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
${override('workbook', 'sheet.main')}${override('styles', 'styles')}
${numbers.map((n) => override(`worksheets/sheet${n}`, 'worksheet')).join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...numbers.map((n): [string, string] => ['worksheet', `worksheets/sheet${n}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': styles(),
  };
}

/** Read each part to its end before asking for the next. Rows beyond a sheet's limit start another. */
export async function* sheetParts(
  name: string,
  columns: readonly SheetColumn[],
  pages: AsyncIterator<string[]>,
  sheetRows = SHEET_ROWS,
): AsyncGenerator<Part> {
  let page = await pages.next();

  async function* sheet(): AsyncGenerator<string> {
    yield sheetStart(columns);
    let written = 0;
    while (!page.done && written < sheetRows) {
      const rows = page.value.splice(0, sheetRows - written);
      const first = written + 2;
      yield rows.map((cells, at) => `<row r="${first + at}">${cells}</row>`).join('');
      written += rows.length;
      if (page.value.length === 0) page = await pages.next();
    }
    yield '</sheetData></worksheet>';
  }

  let count = 0;
  do yield [`xl/worksheets/sheet${++count}.xml`, sheet()];
  while (!page.done);
  for (const [part, text] of Object.entries(indexParts(name, count)))
    yield [part, [DECLARATION + text]];
}
