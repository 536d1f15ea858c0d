import { writeFileSync } from 'node:fs';
import { buildModel } from './build-model';
import { readSentences } from './read-sentences';

const sentences = readSentences('sentences');
const json = `${JSON.stringify(buildModel(sentences))}\n`;
writeFileSync(new URL('../core/suggest/model/model.generated.json', import.meta.url), json);
console.log(`Trained on ${sentences.length} sentences. The model takes ${Math.round(json.length / 1000)} kB.`);

// Imported last, so that it loads the model that was just written.
await import('./evaluate');
