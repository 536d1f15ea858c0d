import { ChevronLeft, ChevronRight, Copy, Pause, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { dutiesOf } from '../../core/analysis/duties-of';
import { patched } from '../../core/collections';
import type { Wire } from '../../core/flow/flow';
import { endsOf, obstacleOf, senderAndReceiver, sentenceOf } from '../../core/flow/steps';
import { titleOfCard } from '../../core/naming/plain-name';
import { type Finding, openProblems } from '../../core/rules/finding';
import { hasGuesses } from '../../core/rules/read-card';
import type { DutyId } from '../../core/unreal/duties';
import { type Message, message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { runCommand } from '../commands/run-command';
import { kindOptions } from '../links/link-dialog';
import { useFixes } from '../problems/use-fixes';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { Checkbox, Select } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import styles from './graph.module.css';
import { applyFix, changeWire, step } from './graph-actions';
import { selectPin, selectWire, setGraphState, useGraphStore } from './graph-store';
import { type ShownGraph, wireIn } from './shown-graph';

/** Long enough to read a sentence aloud. */
const STEP_MS = 3500;
const MAX_FIXES = 3;

export function stepSentence({ wires, isOnline }: ShownGraph, wire: Wire): Message {
  const [from, to] = endsOf(wire);
  return wires.includes(wire)
    ? sentenceOf(wire, isOnline)
    : message('flow.step.offered', { from: from.title, to: to.title, kind: wire.link.kind });
}

/** Under the graph: Play, the selected wire in a sentence, and the problem to fix next. */
export function StepBar({ graph }: { graph: ShownGraph }): ReactNode {
  const t = useT();
  const project = useProject();
  const { wireKey, isPlaying } = useGraphStore();
  const selected = useSelection(({ current }) => current);
  const { wires, offers, pins } = graph;
  const wire = wireIn(graph, wireKey);
  const at = wires.findIndex(({ key }) => key === wireKey);
  const pin = wire ? undefined : pins.find(({ id }) => id === selected);

  const isGone = wireKey !== undefined && !wire;
  useEffect(() => {
    if (isGone) setGraphState({ wireKey: undefined, isPlaying: false });
  }, [isGone]);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => step(1, true), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);
  useEffect(() => () => setGraphState({ isPlaying: false }), []);

  const ofPins = (pin ? [pin] : pins).flatMap(({ id, card }) =>
    project.requirements.has(id) ? openProblems(card) : [],
  );
  const ofWires = wires.filter((each) => !pin || endsOf(each).includes(pin)).flatMap(({ finding }) => finding ?? []);
  const open = [...ofWires, ...ofPins];
  const finding = wire ? wire.finding : (open.find(({ severity }) => severity === 'error') ?? open[0]);
  const idle =
    wires.length > 0
      ? t('graph.steps', { count: wires.length })
      : t(offers.length > 0 ? 'graph.only-offers' : 'graph.no-steps');

  return (
    <section className={styles.bar} aria-label={t('graph.play')}>
      <div>
        <Button
          look="primary"
          icon={isPlaying ? Pause : Play}
          disabled={wires.length === 0}
          onClick={() => runCommand('graph.play')}
        >
          {t(isPlaying ? 'graph.pause' : 'graph.play')}
        </Button>
        <IconButton
          icon={ChevronLeft}
          label={t('graph.previous')}
          disabled={at <= 0}
          onClick={() => runCommand('graph.previous')}
        />
        <IconButton
          icon={ChevronRight}
          label={t('graph.next')}
          disabled={at === wires.length - 1}
          onClick={() => runCommand('graph.next')}
        />
        <p role="status" className={styles.sentence}>
          {at >= 0 && <strong>{t('graph.step', { step: at + 1, total: wires.length })} </strong>}
          {pin && <strong>{pin.id} </strong>}
          {wire ? t(stepSentence(graph, wire)) : (pin?.card.requirement.text ?? idle)}
        </p>
        {wire && !isPlaying && (at >= 0 ? <WireControls wire={wire} /> : <OfferControls />)}
        <Button icon={Copy} aria-label={t('graph.copy')} onClick={() => runCommand('graph.copy')}>
          <span className={styles.copy}>{t('graph.copy')}</span>
        </Button>
      </div>
      {finding ? (
        <Problem finding={finding} wire={wires.find((each) => each.finding === finding)} />
      ) : (
        <p className={styles.remark}>
          {wire && at >= 0
            ? remarksOn(project, wire)
                .map((each) => t(each))
                .join(' ')
            : t(pin ? 'graph.hint.pin' : 'graph.hint')}
        </p>
      )}
    </section>
  );
}

const DUTIES_OF_HOPS: readonly DutyId[] = [
  'server-rpc',
  'client-rpc',
  'multicast',
  'owner-only',
  'team-only',
  'replicate',
];

/** Whether the wire rests on a guess, and what the programmer must do to make it. */
function remarksOn(project: Project, wire: Wire): Message[] {
  const ends = endsOf(wire);
  const carriers = wire.hop === 'replicated' ? senderAndReceiver(wire).slice(0, 1) : ends;
  const duties = carriers.flatMap(({ id }) => dutiesOf(project, id));
  const fits = (id: DutyId): boolean => id === wire.hop || (wire.hop === 'replicated' && !id.endsWith('rpc'));
  const [duty] = DUTIES_OF_HOPS.filter(fits).flatMap((id) => duties.filter((each) => each.id === id));
  const guessed = wire.hop && !obstacleOf(wire) && ends.find(({ card }) => hasGuesses(card));
  return [...(guessed ? [message('graph.guessed', { name: guessed.title })] : []), ...(duty ? [duty.message] : [])];
}

function WireControls({ wire }: { wire: Wire }): ReactNode {
  const t = useT();
  const { link } = wire;
  return (
    <>
      <Select
        aria-label={t('links.kind-of', link)}
        value={link.kind}
        options={kindOptions(t)}
        onChange={(kind) => changeWire(wire, { ...link, kind })}
      />
      <Checkbox
        checked={link.otherPlayer ?? false}
        title={t('links.other-player', link)}
        onChange={(checked) => changeWire(wire, patched(link, { otherPlayer: checked || undefined }))}
      >
        {t('graph.other-player')}
      </Checkbox>
      <IconButton icon={Trash2} label={t('links.remove', link)} onClick={() => runCommand('graph.remove')} />
    </>
  );
}

function OfferControls(): ReactNode {
  const t = useT();
  return (
    <>
      <Button onClick={() => runCommand('graph.accept')}>{t('graph.accept')}</Button>
      <Button look="quiet" onClick={() => runCommand('graph.remove')}>
        {t('graph.dismiss')}
      </Button>
    </>
  );
}

function Problem({ finding, wire }: { finding: Finding; wire: Wire | undefined }): ReactNode {
  const t = useT();
  const name = useProject(({ requirements }) => {
    const card = requirements.get(finding.requirement ?? '');
    return card && titleOfCard(card);
  });
  return (
    <div data-finding={finding.rule} className={styles.problem}>
      <ToneIcon tone={finding.severity} />
      <p title={`${t(finding.message)} ${t(finding.reason)}`}>
        <button type="button" onClick={() => (wire ? selectWire(wire.link) : selectPin(finding.requirement ?? ''))}>
          {name}
        </button>{' '}
        <span data-tone={finding.severity}>{t(finding.message)}</span> {t(finding.reason)}
      </p>
      {useFixes(finding)
        .slice(0, MAX_FIXES)
        .map((fix) => (
          <Button key={t(fix.label)} small onClick={() => applyFix(fix.editsNow(), wire)}>
            {t(fix.label)}
          </Button>
        ))}
    </div>
  );
}
