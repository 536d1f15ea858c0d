import { message } from '../../messages/translator';
import { attempt, notify } from '../store/notices';

/** Copies text, and optionally HTML, to the clipboard and shows a notice. */
export async function copyText(text: string, html?: string): Promise<void> {
  await attempt(async () => {
    const forms = { 'text/plain': text, ...(html !== undefined && { 'text/html': html }) };
    await navigator.clipboard.write([new ClipboardItem(forms)]);
    notify(message('app.copied'));
  });
}
