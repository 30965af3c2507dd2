// host: browser
// file kid.html: <script>var own = location; window.where = () => [location.href, location.search, location.origin, own.href, document.URL, document.location, own === location, window.location.search]</script>
// To such a function `location` is the new page's, while the old Location object stays as it was.
const frame = document.createElement('iframe');
frame.src = 'kid.html?1';
frame.onload = () => {
  const { where } = frame.contentWindow;
  const show = () => console.log(JSON.stringify(where().map(String)).replace(/http:..localhost(:\d+)?/g, 'site'));
  frame.onload = () => {
    show();
    const last = frame.contentWindow.location;
    frame.remove();
    console.log(last.pathname, last.search);
  };
  show();
  frame.src = 'kid.html?2';
};
document.body.append(frame);
// expect: ["site/kid.html?1","?1","site","site/kid.html?1","site/kid.html?1","site/kid.html?1","true","?1"]
// expect: ["site/kid.html?2","?2","site","site/kid.html?1","site/kid.html?1","null","false","?2"]
// expect: /kid.html ?2
