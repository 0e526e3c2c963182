import { createHmac, timingSafeEqual } from 'node:crypto';
import { anatomyOf, isRecord, type Of } from '../../../contract/toolkit';
import { fileIdOf } from '../../../domain/files';
import type { Caller } from '../callers/caller';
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

/** A file's link names whom it was made for, as a report's does, so that it ends with their access. */
export function forViewer(path: string, caller: Caller | null): string {
  return caller && fileIdOf(path) ? `${path}?${new URLSearchParams({ viewer: caller.key })}` : path;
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

type Signer = (value: unknown, sign: Sign) => unknown;

/** Null for a struct with no link in it, so that most of a reply is never walked. */
function signerOf(struct: Of): Signer | null {
  const anatomy = anatomyOf(struct);
  if (anatomy.kind === 'leaf') return null;
  if (anatomy.kind === 'link')
    return (value, sign) => (typeof value === 'string' ? sign(value) : value);
  if (anatomy.kind === 'list') {
    const item = signerOf(anatomy.item);
    return (
      item &&
      ((value, sign) => (Array.isArray(value) ? value.map((entry) => item(entry, sign)) : value))
    );
  }
  const fields = Object.entries(anatomy.fields).flatMap(([key, field]) => {
    const signer = signerOf(field);
    return signer ? [[key, signer] as const] : [];
  });
  if (fields.length === 0) return null;
  return (value, sign) => {
    if (!isRecord(value)) return value;
    const signed = { ...value };
    for (const [key, signer] of fields) signed[key] = signer(value[key], sign);
    return signed;
  };
}

const signers = new WeakMap<Of, Signer | null>();

/** Signs the fields that the struct declares as links. Users' text is never mistaken for one. */
export function signLinks(struct: Of, value: unknown, sign: Sign): unknown {
  if (!signers.has(struct)) signers.set(struct, signerOf(struct));
  return signers.get(struct)?.(value, sign) ?? value;
}
