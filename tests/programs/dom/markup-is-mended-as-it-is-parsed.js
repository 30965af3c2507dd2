// host: browser
const box = document.createElement('div');
for (const markup of [
  '<p>a<p>b',
  '<ul><li>a<li>b<ul><li>c</ul><li>d</ul>',
  '<table>stray<tr><td>a<td>b<tr><th>c</table>',
  '<td>no table</td>',
  '<b><i>a</b>b</i>c',
  '<p><div>a</div></p>',
  'a < b && c > d &amp; &copy; &#65;&#x42; &nbsp;&foo',
  '<a href=x?a=1&copy=2 title="a&quot;<b>" x x=2>t</a>',
  '<br/><input value=\'a"b\' disabled><div/>x',
  '<!-- c --><script>if (a<b) x("</p>")</script>',
  '<select><option>a<option selected>b<optgroup><option>c</select>',
  '<svg viewBox="0 0 1 1"><circle r=1 /></svg>',
  '<template><tr><td>a</template><div',
]) {
  box.innerHTML = markup;
  console.log(box.innerHTML);
}
// expect: <p>a</p><p>b</p>
// expect: <ul><li>a</li><li>b<ul><li>c</li></ul></li><li>d</li></ul>
// expect: stray<table><tbody><tr><td>a</td><td>b</td></tr><tr><th>c</th></tr></tbody></table>
// expect: no table
// expect: <b><i>a</i></b><i>b</i>c
// expect: <p></p><div>a</div><p></p>
// expect: a &lt; b &amp;&amp; c &gt; d &amp; © AB &nbsp;&amp;foo
// expect: <a href="x?a=1&amp;copy=2" title="a&quot;&lt;b&gt;" x="">t</a>
// expect: <br><input value="a&quot;b" disabled=""><div>x</div>
// expect: <!-- c --><script>if (a<b) x("</p>")</script>
// expect: <select><option>a</option><option selected="">b</option><optgroup><option>c</option></optgroup></select>
// expect: <svg viewBox="0 0 1 1"><circle r="1"></circle></svg>
// expect: <template><tr><td>a</td></tr></template>
