// `loopscope/vitepress`: all that a VitePress site needs. It adds the markdown-it plugin, and serves embed.js itself.
import { createHash } from 'node:crypto';
import { cpSync, writeFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { SITE_FOLDER } from '../site/files.ts';
import { serveSite } from '../site/serve.ts';
import markdownItPlugin, { WRAPPER, type MarkdownIt, type State } from './markdown-it.ts';
import type { PluginOptions } from './markup.ts';

const FOLDER = 'loopscope';

// As much of VitePress and Vite as is used here, so that the types fit every version of them.
type Tag = [name: string, attributes: Record<string, string>];
interface SiteConfig {
  markdown?: { config?: (md: MarkdownIt) => unknown };
  vite?: { plugins?: unknown[] };
  transformHead?: (context: unknown) => Promise<Tag[] | undefined> | Tag[] | undefined;
  buildEnd?: (site: { outDir: string }) => unknown;
}
interface DevelopmentServer {
  middlewares: { use(route: string, handler: (request: IncomingMessage, response: ServerResponse) => void): void };
}

/** Loopscope's files under the site's base, from a development server or in a build. */
function siteFolder() {
  let url = `/${FOLDER}/`;
  const configs = new Map<string, string>();
  const head = (): Tag[] => [
    ['link', { rel: 'stylesheet', href: `${url}embed.css` }],
    ['script', { type: 'module', src: `${url}embed.js` }],
  ];
  const publishConfig = (json: string) => {
    const name = `config-${createHash('sha256').update(json).digest('hex').slice(0, 12)}.json`;
    configs.set(name, json);
    return url + name;
  };
  const plugin = {
    name: 'loopscope',
    configResolved({ base }: { base: string }) {
      url = `${base}${FOLDER}/`;
    },
    transformIndexHtml: () => head().map(([tag, attrs]) => ({ tag, attrs, injectTo: 'head' })),
    configureServer({ middlewares }: DevelopmentServer) {
      const serve = serveSite();
      middlewares.use(url, (request, response) => {
        const json = configs.get(request.url?.slice(1) ?? '');
        if (json) response.setHeader('Content-Type', 'application/json').end(json);
        else serve(request, response);
      });
    },
  };
  // Not as assets of the bundle: VitePress takes the first stylesheet there for its own.
  const copyInto = (outDir: string) => {
    cpSync(SITE_FOLDER, path.join(outDir, FOLDER), { recursive: true });
    for (const [name, json] of configs) writeFileSync(path.join(outDir, FOLDER, name), json);
  };
  return { head, publishConfig, plugin, copyInto };
}

/** VitePress shows the child of a code group that is `active`, and here that child is the wrapper of the block. */
function fitCodeGroups({ tokens }: State): void {
  let group: number | undefined;
  for (const [index, token] of tokens.entries()) {
    if (token.type.startsWith('container_code-group_')) group = token.type.endsWith('_open') ? index : undefined;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (group === undefined || token.type !== 'fence' || before?.meta !== WRAPPER || after?.meta !== WRAPPER) continue;
    before.content = `<div class="vp-block${index === group + 2 ? ' active' : ''}" style="padding: 0">${before.content}`;
    after.content += '</div>';
    token.info += ' active';
  }
}

export function withLoopscope<Config extends object>(config: Config, options: PluginOptions = {}): Config {
  const { markdown, vite, transformHead, buildEnd } = config as SiteConfig;
  const { head, publishConfig, plugin, copyInto } = siteFolder();
  const additions: SiteConfig = {
    markdown: {
      ...markdown,
      config(md) {
        markdownItPlugin(md, { publishConfig, ...options });
        md.core.ruler.after('loopscope', 'loopscope-code-groups', fitCodeGroups);
        return markdown?.config?.(md);
      },
    },
    vite: { ...vite, plugins: [...(vite?.plugins ?? []), plugin] },
    transformHead: async (context) => [...((await transformHead?.(context)) ?? []), ...head()],
    buildEnd(site) {
      copyInto(site.outDir);
      return buildEnd?.(site);
    },
  };
  return { ...config, ...additions };
}
