import { plural } from '../plural';

export const codeView = {
  'code.view': 'Code',
  'code.start': 'Start from an Unreal project',
  'code.start.command': 'Start from an Unreal project…',
  'code.start.hint': 'Its Blueprints, C++ and maps become a design to review. Or drop its folder here.',
  'code.started': ({
    classes,
    cards,
    findings,
    notes,
    skipped,
  }: Record<'classes' | 'cards' | 'findings' | 'notes' | 'skipped', number>) =>
    `Made ${plural(cards, 'card')} in ${plural(classes, 'class', 'classes')}.${findings > 0 ? ` The code itself has ${plural(findings, 'problem')}.` : ''}${notes > 0 ? ` The scan left ${plural(notes, 'note')}.` : ''}${skipped > 0 ? ` Skipped ${plural(skipped, 'file')}.` : ''}`,
  'code.show-findings': 'Show',
  'code.check': 'Check the code in a folder…',
  'code.other-folder': 'Check another folder…',
  'code.rescan': 'Scan again',
  'code.scanning': ({ name }: { name: string }) => `Scanning ${name}…`,
  'code.folder': ({ name, files }: { name: string; files: number }) => `${name} · ${plural(files, 'file')}`,
  'code.empty': 'Check the code against the contract',
  'code.empty.hint':
    'Choose or drop the folder of your Unreal project to see where its Blueprints and C++ differ from these cards. Septet only reads it, and needs no engine. With no code yet, start from a skeleton.',

  'code.page.drift': 'Drift',
  'code.page.progress': 'Progress',
  'code.page.findings': 'Problems',
  'code.page.cards': 'Cards',
  'code.page.classes': 'Classes',
  'code.page.skipped': 'Skipped',
  'code.no-drift': 'The code matches the contract',
  'code.no-drift.stubs': ({ count }: { count: number }) =>
    `No drift, but ${plural(count, 'card is', 'cards are')} still ${count === 1 ? 'a stub' : 'stubs'}`,
  'code.no-drift.partly': 'No drift in what was checked',
  'code.unread-classes': ({ names }: { names: readonly string[] }) =>
    `Not checked, because files were skipped: ${names.join(', ')}.`,
  'code.show-skipped': 'Show the files',
  'code.snapshot': 'A browser does not see files that were added or changed after the folder was chosen.',
  'code.choose-again': 'Choose the folder again…',
  'code.no-drift.hint': 'Scan again after the code changes. Changes to the cards show here at once.',
  'code.no-findings': 'No problems found',
  'code.no-findings.hint': 'Septet reports only what is certain from the C++ and the Blueprints.',
  'code.no-cards': 'No card is placed yet',
  'code.no-cards.hint': 'Place cards on the board, and each is looked for in its class.',
  'code.no-framework': 'No framework class in this folder',
  'code.no-framework.hint': 'Choose the folder that holds the .uproject file.',
  'code.none-skipped': 'No file was skipped',
  'code.none-skipped.hint': 'Folders that the build makes, such as Intermediate and Binaries, are never scanned.',
  'code.accept': 'Accept the code’s version:',
  'code.match-all': ({ count }: { count: number }) => `Accept ${plural(count, 'sure match', 'sure matches')}`,
  'code.source': 'Source',

  'code.standing.not-started': 'Not started: the code does not have it',
  'code.standing.stub': 'Still a stub: the code has only what the skeleton wrote',
  'code.standing.built': 'Built, and declared as the contract says',
  'code.standing.drifted': 'Not as the contract says',
  'code.standing.unchecked':
    'Not checked: it has no member, or is in a service, the engine, or a Blueprint that is not in this folder',
  'code.standing.skipped': ({ file }: { file: string }) => `Not checked: ${file} was skipped`,
  'code.blueprint': 'This class is a Blueprint',
  'code.blueprint.hint':
    'It gets a checklist in place of a C++ skeleton, and is checked against the asset of its name.',

  'code.skeleton.command': 'Write the C++ skeleton…',
  'code.skeleton.hint':
    'Save the files in your module’s source folder. They have not been compiled against the engine.',
  'code.skeleton.compare': 'Compare with existing code…',
  'code.skeleton.only-new': ({ name }: { name: string }) => `Only what ${name} lacks`,
  'code.skeleton.new': 'New files',
  'code.skeleton.additions': 'Lines to add by hand',
  'code.skeleton.copy': 'Copy these lines',
  'code.skeleton.complete': 'The code already has every class and member.',
  'code.skeleton.nothing-new': 'The classes that were compared need nothing.',
  'code.skeleton.files': 'Files',
  'code.skeleton.none': 'This project has no class that is written in C++.',
  'code.skeleton.save': 'Save in a folder…',
  'code.module': 'Unreal module',
};
