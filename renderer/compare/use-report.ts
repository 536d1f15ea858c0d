import { useMemo } from 'react';
import { type Report, reportOf } from '../../core/compare/report-of';
import { useT } from '../store/preferences';
import type { Differences } from './differences-of';

export function useReport({ comparison, problems }: Differences): Report {
  const t = useT();
  return useMemo(() => reportOf(comparison, problems, t), [comparison, problems, t]);
}
