// host: node
// A function's body is parsed by itself, and a context's object refuses a write as a redefinition.
const vm = require('vm');
const report = (attempt) => {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(error.name, error.message);
  }
};
for (const body of ['}', '});(function(){', '{', 'a b']) report(() => vm.compileFunction(body));
for (const code of ['x = 2', '"use strict"; x = 2', '"use strict"; this.x = 2'])
  report(() => vm.runInNewContext(code, Object.freeze({ x: 1 })));
// expect: SyntaxError Unexpected token '}'
// expect: SyntaxError Unexpected token '}'
// expect: SyntaxError Unexpected end of input
// expect: SyntaxError Unexpected identifier 'b'
// expect: 2
// expect: TypeError Cannot redefine property: x
// expect: TypeError Cannot redefine property: x
