import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { describeFailure, log, logFailure } from '../../platform/log';
import { OperatorError } from '../../platform/operator-error';
import type { TaskName, Workplace } from './tasks';

async function answer(
  place: Workplace,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [, name = '', argument = ''] = (request.url ?? '').split('/');
  const { TASKS } = await import('./tasks');
  if (!Object.hasOwn(TASKS, name))
    throw new OperatorError('The running server is another release.');
  log('info', 'command', { name });
  const output = TASKS[name as TaskName](place, decodeURIComponent(argument));
  try {
    // Most failures come before the first byte, while they can still be told.
    const first = await output.next();
    if (!first.done) response.write(first.value);
    await pipeline(output, response);
  } finally {
    await output.return(undefined);
  }
}

/** Serves commands over the data folder's socket, which only its owner can open. It speaks HTTP. */
export function commandListener(place: Workplace): (socket: Socket) => void {
  const server = createServer((request, response) => {
    answer(place, request, response).catch((error: unknown) => {
      if (!(error instanceof OperatorError)) logFailure('command failed', error);
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(describeFailure(error));
    });
  });
  return (socket) => void server.emit('connection', socket);
}
