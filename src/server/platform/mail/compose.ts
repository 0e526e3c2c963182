import type { Language } from '../../../domain/language';
import { mailWords } from '../../../i18n/mail';

/** What a message says, in its reader's language. */
export interface Wording {
  subject: string;
  body: string;
  /** The label of its button. */
  action: string;
}

export interface Attachment {
  filename: string;
  /** In base64. */
  content: string;
}

export interface Letter {
  subject: string;
  text: string;
  html: string;
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const BODY_STYLE =
  'max-width:520px;margin:0 auto;padding:24px;font:16px/1.5 sans-serif;color:#1a241e';
const BUTTON_STYLE =
  'display:inline-block;padding:12px 20px;border-radius:10px;background:#1d6b43;color:#fff;text-decoration:none';

/** A message that asks its reader to follow one link, in their own language. */
export async function composeLetter(
  { subject, body, action }: Wording,
  reader: { name: string; language: Language },
  url: string,
): Promise<Letter> {
  const t = await mailWords.load(reader.language);
  const greeting = t('greeting', { name: reader.name });
  return {
    subject,
    text: `${greeting}\n\n${body}\n\n${url}\n`,
    html: `<!doctype html><html lang="${reader.language}"><body style="${BODY_STYLE}">
<h1 style="color:#1d6b43">Edafo</h1>
<p>${escape(greeting)}</p>
<p>${escape(body).replaceAll('\n', '<br>')}</p>
<p><a href="${escape(url)}" style="${BUTTON_STYLE}">${escape(action)}</a></p>
<p style="font-size:13px">${escape(t('linkFallback'))}<br>${escape(url)}</p>
</body></html>`,
  };
}
