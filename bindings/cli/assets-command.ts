// `loopscope assets`: copies embed.js and what it loads into a folder of the user's site.
import path from 'node:path';
import { copySite } from '../site/files.ts';
import { reasonIn } from './files.ts';
import { blamingUsage, EXIT_CODES, parseArguments, UsageError } from './usage.ts';

export function assetsCommand(args: string[]): number {
  const [folder, ...others] = parseArguments(args, {}).positionals;
  if (!folder || others.length > 0) throw new UsageError('Name one folder, such as public/loopscope.');
  blamingUsage(
    () => copySite(folder),
    (message) => `Cannot copy into ${folder}: ${reasonIn(message)}.`,
  );
  console.log(`Load ${path.join(folder, 'embed.js')} in your pages, with <script type="module">.`);
  return EXIT_CODES.finished;
}
