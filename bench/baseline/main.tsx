import { ReactFlow, useNodesState } from '@xyflow/react';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { sampleProject } from '../../tests/samples/sample-project';
import '@xyflow/react/style.css';

const project = sampleProject(Number(location.hash.slice(1)));
const across = Math.ceil(Math.sqrt(project.requirements.size));
const cards = [...project.requirements.values()].map(({ id, text }, index) => ({
  id,
  data: { label: text },
  position: { x: (index % across) * 170, y: 60 + Math.floor(index / across) * 110 },
}));
const edges = project.links.map(({ from, to }) => ({ id: `${from} ${to}`, source: from, target: to }));

/**
 * The baseline is the board as React Flow's guide would build it: one node per card, one edge per link, all defaults.
 */
function Baseline(): ReactNode {
  const [nodes, , onNodesChange] = useNodesState(cards);
  return <ReactFlow nodes={nodes} edges={edges} onNodesChange={onNodesChange} />;
}

const root = document.getElementById('app');
if (root) createRoot(root).render(<Baseline />);
