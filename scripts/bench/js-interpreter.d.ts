// The part of JS-Interpreter that the benchmark uses.
declare module 'js-interpreter' {
  export default class Interpreter {
    constructor(source: string, setUp: (self: Interpreter, global: object) => void);
    setProperty(object: object, name: string, value: unknown): void;
    nativeToPseudo(value: unknown): unknown;
    step(): boolean;
  }
}
