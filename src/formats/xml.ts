import { DOMParser, type Document } from '@xmldom/xmldom';
import { FileError, IMPORT_LIMITS, withinLimit } from '../domain/imports';
import { countMatches } from './text';

/** The parser's complaints about an ampersand, as in a name that was typed into the file. It keeps the text. */
const ABOUT_AMPERSAND = /^entity/i;

/** Workers have no parser of their own. This one fetches nothing and expands no declared entity. */
export function parseXml(text: string): Document {
  withinLimit(countMatches(text, /<\w/g), IMPORT_LIMITS.xmlElements, 'too_many_elements');
  const start = text.indexOf('<');
  try {
    return new DOMParser({
      // Programs write these prefixes without declaring them.
      xmlns: { gx: 'http://www.google.com/kml/ext/2.2', xsi: 'xsi', atom: 'atom' },
      onError(level, message) {
        if (level !== 'warning' && !ABOUT_AMPERSAND.test(message)) throw new Error(message);
      },
    }).parseFromString(text.slice(start), 'text/xml');
  } catch (error) {
    const { message, locator } = error as Error & { locator?: { lineNumber?: number } };
    const skipped = text.slice(0, start).split('\n').length - 1;
    const line = locator?.lineNumber ? locator.lineNumber + skipped : undefined;
    throw new FileError({ cause: 'bad_xml', line, value: message });
  }
}
