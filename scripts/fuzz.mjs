// `npm run fuzz [TARGET...]`: runs libFuzzer on each target for FUZZ_MINUTES, or ten. Its corpus and what it finds stay in
// build/fuzz/.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readPrograms } from './record/program-file.mjs';
import { buildFuzzer, FUZZ_BUILD } from './steps/build.mjs';
import { attempt, chosenParts, run, ScriptError } from './steps/command.mjs';
import { install } from './steps/install.mjs';

const programs = () => readPrograms().map(({ program }) => program.source.replace(/^\/\/ (?!host).*\n/gm, ''));

/** The inputs that each target starts from. */
const SEEDS = {
  'front-end': () => programs().flatMap((source) => source.split(/\n(?=\w)/).slice(0, 4)),
  engine: programs,
  regexp: () => [
    '(?<a>a+?|[^\\d-x]{2,3})(?<=\\1)(?!\\k<a>)\\b$\ngimsd\naab1',
    '[[a-z]--[\\q{ab|c}&&\\w]]\\u{1F600}(?i:\\cA.)\nv\nab😀',
    '^(\\s*\\x41|\\0)*(?<!é)\\W\nuy\n A',
  ],
  json: () => ['{"a":[1,-2.5e+3,true,false,null],"__proto__":{"0":"\\u00e9\\ud83d\\n😀"}}'],
  html: () => [
    '<p class="a" b=c d>x &amp; &#x41;&nbsp<b><i>y</b></i><!-- c --><br/><table><tr><td>1<td>2</table>',
    '<!doctype html><select><option selected>a<optgroup></select><textarea><</textarea><svg><g/></svg><template><li>',
    '<script>"</p>"</script><style>a{}</style><a href=x><a style="color: red" onclick="1"><form><input><button><h1>',
  ],
  selector: () => [
    'ul#a.b > li:nth-child(2n + 1):not(.c, [lang|="en" i]) ~ *:is(a, p):has(> a) + \\61',
    ':root :first-child:last-of-type:empty, input:checked:disabled, [href^=x][id$="a"], :where(:scope)::before',
  ],
};

/**
 * Words for libFuzzer to try, from the seeds themselves.
 * @param {string[]} seeds
 */
function dictionaryOf(seeds) {
  const words = new Set(seeds.flatMap((seed) => seed.match(/\.?[A-Za-z]{3,30}\(?/g) ?? []));
  return Array.from(words, (word) => `"${word}"\n`).join('');
}

/**
 * @param {string} target
 * @param {string[]} seeds
 */
function fuzz(target, seeds) {
  const folder = path.join(FUZZ_BUILD, 'targets', target);
  for (const name of ['corpus', 'findings']) mkdirSync(path.join(folder, name), { recursive: true });
  seeds.forEach((seed, index) => writeFileSync(path.join(folder, 'corpus', `seed-${index}`), seed));
  writeFileSync(path.join(folder, 'words'), dictionaryOf(seeds));
  const flags = [
    `-max_total_time=${Number(process.env.FUZZ_MINUTES ?? 10) * 60}`,
    ...'-max_len=2048 -timeout=20 -rss_limit_mb=2048 -dict=words -artifact_prefix=findings/'.split(' '),
    '-print_funcs=0',
    '-report_slow_units=20',
  ];
  const env = { LOOPSCOPE_FUZZ_TARGET: target };
  attempt(() => run(path.join(FUZZ_BUILD, 'tests/fuzz/engine_fuzzer'), [...flags, 'corpus'], { cwd: folder, env }));
  const count = readdirSync(path.join(folder, 'findings')).length;
  if (count > 0) throw new ScriptError(`${target}: ${count} findings are in ${path.join(folder, 'findings')}.`);
}

attempt(() => {
  const targets = chosenParts(SEEDS);
  install();
  buildFuzzer();
  for (const [target, seeds] of targets) attempt(() => fuzz(target, seeds()));
});
