// A small language: a tokenizer with a sticky pattern, a precedence parser, and an evaluator over plain nodes.
const TOKEN = /\s*(?:(?<number>\d+(?:\.\d+)?)|(?<name>[a-z_]\w*)|(?<mark>[<>=]=|[-+*/%<>()?:,;=]))/iy;
const PRECEDENCE = { '==': 1, '<': 2, '>': 2, '<=': 2, '>=': 2, '+': 3, '-': 3, '*': 4, '/': 4, '%': 4 };
const OPERATIONS = {
  '==': (a, b) => a === b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '%': (a, b) => a % b,
};

class ParseError extends Error {
  constructor({ text, offset }) {
    super(`Unexpected "${text}" at ${offset}`);
    this.name = 'ParseError';
  }
}

function* tokenize(source) {
  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(source));) {
    const [kind, text] = Object.entries(match.groups).find(([, value]) => value !== undefined);
    yield { kind, text, offset: match.index };
  }
  yield { kind: 'end', text: '', offset: source.length };
}

class Parser {
  #tokens;
  #position = 0;
  constructor(source) {
    this.#tokens = [...tokenize(source)];
  }
  get #next() {
    return this.#tokens[this.#position];
  }
  #accept(text) {
    return this.#next.text === text && ++this.#position > 0;
  }
  #expect(text) {
    if (!this.#accept(text)) throw new ParseError(this.#next);
  }
  #primary() {
    const token = this.#tokens[this.#position++];
    if (token.kind === 'number') return { type: 'Number', value: Number(token.text) };
    if (token.text === '(') return [this.#expression(), this.#expect(')')][0];
    if (token.kind !== 'name') throw new ParseError(token);
    if (!this.#accept('(')) return { type: 'Name', name: token.text };
    const args = [];
    do args.push(this.#expression());
    while (this.#accept(','));
    this.#expect(')');
    return { type: 'Call', callee: token.text, args };
  }
  #binary(least) {
    let left = this.#primary();
    while (PRECEDENCE[this.#next.text] >= least) {
      const { text: operator } = this.#tokens[this.#position++];
      left = { type: 'Binary', operator, left, right: this.#binary(PRECEDENCE[operator] + 1) };
    }
    return left;
  }
  #expression() {
    const test = this.#binary(1);
    if (this.#accept('=')) return { type: 'Define', head: test, body: this.#expression() };
    if (!this.#accept('?')) return test;
    const consequent = this.#expression();
    this.#expect(':');
    return { type: 'Choice', test, consequent, alternate: this.#expression() };
  }
  program() {
    const statements = [this.#expression()];
    while (this.#accept(';')) statements.push(this.#expression());
    this.#expect('');
    return statements;
  }
}

function evaluate(node, scope) {
  switch (node.type) {
    case 'Number':
      return node.value;
    case 'Name':
      return scope[node.name];
    case 'Binary':
      return OPERATIONS[node.operator](evaluate(node.left, scope), evaluate(node.right, scope));
    case 'Choice':
      return evaluate(evaluate(node.test, scope) ? node.consequent : node.alternate, scope);
    case 'Call':
      return scope[node.callee](...node.args.map((arg) => evaluate(arg, scope)));
    case 'Define':
      scope[node.head.callee] = (...values) => {
        const inner = Object.create(scope);
        node.head.args.forEach(({ name }, index) => (inner[name] = values[index]));
        return evaluate(node.body, inner);
      };
      return 0;
  }
}

let total = 0;
let complaints = '';
for (let i = 0; i < 150; i++) {
  const source = `fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2);
    gcd(a, b) = b == 0 ? a : gcd(b, a % b);
    (fib(${i % 10}) + ${i}.5 * 2) * gcd(${i * 84}, 1260) ${i % 7 ? '- 1' : '* )'}`;
  try {
    const scope = {};
    for (const statement of new Parser(source).program()) total += evaluate(statement, scope);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    complaints += `${error}\n`;
  }
}
console.log(total, complaints.length);
