// host: node
// file a.js: exports.early = 1; require('./b'); exports.late = 2;
// file b.js: console.log(require('./a'));
// file node_modules/tiny/index.js: module.exports = 'tiny';
console.log(require('./a'), require('tiny'));
try { require('./missing'); } catch (error) { console.log(error.code, error.message); }
// expect: { early: 1 }
// expect: { early: 1, late: 2 } tiny
// expect: MODULE_NOT_FOUND Cannot find module './missing'
// expect: Require stack:
// expect: - /app/main.js
