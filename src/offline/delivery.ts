import { ApiError, reasonOf } from '../client/api-error';
import type { Command, Unsent } from '../client/persistence';
import { getArea } from '../contract/farms/areas';
import type { Sample } from '../contract/sampling/sample';
import type { VisitedArea } from '../contract/sampling/visits';
import { getAccount } from '../contract/accounts/sessions';
import { movedTo } from '../domain/area-status';
import { infoOf } from './commands';
import type { Device } from './device';
import { withSample, withVisit } from './sampled-area';
import type { Uploader } from './uploader';

export type Outcome =
  /** With no reply if the server did it so long ago that it has forgotten what it said. */
  | { is: 'done'; reply?: unknown }
  | { is: 'refused'; refusal: NonNullable<Unsent['refusal']> }
  /** It may yet succeed, or may already have, so it stays as it is. */
  | { is: 'delayed'; error: unknown; photoId?: string };

/** An ended sign-in, a body cut short and a server of another release are not the item's fault. */
const TEMPORARY: readonly string[] = ['signed_out', 'malformed_body', 'no_such_call'];

const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.isFinal && !TEMPORARY.includes(error.reason);

/** Lets a step pass whose record the server has already. */
function ignoreIfStored(error: unknown): void {
  if (!['already_exists', 'already_done'].includes(reasonOf(error))) throw error;
}

/** A sample's reply says how its area now stands, and the signal may not last to read the area again. */
async function followSample({ copies }: Device, reply: unknown): Promise<void> {
  const { sample } = reply as { sample?: Sample };
  const area = sample?.soilArea && (await copies.get('area', sample.soilArea._id));
  if (!area || !sample.soilArea) return;
  const soilArea = { ...withSample(area, sample), ...movedTo(area, sample.soilArea.status) };
  await copies.keep(getArea, { soilArea }, Date.now());
}

/** Likewise for a visit, whose area is being sampled until it ends. */
async function followVisit({ copies }: Device, reply: unknown): Promise<void> {
  const { visited } = reply as { visited?: VisitedArea };
  const area = visited && (await copies.get('area', visited._id));
  if (!area || !visited.visit) return;
  await copies.keep(getArea, { soilArea: withVisit(area, visited.visit, 'COMPLETED') }, Date.now());
}

async function send(device: Device, command: Command): Promise<unknown> {
  const { direct, copies } = device;
  const { call, kits, freedKits } = infoOf(command);
  if (!call) throw new ApiError('no_such_call');
  const reply = await direct.call(call, command.input, { key: command.key });
  // Before the item goes, so that its record is never missing from the device in between.
  await copies.tryToKeep(call, reply, Date.now());
  await followSample(device, reply).catch(() => undefined);
  await followVisit(device, reply).catch(() => undefined);
  await copies.markKitsUsed(kits, freedKits);
  return reply;
}

/** The user may have changed distributor on another device, and then nothing of this one is found. */
async function isElsewhere({ direct }: Device, { distributor }: Unsent): Promise<boolean> {
  if (!distributor) return false;
  const { user } = await direct.call(getAccount, {});
  return user.distributionOrganizationId !== distributor.id;
}

async function deliverOnce(
  device: Device,
  uploader: Uploader,
  item: Unsent,
  onProgress: (photosSent: number) => void,
): Promise<Outcome> {
  const { seq, key, photoIds, uploaded } = item;
  let photoId: string | undefined;
  try {
    const left = photoIds.filter((id) => !uploaded.includes(id));
    for (const [index, id] of left.entries()) {
      onProgress(uploaded.length + index);
      photoId = id;
      await uploader.send(seq, id);
    }
    photoId = undefined;
    onProgress(photoIds.length);
    for (const [index, step] of item.before.entries())
      await send(device, { ...step, key: `${key}-${index}` }).catch(ignoreIfStored);
    return { is: 'done', reply: await send(device, item) };
  } catch (error) {
    if (!isRefusal(error)) return { is: 'delayed', error, photoId };
    const { reason, fields } = error;
    if (reason === 'already_done') return { is: 'done' };
    if (reason === 'not_found' && (await isElsewhere(device, item).catch(() => true)))
      return { is: 'delayed', error };
    return { is: 'refused', refusal: { reason, fields, photoId } };
  }
}

/**
 * Sends one item: each photo that is left, and then its command. The server removes photos that no
 * command has named for months, so if something is not found, those sent earlier are sent once more.
 */
export async function deliver(
  device: Device,
  uploader: Uploader,
  item: Unsent,
  onProgress: (photosSent: number) => void,
): Promise<Outcome> {
  const outcome = await deliverOnce(device, uploader, item, onProgress);
  const isMissing = outcome.is === 'refused' && outcome.refusal.reason === 'not_found';
  if (!isMissing || item.hasResentPhotos || item.photoIds.every(uploader.hasSent)) return outcome;

  const anew = { uploaded: item.photoIds.filter(uploader.hasSent), hasResentPhotos: true };
  await device.queue.change(item.seq, () => anew).catch(() => undefined);
  return deliverOnce(device, uploader, { ...item, ...anew }, onProgress);
}
