// host: browser
const raised = new TaskController({ priority: 'background' });
const dropped = new TaskController();
raised.signal.onprioritychange = (event) => {
  console.log(event.previousPriority, '->', raised.signal.priority);
};
scheduler.postTask(() => console.log('ordinary task'));
scheduler.postTask(() => console.log('raised task'), { signal: raised.signal });
scheduler.postTask(() => console.log('dropped task'), { signal: dropped.signal })
  .catch((error) => console.log('dropped:', error.name));
raised.setPriority('user-blocking');
dropped.abort();
console.log('script ends');
// expect: background -> user-blocking
// expect: script ends
// expect: dropped: AbortError
// expect: raised task
// expect: ordinary task
