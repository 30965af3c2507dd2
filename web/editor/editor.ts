// <loopscope-editor>: CodeMirror in a shadow root, where its styles need no exception from a security policy.
import { closeBrackets, closeBracketsKeymap, insertBracket } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { html } from '@codemirror/lang-html';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { Compartment, EditorState, type Extension, type StateEffect } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { ReactiveElement, type PropertyValues } from 'lit';
import type { Language, SnippetDocument } from '../player/workbench/documents.ts';
import { appearance } from './appearance.ts';
import { marksField, setMarks, type Marks } from './marks.ts';

const LANGUAGES: Record<Language, Extension> = { javascript: javascript({ typescript: true }), html: html(), text: [] };
const language = new Compartment();

/** Left to replace text itself, Chromium copies its colours into style attributes, which a strict policy refuses. */
function typeOverSelection(event: InputEvent, view: EditorView): boolean {
  // The editor may not have heard of a new selection yet. Only Chromium's shadow roots have this method.
  const selection = (view.root as Partial<Document>).getSelection?.();
  if (event.inputType !== 'insertText' || event.data === null || selection?.type !== 'Range') return false;
  const range = selection.getRangeAt(0);
  const anchor = view.posAtDOM(range.startContainer, range.startOffset);
  const head = view.posAtDOM(range.endContainer, range.endOffset);
  view.dispatch({ selection: { anchor, head } });
  const { state } = view;
  const typing = { userEvent: 'input.type', scrollIntoView: true };
  view.dispatch(insertBracket(state, event.data) ?? state.update(state.replaceSelection(event.data), typing));
  return true;
}

const editing = [
  lineNumbers(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  highlightSpecialChars(),
  EditorView.lineWrapping,
  EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  // Tab is left to move the focus, and Ctrl+Enter to play.
  keymap.of([...closeBracketsKeymap, ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
];

export class EditEvent extends Event {
  readonly text: string;

  constructor(text: string) {
    super('edit');
    this.text = text;
  }
}

export class Editor extends ReactiveElement {
  static override properties = { document: { attribute: false }, marks: { attribute: false } };

  declare document: SnippetDocument;
  declare marks: Marks;

  #view: EditorView | undefined;
  /** Each document keeps its own selection and history while another is shown. */
  readonly #states = new Map<string, EditorState>();
  #followed: Marks['running'];

  #newState({ text, label, placeholder: hint }: SnippetDocument): EditorState {
    const reportEdit = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) this.dispatchEvent(new EditEvent(state.doc.toString()));
    });
    const name = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    const extensions = [editing, appearance, marksField, language.of([]), placeholder(hint), name, reportEdit];
    return EditorState.create({ doc: text, extensions });
  }

  #show(view: EditorView, previous: SnippetDocument | undefined): void {
    if (previous) this.#states.set(previous.name, view.state);
    const kept = this.#states.get(this.document.name);
    const state = kept?.doc.toString() === this.document.text ? kept : this.#newState(this.document);
    if (state !== view.state) view.setState(state);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const root = this.renderRoot as ShadowRoot;
    const view = (this.#view ??= new EditorView({ parent: root, root }));
    if (changed.has('document')) this.#show(view, changed.get('document'));
    const effects: StateEffect<unknown>[] = [setMarks.of(this.marks)];
    const wanted = LANGUAGES[this.document.language];
    if (language.get(view.state) !== wanted) effects.push(language.reconfigure(wanted));
    const { running, follows } = this.marks;
    if (follows && running && running !== this.#followed && running.start <= view.state.doc.length) {
      effects.push(EditorView.scrollIntoView(running.start, { yMargin: 36 }));
    }
    this.#followed = running;
    view.dispatch({ effects });
  }
}

customElements.define('loopscope-editor', Editor);
