// Business data: parse log lines and CSV, group and sort records, and print a table.
const PATHS = ['/', '/search?q=caf%C3%A9', '/cart', '/api/items', '/api/users', '/help'];
const LINE = /^(\S+) \[(.+?)\] "(GET|POST) ([^"]*)" (\d{3}) ([\d.]+)ms$/;
const START = Date.UTC(2024, 0, 1);

const log = Array.from({ length: 2500 }, (_, i) => {
  const time = new Date(START + i * 7919000).toISOString();
  const request = `${i % 5 ? 'GET' : 'POST'} ${PATHS[(i * i) % 7] ?? `/items/${i % 40}`}`;
  return `10.0.${i % 8}.${(i * 13) % 250} [${time}] "${request}" ${i % 17 ? 200 : 500} ${((i * 7.31) % 90).toFixed(1)}ms`;
}).join('\n');

const requests = log.split(/\r?\n/).map((line) => {
  const [, address, time, method, path, status, duration] = line.match(LINE);
  return {
    address,
    method,
    path: decodeURIComponent(path).replace(/\d+$/, ':id'),
    month: new Date(time).getUTCMonth(),
    failed: +status >= 500,
    duration: parseFloat(duration),
  };
});

const groupBy = (list, keyOf) =>
  list.reduce((groups, item) => {
    (groups[keyOf(item)] ??= []).push(item);
    return groups;
  }, {});
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function summarize(keyOf) {
  return Object.entries(groupBy(requests, keyOf))
    .map(([name, group]) => {
      const durations = group.map(({ duration }) => duration).sort((a, b) => a - b);
      return {
        name,
        visitors: new Set(group.map((request) => request.address)).size,
        failures: group.filter((request) => request.failed).length,
        mean: Math.round((sum(durations) / group.length) * 100) / 100,
        slowest: Math.max(...durations),
      };
    })
    .sort((a, b) => b.visitors - a.visitors || a.name.localeCompare(b.name));
}

const toCsv = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join(',')).join('\n');
function fromCsv(text) {
  const [header, ...rows] = text.split('\n').map((line) => line.split(','));
  return rows.map((row) =>
    Object.fromEntries(header.map((name, i) => [name, isNaN(row[i]) ? row[i] : Number(row[i])])),
  );
}
const fill = (template, row) => template.replace(/\{(\w+):(\d+)\}/g, (_, name, width) => `${row[name]}`.padEnd(width));

for (const keyOf of [(r) => `${r.method} ${r.path}`, (r) => `month ${r.month}`, (r) => `from ${r.address}`]) {
  const lines = fromCsv(toCsv(summarize(keyOf))).map((row) => fill('{name:24}|{visitors:5}|{mean:8}|{slowest:6}', row));
  console.log(lines.length, lines[0].trimEnd());
}
