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
};

/** Blueprints cannot use these classes unless they say so. */
const CLASS_SPECIFIERS: Partial<Record<Base, string>> = {
  ActorComponent: 'Blueprintable, meta = (BlueprintSpawnableComponent)',
  DataAsset: 'BlueprintType',
};

interface Override {
  readonly declaration: string;
  readonly definition: readonly string[];
}

const including = (header: string): string => `#include "${header}"`;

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

function overridesOf(draft: ClassDraft): Override[] {
  const { name, registrations, copies, resets, isComponent } = draft;
  const overrides = constructorOf(draft);
  if (registrations.length > 0) {
    const signature = 'GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const';
    overrides.push(overriding(draft, signature, 'OutLifetimeProps', registrations));
  }
  if (copies.length > 0) {
    const [playerState, destination] = [draft.local('PlayerState'), draft.local('Destination')];
    const body = copies.map((copy) => copy(destination));
    const checked = braced(`if (${name}* ${destination} = Cast<${name}>(${playerState}))`, body);
    overrides.push(
      isComponent
        ? plainFunction(draft, `${draft.local('CopyProperties')}(${name}* ${destination}) const`, body)
        : overriding(draft, `CopyProperties(APlayerState* ${playerState})`, playerState, checked),
    );
  }
  if (resets.length > 0) {
    overrides.push(
      isComponent
        ? plainFunction(draft, `${draft.local('Reset')}()`, resets)
        : overriding(draft, 'Reset()', '', resets),
    );
  }
  return overrides;
}

/** Writes the header and the source of a class, laid out as Unreal's class wizard does. */
export function classFiles(draft: ClassDraft, api: string, t: Translator): OutputFile[] {
  const { name, stem, projectClass, registrations } = draft;
  const { base, owner } = projectClass;
  const overrides = overridesOf(draft);
  const section = (label: string, groups: readonly string[][]): string[] =>
    spaced(groups).length > 0 ? [label, ...indented(spaced(groups))] : [];
  const members = spaced([
    ['\tGENERATED_BODY()'],
    section('public:', [overrides.map(({ declaration }) => declaration), ...draft.public]),
    section('protected:', draft.protected),
  ]);
  const header = spaced([
    ['#pragma once'],
    ['CoreMinimal.h', `${HEADER_FOLDERS[base] ?? 'GameFramework/'}${base}.h`, `${stem}.generated.h`].map(including),
    [...draft.pointees].sort().map((pointee) => `class ${pointee};`),
    registrations.length > 0 ? [`DECLARE_DYNAMIC_MULTICAST_DELEGATE(${draft.delegateType});`] : [],
    [
      ...comment([
        t(`base.${base}.summary`),
        ...(name === projectClass.name ? [] : [t('code.cpp.renamed', { name: projectClass.name })]),
        ...(owner ? [t('code.cpp.owner', { owner })] : []),
      ]),
      `UCLASS(${CLASS_SPECIFIERS[base] ?? ''})`,
      `class ${api} ${name} : public ${engineNameOf(base)}`,
      '{',
      ...members,
      '};',
    ],
  ]);
  const includes = [...draft.includes, ...(registrations.length > 0 ? ['Net/UnrealNetwork.h'] : [])];
  const source = spaced([
    [including(`${stem}.h`)],
    includes.sort().map(including),
    ...overrides.map(({ definition }) => definition),
    ...draft.definitions,
  ]);
  return [
    { name: `${stem}.h`, contents: `${header.join('\n')}\n` },
    { name: `${stem}.cpp`, contents: `${source.join('\n')}\n` },
  ];
}
