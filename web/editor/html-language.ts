// HTML for the editor, with the CSS inside it. It is loaded apart, as few snippets have any.
import { autoCloseTags, htmlLanguage } from '@codemirror/lang-html';

export const htmlSupport = [htmlLanguage, autoCloseTags];
