// host: node
// A whole URI keeps its punctuation; a component does not.
const address = 'https://example.com/a b?q=€&r=😀#top';
console.log(encodeURI(address));
console.log(encodeURIComponent(address));
console.log(decodeURI(encodeURIComponent(address)), decodeURIComponent(encodeURI(address)) === address);
console.log(escape('é €+'), unescape('%E9%u20AC%zz'));
// expect: https://example.com/a%20b?q=%E2%82%AC&r=%F0%9F%98%80#top
// expect: https%3A%2F%2Fexample.com%2Fa%20b%3Fq%3D%E2%82%AC%26r%3D%F0%9F%98%80%23top
// expect: https%3A%2F%2Fexample.com%2Fa b%3Fq%3D€%26r%3D😀%23top true
// expect: %E9%20%u20AC+ é€%zz
