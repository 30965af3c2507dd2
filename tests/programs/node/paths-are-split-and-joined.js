// host: node
const path = require('node:path');
for (const name of ['', '/', 'a//b/', '../a/./b/..', '/x/.profile', 'a.tar.gz']) {
  console.log(JSON.stringify([path.normalize(name), path.dirname(name), path.join(name, 'z'), path.parse(name)]));
}
console.log(path.relative('/a/b', '/a/c/d'), path.resolve('/a', '../b'), path.format({ dir: 'a', name: 'b', ext: 'c' }));
// expect: [".",".","z",{"root":"","dir":"","base":"","ext":"","name":""}]
// expect: ["/","/","/z",{"root":"/","dir":"/","base":"","ext":"","name":""}]
// expect: ["a/b/","a/","a/b/z",{"root":"","dir":"a/","base":"b","ext":"","name":"b"}]
// expect: ["../a","../a/./b","../a/z",{"root":"","dir":"../a/./b","base":"..","ext":"","name":".."}]
// expect: ["/x/.profile","/x","/x/.profile/z",{"root":"/","dir":"/x","base":".profile","ext":"","name":".profile"}]
// expect: ["a.tar.gz",".","a.tar.gz/z",{"root":"","dir":"","base":"a.tar.gz","ext":".gz","name":"a.tar"}]
// expect: ../c/d /b a/b.c
