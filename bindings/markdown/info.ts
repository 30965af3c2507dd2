// Reads a fence's info string, such as `js loopscope host=node title="Two timers"`.

export type Attribute = [name: string, value: string];

export interface Info {
  /** In lower case, without what other tools append to it, such as `{1,3}` or `:line-numbers`. */
  language: string;
  /** In the order written. A name may come twice. A bare word has the value ''. */
  attributes: Attribute[];
}

/** Groups in braces or brackets belong to other tools, and are passed over whole. */
const WORD = /\{[^{}]*\}|\[[^[\]]*\]|([^\s={[]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

/** MkDocs and Pandoc write `{.js .loopscope data-host=node}`. */
function withoutAttributeList(info: string): string {
  const list = /^\s*([\w+#-]*)\s*\{(.*\.loopscope\b.*)\}\s*$/.exec(info);
  return list ? `${list[1] ?? ''} ${list[2] ?? ''}`.replace(/(?<=\s)(\.|data-)(?=\w)/g, '') : info;
}

export function readInfo(written: string): Info {
  const info = withoutAttributeList(written);
  const [head = '', language = ''] = /^\s*([\w+#-]*)[^\s{[]*/.exec(info) ?? [];
  const attributes = [...info.slice(head.length).matchAll(WORD)].flatMap(
    ([, name, doubleQuoted, singleQuoted, bare]): Attribute[] =>
      name === undefined ? [] : [[name, doubleQuoted ?? singleQuoted ?? bare ?? '']],
  );
  return { language: language.toLowerCase(), attributes };
}

export function valueOf({ attributes }: Info, name: string): string | undefined {
  return attributes.findLast(([other]) => other === name)?.[1];
}

export function hasFlag(info: Info, name: string): boolean {
  return (valueOf(info, name) ?? 'false') !== 'false';
}
