// host: browser
// html: <div id="a" class="x y"><p id="b" lang="en-US" data-k="Hello world">1</p><p id="c" class="x"></p>
// html: <span id="d"><i id="e"></i></span><input id="f" type="Checkbox" checked disabled><input id="g" required></div>
const selectors = `p~*; #a > p + p; .x.y; [lang|=en]; [data-k~=world]; [data-k*=LO i]; [type=checkbox]; #a > :last-child;
  #a > :nth-child(2n+1); #a > :nth-child(-n+2); input:nth-of-type(2); #a :empty; :checked; input:enabled; :is(i, span);
  #a > :not(p, input); div:has(> span i); p:has(+ p); P, I; p::before; #\\62; #1; p,; >p; p:nope; [a=1]`;
for (const selector of selectors.split(/;\s+/)) {
  try {
    console.log(selector, '->', [...document.body.querySelectorAll(selector)].map(({ id }) => id).join());
  } catch (error) {
    console.log(error.name, error.message);
  }
}
// expect: p~* -> c,d,f,g
// expect: #a > p + p -> c
// expect: .x.y -> a
// expect: [lang|=en] -> b
// expect: [data-k~=world] -> b
// expect: [data-k*=LO i] -> b
// expect: [type=checkbox] -> f
// expect: #a > :last-child -> g
// expect: #a > :nth-child(2n+1) -> b,d,g
// expect: #a > :nth-child(-n+2) -> b,c
// expect: input:nth-of-type(2) -> g
// expect: #a :empty -> c,e,f,g
// expect: :checked -> f
// expect: input:enabled -> g
// expect: :is(i, span) -> d,e
// expect: #a > :not(p, input) -> d
// expect: div:has(> span i) -> a
// expect: p:has(+ p) -> b
// expect: P, I -> b,c,e
// expect: p::before -> 
// expect: #\62 -> b
// expect: SyntaxError Failed to execute 'querySelectorAll' on 'Element': '#1' is not a valid selector.
// expect: SyntaxError Failed to execute 'querySelectorAll' on 'Element': 'p,' is not a valid selector.
// expect: SyntaxError Failed to execute 'querySelectorAll' on 'Element': '>p' is not a valid selector.
// expect: SyntaxError Failed to execute 'querySelectorAll' on 'Element': 'p:nope' is not a valid selector.
// expect: SyntaxError Failed to execute 'querySelectorAll' on 'Element': '[a=1]' is not a valid selector.
