// host: browser
// input: prompt Ada
// input: confirm true
// input: confirm false
alert(`${prompt('Name?')} ${prompt('Again?')}`);
alert([confirm('One?'), confirm('Two?')]);
// expect: Ada null
// expect: true,false
