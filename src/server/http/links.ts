import { createHmac, timingSafeEqual } from 'node:crypto';
import { anatomyOf, isRecord, type Of } from '../../contract/kit';
import type { Services } from '../services';
import { Refusal } from './refusal';

const HOUR_S = 3600;

type Sign = (path: string) => string;

function signature(key: Buffer, signed: string): string {
  return createHmac('sha256', key).update(signed).digest('base64url');
}

/** Links last one to two hours. Expiring on the hour keeps them the same, and so cacheable. */
export function linkSigner({ signingKey, clock }: Services, origin: string): Sign {
  const expires = (Math.ceil(clock().getTime() / 1000 / HOUR_S) + 1) * HOUR_S;
  return (path) => {
    const signed = `${path}${path.includes('?') ? '&' : '?'}expires=${expires}`;
    return `${origin}/api/${signed}&signature=${signature(signingKey, signed)}`;
  };
}

export function verifyLink({ signingKey, clock }: Services, url: URL): void {
  const target = url.pathname.slice('/api/'.length) + url.search;
  const [, signed = '', expires, given = ''] =
    /^(.*[?&]expires=(\d+))&signature=([\w-]{43})$/.exec(target) ?? [];
  const genuine =
    given !== '' && timingSafeEqual(Buffer.from(given), Buffer.from(signature(signingKey, signed)));
  if (!genuine) throw new Refusal('forbidden');
  if (Number(expires) * 1000 < clock().getTime()) throw new Refusal('link_expired');
}

/** Signs the fields that the struct declares as links. Users' text is never mistaken for one. */
export function signLinks(struct: Of, value: unknown, sign: Sign): unknown {
  const anatomy = anatomyOf(struct);
  if (anatomy.kind === 'link' && typeof value === 'string') return sign(value);
  if (anatomy.kind === 'list' && Array.isArray(value)) {
    return value.map((item) => signLinks(anatomy.item, item, sign));
  }
  if (anatomy.kind !== 'shape' || !isRecord(value)) return value;
  const signed = { ...value };
  for (const [key, field] of Object.entries(anatomy.fields)) {
    if (key in signed) signed[key] = signLinks(field, signed[key], sign);
  }
  return signed;
}
