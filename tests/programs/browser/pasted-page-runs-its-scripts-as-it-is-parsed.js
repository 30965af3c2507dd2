<!doctype html>
<script>
// host: browser
console.log('head:', document.body);
queueMicrotask(() => console.log('microtask of the first script'));
</script>
<body onload="console.log('load', this === window)">
<script type="module">console.log('module:', document.readyState, later.innerHTML)</script>
<div id="later"><script>document.write('<b>written</b>'); document.currentScript.remove(); missing();</script></div>
<script>console.log('the next script still runs')</script>
// expect: head: null
// expect: microtask of the first script
// expect: the next script still runs
// expect: module: interactive <b>written</b>
// expect: load true
// uncaught: ReferenceError: missing is not defined
