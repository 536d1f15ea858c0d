import { Component, type ReactNode } from 'react';
import { message } from '../../messages/translator';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Empty } from '../ui/empty';

interface Props {
  readonly children: ReactNode;
  /** Removes the crashed component. When this is given, the error is also shown as a notice. */
  onCrash?(): void;
}

interface State {
  readonly failure?: string;
}

/** Catches a render error. The project lives in the store, so a crashed component loses no data. */
export class CrashBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: String(error) };
  }

  override componentDidCatch(error: unknown): void {
    if (!this.props.onCrash) return;
    this.props.onCrash();
    notify(message('app.failed', { error: String(error) }), { tone: 'error' });
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return this.props.children;
    return <Crash failure={failure} onRetry={() => this.setState({ failure: undefined })} />;
  }
}

function Crash({ failure, onRetry }: { failure: string; onRetry(): void }): ReactNode {
  const t = useT();
  return (
    <Empty role="alert" title={t('app.crashed')} hint={t('app.crashed.hint')}>
      <code>{failure}</code>
      <Button onClick={onRetry}>{t('app.retry')}</Button>
    </Empty>
  );
}
