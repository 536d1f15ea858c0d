import { message } from '../../messages/translator';
import { attempt, notify } from '../store/notices';

/** Puts text on the clipboard, with its rich form if it has one, and says so. */
export async function copyText(text: string, html?: string): Promise<void> {
  await attempt(async () => {
    const forms = { 'text/plain': text, ...(html !== undefined && { 'text/html': html }) };
    await navigator.clipboard.write([new ClipboardItem(forms)]);
    notify(message('app.copied'));
  });
}
