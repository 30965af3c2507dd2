// Marks in the editor's text: the expression that is running, the code pointed at, and the line that a diagnosis blames.
import { StateEffect, StateField, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Marks } from './code-view.ts';

const expression = Decoration.mark({ tagName: 'mark' });
const pointedCode = Decoration.mark({ class: 'pointed' });
const runningLine = Decoration.line({ class: 'running-line' });
const faultyLine = Decoration.line({ class: 'faulty-line' });

function decorate(marks: Marks, text: Text): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  const { running, pointed, faultyLine: line = 0 } = marks;
  if (running && running.end <= text.length) {
    ranges.push(runningLine.range(text.lineAt(running.start).from));
    if (running.start < running.end) ranges.push(expression.range(running.start, running.end));
  }
  if (pointed && pointed.start < pointed.end && pointed.end <= text.length) {
    ranges.push(pointedCode.range(pointed.start, pointed.end));
  }
  if (line >= 1 && line <= text.lines) ranges.push(faultyLine.range(text.line(line).from));
  return Decoration.set(ranges, true);
}

export const setMarks = StateEffect.define<Marks>();

export const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const effect = transaction.effects.find((candidate) => candidate.is(setMarks));
    if (effect) return decorate(effect.value, transaction.newDoc);
    return transaction.docChanged ? Decoration.none : decorations;
  },
  // Outermost, so that an expression is one unbroken mark around its coloured tokens.
  provide: (field) => EditorView.outerDecorations.from(field),
});
