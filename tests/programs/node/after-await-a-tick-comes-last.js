// host: node
async function main() {
  process.nextTick(() => console.log('tick before await'));
  await null;
  process.nextTick(() => console.log('tick after await'));
  for (let i = 1; i <= 3; i++) {
    await null;
    console.log('await', i);
  }
}
main();
// expect: tick before await
// expect: await 1
// expect: await 2
// expect: await 3
// expect: tick after await
