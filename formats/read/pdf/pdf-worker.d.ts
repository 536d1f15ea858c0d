/** Loading it registers pdf.js's parser in this thread. */
declare module 'pdfjs-dist/legacy/build/pdf.worker.mjs';
