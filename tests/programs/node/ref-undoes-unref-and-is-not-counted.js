// host: node
const kept = setTimeout(() => console.log('kept fires'), 20);
kept.unref().unref().ref();
const dropped = setInterval(() => console.log('never'), 2000);
dropped.ref().ref().unref();
console.log(kept.hasRef(), dropped.hasRef());
// expect: true false
// expect: kept fires
