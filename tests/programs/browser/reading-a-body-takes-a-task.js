// host: browser
setTimeout(() => console.log('timer set before'), 0);
new Response('already here').text().then((text) => console.log(text));
Promise.resolve().then().then().then().then(() => console.log('fourth microtask'));
// expect: fourth microtask
// expect: timer set before
// expect: already here
