// <loopscope-composer>: a teacher's questions, and the link, element and iframe that carry them. The address bar holds
// the work, so a reload or a bookmark brings it back.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { writeLink, type Practice, type Question } from 'loopscope/link';
import { sentence } from '../../player/wording.ts';
import { tagsFor } from '../../share/forms.ts';
import '../copy-field.ts';
import { moved } from '../line-list.ts';
import { MOST_QUESTIONS } from '../practice.ts';
import { practiceStyles } from '../styles.ts';
import { readPractice } from './linked-practice.ts';
import './question-editor.ts';
import type { QuestionEvent } from './question-editor.ts';

interface Entry {
  question: Question;
}

const EMBED_HEIGHT = 700;
/** Safari refuses to rewrite the address more than about three times a second. */
const WRITING_PAUSE = 400;

export class Composer extends LitElement {
  static override properties = { entries: { state: true }, fragment: { state: true }, problem: { state: true } };
  static override styles = practiceStyles;

  declare private entries: Entry[];
  /** Of the questions as they are now. */
  declare private fragment: string | undefined;
  declare private problem: string | undefined;

  #title = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    this.entries = [];
    void this.#add(location.hash);
    addEventListener('hashchange', () => location.reload());
  }

  /** Says whether the text was a link. */
  async #add(link: string): Promise<boolean> {
    const { practice, problem } = await readPractice(link);
    if (practice) {
      this.#title ||= practice.title ?? '';
      this.#change([
        ...this.entries,
        ...practice.questions.map((one) => ({ question: { ...one, answer: undefined } })),
      ]);
    }
    this.problem = problem;
    return (practice ?? problem) !== undefined;
  }

  #change(entries: Entry[]): void {
    this.entries = [...entries];
    this.fragment = this.problem = undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#write(), WRITING_PAUSE);
  }

  async #write(): Promise<void> {
    const { entries } = this;
    // With a title, even one question can be handed in.
    const practice: Practice = { title: this.#title.trim(), questions: entries.map(({ question }) => question) };
    try {
      const fragment = entries.length > 0 ? await writeLink({ practice }) : '';
      if (entries !== this.entries) return;
      history.replaceState(null, '', location.pathname + location.search + fragment);
      if (entries.length > MOST_QUESTIONS) this.problem = `A link takes at most ${MOST_QUESTIONS} questions.`;
      else this.fragment = fragment;
    } catch (error) {
      this.problem = `No link could be made. ${(error as Error).message}`;
    }
  }

  #entryView(entry: Entry, index: number): TemplateResult {
    const { entries } = this;
    const name = `question ${index + 1}`;
    const remove = () => {
      if (entry.question.snippet.source.trim() === '' || confirm(`Remove ${name}?`))
        this.#change(entries.toSpliced(index, 1));
    };
    const moveUp = () => index > 0 && this.#change(moved(entries, index, index - 1));
    const revise = ({ question }: QuestionEvent) => {
      entry.question = question;
      this.#change(this.entries);
    };
    return html`<div class="stack card" role="group" aria-label="Question ${index + 1}">
      <h2>Question ${index + 1}: ${entry.question.kind}</h2>
      <loopscope-question-editor .question=${entry.question} @question-change=${revise}></loopscope-question-editor>
      <div class="row">
        <button aria-label="Move up: ${name}" aria-disabled=${index === 0} @click=${moveUp}>Move up</button>
        <button aria-label="Remove ${name}" @click=${remove}>Remove</button>
      </div>
    </div>`;
  }

  #addingView(): TemplateResult {
    const addNew = (kind: Question['kind']) =>
      this.#change([...this.entries, { question: { kind, snippet: { source: '' } } }]);
    const addLinked = async (event: SubmitEvent) => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      if (await this.#add(new FormData(form).get('link') as string)) form.reset();
      else this.problem = 'That is not a Loopscope link.';
    };
    return html`<div class="row">
        <button class="primary" @click=${() => addNew('quiz')}>Add a quiz</button>
        <button class="primary" @click=${() => addNew('exercise')}>Add an exercise</button>
      </div>
      <form class="row" @submit=${addLinked}>
        <input name="link" required autocomplete="off" aria-label="A Loopscope link" placeholder="A Loopscope link" />
        <button>Add from the link</button>
      </form>`;
  }

  #formsView(): TemplateResult {
    const { fragment } = this;
    const address = (page: string) => new URL(page, location.href).href;
    const link = `${address('practice.html')}${fragment}`;
    const forms = {
      'Link for your students': link,
      'Element, for your own page': `${tagsFor(address('../'))}\n<loop-scope height="${EMBED_HEIGHT}" link="${fragment}"></loop-scope>`,
      'Iframe, for a site that allows no script': `<iframe src="${address('../embed.html')}${fragment}" title="Loopscope questions" width="100%" height="${EMBED_HEIGHT}" frameborder="0"></iframe>`,
    };
    return html`<section class="stack card" aria-labelledby="share" aria-busy=${!fragment}>
      <h2 id="share">Give it out</h2>
      <p>
        <a href=${fragment ? link : nothing} target="_blank">Try it as a student</a> first. To come back and edit it,
        bookmark this page, or add its link here.
      </p>
      ${Object.entries(forms).map(
        ([label, text]) =>
          html`<loopscope-copy-field label=${label} .text=${fragment ? text : ''}></loopscope-copy-field>`,
      )}
    </section>`;
  }

  protected override render(): TemplateResult {
    const retitle = (event: Event) => {
      this.#title = (event.target as HTMLInputElement).value;
      this.#change(this.entries);
    };
    return html`<div class="stack">
      <label class="field">Title of the set <input .value=${this.#title} @input=${retitle} /></label>
      ${repeat(
        this.entries,
        (entry) => entry,
        (entry, index) => this.#entryView(entry, index),
      )}
      ${this.#addingView()}
      ${this.problem ? html`<p class="notice" role="alert"><span>${sentence(this.problem)}</span></p>` : nothing}
      ${this.entries.length > 0 ? this.#formsView() : nothing}
    </div>`;
  }
}

customElements.define('loopscope-composer', Composer);
