// host: browser
onpopstate = (event) => console.log('popstate', JSON.stringify(event.state), location.hash);
onhashchange = (event) => {
  console.log('hashchange', new URL(event.newURL).hash);
  if (location.hash) history.back();
};
addEventListener('load', () => setTimeout(() => {
  history.pushState({ page: 2 }, '', '/list?page=2');
  location.hash = 'end';
  console.log(location.pathname, location.search, history.state);
}));
// expect: popstate null #end
// expect: /list ?page=2 null
// expect: hashchange #end
// expect: popstate {"page":2} 
// expect: hashchange 
