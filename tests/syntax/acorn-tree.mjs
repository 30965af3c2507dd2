// Parses with acorn, and puts its ESTree into the form that `dump_syntax` prints.
import fs from 'node:fs';
import { parse } from 'acorn';

const header = (name) => fs.readFileSync(new URL(`../../engine/syntax/${name}`, import.meta.url), 'utf8');
const declarations = (header('ast.h') + header('parse.h')).replaceAll(/\/\/.*/g, '');

/** The numbers of a C++ enum, by name. */
function numbersOf(name) {
  const [, body] = declarations.match(new RegExp(`enum class ${name} : uint8_t {([^}]*)}`));
  return Object.fromEntries(body.match(/\w+/g).map((member, index) => [member, index]));
}

const [Kind, PropertyKind, MemberKind, Iteration, ExportKind] = [
  'Kind',
  'PropertyKind',
  'MemberKind',
  'Iteration',
  'ExportKind',
].map(numbersOf);
const UNARY = '- + ! ~ typeof void delete'.split(' ');
const BINARY = '+ - * / % ** & | ^ << >> >>> == != === !== < <= > >= in instanceof && || ?? '.split(' ');
const ACCESSORS = { get: 'Getter', set: 'Setter' };

const make = (kind, { start, end }, ...parts) => [Kind[kind], start, end, ...parts];
const all = (nodes) => nodes.map(convert);
const statements = (nodes) => all(nodes).filter(Boolean);
const nameOf = (node) => node.name ?? node.value;
const labelOf = (node) => node.label?.name ?? '';

/** Parentheses count towards the range of what holds them, and leave no node. */
function convert(node) {
  return node ? CONVERTERS[node.type](node) : null;
}

function bitsOf(number) {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(number);
  return bytes.toString('hex');
}

function literal(node) {
  if (node.regex) return make('RegExp', node, node.regex.pattern, node.regex.flags);
  if (node.bigint) return make('BigInt', node, node.raw.slice(0, -1).replaceAll('_', ''));
  if (node.value === null) return make('Null', node);
  if (typeof node.value === 'number') return make('Number', node, bitsOf(node.value));
  return make(typeof node.value === 'string' ? 'String' : 'Boolean', node, node.value);
}

function key(node, isComputed) {
  return [!isComputed && node.type === 'Identifier' ? make('String', node, node.name) : convert(node), isComputed];
}

/** The leading items, and the target of a final `...`. */
function withRest(items, convertItem = convert) {
  const hasRest = items.at(-1)?.type === 'RestElement';
  return [(hasRest ? items.slice(0, -1) : items).map(convertItem), hasRest ? convert(items.at(-1).argument) : null];
}

function functionOf(node, range = node) {
  const body = node.expression ? [make('Return', node.body, convert(node.body))] : all(node.body.body);
  return make('Function', range, node.async, node.generator, convert(node.id), ...withRest(node.params), body);
}

function property(node) {
  if (node.type === 'SpreadElement') return [PropertyKind.Spread, [null, false], convert(node.argument)];
  const name = key(node.key, node.computed);
  if (node.method || node.kind !== 'init') {
    return [PropertyKind[ACCESSORS[node.kind] ?? 'Method'], name, functionOf(node.value, node)];
  }
  const kind = !node.computed && nameOf(node.key) === '__proto__' ? 'Prototype' : 'Value';
  return [PropertyKind[node.shorthand ? 'Shorthand' : kind], name, convert(node.value)];
}

// The start of the token after each `static`, for the ranges that ESTree does not give.
let afterStatic;

function member(node) {
  const isStatic = node.static ?? true;
  const range = { start: isStatic ? afterStatic.get(node.start) : node.start, end: node.end };
  if (node.type === 'StaticBlock') {
    return [MemberKind.StaticBlock, true, [null, false], make('Block', range, all(node.body))];
  }
  const name = key(node.key, node.computed);
  if (node.type === 'PropertyDefinition') return [MemberKind.Field, isStatic, name, convert(node.value)];
  return [MemberKind[ACCESSORS[node.kind] ?? 'Method'], isStatic, name, functionOf(node.value, range)];
}

function classOf(node) {
  const written = node.body.body.find(({ kind }) => kind === 'constructor');
  const constructor = written
    ? functionOf(written.value, written)
    : make('Function', node, false, false, null, [], null, []);
  const members = node.body.body.filter((other) => other !== written).map(member);
  return make('Class', node, convert(node.id), convert(node.superClass), constructor, members);
}

function branch(node) {
  return node?.type === 'FunctionDeclaration' ? make('Block', node, [convert(node)]) : convert(node);
}

function forInitializer(node) {
  return !node || node.type === 'VariableDeclaration'
    ? convert(node)
    : make('ExpressionStatement', node, convert(node));
}

const binary = (kind) => (node) => make(kind, node, BINARY.indexOf(node.operator), ...all([node.left, node.right]));
const forEach = (node, iteration) => make('ForEach', node, iteration, ...all([node.left, node.right, node.body]));
/** A converter for a node whose parts are the given properties, each a node, a list of nodes or a flag. */
const plain =
  (kind, ...names) =>
  (node) =>
    make(kind, node, ...names.map((name) => part(node[name])));

function part(value) {
  if (typeof value === 'boolean' || typeof value === 'string') return value;
  return Array.isArray(value) ? all(value) : convert(value);
}

const CONVERTERS = {
  ParenthesizedExpression: (node) => convert(node.expression),
  Identifier: plain('Identifier', 'name'),
  PrivateIdentifier: (node) => make('PrivateName', node, `#${node.name}`),
  ThisExpression: plain('This'),
  Super: plain('Super'),
  MetaProperty: (node) => make(node.meta.name === 'new' ? 'NewTarget' : 'ImportMeta', node),
  Literal: literal,
  TemplateLiteral(node) {
    const parts = node.quasis.map(({ value }) => [value.cooked ?? '', value.raw, value.cooked === null]);
    return make('Template', node, parts, all(node.expressions));
  },
  TaggedTemplateExpression: plain('TaggedTemplate', 'tag', 'quasi'),
  ArrayExpression: plain('Array', 'elements'),
  ObjectExpression: (node) => make('Object', node, node.properties.map(property)),
  FunctionExpression: functionOf,
  ArrowFunctionExpression: functionOf,
  ClassExpression: classOf,
  UnaryExpression: (node) => make('Unary', node, UNARY.indexOf(node.operator), convert(node.argument)),
  UpdateExpression: (node) => make('Update', node, node.operator === '++', node.prefix, convert(node.argument)),
  BinaryExpression: binary('Binary'),
  LogicalExpression: binary('Logical'),
  ConditionalExpression: plain('Conditional', 'test', 'consequent', 'alternate'),
  AssignmentExpression: (node) => binary('Assignment')({ ...node, operator: node.operator.slice(0, -1) }),
  SequenceExpression: plain('Sequence', 'expressions'),
  MemberExpression: (node) =>
    make('Member', node, convert(node.object), key(node.property, node.computed), node.optional),
  CallExpression: plain('Call', 'callee', 'arguments', 'optional'),
  NewExpression: plain('New', 'callee', 'arguments'),
  ChainExpression: plain('OptionalChain', 'expression'),
  SpreadElement: plain('Spread', 'argument'),
  YieldExpression: plain('Yield', 'argument', 'delegate'),
  AwaitExpression: plain('Await', 'argument'),
  ImportExpression: plain('ImportCall', 'source', 'options'),
  ArrayPattern: (node) => make('ArrayPattern', node, ...withRest(node.elements)),
  ObjectPattern: (node) =>
    make(
      'ObjectPattern',
      node,
      ...withRest(node.properties, (item) => [key(item.key, item.computed), convert(item.value)]),
    ),
  AssignmentPattern: plain('DefaultPattern', 'left', 'right'),

  EmptyStatement: plain('Empty'),
  DebuggerStatement: plain('Debugger'),
  ExpressionStatement: plain('ExpressionStatement', 'expression'),
  BlockStatement: plain('Block', 'body'),
  VariableDeclaration(node) {
    const declarators = node.declarations.map(({ id, init }) => all([id, init]));
    return make('VariableDeclaration', node, ['var', 'let', 'const'].indexOf(node.kind), declarators);
  },
  FunctionDeclaration: (node) => make('FunctionDeclaration', node, functionOf(node)),
  ClassDeclaration: (node) => make('ClassDeclaration', node, classOf(node)),
  IfStatement: (node) => make('If', node, convert(node.test), branch(node.consequent), branch(node.alternate)),
  ForStatement: (node) => make('For', node, forInitializer(node.init), ...all([node.test, node.update, node.body])),
  ForInStatement: (node) => forEach(node, Iteration.In),
  ForOfStatement: (node) => forEach(node, node.await ? Iteration.AwaitOf : Iteration.Of),
  WhileStatement: plain('While', 'test', 'body'),
  DoWhileStatement: plain('DoWhile', 'body', 'test'),
  SwitchStatement: plain('Switch', 'discriminant', 'cases'),
  SwitchCase: (node) => [convert(node.test), all(node.consequent)],
  BreakStatement: (node) => make('Break', node, labelOf(node)),
  ContinueStatement: (node) => make('Continue', node, labelOf(node)),
  ReturnStatement: plain('Return', 'argument'),
  ThrowStatement: plain('Throw', 'argument'),
  TryStatement: (node) =>
    make('Try', node, ...all([node.block, node.handler?.param, node.handler?.body, node.finalizer])),
  LabeledStatement: (node) => make('Labelled', node, labelOf(node), convert(node.body)),
  WithStatement: plain('With', 'object', 'body'),
  ImportDeclaration: () => null,
  ExportAllDeclaration: () => null,
  ExportNamedDeclaration: (node) => convert(node.declaration),
  ExportDefaultDeclaration: (node) =>
    isDeclaration(node.declaration) ? convert(node.declaration) : plain('ExportDefault', 'declaration')(node),
};

const isDeclaration = (node) => node.type.endsWith('Declaration');

function boundNames(node) {
  if (!node) return [];
  if (node.type === 'Identifier') return [node.name];
  const inner = node.declarations ?? node.elements ?? node.properties;
  return (inner ?? [node.id ?? node.left ?? node.argument ?? node.value]).flatMap(boundNames);
}

function importEntry(specifier, request) {
  const isNamespace = specifier.type === 'ImportNamespaceSpecifier';
  const name = specifier.imported ? nameOf(specifier.imported) : 'default';
  return [request, isNamespace ? '' : name, isNamespace, specifier.local.name];
}

function exportEntries(node, request) {
  const { declaration, exported } = node;
  if (node.type === 'ExportAllDeclaration') {
    return [exported ? [ExportKind.Namespace, nameOf(exported), '', request] : [ExportKind.Star, '', '', request]];
  }
  if (node.type === 'ExportDefaultDeclaration') {
    return [[ExportKind.Local, 'default', (isDeclaration(declaration) && declaration.id?.name) || '*default*', 0]];
  }
  if (declaration) return boundNames(declaration).map((name) => [ExportKind.Local, name, name, 0]);
  const kind = node.source ? ExportKind.Indirect : ExportKind.Local;
  return node.specifiers.map((specifier) => [kind, nameOf(specifier.exported), nameOf(specifier.local), request]);
}

function moduleTables(body) {
  const [requests, imports, exports] = [[], [], []];
  for (const node of body) {
    const type = node.attributes?.find((attribute) => nameOf(attribute.key) === 'type')?.value.value ?? '';
    const request = node.source ? requests.push([node.source.value, type]) - 1 : 0;
    if (node.type === 'ImportDeclaration') imports.push(...node.specifiers.map((item) => importEntry(item, request)));
    if (node.type.startsWith('Export')) exports.push(...exportEntries(node, request));
  }
  return [requests, imports, exports];
}

/** The tree, or undefined if acorn rejects the source. */
export function acornTree({ source, goal }) {
  afterStatic = new Map();
  let previous;
  const onToken = (token) => {
    if (previous?.value === 'static') afterStatic.set(previous.start, token.start);
    previous = token;
  };
  let program;
  try {
    program = parse(source, { ecmaVersion: 2025, sourceType: goal, preserveParens: true, onToken });
  } catch {
    return undefined;
  }
  return [statements(program.body), ...moduleTables(program.body)];
}
