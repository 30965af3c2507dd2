// host: node
// The messages are V8's.
const texts = ['', undefined, {}, "{'a':1}", '{"a":1,\n}', '[1,]', '[1 2]', '01', '"a', '<!DOCTYPE html><html></html>'];
for (const text of texts) {
  try {
    JSON.parse(text);
  } catch (error) {
    console.log(error.message);
  }
}
// expect: Unexpected end of JSON input
// expect: "undefined" is not valid JSON
// expect: "[object Object]" is not valid JSON
// expect: Expected property name or '}' in JSON at position 1 (line 1 column 2)
// expect: Expected double-quoted property name in JSON at position 8 (line 2 column 1)
// expect: Unexpected token ']', "[1,]" is not valid JSON
// expect: Expected ',' or ']' after array element in JSON at position 3 (line 1 column 4)
// expect: Unexpected number in JSON at position 1 (line 1 column 2)
// expect: Unterminated string in JSON at position 2 (line 1 column 3)
// expect: Unexpected token '<', "<!DOCTYPE "... is not valid JSON
