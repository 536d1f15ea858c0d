import { type ReactNode, useState } from 'react';
import { toggled } from '../../core/collections';
import type { StockPacks } from '../../core/scan/scan';
import type { StockPack } from '../../core/scan/stock-packs';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/fields';

function StockDialog({ packs, close }: { packs: readonly StockPack[]; close(ticked?: StockPacks): void }): ReactNode {
  const t = useT();
  const [ticked, setTicked] = useState<StockPacks>(new Set());
  return (
    <Dialog
      title={t('code.stock.title')}
      onSubmit={() => close(ticked)}
      actions={
        <>
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary" autoFocus>
            {t('code.stock.continue')}
          </Button>
        </>
      }
    >
      <p>{t('code.stock.hint')}</p>
      {packs.map((pack) => (
        <Checkbox
          key={pack.name}
          checked={ticked.has(pack.name)}
          onChange={() => setTicked(toggled(ticked, pack.name))}
        >
          {t('code.stock.pack', pack)}
        </Checkbox>
      ))}
    </Dialog>
  );
}

/** Asks which packs to draw, if there are any. The result is undefined if the user cancels. */
export async function chooseStockPacks(packs: readonly StockPack[]): Promise<StockPacks | undefined> {
  return packs.length > 0 ? openDialog<StockPacks>((close) => <StockDialog packs={packs} close={close} />) : new Set();
}
