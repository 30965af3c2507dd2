// host: node
// A function in a block is copied to the outer variable when its declaration is reached.
var a = 0;
{
  a = 1;
  function a() {}
  a = 21;
  console.log(a);
}
console.log(a);
(function own() {
  own = 'ignored';
  console.log(own);
})();
// expect: 21
// expect: 1
// expect: [Function: own]
