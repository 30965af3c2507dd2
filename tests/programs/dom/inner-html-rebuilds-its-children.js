// host: browser
// html: <div id="box"><button>Old</button></div>
const box = document.querySelector('#box');
const old = box.querySelector('button');
old.addEventListener('click', () => console.log('old listener'));
box.innerHTML += '<P CLASS=tip>1 &lt; 2<br>';
console.log(box.innerHTML);
console.log(box.textContent, old.isConnected, box.querySelector('button') === old);
box.querySelector('button').click();
box.textContent = '<b>safe & sound</b>';
console.log(box.innerHTML, box.children.length);
// expect: <button>Old</button><p class="tip">1 &lt; 2<br></p>
// expect: Old1 < 2 false false
// expect: &lt;b&gt;safe &amp; sound&lt;/b&gt; 0
