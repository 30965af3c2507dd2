// `loopscope serve`: serves the site that the package holds.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { serveSite } from '../site/serve.ts';
import { DEFAULT_PORT } from './help.ts';
import { EXIT_CODES, parseArguments, UsageError } from './usage.ts';

const OPTIONS = { port: { type: 'string' }, address: { type: 'string' } } as const;
const LOOPBACK = '127.0.0.1';

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new UsageError(`--port must be a number from 0 to 65535, not "${text}".`);
}

async function listen(server: Server, address: string, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, address), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && port === undefined) return listen(server, address, 0);
    throw new UsageError(`Cannot listen: ${message.replace(/^listen \w+: /, '')}.`, { cause: error });
  }
}

export async function serveCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  if (positionals.length > 0) throw new UsageError('`serve` takes no file. For a link to one: loopscope link FILE');
  // An empty address would mean every interface.
  if (values.address === '') throw new UsageError('--address must not be empty.');
  const { address = LOOPBACK } = values;
  const server = createServer(serveSite());
  await listen(server, address, values.port === undefined ? undefined : readPort(values.port));
  const name = address === LOOPBACK ? 'localhost' : isIPv6(address) ? `[${address}]` : address;
  console.log(`The playground is at http://${name}:${(server.address() as AddressInfo).port}/`);
  return EXIT_CODES.finished;
}
