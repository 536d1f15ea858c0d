import { plural } from '../plural';

const NAMED_FILES = 4;

interface Typed {
  type: string;
  value: string;
}

export const codeSkeleton = {
  'code.skeleton': 'C++ skeleton',
  'code.option.module': 'With cpp: the Unreal module, for its API macro (the project’s name unless given)',
  'code.option.replace': 'With cpp: write every class, and replace files that exist',
  'code.bad-module': ({ module }: { module: string }) =>
    `“${module}” cannot be a module’s name. Use letters, digits and underscores, and start with a letter.`,
  'code.would-replace': ({ folder, files }: { folder: string; files: readonly string[] }) =>
    `Nothing was written: ${folder} already has ${files.slice(0, NAMED_FILES).join(', ')}` +
    `${files.length > NAMED_FILES ? ` and ${files.length - NAMED_FILES} more` : ''}. Name another folder, or overwrite with --force.`,
  'code.skeleton-saved': ({ files, folder, unplaced }: { files: number; folder: string; unplaced: number }) =>
    `Saved ${plural(files, 'file')} in ${folder}${unplaced > 0 ? `, without the ${plural(unplaced, 'unplaced card')}` : ''}. ` +
    'They have not been compiled against the engine.',

  'code.add.top': 'At the top:',
  'code.add.parents': 'After the class’s parent:',
  'code.add.comment': 'In the class’s comment:',
  'code.add.replace': 'In place of the declaration of the same name:',
  'code.add.public': 'Under public:',
  'code.add.protected': 'Under protected:',
  'code.add.inside': ({ name }: { name: string }) => `In ${name}:`,
  'code.add.end': 'At the end:',
  'code.add.blocked': ({ name, file }: { name: string; file: string }) =>
    `${name} was neither compared nor written, because ${file} may hold it.`,
  'code.add.nothing': ({ folder }: { folder: string }) =>
    `Nothing was written: ${folder} already has every class and member. To write them afresh, use --force.`,
  'code.add.summary': ({ files }: { files: number }) =>
    `No existing file was changed. ${files > 0 ? `There are lines to add by hand to ${plural(files, 'file')}.` : 'There are no lines to add.'}`,

  'code.cpp.owner': ({ owner }: { owner: string }) => `Assignee: ${owner}`,
  'code.cpp.modules': ({ modules, hasPlugin }: { modules: readonly string[]; hasPlugin: boolean }) =>
    `Add ${modules.join(', ')} to PublicDependencyModuleNames in Build.cs${hasPlugin ? ', and enable the Gameplay Abilities plugin' : ''}.`,
  'code.cpp.value': ({ value }: { value: string }) => `Value: ${value}`,
  'code.cpp.secret': 'For the server alone: never replicate it.',
  'code.cpp.type.unknown': ({ type }: { type: string }) =>
    `The contract’s type, “${type}”, cannot be used for a property. Choose another.`,
  'code.cpp.type.unreplicable': ({ type }: { type: string }) => `${type} does not replicate, so this is an array.`,
  'code.cpp.type.too-small': ({ type, value }: Typed) =>
    `The contract’s type, ${type}, cannot hold ${value}. Change one of them.`,
  'code.cpp.set-value': ({ type, value }: Typed) => `Write “${value}” as a ${type}.`,
  'code.cpp.renamed': ({ name }: { name: string }) =>
    `The contract calls it “${name}”, a name that is taken or not valid in Unreal.`,
  'code.cpp.type.include': ({ type }: { type: string }) => `Declare or include ${type}.`,
  'code.cpp.blueprint-slot': ({ slot, name }: { slot: string; name: string }) =>
    `Set ${slot} to the Blueprint ${name}, in a Blueprint of this class.`,
  'code.cpp.rpc.Server': ({ title }: { title: string }) => `The owning client’s request for ${title}`,
  'code.cpp.rpc.Client': ({ title }: { title: string }) => `Tells the owning client of ${title}`,
  'code.cpp.called-by': ({ callers }: { callers: readonly string[] }) => `Called for ${callers.join(', ')}.`,
  'code.cpp.check-request': 'Check the request: a client can send anything, at any time.',
  'code.cpp.pass-on': ({ className, id }: { className: string; id: string }) => `Pass it on to ${id}, in ${className}.`,
  'code.cpp.responsibilities': 'Responsibilities:',
  'code.cpp.needs-name': 'This value needs a name. Give its card one, or declare it here.',
  'code.cpp.bad-signature': ({ signature }: { signature: string }) =>
    `The contract’s signature, “${signature}”, is not valid in Unreal.`,
  'code.cpp.set-owner': ({ name }: { name: string }) =>
    `Call SetOwner with the ${name} that holds it, and clear the owner when it is dropped.`,
  'code.cpp.activate': 'Carry the ability out. Its cost and cooldown are Gameplay Effects, set in a Blueprint child.',
};
