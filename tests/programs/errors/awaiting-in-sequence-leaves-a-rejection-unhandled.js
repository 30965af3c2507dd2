// host: node
async function main() {
  const failing = new Promise((_, reject) => setTimeout(() => {
    console.log('rejecting');
    reject(new Error('too early'));
  }, 5));
  const slow = new Promise((resolve) => setTimeout(resolve, 60));
  try {
    console.log('waiting');
    await slow;
    await failing;
  } catch {
    console.log('never: catch');
  }
}
main();
// expect: waiting
// expect: rejecting
// uncaught: Error: too early
