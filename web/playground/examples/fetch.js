// Change the delays in the Network tab.
async function load(url) {
  const response = await fetch(url);
  const { name } = await response.json();
  console.log(url, name);
}

load('/api/user');
load('/api/team');
console.log('both are on their way');
