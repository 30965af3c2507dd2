// The arguments with which the native engine_tool runs a program as the API would.
export function flagsFor({ host, module, html, files, inputs }) {
  return [
    ['--host', host],
    module === undefined ? [] : [module ? '--module' : '--script'],
    html === undefined ? [] : ['--html', html],
    Object.entries(files ?? {}).map((file) => ['--file', ...file]),
    (inputs ?? []).map(({ type, target = '', text, key }) => ['--input', type, target, text ?? key ?? '']),
  ].flat(2);
}
