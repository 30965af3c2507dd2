// The text of `--help`, for the whole command and for each subcommand.

const SNIPPET_OPTIONS = `  --host browser|node  The runtime to model. Left out: Node for a .cjs, .mjs or TypeScript
                       file and after a #! line, else the browser; but the other host if
                       the snippet uses a name that only that one has.
  --module, --script   Run as an ES module, or as a classic script (CommonJS in Node).
                       Left out: by the file's extension, else a module only if it must be.
  --file PATH          Let the snippet import, require, read or fetch this file, by its path
                       from the snippet's folder. It sees no other. May be repeated.
  --file NAME=PATH     The same under another name, or as the reply to a URL.
  --html PATH          The body of the snippet's page.
  --click SELECTOR     A real click, 400 virtual ms after the last. May be repeated.
  --seed NUMBER        The seed of Math.random. Default: 0.
  --work NUMBER        Stop after this many units of work, or never with Infinity.
  --config PATH        Take packages and set-up code from this loopscope.config.json.`;

export const DEFAULT_PORT = 5667;

export const OVERVIEW = `Usage: loopscope COMMAND [options]

Shows how JavaScript runs: the true call stack and queues at every step.

Commands:
  run [FILE]        Run a snippet, and print its output or its steps.
  check [GLOB...]   Run the marked snippets of Markdown files, and check their output.
  link [FILE]       Print a link that opens a snippet in the playground.
  serve             Serve the playground and the tutorial on this machine.
  assets FOLDER     Copy embed.js and its engine into a folder of your site.

Options:
  -h, --help        Print this text, or after a command, its own.
  -v, --version     Print the version.`;

export const HELP = {
  run: `Usage: loopscope run [FILE] [options]

Runs JavaScript, erasable TypeScript or an HTML page on a virtual clock, and prints
what Chromium or Node 24 would print. With no FILE, or with -, reads standard input.

Options:
  --trace              Print a table of the steps, with the output among them.
  --orders             Print each order that a race allows the output to come in.
  --json               Print the outcome and the output as JSON. With --trace, the steps too.
${SNIPPET_OPTIONS}

Exit codes:
  0  it finished            2  the command line is wrong   4  it needs something unsupported
  1  an error was uncaught  3  it has a syntax error       5  it was stopped at a limit`,

  check: `Usage: loopscope check [GLOB...] [options]

Runs each fence marked \`loopscope\` in Markdown and MDX files. Fails where the \`output\`
fence after one is wrong or depends on a race, or where a snippet does not finish.
Takes files, folders and quoted globs such as "docs/**/*.md". With none, or with -,
reads standard input.

Options:
  --update       Rewrite the wrong \`output\` fences, and nothing else. A document from
                 standard input goes to standard output.
  --config PATH  Default: the loopscope.config.json nearest to each file.
  --mdx          Read every document as MDX. Default: those that end in .mdx.

Exit codes:
  0  all is right, or was updated
  1  a snippet failed
  2  the command line or the config is wrong, a glob matches no file, or a file
     cannot be read or written`,

  link: `Usage: loopscope link [FILE] [options]

Prints a link that opens the snippet in the playground. The link holds all of it, and
nothing is uploaded. With no FILE, or with -, reads standard input.

Options:
  --base URL           The playground. Default: "playground" in loopscope.config.json,
                       else http://localhost:${DEFAULT_PORT}/, where \`loopscope serve\` listens.
  --step NUMBER        Open at this step, counted as \`run --trace\` does, or at the end
                       with --step end.
  --note TEXT          A note to show with it.
${SNIPPET_OPTIONS}

Exit codes:
  0  the link was printed   2  the command line is wrong   5  the snippet is too large`,

  serve: `Usage: loopscope serve [options]

Serves the playground, the tutorial and embed.js from the installed package, until
it is interrupted.

Options:
  --port NUMBER   0 for any free port. Default: ${DEFAULT_PORT}, or any free port if that is taken.
  --address IP    The address to listen on. Default: 127.0.0.1, which only this machine
                  can reach.

Exit codes:
  2  the command line is wrong, or the address cannot be used`,

  assets: `Usage: loopscope assets FOLDER

Copies embed.js, its engine and the playground into FOLDER, for your site to serve.
What an earlier call put there is replaced. Other files are never touched.

Exit codes:
  0  the files were copied   2  the command line is wrong, or FOLDER cannot be written`,
};
