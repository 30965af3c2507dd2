// `loopscope/practice`: judges the answers to quizzes and exercises.
export { judgeSolution, rulesOf, type PracticeEngine } from './practice/exercise.ts';
export { printedLines, quote, type Line, type Verdict } from './practice/lines.ts';
export { choicesFor, judgePrediction, readPrediction, type PredictionVerdict } from './practice/prediction.ts';
