/** Whether a connection to this host, or to this Unix socket, stays on the machine. */
export function isLocalHost(host: string): boolean {
  return ['localhost', '127.0.0.1', '::1', '[::1]'].includes(host) || host.startsWith('/');
}
