// The tarball of `npm pack`, installed outside the checkout and used as its users would.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer as createHttpServer, get } from 'node:http';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, test } from 'node:test';
import sirv from 'sirv';
import { build, createServer } from 'vite';
import { launchChromium } from '../../scripts/steps/chromium.mjs';
import { root } from '../../scripts/steps/command.mjs';
import { fencesOfPage, filesOfPage } from '../package/manual.mjs';
import { fence, manifest, usersNode, workspace } from '../package/workspace.mjs';
import { driverOf } from './embedding.mjs';
import { eventually, Playground } from './playground.mjs';

const { borrow, cwd, read, shell, write } = workspace();
const manual = filesOfPage('markdown.md');
const PUZZLE = "setTimeout(() => console.log('b')); console.log('a');";
const servers = [];
let browser;

before(async () => {
  write({ 'package.json': '{ "private": true, "type": "module" }', 'puzzle.js': PUZZLE });
  const tarball = shell(`npm pack --silent "${root}"`).trim();
  // With no script and no registry, nothing can be compiled or fetched.
  shell(`npm install --ignore-scripts --offline --no-audit ./${tarball}`);
  assert.deepEqual(readdirSync(path.join(cwd, 'node_modules')).sort(), ['.bin', '.package-lock.json', 'loopscope']);
  borrow('vitepress', 'vue', 'p-queue', '.bin/rolldown', '.bin/vitepress');
  browser = await launchChromium();
});
after(async () => {
  await browser?.close();
  for (const server of servers) server.kill();
});

/** The test fails on an error or a warning in the page, and on a request that finds nothing. */
async function visit(t, url, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => {
    const isFault = ['error', 'warning'].includes(message.type()) && !message.location().url.endsWith('favicon.ico');
    if (isFault && !/was preloaded/.test(message.text())) faults.push(`${message.text()} ${message.location().url}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

const urlOf = (server) => `http://localhost:${server.address().port}`;

async function serveFolder(t, folder) {
  const server = createHttpServer(sirv(path.join(cwd, folder)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return urlOf(server);
}

/** Starts an installed command, and gives the address that it prints. */
async function startServer(command, ...args) {
  const server = spawn(usersNode, [`node_modules/.bin/${command}`, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: '1' },
  });
  servers.push(server);
  for await (const line of createInterface(server.stdout)) {
    const port = /http:\/\/[\w.]+:(\d+)\//.exec(line)?.[1];
    if (port) return `http://localhost:${port}/`;
  }
  assert.fail(`${command} printed no address.`);
}

test('the command and every export work, and the types compile', () => {
  const names = Object.keys(manifest.exports).filter((name) => !/\.(css|json)$/.test(name));
  write({
    'index.md': manual['index.md'],
    'all.mjs': names.map((name) => `import 'loopscope${name.slice(1)}';`).join('\n'),
    'types.ts': `${names.map((name, index) => `export * as part${index} from 'loopscope${name.slice(1)}';`).join('\n')}
      import { load } from 'loopscope';
      // @ts-expect-error: there is no such host
      (await load()).run('', { host: 'deno' });`,
  });
  assert.equal(shell('node all.mjs; loopscope run puzzle.js'), 'a\nb\n');
  assert.match(shell('loopscope check index.md'), /1 passed/);
  shell(`"${root}/node_modules/.bin/tsc" --noEmit --strict --module nodenext --target es2023 types.ts`);
});

test('the package and the site each hold the licences of their code', () => {
  const inBoth = ['tree-sitter-javascript', '{fmt}', '@swc/wasm-typescript-esm', 'Emscripten', 'musl'];
  for (const [part, own] of Object.entries({
    package: ['micromark', 'sirv'],
    site: ['lit-html', '@codemirror/view'],
  })) {
    const text = read(`node_modules/loopscope/dist/${part}/licenses.md`);
    assert.match(text, /## Rust crates in SWC[^#]*\nhashbrown \d/);
    for (const name of [...inBoth, ...own]) assert.ok(text.includes(`\n## ${name}`), `${part} lacks ${name}`);
  }
});

test('`serve` opens what `link` prints, and gives out nothing but the site', async (t) => {
  const url = await startServer('loopscope', 'serve', '--port', '0');
  const statusOf = async (target, headers) => {
    const [response] = await once(get(url, { path: target, headers, family: 4 }), 'response');
    return response.resume().statusCode;
  };
  for (const target of ['/../../package.json', '/%2e%2e/package/index.js', '/..%2fpackage/index.js', '/%', '/%00']) {
    assert.equal(await statusOf(target), 404, target);
  }
  assert.equal(await statusOf('/embed.js', { range: 'bytes=9-1' }), 200);
  assert.throws(() => shell(`loopscope serve --port ${new URL(url).port}`), /already in use 127\.0\.0\.1:/);
  const page = await visit(t, shell(`loopscope link puzzle.js --step end --base ${url}`));
  await new Playground(page).expectConsole(['a', 'b']);
});

test('the API, the worker and the element work in a Vite app, in development and built', async (t) => {
  const workerExample = fencesOfPage('api.md').find(({ content }) => content.includes('loopscope/worker')).content;
  write({
    'app/index.html': `<script type="module" src="./main.js"></script><loop-scope><pre>${PUZZLE}</pre></loop-scope>`,
    'app/worker.js': `const source = 'console.log(1 as number)';\n${workerExample}\nexport default run;`,
    'app/main.js': `import 'loopscope/element';
      import 'loopscope/element.css';
      import { load } from 'loopscope';
      import { runWithTypes } from 'loopscope/typescript';
      import inWorker from './worker.js';
      const inPage = await runWithTypes(await load(), 'console.log(2 as number)');
      document.title = inWorker.output[0].text + inPage.output[0].text;`,
  });
  const config = { root: path.join(cwd, 'app'), configFile: false, logLevel: 'error', base: '/app/' };
  const development = await createServer({ ...config, server: { host: '127.0.0.1', port: 0 } });
  t.after(() => development.close());
  await development.listen();
  await build({ ...config, build: { outDir: path.join(cwd, 'built/app'), reportCompressedSize: false } });
  for (const origin of [urlOf(development.httpServer), await serveFolder(t, 'built')]) {
    await t.test(origin === urlOf(development.httpServer) ? 'development' : 'built', async (t) => {
      const page = await visit(t, `${origin}/app/`);
      await eventually(async () => assert.equal(await page.title(), '12'));
      await driverOf(page.locator('loop-scope')).expectOutput(['a', 'b']);
    });
  }
});

test('a VitePress site, set up as the manual says', async (t) => {
  const braces = 'console.log(\'{{ 1 + 1 }} <b v-if="x">\', `${{ a: 1 }.a}`); // [!code highlight]';
  const tabs = ['one', 'two'].map((name) => fence(`js loopscope [${name}]`, `console.log('${name}')`));
  const pages = {
    ...manual,
    'index.md': `${manual['index.md']}\n[Braces](./braces)`,
    'braces.md': `${fence('js:line-numbers loopscope', braces)}\n::: code-group\n${tabs.join('')}:::\n\n[Queue](./queue)`,
  };
  write(Object.fromEntries(Object.entries(pages).map(([name, text]) => [`site/${name}`, text])));
  shell('cd site; ln -s ../node_modules .; sh bundle.sh; rm node_modules');
  shell('vitepress build site --outDir published/docs');
  const url = `${await serveFolder(t, 'published')}/docs/`;
  const embedAt = (page, index) => driverOf(page.locator('loop-scope').nth(index));

  await t.test('shows the highlighted code without JavaScript', async (t) => {
    const page = await visit(t, `${url}braces.html`, { javaScriptEnabled: false });
    assert.match(read('published/docs/braces.html'), /href="\/docs\/assets\/style\.[\w-]+\.css"/, 'its own styles');
    assert.match(await page.locator('loop-scope pre.shiki').first().innerText(), /\{\{ 1 \+ 1 \}\} <b v-if/);
  });

  await t.test('runs its embeds after hydration and after each navigation, and the library in them', async (t) => {
    const page = await visit(t, url);
    await embedAt(page, 0).expectOutput(['tick', 'timer']);
    await page.evaluate(() => (window.isSamePage = true));
    await page.getByRole('link', { name: 'Braces' }).click();
    await page.locator('.vp-code-group').waitFor();
    await embedAt(page, 0).expectOutput(['{{ 1 + 1 }} <b v-if="x"> 1']);
    assert.equal(await page.locator('loop-scope').nth(2).isVisible(), false);
    await page.locator('label[data-title=two]').click();
    await embedAt(page, 2).expectOutput(['two']);
    await page.getByRole('link', { name: 'Queue', exact: true }).click();
    await page.locator('loop-scope[source*=PQueue]').waitFor();
    await embedAt(page, 0).expectOutput(['slow', 'urgent', 'plain']);
    assert.equal(await page.evaluate(() => window.isSamePage), true);
    assert.doesNotMatch(read('published/docs/queue.html'), /EventEmitter/);
  });

  await t.test('works under its development server', async (t) => {
    const page = await visit(
      t,
      `${await startServer('vitepress', 'dev', 'site', '--host', '127.0.0.1')}docs/queue.html`,
    );
    await embedAt(page, 0).expectOutput(['slow', 'urgent', 'plain']);
  });
});
