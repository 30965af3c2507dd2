// Colours code when the site is built, so that a page needs no script for it.
import { htmlLanguage } from '@codemirror/lang-html';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';

const PARSERS = new Map([
  ['js', javascriptLanguage.parser],
  ['html', htmlLanguage.parser],
]);

const CLASSES = tagHighlighter([
  { tag: [tags.keyword, tags.tagName], class: 'keyword' },
  { tag: [tags.string, tags.regexp, tags.attributeValue], class: 'string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'literal' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'call' },
  { tag: tags.comment, class: 'comment' },
]);

/**
 * @param {string} code
 * @param {string} language
 * @param {(text: string) => string} escape
 */
export function highlight(code, language, escape) {
  const parser = PARSERS.get(language);
  if (!parser) return escape(code);
  let html = '';
  highlightCode(
    code,
    parser.parse(code),
    CLASSES,
    (text, name) => (html += name ? `<span class="${name}">${escape(text)}</span>` : escape(text)),
    () => (html += '\n'),
  );
  return html;
}
