import { app } from './app';
import { board } from './board';
import { cli } from './cli';
import { diagrams } from './diagrams';
import { exporting } from './export';
import { files } from './files';
import { framework } from './framework';
import { guess } from './guess';
import { importing } from './import';
import { judge } from './judge';
import { projectFile } from './project-file';
import { rules } from './rules';
import { rulesView } from './rules-view';
import { simulate } from './simulate';

export const zh = {
  ...app,
  ...board,
  ...cli,
  ...diagrams,
  ...exporting,
  ...files,
  ...framework,
  ...guess,
  ...importing,
  ...judge,
  ...projectFile,
  ...rules,
  ...rulesView,
  ...simulate,
};
