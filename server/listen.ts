import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** Starts the server and resolves to its port. On failure, the error says what the user can do. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  const unknownHost = `No computer is called ${host}. Check --host or HOST.`;
  const explanations: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Choose another with --port or PORT.`,
    EACCES: `You may not use port ${port}. Choose one above 1023 with --port or PORT.`,
    EADDRNOTAVAIL: `${host} isn't an address of this computer. Check --host or HOST.`,
    ENOTFOUND: unknownHost,
    EAI_AGAIN: unknownHost,
  };
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(explanations[error.code ?? ''] ?? error.message);
  });
  return (server.address() as AddressInfo).port;
}
