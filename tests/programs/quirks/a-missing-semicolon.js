// host: node
// No semicolon is put in before a bracket, and one is after `return`.
function make() {
  return
  ({ made: true })
}
console.log(make())
let a = 1
const b = a
[a] = [2]
console.log(a, b)
console.log('called next')
(function () {})()
// expect: undefined
// expect: 1 [ 2 ]
// expect: called next
// uncaught: TypeError: console.log(...) is not a function
