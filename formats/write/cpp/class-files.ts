import { engineNameOf } from '../../../core/unreal/engine-parents';
import type { Translator } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import type { OutputFile } from '../../../schemas/files';
import type { ClassDraft } from './class-draft';
import { braced, comment, indented, spaced } from './cpp-text';

/** The headers of all other classes are in `GameFramework`. */
const HEADER_FOLDERS: Partial<Record<Base, string>> = {
  UserWidget: 'Blueprint/',
  GameInstance: 'Engine/',
  AIController: '',
  DataAsset: 'Engine/',
  GameInstanceSubsystem: 'Subsystems/',
  LocalPlayer: 'Engine/',
  LevelScriptActor: 'Engine/',
  ActorComponent: 'Components/',
  PlayerCameraManager: 'Camera/',
  WorldSubsystem: 'Subsystems/',
  AbilitySystemComponent: '',
  AttributeSet: '',
  GameplayAbility: 'Abilities/',
  GameplayEffect: '',
  GameplayCue: '',
  DataTable: 'Engine/',
};

/** Blueprints cannot use these classes unless they say so. */
const CLASS_SPECIFIERS: Partial<Record<Base, string>> = {
  ActorComponent: 'Blueprintable, meta = (BlueprintSpawnableComponent)',
  DataAsset: 'BlueprintType',
};

const GAS_MODULES = ['GameplayAbilities', 'GameplayTags', 'GameplayTasks'];

/** The engine modules that a class's base needs, beyond those that every game module starts with. */
function modulesOf({ specialty, projectClass: { base } }: ClassDraft): readonly string[] {
  if (specialty) return GAS_MODULES;
  if (base === 'UserWidget') return ['UMG', 'Slate', 'SlateCore'];
  return base === 'AIController' ? ['AIModule'] : [];
}

/** A comment on what the class needs in `Build.cs`, unless its parent's header says so. */
export function modulesComment(draft: ClassDraft, t: Translator): string[] {
  const modules = draft.parent ? [] : modulesOf(draft);
  return modules.length > 0 ? comment([t('code.cpp.modules', { modules, hasPlugin: !!draft.specialty })], '/*') : [];
}

/** What the source includes besides its own header. */
export function sourceIncludes({ includes, registrations }: ClassDraft): string[] {
  return [...includes, ...(registrations.length > 0 ? ['Net/UnrealNetwork.h'] : [])].sort().map(including);
}

export interface Override {
  readonly declaration: string;
  readonly definition: readonly string[];
}

export const including = (header: string): string => `#include "${header}"`;

function constructorOf({ name, setup }: ClassDraft): Override[] {
  const body = spaced(setup);
  if (body.length === 0) return [];
  const parameter = 'const FObjectInitializer& ObjectInitializer';
  const definition = [`${name}::${name}(${parameter})`, ...braced('\t: Super(ObjectInitializer)', body)];
  return [{ declaration: `${name}(${parameter} = FObjectInitializer::Get());`, definition }];
}

function overriding({ name }: ClassDraft, signature: string, args: string, body: readonly string[]): Override {
  const superCall = `Super::${signature.split('(')[0]}(${args});`;
  return {
    declaration: `virtual void ${signature} override;`,
    definition: braced(`void ${name}::${signature}`, spaced([[superCall], body])),
  };
}

/** A component has no such function to override, so its owning actor calls a non-virtual one. */
function plainFunction({ name }: ClassDraft, signature: string, body: readonly string[]): Override {
  return { declaration: `void ${signature};`, definition: braced(`void ${name}::${signature}`, body) };
}

export function overridesOf(draft: ClassDraft): Override[] {
  const { name, registrations, copies, resets, isPart } = draft;
  const overrides = draft.isStruct ? [] : constructorOf(draft);
  if (registrations.length > 0) {
    const signature = 'GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const';
    overrides.push(overriding(draft, signature, 'OutLifetimeProps', registrations));
  }
  if (copies.length > 0) {
    const [playerState, destination] = [draft.local('PlayerState'), draft.local('Destination')];
    const body = copies.map((copy) => copy(destination));
    const checked = braced(`if (${name}* ${destination} = Cast<${name}>(${playerState}))`, body);
    overrides.push(
      isPart
        ? plainFunction(draft, `${draft.local('CopyProperties')}(${name}* ${destination}) const`, body)
        : overriding(draft, `CopyProperties(APlayerState* ${playerState})`, playerState, checked),
    );
  }
  if (resets.length > 0) {
    overrides.push(
      isPart ? plainFunction(draft, `${draft.local('Reset')}()`, resets) : overriding(draft, 'Reset()', '', resets),
    );
  }
  return overrides;
}

/** Writes the header and the source of a class, laid out as Unreal's class wizard does. */
export function classFiles(draft: ClassDraft, api: string, t: Translator): OutputFile[] {
  const { name, stem, projectClass, parent, responsibilities } = draft;
  const { base, owner } = projectClass;
  const overrides = overridesOf(draft);
  const section = (label: string, groups: readonly string[][]): string[] =>
    spaced(groups).length > 0 ? [label, ...indented(spaced(groups))] : [];
  const members = spaced([
    ['\tGENERATED_BODY()'],
    section('public:', [overrides.map(({ declaration }) => declaration), ...draft.public]),
    section('protected:', draft.protected),
  ]);
  const engineHeader = `${HEADER_FOLDERS[base] ?? 'GameFramework/'}${base === 'GameplayCue' ? engineNameOf(base).slice(1) : base}.h`;
  const headers = ['CoreMinimal.h', parent ? `${parent.stem}.h` : engineHeader, ...draft.headerIncludes];
  const parents = draft.parents.map((each) => `public ${each}`);
  const about = spaced([
    [
      ...(draft.purpose ? [draft.purpose] : []),
      ...(name === projectClass.name ? [] : [t('code.cpp.renamed', { name: projectClass.name })]),
      ...(owner ? [t('code.cpp.owner', { owner })] : []),
    ],
    responsibilities.length > 0
      ? [t('code.cpp.responsibilities'), ...responsibilities.flatMap(({ lines }) => lines)]
      : [],
  ]);
  const header = spaced([
    ['#pragma once'],
    modulesComment(draft, t),
    [...headers, `${stem}.generated.h`].map(including),
    [...draft.pointees].sort().map((pointee) => `class ${pointee};`),
    ...draft.preamble,
    [
      ...(about.length > 0 ? comment(about) : []),
      draft.isStruct ? 'USTRUCT(BlueprintType)' : `UCLASS(${CLASS_SPECIFIERS[base] ?? ''})`,
      `${draft.isStruct ? 'struct' : 'class'} ${api} ${name} : ${parents.join(', ')}`,
      '{',
      ...members,
      '};',
    ],
  ]);
  const headerFile = { name: `${stem}.h`, contents: `${header.join('\n')}\n` };
  if (draft.isStruct) return [headerFile];
  const source = spaced([
    [including(`${stem}.h`)],
    sourceIncludes(draft),
    ...overrides.map(({ definition }) => definition),
    ...draft.definitions,
  ]);
  return [headerFile, { name: `${stem}.cpp`, contents: `${source.join('\n')}\n` }];
}
