import { app } from './app';
import { assistant } from './assistant';
import { blueprints } from './blueprints';
import { board } from './board';
import { brief } from './brief';
import { classes } from './classes';
import { cli } from './cli';
import { codeDrift } from './code-drift';
import { codeScan } from './code-scan';
import { codeSkeleton } from './code-skeleton';
import { codeView } from './code-view';
import { comments } from './comments';
import { compare } from './compare';
import { conventions } from './conventions';
import { diagrams } from './diagrams';
import { edits } from './edits';
import { exporting } from './export';
import { files } from './files';
import { flow } from './flow';
import { framework } from './framework';
import { graph } from './graph';
import { guess } from './guess';
import { importing } from './import';
import { judge } from './judge';
import { maps } from './maps';
import { projectFile } from './project-file';
import { proposal } from './proposal';
import { review } from './review';
import { reviewPage } from './review-page';
import { rules } from './rules';
import { rulesView } from './rules-view';
import { simulate } from './simulate';
import { walkthrough } from './walkthrough';

export const zh = {
  ...app,
  ...blueprints,
  ...board,
  ...walkthrough,
  ...classes,
  ...conventions,
  ...cli,
  ...codeDrift,
  ...codeScan,
  ...codeSkeleton,
  ...codeView,
  ...comments,
  ...compare,
  ...diagrams,
  ...edits,
  ...exporting,
  ...files,
  ...flow,
  ...framework,
  ...graph,
  ...guess,
  ...importing,
  ...judge,
  ...maps,
  ...projectFile,
  ...assistant,
  ...brief,
  ...proposal,
  ...review,
  ...reviewPage,
  ...rules,
  ...rulesView,
  ...simulate,
};
