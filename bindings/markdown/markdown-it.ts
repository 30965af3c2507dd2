// `loopscope/markdown-it`: wraps each marked fence in <loop-scope>, and leaves its highlighting to the site.
import type { Example, Fence } from './examples.ts';
import { planMarkup, withLanguage, type PluginOptions, type Wrapper } from './markup.ts';

export type { Example, Fence, PluginOptions };

// As much of markdown-it as is used here, so that the types fit every version of it.
interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
  meta: unknown;
}
export interface State {
  tokens: Token[];
  env: unknown;
  Token: new (type: string, tag: string, nesting: 0) => Token;
}
export interface MarkdownIt {
  core: { ruler: { after(before: string, name: string, rule: (state: State) => void): void } };
  utils: { escapeHtml(text: string): string; unescapeAll(text: string): string };
}

/** VitePress gives `path`, and VuePress `filePath`. `loopscope` is set here. */
interface Environment {
  path?: string;
  filePath?: string;
  loopscope?: Example[];
}

/** The `meta` of the tokens that are put before and after a fence. */
export const WRAPPER = { loopscope: true };

function openingTags({ tag, attributes, label }: Wrapper, escape: (text: string) => string): string {
  // Vue would take <loop-scope> for a component, and {{ }} in a label for a template.
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  const heading = label ? `<${label.tag} v-pre>${escape(label.text)}</${label.tag}>` : '';
  return `<${tag}${tag.includes('-') ? ' v-pre' : ''}${pairs.join('')}>${heading}`;
}

export default function loopscope(md: MarkdownIt, options: PluginOptions = {}): void {
  const escape = (text: string) => md.utils.escapeHtml(text).replaceAll('\n', '&#10;');
  md.core.ruler.after('block', 'loopscope', (state) => {
    const fences = new Map<Token, Fence>();
    for (const token of state.tokens.filter(({ type }) => type === 'fence')) {
      const info = md.utils.unescapeAll(token.info);
      fences.set(token, { info, text: token.content.replace(/\n$/, ''), line: (token.map?.[0] ?? 0) + 1 });
    }
    const environment = (state.env ?? {}) as Environment;
    const { examples, plan } = planMarkup([...fences.values()], environment.path ?? environment.filePath, options);
    if (examples.length === 0) return;
    environment.loopscope = examples;
    const html = (content: string) => Object.assign(new state.Token('html_block', '', 0), { content, meta: WRAPPER });
    state.tokens = state.tokens.flatMap((token) => {
      const fence = fences.get(token);
      const markup = fence && plan.get(fence);
      if (!markup) return markup === null ? [] : [token];
      if (markup.language) token.info = withLanguage(token.info, markup.language);
      return [html(openingTags(markup.wrapper, escape)), token, html(`</${markup.wrapper.tag}>\n`)];
    });
  });
}
