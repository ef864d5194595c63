// Imports run one way, types included: a folder of web/ uses only those in the rows before its own.
const ROWS = [
  ['common'],
  ['engine'],
  ['options'],
  ['observe', 'palette'],
  ['mask', 'effects'],
  ['readable'],
  ['fallback', 'finish', 'transition'],
  ['mount'],
  ['entries', 'page', 'shader'],
  ['react', 'cli', 'gallery'],
];

const inFolders = (folders) => `^web/(${folders.join('|')})/`;

export default {
  forbidden: [
    { name: 'no-cycle', from: {}, to: { circular: true } },
    {
      name: 'unlisted-folder',
      from: { path: '^web/.*/', pathNot: inFolders([...ROWS.flat(), 'generated']) },
      to: {},
    },
    { name: 'web-uses-tools', from: { path: '^web/' }, to: { path: '^(tools|tests)/' } },
    ...ROWS.flatMap((row, index) =>
      row.map((folder) => ({
        name: `${folder}-looks-up`,
        from: { path: inFolders([folder]) },
        to: {
          path: '^web/.*/',
          pathNot: inFolders([...ROWS.slice(0, index).flat(), folder, 'generated']),
        },
      })),
    ),
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
