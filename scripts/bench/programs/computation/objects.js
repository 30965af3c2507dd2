// Classes and polymorphism: an expression tree, and a search tree that is built and walked.
class Expression {
  get size() {
    return 1;
  }
}
class Literal extends Expression {
  constructor(value) {
    super();
    this.value = value;
  }
  evaluate() {
    return this.value;
  }
}
class Variable extends Expression {
  #name;
  constructor(name) {
    super();
    this.#name = name;
  }
  evaluate(scope) {
    return scope[this.#name];
  }
}
class Operation extends Expression {
  constructor(left, right) {
    super();
    this.left = left;
    this.right = right;
  }
  get size() {
    return 1 + this.left.size + this.right.size;
  }
}
class Sum extends Operation {
  evaluate(scope) {
    return (this.left.evaluate(scope) + this.right.evaluate(scope)) % 1009;
  }
}
class Product extends Operation {
  evaluate(scope) {
    return (this.left.evaluate(scope) * this.right.evaluate(scope)) % 1009;
  }
}
function build(depth, seed) {
  if (depth === 0) return seed % 3 ? new Literal(seed % 17) : new Variable(seed % 2 ? 'x' : 'y');
  const Kind = seed % 5 < 3 ? Sum : Product;
  return new Kind(build(depth - 1, (seed * 7 + 1) % 101), build(depth - 1, (seed * 5 + 3) % 101));
}

function insert(node, key) {
  if (node === null) return { key, left: null, right: null };
  if (key < node.key) node.left = insert(node.left, key);
  else node.right = insert(node.right, key);
  return node;
}
const height = (node) => (node ? 1 + Math.max(height(node.left), height(node.right)) : 0);

let total = 0;
for (let round = 0; round < 20; round++) {
  const tree = build(11, round);
  for (let x = 0; x < 10; x++) total += tree.evaluate({ x, y: round });
  total += tree.size;
}
let root = null;
for (let i = 0; i < 40000; i++) root = insert(root, (i * 7919) % 40009);
console.log(total, height(root));
