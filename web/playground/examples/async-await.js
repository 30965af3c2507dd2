// An await takes its function off the stack.
async function brew() {
  console.log('boil water');
  await null;
  console.log('pour');
  return 'tea';
}

async function breakfast() {
  const drink = await brew();
  console.log('drink', drink);
}

breakfast();
console.log('make toast');
