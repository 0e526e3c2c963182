import { anatomyOf, check, type Of } from '../../../contract/toolkit';

type Mask = (value: unknown) => unknown;

function contentMask(struct: Of, path: string): Mask {
  const anatomy = anatomyOf(struct);
  if (anatomy.kind === 'list') {
    const item = compile(anatomy.item, path);
    return (value) => (value as unknown[]).map((entry) => item(entry));
  }
  if (anatomy.kind !== 'shape') return (value) => value;
  const fields = Object.entries(anatomy.fields).map(
    ([name, field]) => [name, compile(field, `${path}.${name}`)] as const,
  );
  return (value) => {
    const kept: Record<string, unknown> = {};
    for (const [name, mask] of fields) kept[name] = mask((value as typeof kept)[name]);
    return kept;
  };
}

function compile(struct: Of, path: string): Mask {
  const content = contentMask(struct, path);
  const { value: empty, faults } = check(struct, undefined);
  const isBlankEmpty = !faults && check(struct, '').value === undefined;
  return (value) => {
    if (value !== undefined && value !== null && !(isBlankEmpty && value === ''))
      return content(value);
    if (faults) throw new Error(`The reply broke its contract: ${path} is missing`);
    return empty;
  };
}

const masks = new WeakMap<Of, Mask>();

/**
 * Keeps only the keys that a reply's struct lists. The compiler has checked the values' types, and
 * checking them again with the struct itself would cost a long list more than its queries do.
 */
export function maskReply(struct: Of, reply: unknown): object {
  const mask = masks.get(struct) ?? compile(struct, 'reply');
  masks.set(struct, mask);
  return mask(reply) as object;
}
