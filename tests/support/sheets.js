import writeXlsx from 'write-excel-file/node';

/** An XLSX file with a sheet for each key, and its rows. */
export function workbook(sheets) {
  return writeXlsx(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}

/** Hands a file to the import that is open. */
export function chooseFile(dialog, name, contents) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) };
  return dialog.locator('input[type=file]').setInputFiles(file);
}
