import { useEffect, useState, type ReactElement } from 'react';
import type { ReplyOf } from '../../src/contract/toolkit';
import {
  setDigestMail,
  setResultMail,
  type getNotificationState,
} from '../../src/contract/accounts/notifications';
import { useAction, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { CheckField } from '../../src/ui/fields';
import { BellOff, BellRing } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** `failed`: the browser's push service would not take this device, or this server will not use it. */
export type PushState = 'unsupported' | 'blocked' | 'failed' | 'off' | 'on';

/** This device's Web Push, which belongs to whoever holds the service worker. */
export interface PushDevice {
  state: () => Promise<PushState>;
  /** Asks for permission, so it must follow a press. */
  turnOn: (pushKey: string) => Promise<PushState>;
  turnOff: () => Promise<PushState>;
}

function PushSwitch({ push, pushKey }: { push: PushDevice; pushKey: string }): ReactElement | null {
  const t = useMessages(messages);
  const [state, setState] = useState<PushState>();
  useEffect(() => void push.state().then(setState), [push]);
  const isOn = state === 'on';
  const toggle = useAction(async () =>
    setState(await (isOn ? push.turnOff() : push.turnOn(pushKey))),
  );
  if (!state) return null;
  return (
    <div className="row apart wrap">
      <p role="status">{t(`push.${state}`)}</p>
      {state !== 'unsupported' && state !== 'blocked' && (
        <Button icon={isOn ? BellOff : BellRing} busy={toggle.busy} onClick={() => toggle.run()}>
          {t(isOn ? 'turnOff' : 'turnOn')}
        </Button>
      )}
    </div>
  );
}

interface ChannelsProps {
  state: ReplyOf<typeof getNotificationState>;
  push: PushDevice;
}

/** The ways to be told beside this list, of those that the installation has. */
export function Channels({ state, push }: ChannelsProps): ReactElement | null {
  const { pushKey, byMail, digest } = state;
  const t = useMessages(messages);
  const send = useSend();
  const chooseMail = useAction((wanted: boolean) => send(setResultMail, { byMail: wanted }));
  const chooseDigest = useAction((wanted: boolean) => send(setDigestMail, { digest: wanted }));
  if (pushKey === null && byMail === null) return null;
  return (
    <div className="card stack tight">
      {pushKey && <PushSwitch push={push} pushKey={pushKey} />}
      {byMail !== null && (
        <CheckField label={t('byMail')} value={byMail} onChange={chooseMail.run} />
      )}
      {digest !== null && (
        <CheckField label={t('digest')} value={digest} onChange={chooseDigest.run} />
      )}
    </div>
  );
}
