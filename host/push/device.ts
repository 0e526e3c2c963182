import type { Connection } from '../../src/client/connection';
import { reasonOf } from '../../src/client/api-error';
import { subscribeToPush, unsubscribeFromPush } from '../../src/contract/accounts/notifications';
import type { PushDevice, PushState } from '../../widgets/notifications';
import { read, store } from '../session/storage';

/** Holds the server's key for a user who has asked for push here, so that the next sign-in resumes it. */
const wishOf = (userId: string): string => `push:${userId}`;

async function pushManager(): Promise<PushManager | undefined> {
  if (!('Notification' in window) || !('serviceWorker' in navigator)) return undefined;
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  // It is missing on an iPhone until the app is installed.
  return registration?.pushManager;
}

/** Makes the old address dead, so that nothing meant for one sign-in can reach the next. */
export async function dropSubscription(): Promise<void> {
  await (await (await pushManager())?.getSubscription())?.unsubscribe();
}

async function subscribe(connection: Connection, applicationServerKey: string): Promise<boolean> {
  const options = { userVisibleOnly: true, applicationServerKey };
  const subscription = await (await pushManager())?.subscribe(options).catch(() => null);
  if (!subscription) return false;
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  try {
    await connection.call(subscribeToPush, {
      endpoint: subscription.endpoint,
      keys: { p256dh, auth },
    });
    return true;
  } catch (error) {
    if (reasonOf(error) !== 'invalid_input') throw error;
    await subscription.unsubscribe();
    return false;
  }
}

/** Gives a new sign-in the push that its user had here before. It never asks for permission. */
export async function resumePush(connection: Connection, userId: string): Promise<void> {
  const key = read(wishOf(userId));
  const isWanted = key && (await pushManager()) && Notification.permission === 'granted';
  await (isWanted ? subscribe(connection, key) : dropSubscription());
}

export function pushDevice(connection: Connection, userId: string): PushDevice {
  async function state(): Promise<PushState> {
    const manager = await pushManager();
    if (!manager) return 'unsupported';
    if (Notification.permission === 'denied') return 'blocked';
    return read(wishOf(userId)) && (await manager.getSubscription()) ? 'on' : 'off';
  }
  return {
    state,
    async turnOn(key) {
      if ((await Notification.requestPermission()) !== 'granted') return state();
      await navigator.serviceWorker.ready;
      // One made with another server's key would be refused.
      await dropSubscription();
      if (!(await subscribe(connection, key))) return 'failed';
      store({ [wishOf(userId)]: key });
      return 'on';
    },
    async turnOff() {
      store({ [wishOf(userId)]: null });
      await dropSubscription();
      // With no connection, the server learns it from the push service instead.
      await connection.call(unsubscribeFromPush, {}).catch(() => undefined);
      return 'off';
    },
  };
}
