import dns, { type LookupAddress } from 'node:dns';
import { once } from 'node:events';
import http, { type Agent, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { RequestFilteringHttpsAgent } from 'request-filtering-agent';
import type { DeliveryFailure } from '../../../domain/webhooks';
import { admissionOf } from './hosts';

export interface Answer {
  status: number | null;
  failure: DeliveryFailure | null;
  retryAfter?: string;
}

interface Posting {
  url: string;
  headers: Record<string, string>;
  body: string;
  timeoutMs: number;
}

class NotPublic extends Error {}

async function addressesOf(hostname: string): Promise<[LookupAddress, ...LookupAddress[]]> {
  const answers = await Promise.allSettled([
    dns.promises.resolve4(hostname),
    dns.promises.resolve6(hostname),
  ]);
  const [first, ...rest] = answers
    .flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
    .map((address) => ({ address, family: isIP(address) }));
  if (!first) throw new Error('The name has no address');
  return [first, ...rest];
}

/**
 * The system's own lookup waits in Node's few worker threads, where one partner's slow name server
 * would hold up mail, files and passwords.
 */
const lookup: LookupFunction = (hostname, { all }, done) =>
  void addressesOf(hostname).then(
    (found) => (all ? done(null, found) : done(null, found[0].address, found[0].family)),
    (error: Error) => done(error, []),
  );

/** It judges the very addresses that the socket is given, so a name cannot change in between. */
function publicOnly(): Agent {
  return new RequestFilteringHttpsAgent({
    lookup,
    // The filter refuses these instead, with an error that can be told from a network's.
    allowPrivateIPAddress: true,
    allowMetaIPAddress: true,
    filter(_address, { range }) {
      if (range !== 'unicast') throw new NotPublic();
      return true;
    },
  });
}

function failureOf(error: unknown): DeliveryFailure {
  if (error instanceof NotPublic) return 'address_refused';
  const { code = '' } = error as NodeJS.ErrnoException;
  return /CERT|TLS|SSL|UNABLE_TO_VERIFY|EPROTO/.test(code) ? 'certificate' : 'unreachable';
}

/** Posts once, to an address that the operator's hosts admit. No redirect is followed, and no body read. */
export async function post(hosts: readonly string[], posting: Posting): Promise<Answer> {
  const url = new URL(posting.url);
  const admission = admissionOf(url, hosts);
  if (!admission) return { status: null, failure: 'address_refused' };

  const signal = AbortSignal.timeout(posting.timeoutMs);
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method: 'POST',
    headers: posting.headers,
    agent: admission === 'public' && publicOnly(),
    signal,
  });
  // A socket can fail again after the answer, when nobody is waiting for it any more.
  request.on('error', () => undefined);
  try {
    const answered = once(request.end(posting.body), 'response', { signal });
    const [{ statusCode: status = 0, headers }] = (await answered) as [IncomingMessage];
    const failure = status >= 200 && status < 300 ? null : 'status';
    return { status, failure, retryAfter: headers['retry-after'] };
  } catch (error) {
    return { status: null, failure: signal.aborted ? 'timeout' : failureOf(error) };
  } finally {
    request.destroy();
  }
}
