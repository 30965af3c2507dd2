// host: browser
const text = document.createTextNode('0');
setTimeout(() => console.log('timer sees', text.data), 0);
new MutationObserver(() => {
  console.log('observer sees', text.data);
  if (text.data < 3) text.data = Number(text.data) + 1;
  Promise.resolve().then(() => console.log('then'));
}).observe(text, { characterData: true });
text.data = 1;
// expect: observer sees 1
// expect: observer sees 2
// expect: then
// expect: observer sees 3
// expect: then
// expect: then
// expect: timer sees 3
