import { type ReactNode, useState } from 'react';
import { toggled } from '../../core/collections';
import { place } from '../../core/edits/place';
import { newSharedParent } from '../../core/edits/shared-parent';
import { cardsIn } from '../../core/project/inheritance';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { selectClass } from '../store/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Checkbox, Field, Input } from '../ui/fields';
import { openLiveDialog } from '../ui/live-dialog';
import { Hint, Section } from '../ui/section';
import { classSubject } from './class-subject';
import styles from './classes.module.css';

export function makeSharedParent(first: ProjectClass): Promise<unknown> {
  return openLiveDialog<ProjectClass, never>(classSubject(first), (found, close) => (
    <SharedParentDialog first={found} close={close} />
  ));
}

function SharedParentDialog({ first, close }: { first: ProjectClass; close(): void }): ReactNode {
  const t = useT();
  const project = useProject();
  const [name, setName] = useState('');
  const [tickedClasses, tickClasses] = useState<ReadonlySet<string>>(new Set());
  const [tickedCards, tickCards] = useState<ReadonlySet<string>>(new Set());
  const others = project.classes.filter((each) => each !== first && each.base === first.base);
  const chosen = [first, ...others.filter(({ id }) => tickedClasses.has(id))] as const;
  const { parent, children, edits } = newSharedParent(project, chosen, name);
  const cards = chosen.flatMap((holder) => cardsIn(project, holder).map((card) => ({ card, holder })));
  const unticked = children.filter((each) => !chosen.includes(each)).map((each) => each.name);

  const submit = (): void => {
    const moving = cards.map(({ card }) => card.id).filter((id) => tickedCards.has(id));
    if (!edit([...edits, place(moving, parent.id)])) return;
    close();
    selectClass(parent.id);
  };
  const actions = (
    <>
      <Button onClick={() => close()}>{t('app.cancel')}</Button>
      <Button type="submit" look="primary">
        {t('class.share.confirm')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('class.share.title')} size="medium" actions={actions} onSubmit={submit}>
      <Field label={t('class.name')}>
        <Input value={name} placeholder={parent.name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Section title={t('class.share.classes')}>
        {[first, ...others].map((each) => (
          <Checkbox
            key={each.id}
            checked={chosen.includes(each)}
            disabled={each === first}
            onChange={() => tickClasses(toggled(tickedClasses, each.id))}
          >
            {each.name}
          </Checkbox>
        ))}
        {unticked.length > 0 && <Hint>{t('class.share.above', { names: unticked.join(', ') })}</Hint>}
      </Section>
      <Section title={t('class.share.cards')}>
        {cards.map(({ card: { id, title, text }, holder }) => (
          <Checkbox key={id} checked={tickedCards.has(id)} onChange={() => tickCards(toggled(tickedCards, id))}>
            {title || text}
            <span className={`${styles.label} ${styles.end}`}>{holder.name}</span>
          </Checkbox>
        ))}
        {cards.length === 0 && <Hint>{t('class.share.no-cards')}</Hint>}
      </Section>
    </Dialog>
  );
}
