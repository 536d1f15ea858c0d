import { DOCUMENT_EXTENSIONS } from '../../formats/read/format';
import type { Feature } from '../app/features';
import { host } from '../host/host';
import { currentT } from '../store/preferences';
import { importDocuments } from './import-documents';

async function pickAndImport(): Promise<void> {
  const label = currentT()('import.documents');
  await importDocuments(await host.pickFiles({ label, extensions: DOCUMENT_EXTENSIONS, multiple: true }));
}

export const feature: Feature = {
  commands: [
    { id: 'import.document', label: 'import.command', keys: ['Mod+I'], menu: ['file', 30], perform: pickAndImport },
  ],
};
