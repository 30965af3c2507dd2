// host: node
const soon = AbortSignal.timeout(10);
soon.onabort = () => console.log(soon.reason.name, soon.reason.message);
const late = AbortSignal.timeout(3000);
late.onabort = () => console.log('never');
setTimeout(() => console.log(soon.aborted, late.aborted), 40);
// expect: TimeoutError The operation was aborted due to timeout
// expect: true false
