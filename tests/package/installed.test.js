// The packed package, installed outside the checkout beside the tools that sites use it with.
// Installing those is slow, so these groups of tests share one folder.
import { testBundlers } from './bundlers.js';
import { testContents } from './contents.js';
import { installPackage } from './install.js';
import { testReact } from './react.js';
import { testTypes } from './types.js';

const installed = await installPackage({ withTools: true });
for (const group of [testContents, testTypes, testBundlers, testReact]) group(installed);
