import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { type Feature, installFeatures } from './app/features';
import './app/tokens.css';
import './app/page.css';

/** A project that opens within this time is shown with no welcome screen flashing up before it. */
const PATIENCE_MS = 1000;

const all = Object.values(import.meta.glob<Feature>('./*/feature.{ts,tsx}', { eager: true, import: 'feature' }));
void Promise.race([installFeatures(all), new Promise((waited) => setTimeout(waited, PATIENCE_MS))]).finally(draw);

function draw(): void {
  const root = document.getElementById('app');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
