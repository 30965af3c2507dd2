// host: browser
for (const [text, base] of [
  ['HTTP://User:pa ss@EXAMPLE.com:80/a/./b/../c d?q=é x#f g'],
  ['../x?y', 'https://example.com/c/d/e'],
  ['', 'https://example.com/c?d#e'],
  ['mailto:a@example.com?x'],
  ['http://0x7f.1:99/'],
  ['http://example.com:99999'],
]) console.log(String(URL.parse(text, base)));
const url = new URL('https://example.com/c?b=2&a=1&a=0');
url.searchParams.append('note', 'a b&é');
url.searchParams.sort();
Object.assign(url, { port: 443, hash: 'top', pathname: 'd e' });
console.log(url.href, url.searchParams.getAll('a').join());
// expect: http://User:pa%20ss@example.com/a/c%20d?q=%C3%A9%20x#f%20g
// expect: https://example.com/c/x?y
// expect: https://example.com/c?d
// expect: mailto:a@example.com?x
// expect: http://127.0.0.1:99/
// expect: null
// expect: https://example.com/d%20e?a=1&a=0&b=2&note=a+b%26%C3%A9#top 1,0
