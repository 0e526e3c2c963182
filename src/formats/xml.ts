import { DOMParser, type Document } from '@xmldom/xmldom';
import { FileError, IMPORT_LIMITS, withinLimit } from '../domain/imports';
import { countMatches } from './text';

/** An ampersand that starts no entity, as in a name that was typed into the file. */
const BARE_AMPERSAND = /(<!\[CDATA\[[^]*?\]\]>)|&(?!#?\w+;)/g;

/** Workers have no parser of their own. This one fetches nothing and expands no declared entity. */
export function parseXml(text: string): Document {
  withinLimit(countMatches(text, /<\w/g), IMPORT_LIMITS.xmlElements, 'too_many_elements');
  const start = text.indexOf('<');
  const source = text
    .slice(start)
    .replace(BARE_AMPERSAND, (_all, kept?: string) => kept ?? '&amp;');
  try {
    return new DOMParser({
      // Programs write these prefixes without declaring them.
      xmlns: { gx: 'http://www.google.com/kml/ext/2.2', xsi: 'xsi', atom: 'atom' },
      onError(level, message) {
        if (level !== 'warning' && !message.startsWith('entity not found'))
          throw new Error(message);
      },
    }).parseFromString(source, 'text/xml');
  } catch (error) {
    const { message, locator } = error as Error & { locator?: { lineNumber?: number } };
    const skipped = text.slice(0, start).split('\n').length - 1;
    const line = locator?.lineNumber ? locator.lineNumber + skipped : undefined;
    throw new FileError({ cause: 'bad_xml', line, value: message });
  }
}
