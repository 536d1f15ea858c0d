import type { NeedName } from '../../schemas/needs';
import { framework } from './framework';
import type { Ends, Named } from './parameters';
import { conventionRules } from './rules-convention';
import { lifetimeRules } from './rules-lifetime';
import { networkRules } from './rules-network';
import { projectRules } from './rules-project';
import { rigRules } from './rules-rig';

interface Held {
  base: string;
}

/** The card that a link points to: its id, and its text if that is short. */
interface To {
  to: string;
}

interface NamedClass {
  name: string;
  base: string;
  prefix: string;
}

export const rules = {
  ...lifetimeRules,
  ...networkRules,
  ...conventionRules,
  ...projectRules,
  ...rigRules,
  'seen.only-online': 'This matters only online. ',
  'seen.probably': 'This is probably wrong. ',
  'seen.rule-dies': 'This rule stops when the player dies, but it must keep running after that.',
  'seen.event-unheard':
    'This event stays on the server, so players online never get it. It works for the host at best.',
  'seen.client-reads-server-only': ({ to }: To) => `Online it gets nothing from ${to}, which stays on the server.`,
  'seen.reads-others-private-data': ({ to }: To) =>
    `It shows the viewer’s own ${to}, and blanks for every other player.`,
  'seen.reads-out-of-range': ({ to }: To) => `It has no ${to} to show for players who are far away or dead.`,
  'seen.rpc-without-owner': ({ to }: To) => `The player tries it and nothing happens: the request never reaches ${to}.`,
  'seen.server-touches-ui': ({ to }: To) =>
    `It runs on the server, so it never reaches ${to} on the screens of players online.`,
  'seen.ui-is-pushed': ({ to }: To) => `If ${to} opens after the change, it shows an old value or none.`,
  'seen.logic-reads-ui': ({ to }: To) =>
    `It reads ${to} from the UI, so it behaves differently while that screen is closed.`,
  'seen.duplicate': ({ first }: { first: string }) => `It says the same as ${first}, and may be built twice.`,
  'seen.stale-waiver': ({ rule }: { rule: string }) =>
    `Its waiver for ${rule} is no longer needed, and would hide the problem if it came back.`,
  'seen.unchecked': ({ question }: { question: NeedName }) =>
    `Not checked until one question is answered. ${framework[`need.${question}`]}`,
  'seen.missing-state': ({ value }: { value: string }) => `It uses “${value}”, which no card holds.`,
  'seen.over-budget': ({ cost, budget, costliest }: { cost: number; budget: number; costliest: string }) =>
    `In a full match others stutter and values arrive late: each player is sent about ${cost.toLocaleString('en-US')} B/s, against a budget of ${budget.toLocaleString('en-US')}. ${costliest} costs the most.`,
  'because.connection-full':
    'Past its budget, the server holds a connection’s updates back. The estimate leaves out headers, relevancy and dormancy.',
  'seen.duplicate-class': ({ name, first }: { name: string; first: string }) =>
    `${name === first ? `Two classes are called ${name}` : `${name} and ${first} are one name to Unreal`}, so the game will not compile.`,
  'seen.class-name.empty': ({ base }: NamedClass) => `A ${base} class has no name.`,
  'seen.class-name.characters': ({ name }: NamedClass) =>
    `Unreal will not accept “${name}” as a class’s name. Use English letters, digits and underscores, and start with a letter.`,
  'seen.class-name.prefix': ({ name, base, prefix }: NamedClass) =>
    `${name} derives from ${base}, so its name must start with ${prefix}.`,
  'seen.class-name.engine': ({ name }: NamedClass) => `The engine already uses the name ${name}.`,
  'seen.attachment-cycle': ({ names }: { names: readonly string[] }) =>
    names.length > 1
      ? `${names.join(' and ')} are attached to each other, so no actor has them and they never exist in the game.`
      : `${names[0]} is attached to itself, so no actor has it and it never exists in the game.`,
  'seen.roster': ({ bases }: { bases: readonly string[] }) =>
    `The project has no ${bases.join(', ')}, so players get the engine’s own class instead.`,

  'because.ui': ({ base }: Held) => `${base} exists only on one player’s machine, and comes and goes with the screen.`,
  'because.dies-with-body': ({ base }: Held) => `A respawn destroys the ${base} and makes a new one from its defaults.`,
  'because.dies-with-level': ({ base }: Held) => `Loading a map destroys the ${base} with the rest of the world.`,
  'because.outlives-body': ({ base }: Held) => `A respawn replaces only the body, so ${base} keeps its values.`,
  'because.outlives-level': ({ base }: Held) => `${base} lasts through every map, and nothing resets it.`,
  'because.server-only': ({ base }: Held) => `${base} exists only on the server. A client that asks for it gets null.`,
  'because.unconnected': ({ base }: Held) => `Each machine makes its own ${base}, which never replicates.`,
  'because.sent-to-all': ({ base }: Held) => `${base} is sent to every client.`,
  'because.one-each': ({ base }: Held) =>
    `Each player or body has its own ${base}, so one value would have many copies.`,
  'because.one-for-all': ({ base }: Held) =>
    `There is one ${base} in the match, so it would need a list by player, maintained by hand.`,
  'because.no-input': ({ base }: Held) => `Input goes to the player’s controller, body and widgets, never to ${base}.`,
  'because.expected-in': ({ base, best }: Held & { best: string }) =>
    `Its needs point to ${best}, and ${base} is not one of the usual alternatives.`,
  'because.mismatched': ({ mode, state }: { mode: string; state: string }) =>
    `${mode} does not work with ${state}: either both are Base classes, or neither is.`,
  'seen.left-behind': ({ from, to }: Ends) => `Players lose it on the way from ${from} to ${to}.`,
  'because.left-behind': ({ from, to }: Ends) =>
    `The PlayerState of ${to} does not derive from the class that holds it on ${from}, so there is nowhere to copy it to.`,
  'seen.not-on-this-map': ({ to, maps }: To & { maps: readonly string[] }) =>
    `On ${maps.join(' and ')} it gets nothing from ${to}, whose class is only on other maps.`,
  'seen.reaches-other-player': ({ to }: To) =>
    `It needs another player’s ${to}, which this player’s machine does not have.`,
  'seen.against-convention': ({ name }: Named) => `Your team keeps cards like this one in ${name}.`,
  'because.team': ({ reason }: { reason: string }) => `The team’s reason: ${reason}`,
  'seen.never-spawned': ({ names }: { names: readonly string[] }) =>
    `No GameMode names ${names.join(', ')} among its default classes, so players get the engine’s own instead.`,
  'because.ability': 'An ability runs on the server and its owning client, and never for other players.',
  'because.run-by-ai': 'An AIController possesses this body, so no player owns it or sends it input.',
};
