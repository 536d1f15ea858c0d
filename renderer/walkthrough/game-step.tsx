import { type ReactNode, useMemo, useState } from 'react';
import { toggled } from '../../core/collections';
import { plainName, stemOf } from '../../core/project/new-class';
import { gameEdits, type ProposedGame, proposeGame } from '../../core/propose/game';
import { gameStatementsOf } from '../../core/propose/game-statements';
import type { Game } from '../../schemas/game';
import { NetworkFields } from '../app/game-settings';
import { useT } from '../store/preferences';
import { currentProject } from '../store/project';
import { Checkbox, Field, Input } from '../ui/fields';
import { Hint, Row, Section } from '../ui/section';
import { StepFrame, type StepProps } from './step-frame';
import styles from './walkthrough.module.css';

/** `isAnswered` is for someone who comes back to the step, and must find what they accepted. */
export function GameStep({ frame, onAccept, isAnswered }: StepProps & { isAnswered: boolean }): ReactNode {
  const t = useT();
  const [project] = useState(currentProject);
  const [proposed] = useState<ProposedGame>(() => (isAnswered ? { maps: [], matchStates: [] } : proposeGame(project)));
  const [name, setName] = useState(proposed.name?.value ?? project.name);
  const [prefix, setPrefix] = useState(proposed.prefix ?? '');
  const [game, setGame] = useState<Game>({
    ...project.game,
    net: proposed.net?.value ?? project.game.net,
    players: proposed.players?.value ?? project.game.players,
  });
  const [declined, setDeclined] = useState<ReadonlySet<object>>(new Set());
  const accept = (): void => {
    const chosen: ProposedGame = {
      name: { value: name },
      prefix,
      net: { value: game.net },
      players: { value: game.players },
      maps: proposed.maps.filter((each) => !declined.has(each)),
      matchStates: proposed.matchStates.filter((each) => !declined.has(each)),
    };
    onAccept(gameEdits(currentProject(), chosen));
  };
  const tick = (item: { readonly quote?: string }, label: string): ReactNode => (
    <Checkbox
      key={label}
      title={item.quote}
      checked={!declined.has(item)}
      onChange={() => setDeclined(toggled(declined, item))}
    >
      {label}
    </Checkbox>
  );
  const statements = useMemo(() => gameStatementsOf(project, name), [project, name]);
  const quotes = [...new Set([proposed.net?.quote, proposed.players?.quote])].flatMap((quote) => quote || []);
  return (
    <StepFrame {...frame} accept={t('walkthrough.game.accept')} onAccept={accept}>
      <div className={styles.game}>
        <h3>{t('walkthrough.game.title')}</h3>
        <div className={styles.halves}>
          <Field label={t('game.name')}>
            <Input value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <Field label={t('walkthrough.game.prefix', { example: plainName(prefix.trim() || name, 'GameMode') })}>
            <Input value={prefix} placeholder={stemOf(name)} onChange={({ target }) => setPrefix(target.value)} />
          </Field>
        </div>
        <NetworkFields game={game} onChange={setGame} />
        {quotes.map((quote) => (
          <blockquote key={quote}>{quote}</blockquote>
        ))}
        {!isAnswered && !proposed.net?.quote && (
          <Hint>{t(`walkthrough.game.unstated.${proposed.net?.value === 'standalone' ? 'solo' : 'online'}`)}</Hint>
        )}
        {statements.length > 0 && (
          <Hint>{t('walkthrough.game.statements', { ids: statements.map(({ id }) => id).join(', ') })}</Hint>
        )}
        {proposed.maps.length > 0 && (
          <Section title={t('walkthrough.game.maps')}>
            <Row>{proposed.maps.map((map) => tick(map, map.name))}</Row>
          </Section>
        )}
        {proposed.matchStates.length > 0 && (
          <Section title={t('walkthrough.game.states')}>
            <Row>{proposed.matchStates.map((state) => tick(state, state.value))}</Row>
          </Section>
        )}
      </div>
    </StepFrame>
  );
}
