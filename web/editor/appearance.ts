// The editor's colours and spacing, from the tokens that it inherits. They match the listing's, which it replaces.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tint = (color: string, percent: number) => `color-mix(in srgb, var(${color}) ${percent}%, transparent)`;

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'var(--mono)',
    fontVariantLigatures: 'none',
    lineHeight: '1.6',
    scrollbarWidth: 'thin',
  },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 8px' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '3em', padding: '0 8px 0 4px', cursor: 'pointer' },
  '.cm-lineNumbers .cm-gutterElement:hover': { color: 'var(--accent)', textDecoration: 'underline' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '&.cm-focused .cm-matchingBracket': { background: tint('--accent', 18) },
  mark: { padding: '2px 0', borderRadius: '3px', background: 'var(--mark)', color: 'inherit' },
  '.pointed': {
    padding: '2px 0',
    borderRadius: '3px',
    background: 'var(--pointed)',
    boxShadow: '0 1.5px var(--accent)',
  },
  '.faulty-line': { background: tint('--danger', 9), boxShadow: 'inset 3px 0 var(--danger)' },
  '.running-line': { boxShadow: 'inset 3px 0 var(--accent)' },
});

const colors = HighlightStyle.define([
  { tag: [tags.keyword, tags.tagName], color: 'var(--microtask)' },
  { tag: [tags.string, tags.regexp, tags.attributeValue], color: 'var(--waiting)' },
  { tag: [tags.number, tags.bool, tags.null, tags.attributeName], color: 'var(--task)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--frame)' },
  { tag: [tags.className, tags.typeName], color: 'var(--tick)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

export const appearance = [theme, syntaxHighlighting(colors)];
