import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { blueprintAsset, levelAsset, type SampleBlueprint } from './assets';

export const RECORD: SampleBlueprint = {
  name: 'BP_Record',
  parent: 'PlayerState',
  variables: [
    { name: 'Kills', replicated: true, notify: 'OnRep_Kills' },
    { name: 'Best Streak', replicated: true },
    { name: 'Rank' },
  ],
  events: [{ name: 'ReceiveCopyProperties', kind: 'override', steps: [['reads', 'Best Streak']] }],
};

const HERO: SampleBlueprint = {
  name: 'BP_Hero',
  parent: 'Character',
  variables: [{ name: 'Ammo', replicated: true, condition: 'OwnerOnly' }],
  events: [
    { name: 'Fire', kind: 'input', steps: [['calls', 'ServerFire']] },
    {
      name: 'ServerFire',
      rpc: 'Server',
      params: { Power: 'real' },
      steps: [
        ['writes', 'ammo'],
        ['writes', 'Kills', '/Game/Players/BP_Record'],
      ],
    },
  ],
  components: [
    { name: 'Boom', class: 'SpringArmComponent', switches: { bUsePawnControlRotation: true } },
    { name: 'Quiver', class: '/Game/Players/BP_Quiver' },
  ],
  defaults: { Ammo: 30 },
};

const SIEGE: SampleBlueprint = {
  name: 'GM_Siege',
  parent: 'GameMode',
  variables: [
    { name: 'Target', replicated: true },
    { name: 'Round', replicated: true },
  ],
  events: [{ name: 'EndRound', rpc: 'Server', steps: [['writes', 'Target']] }],
  defaults: {
    DefaultPawnClass: { class: '/Game/Players/BP_Hero' },
    PlayerStateClass: { class: '/Game/Players/BP_Record' },
    HUDClass: { class: '/Game/UI/BP_Screen' },
    bUseSeamlessTravel: true,
  },
};

const SCORE: SampleBlueprint = {
  name: 'WBP_Score',
  parent: '/Script/UMG.UserWidget',
  variables: [{ name: 'Fade', type: 'real' }],
  events: [
    {
      name: 'Tick',
      kind: 'override',
      steps: [
        ['reads', 'Kills', '/Game/Players/BP_Record'],
        ['reads', 'Target', '/Game/Modes/GM_Siege'],
        ['writes', 'Fade'],
      ],
    },
  ],
};

/** A small online game made of Blueprints, saved by several releases, as the files of its folder. */
export const BLUEPRINT_GAME: Readonly<Record<string, string | Uint8Array>> = {
  'Raid.uproject': '{}',
  'Config/DefaultEngine.ini': [
    '[/Script/EngineSettings.GameMapsSettings]',
    'GameDefaultMap = "/Game/Maps/Menu.Menu"',
    'TransitionMap=/Game/Maps/Loading.Loading',
    'GlobalDefaultGameMode=/Game/Modes/GM_Menu.GM_Menu_C',
    ';GlobalDefaultGameMode=/Game/Modes/GM_Old.GM_Old_C',
  ].join('\r\n'),
  'Content/Maps/Cellar.umap': levelAsset(),
  'Content/Maps/Loading.umap': levelAsset(),
  'Content/Maps/Menu.umap': levelAsset(),
  'Content/Maps/Siege.umap': levelAsset({ mode: '/Game/Modes/GM_Siege', sublevels: ['/Game/Maps/Cellar'] }),
  'Content/Modes/GM_Menu.uasset': blueprintAsset({ name: 'GM_Menu', parent: 'GameModeBase' }, '4.27'),
  'Content/Modes/GM_Siege.uasset': blueprintAsset(SIEGE, '5.7'),
  'Content/Players/BP_Hero.uasset': blueprintAsset(HERO, '5.0'),
  'Content/Players/BP_Quiver.uasset': blueprintAsset({ name: 'BP_Quiver', parent: 'ActorComponent' }),
  'Content/Players/BP_Record.uasset': blueprintAsset(RECORD),
  'Content/UI/BP_Screen.uasset': blueprintAsset({
    name: 'BP_Screen',
    parent: 'HUD',
    events: [{ name: 'ReceiveBeginPlay', kind: 'override', steps: [['creates', '/Game/UI/WBP_Score']] }],
  }),
  'Content/UI/WBP_Score.uasset': blueprintAsset(SCORE),
  'Content/StarterContent/BP_Lamp.uasset': blueprintAsset({
    name: 'BP_Lamp',
    parent: 'Actor',
    variables: [{ name: 'Glow' }],
  }),
};

export function writeFiles(folder: string, files: typeof BLUEPRINT_GAME): string {
  for (const [file, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), contents);
  }
  return folder;
}
