import rosetta from 'rosetta';
import type { Language } from '../domain/language';

export type Plural = (parameters: { count: number }) => string;
export type Table = Record<string, string | Plural>;

/** Another language's table: the same keys as the English one, which the compiler checks. */
export type Translation<T extends Table> = {
  [Key in keyof T]: T[Key] extends string ? string : T[Key];
};

type Placeholder<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholder<Rest>
  : never;

type Arguments<Message> = [Message] extends [Plural]
  ? [parameters: { count: number }]
  : [Placeholder<Message>] extends [never]
    ? []
    : [parameters: Record<Placeholder<Message>, string | number>];

export type Translate<T extends Table> = <Key extends keyof T & string>(
  key: Key,
  ...parameters: Arguments<T[Key]>
) => string;

/** English is bundled with the code that uses it. The other languages load when asked for. */
export interface Catalogue<T extends Table = Table> {
  english: T;
  /** The translator for a language, if it has loaded. */
  peek: (language: Language) => Translate<T> | undefined;
  /** Never rejects: a language that cannot be fetched falls back to English until a later try. */
  load: (language: Language) => Promise<Translate<T>>;
}

export type TranslatorOf<C extends { english: Table }> = Translate<C['english']>;

type Loaders<T extends Table> = Record<
  Exclude<Language, 'en'>,
  () => Promise<{ default: Translation<T> }>
>;

const RETRY_MS = 5000;

function translator<T extends Table>(language: Language, table: Table): Translate<T> {
  const i18n = rosetta({ [language]: table });
  // A key is passed as a path of one step, because rosetta would read its dots as nesting.
  return (key, ...[parameters]) => i18n.t([key], parameters, language);
}

export function defineCatalogue<T extends Table>(english: T, loaders: Loaders<T>): Catalogue<T> {
  const inEnglish = translator<T>('en', english);
  const loaded = new Map<Language, Translate<T>>([['en', inEnglish]]);
  const loading = new Map<Language, Promise<Translate<T>>>();
  const retryAt = new Map<Language, number>();

  async function fetchLanguage(language: Language): Promise<Translate<T>> {
    const module = language === 'en' ? null : await loaders[language]().catch(() => null);
    const translate = module ? translator<T>(language, module.default) : inEnglish;
    loaded.set(language, translate);
    if (!module && language !== 'en') retryAt.set(language, Date.now() + RETRY_MS);
    return translate;
  }

  return {
    english,
    peek(language) {
      if (Date.now() >= (retryAt.get(language) ?? Infinity)) {
        retryAt.delete(language);
        loading.set(language, fetchLanguage(language));
      }
      return loaded.get(language);
    },
    load(language) {
      const promise = loading.get(language) ?? fetchLanguage(language);
      loading.set(language, promise);
      return promise;
    },
  };
}
