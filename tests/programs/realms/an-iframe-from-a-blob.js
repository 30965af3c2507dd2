// host: browser
const page = `<script>
  onmessage = (event) => event.source.postMessage(event.data * 2, event.origin);
</script>`;
const frame = document.createElement('iframe');
frame.src = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
frame.onload = () => frame.contentWindow.postMessage(21);
onmessage = ({ data, source }) => console.log(data, source.location.protocol);
document.body.append(frame);
// expect: 42 blob:
