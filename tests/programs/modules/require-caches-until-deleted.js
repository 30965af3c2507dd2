// host: node
// file state.js: console.log('state loads');
// file state.js: exports.hits = 0;
// file state.js: exports = { hits: 99 };
// file config.json: { "port": 80 }
const first = require('./state.js');
first.hits++;
console.log(require('./state').hits, require('./state') === first);
delete require.cache[require.resolve('./state.js')];
console.log(require('./state.js').hits);
console.log(require('./config.json'), this === module.exports, require.main === module);
// expect: state loads
// expect: 1 true
// expect: state loads
// expect: 0
// expect: { port: 80 } true true
