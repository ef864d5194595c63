// CMake runs this to write the shaders of one folder as C++ strings: `star.vert` becomes
// `shaders::star_vert`. Its arguments are the folder and the header. It needs nothing but Node.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shaderSource } from './glsl.ts';
import { root } from './shell.ts';

const [folder, header] = process.argv.slice(2) as [string, string];
const strings = readdirSync(join(root, 'shaders', folder)).map((name) => {
  const source = shaderSource(`${folder}/${name}`);
  return `inline constexpr const char* ${name.replace(/\W/g, '_')} = R"glsl(${source})glsl";\n`;
});
mkdirSync(dirname(header), { recursive: true });
writeFileSync(header, `#pragma once\nnamespace backlit::shaders {\n${strings.join('')}}\n`);
