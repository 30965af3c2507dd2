// <loopscope-editor>: CodeMirror in a shadow root, where its styles need no exception from a security policy.
import { closeBrackets, closeBracketsKeymap, insertBracket } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { ReactiveElement, type PropertyValues } from 'lit';
import type { Language, SnippetDocument } from '../player/workbench/documents.ts';
import { appearance } from './appearance.ts';
import { EditEvent, keepInView, LINE_HINT, LineEvent, offsetToShow, type Handover, type Marks } from './code-view.ts';
import { marksField, setMarks } from './marks.ts';

const languages: Partial<Record<Language, Extension>> = { javascript: typescriptLanguage };
const PLAIN: Extension = [];
const language = new Compartment();
/** On a change that the reader did not type. */
const fromOutside = Annotation.define<true>();
/** A margin that no other request to scroll has, by which those that follow the run are known. */
const FOLLOWING = 0;

/** A line far out of sight is not drawn, so its place is at first an estimate. */
function reveal(view: EditorView, offset: number, isFirstTry = true): void {
  if (offset > view.state.doc.length) return;
  const place = view.coordsAtPos(offset);
  const top = view.documentTop + view.lineBlockAt(offset).top;
  keepInView(view.scrollDOM, place ?? { top, bottom: top + view.defaultLineHeight });
  if (!place && isFirstTry) requestAnimationFrame(() => reveal(view, offset, false));
}

const followWithinEditor = EditorView.scrollHandler.of((view, { head }, { yMargin }) => {
  if (yMargin !== FOLLOWING) return false;
  // The handler itself may not read the layout.
  queueMicrotask(() => reveal(view, head));
  return true;
});

/** The least change that leads to `text`, so that the selection and the history survive it. */
function changeTo(state: EditorState, text: string): TransactionSpec {
  const old = state.doc.toString();
  const shortest = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shortest && old[from] === text[from]) from++;
  while (from + kept < shortest && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
  return { changes, annotations: fromOutside.of(true) };
}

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
  followWithinEditor,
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

export class Editor extends ReactiveElement {
  static override properties = { document: { attribute: false }, marks: { attribute: false } };

  declare document: SnippetDocument;
  declare marks: Marks;

  /** Read once, as the editor first appears. */
  handover: Handover | undefined;
  /** The documents as they were opened. Undo leads back to them, even past what was edited before the editor came. */
  originals: SnippetDocument[] = [];

  #view: EditorView | undefined;
  /** Each document keeps its own selection and history while another is shown. */
  readonly #states = new Map<string, EditorState>();

  #newState({ name, text, label, placeholder: hint }: SnippetDocument): EditorState {
    const reportEdit = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isTyped = docChanged && !transactions.some((transaction) => transaction.annotation(fromOutside));
      if (isTyped) this.dispatchEvent(new EditEvent(state.doc.toString()));
    });
    const numbers = lineNumbers({
      domEventHandlers: {
        click: ({ state }, { from }, event) =>
          this.dispatchEvent(new LineEvent(state.doc.lineAt(from).number, (event as MouseEvent).shiftKey)),
      },
    });
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    const own = [numbers, language.of(PLAIN), placeholder(hint), attributes, reportEdit];
    const doc = this.originals.find((original) => original.name === name)?.text ?? text;
    const state = EditorState.create({ doc, extensions: [editing, appearance, marksField, own] });
    return doc === text ? state : state.update(changeTo(state, text)).state;
  }

  #createView(): EditorView {
    const root = this.renderRoot as ShadowRoot;
    const { handover, document } = this;
    const view = new EditorView({ state: this.#newState(document), parent: root, root });
    root.querySelector('.cm-gutters')?.setAttribute('title', LINE_HINT);
    if (handover?.name !== document.name) return view;
    const within = (offset: number) => Math.min(offset, view.state.doc.length);
    view.dispatch({ selection: { anchor: within(handover.anchor), head: within(handover.head) } });
    if (handover.hasFocus) view.focus();
    view.scrollDOM.scrollTop = handover.scrollTop;
    return view;
  }

  /** Until it has come, or if it never does, HTML is plain text. */
  async #loadHtml(): Promise<void> {
    languages.html = (await import('./html-language.ts').catch(() => undefined))?.htmlSupport ?? PLAIN;
    this.requestUpdate();
  }

  #show(view: EditorView, previous: SnippetDocument): void {
    const { name, text } = this.document;
    if (previous.name !== name) {
      this.#states.set(previous.name, view.state);
      view.setState(this.#states.get(name) ?? this.#newState(this.document));
    } else if (previous.text === text) {
      return;
    }
    if (view.state.doc.toString() !== text) view.dispatch(changeTo(view.state, text));
  }

  protected override updated(changed: PropertyValues<this>): void {
    const view = (this.#view ??= this.#createView());
    const previous = changed.get('document');
    if (previous) this.#show(view, previous);
    const effects: StateEffect<unknown>[] = [setMarks.of(this.marks)];
    if (this.document.language === 'html' && !languages.html) void this.#loadHtml();
    const wanted = languages[this.document.language] ?? PLAIN;
    if (language.get(view.state) !== wanted) effects.push(language.reconfigure(wanted));
    // The listing has shown the first marks already, and the reader may have scrolled on since.
    const before = changed.get('marks') ?? (this.handover?.name === this.document.name ? this.marks : undefined);
    const offset = changed.has('marks') ? offsetToShow(this.marks, before, view.hasFocus) : undefined;
    if (offset !== undefined && offset <= view.state.doc.length) {
      effects.push(EditorView.scrollIntoView(offset, { yMargin: FOLLOWING }));
    }
    view.dispatch({ effects });
  }
}

customElements.define('loopscope-editor', Editor);
