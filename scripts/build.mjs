// `npm run build [PART...]`: writes the package to dist/package and the static site to dist/site.
import { buildPackage, buildSite } from './steps/build.mjs';
import { attempt, chosenParts } from './steps/command.mjs';
import { install } from './steps/install.mjs';

attempt(() => {
  const parts = chosenParts({ package: buildPackage, site: buildSite });
  install();
  for (const [, build] of parts) build();
});
