// Seeded random programs that sit on the edge of the grammar: valid ones, and ones that a few tokens have broken.

/** Numbers in [0, 1), from a linear congruential generator. */
export function randomNumbers(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

// Alternatives are parted by `¦`, tokens by spaces. A capital letter is a rule.
const RULES = {
  N: 'a ¦ a ¦ a ¦ b ¦ b ¦ c ¦ let ¦ async ¦ await ¦ yield ¦ of ¦ get ¦ static ¦ arguments ¦ eval ¦ from ¦ as',
  L: "N ¦ N ¦ N ¦ N ¦ 1 ¦ .5 ¦ 010 ¦ 1n ¦ 'x' ¦ '\\01' ¦ /a/g ¦ `t` ¦ this ¦ null ¦ new . target ¦ [ ] ¦ { }",
  O: '+ ¦ - ¦ * ¦ / ¦ ** ¦ < ¦ >> ¦ != ¦ in ¦ instanceof ¦ && ¦ || ¦ ?? ¦ & ¦ ,',
  K: "N ¦ N ¦ 'x' ¦ 1 ¦ [ E ] ¦ #p ¦ if ¦ in ¦ set ¦ constructor ¦ prototype ¦ __proto__",
  P: 'N ¦ N ¦ N ¦ [ P ] ¦ [ , D , ... P ] ¦ { N } ¦ { N = E , K : D } ¦ { ... N }',
  D: 'P ¦ P ¦ P = E',
  A: '( ) ¦ ( N ) ¦ ( D ) ¦ ( D , D ) ¦ ( ... P ) ¦ ( N , )',
  B: "{ } ¦ { S } ¦ { S } ¦ { S S } ¦ { 'use_strict' ; S }",
  F: 'function ¦ function ¦ function * ¦ async function ¦ async function *',
  M: 'K A B ¦ * K A B ¦ async K A B ¦ async * K A B ¦ get K ( ) B ¦ set K ( D ) B',
  C: 'M ¦ M ¦ static M ¦ K T ¦ K = E T ¦ static K = E T ¦ static B ¦ C C',
  T: '; ¦ ; ¦ ⏎',
  V: 'var ¦ let ¦ const',
  E: `L ¦ L ¦ L ¦ L ¦ E O E ¦ E O E ¦ ( E ) ¦ - E ¦ ! E ¦ delete E ¦ ++ N ¦ N -- ¦ await E ¦ yield E ¦ yield * E ¦ E ? E : E
    ¦ P = E ¦ E += E ¦ E ||= E ¦ E . N ¦ E ?. N ¦ E . #p ¦ #p in E ¦ E [ E ] ¦ E ( ) ¦ E ( E , ... E ) ¦ E ?. ( ) ¦ new E
    ¦ new E ( ) ¦ E \`t\` ¦ \`\${ E }\` ¦ [ E , ] ¦ { K : E , N } ¦ { M } ¦ F A B ¦ F N A B ¦ N => E ¦ A => E ¦ A => B
    ¦ async N => E ¦ async A => B ¦ class { C } ¦ super . N ¦ super ( ) ¦ import ( E )`,
  S: `E T ¦ E T ¦ E T ¦ V N T ¦ V P = E T ¦ V N , N = E T ¦ B ¦ ; ¦ F N A B ¦ F N A B ¦ class N { C } ¦ class N extends E { C }
    ¦ if ( E ) S ¦ if ( E ) S else S ¦ while ( E ) S ¦ do S while ( E ) ¦ for ( ; ; ) S ¦ for ( E ; E ; E ) S
    ¦ for ( V P = E ; ; ) S ¦ for ( V P in E ) S ¦ for ( V N = E in E ) S ¦ for ( V P of E ) S ¦ for ( P of E ) S
    ¦ for ( E in E ) S ¦ for await ( P of E ) S ¦ switch ( E ) { case E : S default : S } ¦ try B catch ( P ) B
    ¦ try B finally B ¦ N : S ¦ break T ¦ break N T ¦ continue N T ¦ return T ¦ return E T ¦ throw E T ¦ with ( E ) S`,
  I: `S ¦ import N from 'm' T ¦ import N , * as N from 'm' T ¦ import { N , K as N } from 'm' with { type : 'json' } T
    ¦ export V P = E T ¦ export F N A B ¦ export default E T ¦ export { N as K } T ¦ export { K } from 'm' T
    ¦ export * from 'm' T ¦ export * as K from 'm' T ¦ import . meta T`,
};
const alternatives = Object.fromEntries(
  Object.entries(RULES).map(([name, rule]) => [name, rule.split('¦').map((tokens) => tokens.trim().split(/\s+/))]),
);
const TOKENS = [...new Set(Object.values(alternatives).flat(2))].filter((token) => !Object.hasOwn(RULES, token));
const GAPS = ['', '\n', '\n', '\r', '\u2028', '\u00a0', '/**/', '/*\n*/', '//\n', '\n-->\n', '<!--\n'];
const DEEPEST = 5;

export function randomProgram(random, goal) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  // The first alternative of each rule leads straight to tokens.
  const expand = (name, depth) =>
    Object.hasOwn(RULES, name)
      ? (depth > DEEPEST * random() + 1 && !'NLOTV'.includes(name)
          ? alternatives[name][0]
          : pick(alternatives[name])
        ).flatMap((part) => expand(part, depth + 1))
      : [name];

  const start = goal === 'module' ? 'I' : 'S';
  const tokens = [start, ...(random() < 0.5 ? [start] : [])].flatMap((name) => expand(name, 0));
  while (random() < 0.3) {
    tokens.splice(Math.floor(random() * tokens.length), pick([0, 1]), ...pick([[], [pick(TOKENS)]]));
  }
  const text = tokens.map((token) => token + (random() < 0.08 ? pick(GAPS) : ' ')).join('');
  return { source: text.replaceAll('⏎', '\n').replaceAll('use_strict', 'use strict'), goal };
}
