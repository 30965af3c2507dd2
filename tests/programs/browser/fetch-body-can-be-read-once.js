// host: browser
// file note.txt: water the ferns
fetch('note.txt').then(async (response) => {
  const copy = response.clone();
  console.log(await response.text());
  await response.text().catch((error) => console.log('second read:', error.name));
  try {
    response.clone();
  } catch (error) {
    console.log('late clone:', error.name);
  }
  console.log('copy:', await copy.text());
});
// expect: water the ferns
// expect: second read: TypeError
// expect: late clone: TypeError
// expect: copy: water the ferns
