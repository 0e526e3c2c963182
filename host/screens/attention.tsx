import { useEffect, type ReactElement } from 'react';
import { Attention } from '../../widgets/attention';
import { useHost } from '../context';
import type { ScreenInput } from '../routing/route';

const KEYS = ['view', 'test', 'crop', 'client', 'advisor', 'show', 'layer', 'date'];

/** It is about every client, so coming to it ends the work for the last one. */
export function AttentionScreen({ param }: Pick<ScreenInput, 'param'>): ReactElement {
  const { session } = useHost();
  useEffect(() => session.chooseClient(null), [session]);
  return <Attention {...Object.fromEntries(KEYS.map((key) => [key, param(key) || undefined]))} />;
}
