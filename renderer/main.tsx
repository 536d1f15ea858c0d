import './app/tokens.css';
import './app/page.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import type { Feature } from './app/feature-interface';
import { install } from './app/features';

install(Object.values(import.meta.glob<Feature>('./*/feature.{ts,tsx}', { eager: true, import: 'feature' })));

const root = document.getElementById('app');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
